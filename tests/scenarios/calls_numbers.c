/* Random calls of the arithmetic, the easing curves, the clock and the status texts. */
#include "calls.h"

static void record_arithmetic(record *log, fxc_vec3 values) {
    fix16_t (*const of_one[])(fix16_t) = {
        fxc_sqrt,       fxc_sin,          fxc_cos,        fxc_decay,       fxc_from_int,
        fxc_from_24_8,  fxc_from_20_12,   fxc_to_int,     fxc_to_24_8,     fxc_to_20_12,
        fxc_to_degrees, fxc_from_degrees, fxc_to_radians, fxc_from_radians};
    fix16_t (*const of_two[])(fix16_t, fix16_t) = {fxc_mul, fxc_div, fxc_length2, fxc_atan2};
    for (size_t i = 0; i < COUNT_OF(of_one); i++) {
        record_value(log, of_one[i](values.x));
    }
    for (size_t i = 0; i < COUNT_OF(of_two); i++) {
        record_value(log, of_two[i](values.x, values.y));
    }
    record_value(log, fxc_length3(values.x, values.y, values.z));
    for (uint32_t curve = 0; curve <= FXC_EASE_COUNT; curve++) {
        record_value(log, fxc_ease((uint8_t)curve, values.z));
    }
}

static void retune_clock(record *log, dice *roll, fxc_clock *clock) {
    fxc_clock_config config;
    config.tick_rate = (uint16_t)dice_value(roll, FXC_MIN_TICK_RATE, FXC_MAX_TICK_RATE);
    config.max_ticks = (uint16_t)dice_value(roll, 1, 240);
    const fxc_status status = fxc_clock_configure(clock, &config);
    record_bits(log, status);
    record_expect(log, fxc_status_name(status)[0] == 'F' && fxc_status_text(status)[0] != '\0',
                  "a status to have a name and a text");
}

void calls_of_numbers(record *log, dice *roll) {
    static const fxc_clock_config config = FXC_CLOCK_DEFAULTS(50);
    fxc_random random = {dice_byte(roll)};
    fxc_clock clock;
    record_ok(log, fxc_clock_init(&clock, &config));
    for (; roll->left > 0; record_end_tick(log)) {
        const fxc_vec3 values = dice_vec3(roll, INT32_MAX >> dice_below(roll, 20));
        record_arithmetic(log, values);
        record_bits(log, fxc_random_next(&random));
        record_value(log, fxc_random_spread(&random, values.y));
        record_bits(log, fxc_clock_advance(&clock, (uint32_t)dice_value(roll, 0, 200000)));
        record_value(log, fxc_clock_share(&clock));
        if (dice_one_in(roll, 8)) {
            retune_clock(log, roll, &clock);
        }
    }
}
