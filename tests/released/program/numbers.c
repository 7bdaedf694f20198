/* Numbers, statuses, easing and the clock, as released. Later changes may only add to this file. */
#include "pins.h"

#include <fixcam/fixcam.h>
#include <string.h>

STRUCTS(fxc_vec2, fxc_vec3, fxc_pixel, fxc_random, fxc_clock_config, fxc_clock);
FIELDS(fxc_vec2, fix16_t, x, y);
FIELDS(fxc_vec3, fix16_t, x, y, z);
FIELDS(fxc_pixel, int32_t, x, y);
FIELDS(fxc_random, uint32_t, state);
FIELDS(fxc_clock_config, uint32_t, tick_rate, max_ticks);

ENUM(enum fxc_status, 0, FXC_OK, FXC_ERROR_NULL, FXC_ERROR_TICK_RATE, FXC_ERROR_VIEW_SIZE,
     FXC_ERROR_VIEWPORT, FXC_ERROR_ZOOM);
ENUM(enum fxc_status, 6, FXC_ERROR_HALF_LIFE, FXC_ERROR_DURATION, FXC_ERROR_EASE,
     FXC_ERROR_FOLLOW_MODE, FXC_ERROR_VERLET_UNSTABLE, FXC_ERROR_SCREEN_POINT);
ENUM(enum fxc_status, 12, FXC_ERROR_DEAD_ZONE, FXC_ERROR_HARD_LIMITS, FXC_ERROR_DEAD_ZONE_TOO_WIDE,
     FXC_ERROR_SCROLL_MODE, FXC_ERROR_SCROLL_CAP, FXC_ERROR_BOUNDS_INVERTED);
ENUM(enum fxc_status, 18, FXC_ERROR_LOOK_AHEAD, FXC_ERROR_GROUND_LOCK, FXC_ERROR_SHAKE,
     FXC_ERROR_ROOMS, FXC_ERROR_GROUP, FXC_ERROR_PARALLAX);
ENUM(enum fxc_status, 24, FXC_ERROR_CLOCK, FXC_ERROR_PATH_TOO_FEW_KEYS, FXC_ERROR_PATH_KEY_ORDER,
     FXC_ERROR_PATH_KEY_VALUE, FXC_ERROR_PATH_TABLE_TOO_SMALL, FXC_ERROR_PATH_TOO_LONG);
ENUM(enum fxc_status, 30, FXC_ERROR_PATH_SETTING, FXC_ERROR_CAMERA_ID, FXC_ERROR_RIG_KIND,
     FXC_ERROR_FOV, FXC_ERROR_CLIP_PLANES, FXC_ERROR_PITCH_LIMITS);
ENUM(enum fxc_status, 36, FXC_ERROR_DISTANCE, FXC_ERROR_SPRING_ARM, FXC_ERROR_RIG_SETTING,
     FXC_ERROR_PATH_STANDS_STILL, FXC_ERROR_NO_CAMERA_BEFORE, FXC_ERROR_PATH_KEY_GAP);
ENUM(enum fxc_status, 42, FXC_ERROR_PATH_TOO_SHORT, FXC_ERROR_SPAN_AND_FIT);
SAME_TYPE(fxc_status, enum fxc_status);
ENUM(enum fxc_ease_curve, 0, FXC_EASE_LINEAR, FXC_EASE_IN, FXC_EASE_OUT, FXC_EASE_IN_OUT);
AT_LEAST(FXC_EASE_COUNT, 4);

FUNCTION(fix16_t, fxc_mul, fix16_t, fix16_t);
FUNCTION(fix16_t, fxc_div, fix16_t, fix16_t);
FUNCTION(fix16_t, fxc_sqrt, fix16_t);
FUNCTION(fix16_t, fxc_length2, fix16_t, fix16_t);
FUNCTION(fix16_t, fxc_length3, fix16_t, fix16_t, fix16_t);
FUNCTION(fix16_t, fxc_sin, fix16_t);
FUNCTION(fix16_t, fxc_cos, fix16_t);
FUNCTION(fix16_t, fxc_atan2, fix16_t, fix16_t);
FUNCTION(fix16_t, fxc_decay, fix16_t);
FUNCTION(fix16_t, fxc_from_int, int32_t);
FUNCTION(fix16_t, fxc_from_24_8, int32_t);
FUNCTION(fix16_t, fxc_from_20_12, int32_t);
FUNCTION(int32_t, fxc_to_int, fix16_t);
FUNCTION(int32_t, fxc_to_24_8, fix16_t);
FUNCTION(int32_t, fxc_to_20_12, fix16_t);
FUNCTION(fix16_t, fxc_from_degrees, fix16_t);
FUNCTION(fix16_t, fxc_to_degrees, fix16_t);
FUNCTION(fix16_t, fxc_from_radians, fix16_t);
FUNCTION(fix16_t, fxc_to_radians, fix16_t);
FUNCTION(uint32_t, fxc_random_next, fxc_random *);
FUNCTION(fix16_t, fxc_random_spread, fxc_random *, fix16_t);
FUNCTION(const char *, fxc_status_name, fxc_status);
FUNCTION(const char *, fxc_status_text, fxc_status);
FUNCTION(fxc_status, fxc_clock_init, fxc_clock *, const fxc_clock_config *);
FUNCTION(fxc_status, fxc_clock_configure, fxc_clock *, const fxc_clock_config *);
FUNCTION(uint32_t, fxc_clock_advance, fxc_clock *, uint32_t);
FUNCTION(fix16_t, fxc_clock_share, const fxc_clock *);
FUNCTION(fix16_t, fxc_ease, uint8_t, fix16_t);

