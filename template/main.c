/* The loop, which is the same on a desktop and on the handheld. */
#include "game.h"
#include "port/loop.h"

static game_state game;

/* The board may still be sending one frame while the next is drawn. */
static port_frame frames[2];

int main(void) {
    if (!port_init()) {
        return 1;
    }
    port_loop loop;
    fxc_status status = port_loop_init(&loop, TICK_RATE);
    if (status == FXC_OK) {
        status = game_start(&game, port_random_seed());
    }
    if (status != FXC_OK) {
        port_log(fxc_status_text(status));
        return 1;
    }

    port_input input = port_read_input();
    for (uint32_t back = 0; !input.quit; back = 1 - back) {
        uint32_t ticks = port_loop_advance(&loop, port_microseconds(), &input);
        for (; ticks > 0; ticks--) {
            game_tick(&game, port_loop_input(&loop).buttons);
        }
        game_draw(&game, &frames[back]);
        port_blit(&frames[back]);
        input = port_read_input();
    }
    return 0;
}
