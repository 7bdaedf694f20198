/* The firmware's entry point. The simulator has its own, in sim/. */
#include "demo.h"
#include "port/loop.h"

static demo_state demo;
static port_frame frames[2];

int main(void) {
    port_loop loop;
    if (!port_init() || port_loop_init(&loop, DEMO_TICK_RATE) != FXC_OK) {
        return 1;
    }
    demo_init(&demo, port_random_seed());
    for (uint32_t turn = 0;; turn ^= 1U) {
        const port_input input = port_read_input();
        if (input.quit) {
            return 0;
        }
        for (uint32_t n = port_loop_advance(&loop, port_microseconds(), &input); n > 0; n--) {
            const port_input next = port_loop_input(&loop);
            demo_tick(&demo, &next);
            demo_announce(&demo);
        }
        demo_draw(&demo, &frames[turn]);
        port_blit(&frames[turn]);
    }
}
