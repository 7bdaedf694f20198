/* `fixcam tour`: the scripted tour, once through, as fast as it will go. */
#include "demo/tour.h"
#include "capture.h"
#include "commands.h"
#include "demo/demo.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

typedef struct tour_plan {
    uint32_t first_scene, ticks, picture_tick;
    sim_output png, raw;
} tour_plan;

static bool is_standard_output(const char *name) {
    return name && strcmp(name, "-") == 0;
}

static sim_exit check(const sim_options *options, const tour_plan *plan) {
    if (options->tick.given && !options->png) {
        return sim_refuse("--tick picks the frame for --png, which is missing");
    }
    if (plan->picture_tick >= plan->ticks) {
        return sim_refuse("--tick %" PRIu32 " is past the tour's last tick, %" PRIu32,
                          plan->picture_tick, plan->ticks - 1);
    }
    if (options->png && options->raw && strcmp(options->png, options->raw) == 0) {
        return sim_refuse("--png and --raw cannot both write to '%s'", options->png);
    }
    if ((is_standard_output(options->png) || is_standard_output(options->raw)) &&
        isatty(STDOUT_FILENO)) {
        return sim_refuse("frames are not text; send standard output to a file or a pipe");
    }
    return SIM_SUCCESS;
}

static sim_exit run(tour_plan *plan) {
    static demo_state demo;
    static port_frame frame;
    const port_input nobody = {0};
    demo_init(&demo, DEMO_TOUR_SEED);
    demo_tour_scene(&demo, plan->first_scene);

    sim_exit status = SIM_SUCCESS;
    for (uint32_t tick = 0; tick < plan->ticks && status == SIM_SUCCESS; tick++) {
        demo_tick(&demo, &nobody);
        demo_announce(&demo);
        if (demo.status != FXC_OK) {
            sim_refuse("%s: %s", demo_scene_at(demo.scene)->name, fxc_status_text(demo.status));
            return SIM_CHECK_FAILED;
        }
        demo_draw(&demo, &frame);
        if (plan->raw.stream) {
            status = sim_write_raw(&plan->raw, &frame);
        }
        if (plan->png.stream && tick == plan->picture_tick && status == SIM_SUCCESS) {
            status = sim_write_png(&plan->png, &frame);
        }
    }
    return status;
}

sim_exit sim_tour(const sim_options *options) {
    const demo_scene *first = demo_scene_at(options->scene.value);
    tour_plan plan = {
        .first_scene = options->scene.value,
        .ticks = options->scene.given ? demo_tour_part_ticks(first) : demo_tour_ticks(),
        .picture_tick = options->tick.given ? options->tick.value : first->tour_ticks / 2,
    };
    sim_exit status = check(options, &plan);
    if (status == SIM_SUCCESS && options->png) {
        status = sim_output_open(&plan.png, options->png);
    }
    if (status == SIM_SUCCESS && options->raw) {
        status = sim_output_open(&plan.raw, options->raw);
    }
    if (status == SIM_SUCCESS) {
        status = run(&plan);
    }
    status = sim_output_close(&plan.png, sim_output_close(&plan.raw, status));
    if (status == SIM_SUCCESS && options->png) {
        fprintf(stderr, "Saved tick %" PRIu32 " of the tour to %s\n", plan.picture_tick,
                plan.png.name);
    }
    return status;
}
