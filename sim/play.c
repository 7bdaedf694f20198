/* `fixcam play`: the demo in a window. */
#include "boards/sdl/desktop.h"
#include "commands.h"
#include "demo/demo.h"
#include "port/loop.h"

#include <stdio.h>

static void run_until_closed(demo_state *demo) {
    static port_frame frame;
    port_loop loop;
    port_loop_init(&loop, DEMO_TICK_RATE);
    for (port_input input = port_read_input(); !input.quit; input = port_read_input()) {
        for (uint32_t n = port_loop_advance(&loop, port_microseconds(), &input); n > 0; n--) {
            const port_input next = port_loop_input(&loop);
            demo_tick(demo, &next);
            demo_announce(demo);
        }
        demo_draw(demo, &frame);
        port_blit(&frame);
    }
}

static sim_exit tour_instead(const sim_options *options) {
    if (!options->fallback_png) {
        return sim_refuse("there is no display to play on; 'fixcam tour --png FILE' needs none");
    }
    fputs("There is no display, so the tour plays without a window.\n", stderr);
    const sim_options tour = {.scene = options->scene, .png = options->fallback_png};
    return sim_tour(&tour);
}

sim_exit sim_play(const sim_options *options) {
    if (!desktop_has_display()) {
        return tour_instead(options);
    }
    if (!port_init()) {
        return SIM_BAD_INPUT;
    }
    desktop_set_frame_rate(DEMO_TICK_RATE);

    static demo_state demo;
    demo_init(&demo, options->seed.given ? options->seed.value : port_random_seed());
    if (options->scene.given) {
        demo_play_scene(&demo, options->scene.value);
    }
    run_until_closed(&demo);
    desktop_close();
    return SIM_SUCCESS;
}
