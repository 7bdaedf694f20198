/* One kernel as a benchmark, for `make bench-math`. KERNEL names it, without its prefix. */
#include "bench/bench.h"
#include "math/kernels.h"
#include "math/libfixmath.h"

#define CALL_nothing a
#define CALL_mul fxc_mul(a, b)
#define CALL_div fxc_div(a, b)
#define CALL_setup_div fxc_setup_div(a, b)
#define CALL_sqrt fxc_sqrt(a)
#define CALL_length2 fxc_length2(a, b)
#define CALL_length3 fxc_length3(a, b, unit)
#define CALL_sin fxc_sin(a)
#define CALL_sin_phase fxc_sin_phase((uint32_t)a)
#define CALL_atan2 fxc_atan2(a, b)
#define CALL_decay fxc_decay(a >> 6)
#define CALL_mul_unit fxc_mul_unit(a, unit)
#define CALL_mul_high fxc_mul_high((uint32_t)a, (uint32_t)b)
#define CALL_hash32 fxc_hash32((uint32_t)a)
#define PASTE(prefix, name) prefix##name
#define CALL(name) PASTE(CALL_, name)

const uint32_t bench_budget = 0;

static fxc_random generator;
static volatile fix16_t inputs[3];
static volatile uint32_t output;
static uint32_t earlier_output;
static uint32_t changes;

void bench_set_up(void) {
    generator.state = 1;
}

void bench_prepare(uint32_t tick) {
    (void)tick;
    changes += output != earlier_output;
    earlier_output = output;
    inputs[0] = 500 * FXC_ONE + fxc_random_spread(&generator, 500 * FXC_ONE);
    inputs[1] = fxc_random_spread(&generator, 30 * FXC_ONE);
    inputs[2] = fxc_random_spread(&generator, FXC_ONE);
}

/* Every kernel pays for the same three loads and one store, which `nothing` measures. */
void bench_step(void) {
    const fix16_t a = inputs[0];
    const fix16_t b = inputs[1];
    const fix16_t unit = inputs[2];
    (void)b;
    (void)unit;
    output = (uint32_t)CALL(KERNEL);
}

void bench_check(void) {
    bench_require(changes > BENCH_TICKS / 2, "results that follow their inputs");
}
