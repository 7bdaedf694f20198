#include "courtyard_play.h"

#include "support/unit.h"

#include <math.h>

/* A round of the passage, the crates, the fountain, the colonnade, the stairs and the corners. */
static const double PLACES[][2] = {{-6, -5},  {-11.5, -5.2}, {-11.5, -1}, {-11.5, 4.5}, {-7.2, 4.6},
                                   {0, 2},    {7.3, 2},      {12, -10},   {6, -2},      {0, -2.5},
                                   {0, -4.7}, {0, -10},      {-2.4, -8},  {-12, -10}};

uint32_t courtyard_row(void) {
    uint32_t row = 0;
    while (demo_scene_at(row) != &courtyard_scene) {
        assert_true(++row < demo_scene_count());
    }
    return row;
}

courtyard_state *courtyard_begin(demo_state *demo) {
    demo_init(demo, 1);
    demo_play_scene(demo, courtyard_row());
    assert_int_equal(demo->status, FXC_OK);
    return &demo->scenes.courtyard;
}

static uint32_t roll(courtyard_rambler *rambler, uint32_t sides) {
    return fxc_random_next(&rambler->random) % sides;
}

static uint32_t head_for_place(courtyard_rambler *rambler, const courtyard_state *scene) {
    const fxc_vec3 feet = scene->walkers[scene->hero].position.vec;
    const double x = PLACES[rambler->place][0] - METRES(feet.x);
    const double z = PLACES[rambler->place][1] - METRES(feet.z);
    if (hypot(x, z) < 0.8 || roll(rambler, 400) == 0) {
        rambler->place = (rambler->place + 1) % DEMO_COUNT(PLACES);
    }
    const fxc_vec3 side = fxc_view3d_pad(&scene->camera.view, FXC_ONE, 0);
    const double right = METRES(side.x) * x + METRES(side.z) * z;
    const double up = METRES(side.z) * x - METRES(side.x) * z;
    const double enough = 0.38 * hypot(x, z);
    return (right > enough ? PORT_BUTTON_RIGHT : 0U) | (right < -enough ? PORT_BUTTON_LEFT : 0U) |
           (up > enough ? PORT_BUTTON_UP : 0U) | (up < -enough ? PORT_BUTTON_DOWN : 0U);
}

port_input courtyard_ramble(courtyard_rambler *rambler, const courtyard_state *scene,
                            const uint32_t *keys, uint32_t key_count) {
    if (rambler->ticks_left-- == 0) {
        rambler->ticks_left = roll(rambler, 30);
        rambler->input.buttons = roll(rambler, 4) == 0 ? roll(rambler, 16) : 0;
        const fix16_t vigour = roll(rambler, 8) == 0 ? FXC_DEGREES(40) : FXC_DEGREES(4);
        rambler->input.look_x = fxc_random_spread(&rambler->random, vigour);
        rambler->input.look_y = fxc_random_spread(&rambler->random, vigour / 2);
    }
    port_input input = rambler->input;
    input.buttons = input.buttons ? input.buttons : head_for_place(rambler, scene);
    input.buttons |= roll(rambler, 90) == 0 ? PORT_BUTTON_A : 0U;
    input.zoom_steps = roll(rambler, 20) == 0 ? (int32_t)roll(rambler, 7) - 3 : 0;
    if (roll(rambler, 40) == 0) {
        input.buttons = keys[roll(rambler, key_count)];
    }
    return input;
}