#if FXC_VERSION_MAJOR != 1 || FXC_VERSION_MINOR < 0 || FXC_VERSION_PATCH < 0
#error "This program is for version 1"
#endif
EQUAL(FXC_ONE, 65536);
EQUAL(FXC_INT(-2), -131072);
EQUAL(FXC_DEGREES(90), 16384);
EQUAL(FXC_HUNDREDTHS(25), 16384);
EQUAL(FXC_MILLISECONDS(500), 32768);
EQUAL(FXC_MIN_TICK_RATE, 15);
AT_LEAST(FXC_MAX_TICK_RATE, 240);
AT_LEAST(FXC_MAX_HALF_LIFE, FXC_INT(10));
AT_LEAST(FXC_MAX_VIEW_SIZE, 4096);

FXC_HOT static void use_arithmetic(void) {
    const fxc_vec2 flat = FXC_VEC2(3, 4);
    const fxc_vec3 deep = FXC_VEC3(2, 3, 6);
    CHECK(fxc_mul(flat.x, flat.y) == FXC_INT(12) && fxc_div(deep.z, deep.y) == FXC_INT(2));
    CHECK(fxc_sqrt(FXC_INT(9)) == FXC_INT(3) && fxc_decay(FXC_ONE) == FXC_ONE / 2);
    CHECK(fxc_length2(flat.x, flat.y) == FXC_INT(5));
    CHECK(fxc_length3(deep.x, deep.y, deep.z) == FXC_INT(7));
    CHECK(fxc_sin(FXC_DEGREES(90)) == FXC_ONE && fxc_cos(0) == FXC_ONE);
    CHECK(fxc_atan2(FXC_ONE, 0) == FXC_DEGREES(90));
    CHECK(fxc_from_int(2) == FXC_INT(2) && fxc_to_int(-FXC_ONE / 4) == -1);
    CHECK(fxc_from_24_8(256) == FXC_ONE && fxc_to_24_8(FXC_ONE) == 256);
    CHECK(fxc_from_20_12(4096) == FXC_ONE && fxc_to_20_12(FXC_ONE) == 4096);
    CHECK(fxc_from_degrees(FXC_INT(360)) == FXC_ONE && fxc_to_degrees(FXC_ONE) == FXC_INT(360));
    CHECK(fxc_from_radians(fxc_to_radians(FXC_ONE / 2)) == FXC_ONE / 2);
    CHECK(fxc_ease(FXC_EASE_IN, FXC_ONE / 2) == FXC_ONE / 4);
}

void use_numbers(void) {
    use_arithmetic();
    CHECK(strncmp("" FXC_VERSION, "1.", 2) == 0);
    CHECK(strcmp(fxc_status_name(FXC_ERROR_ZOOM), "FXC_ERROR_ZOOM") == 0);
    CHECK(strstr(fxc_status_text(FXC_ERROR_ZOOM), "zoom") != NULL);

    fxc_random dice = {.state = 7};
    const uint32_t first = fxc_random_next(&dice);
    CHECK(fxc_random_next(&dice) != first && fxc_random_spread(&dice, FXC_ONE) < FXC_ONE);

    fxc_clock clock;
    const fxc_clock_config config = FXC_CLOCK_DEFAULTS(50);
    OK(fxc_clock_init(&clock, &config));
    CHECK(fxc_clock_advance(&clock, 50000) == 2);
    OK(fxc_clock_configure(&clock, &config));
    CHECK(fxc_clock_share(&clock) == FXC_ONE / 2);
}
