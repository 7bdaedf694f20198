/* Long random walks through the courtyard: no colliding rig enters a wall, and nor does a walker.
 */
#include "sim/check/watcher.h"
#include "support/courtyard_play.h"
#include "support/unit.h"

#include <math.h>

#define RIG(kind) PORT_KEY_DIGIT(FXC_PRESET3D_##kind)

static demo_state demo;

static double room_at(fxc_vec3 place) {
    const yard_point point = {.vec = place};
    double room = METRES(place.y);
    for (uint32_t i = 0; i < YARD_BLOCK_COUNT; i++) {
        double squared = 0;
        for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
            const double below = METRES(YARD_BLOCKS[i].box.low.at[axis] - point.at[axis]);
            const double above = METRES(point.at[axis] - YARD_BLOCKS[i].box.high.at[axis]);
            const double gap = fmax(0, fmax(below, above));
            squared += gap * gap;
        }
        room = fmin(room, sqrt(squared));
    }
    return room;
}

/* What is left of the eye's room outside a sphere that holds the whole near plane. */
static double spare_room(const fxc_view3d *view) {
    const double slope = tan(M_PI * METRES(view->lens.fov));
    return room_at(view->eye) - METRES(view->lens.near_plane) * sqrt(1 + 2 * slope * slope);
}

static void assert_walkers_are_clear(const courtyard_state *scene) {
    const yard_box boxes[] = {walker_box(&scene->walkers[0]), walker_box(&scene->walkers[1])};
    assert_false(yard_overlap(&boxes[0], &boxes[1]));
    const yard_box *hero = &boxes[scene->hero];
    assert_int_equal(yard_faces_towards(&YARD_FLOOR.box, &hero->low), 0);
    assert_int_equal(yard_faces_towards(&YARD_FLOOR.box, &hero->high), 0);
    for (uint32_t i = 0; i < YARD_BLOCK_COUNT; i++) {
        assert_false(yard_overlap(hero, &YARD_BLOCKS[i].box));
    }
}

static void no_eye_or_near_plane_enters_a_wall_in_100000_ticks(void **state) {
    (void)state;
    static const uint32_t KEYS[] = {RIG(FIRST_PERSON),
                                    RIG(THIRD_PERSON),
                                    RIG(ORBIT),
                                    RIG(FRAMED),
                                    RIG(ACTION),
                                    PORT_KEY_SHAKE,
                                    PORT_BUTTON_B,
                                    PORT_BUTTON_B | PORT_BUTTON_A,
                                    PORT_BUTTON_X | PORT_BUTTON_A};
    courtyard_rambler rambler = {.random = {2040}};
    courtyard_state *scene = courtyard_begin(&demo);
    /* The presets shake only by turning, and a shake that moves the eye must be swept too. */
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        scene->camera.configs[kind].shake.max_offset = FXC_ONE / 2;
    }
    assert_int_equal(demo_retune(&demo), FXC_OK);
    uint32_t in_passage = 0;
    uint32_t on_stairs = 0;
    uint32_t by_a_wall = 0;
    double least = INFINITY;
    for (uint32_t tick = 0; tick < 100000; tick++) {
        port_input input = courtyard_ramble(&rambler, scene, KEYS, DEMO_COUNT(KEYS));
        /* With A already down there is no chord, and X alone would pick the next rig. */
        input.buttons &= (demo.last_buttons & PORT_BUTTON_A) ? ~(uint32_t)PORT_BUTTON_X : ~0U;
        demo_tick(&demo, &input);
        const double spare = spare_room(&scene->camera.view);
        if (spare < 0 && !scene->camera.on_terrace) { /* whose fixed camera does not collide */
            fail_msg("tick %u, rig %u: %.3f m into a wall", tick, scene->camera.kind, -spare);
        }
        assert_walkers_are_clear(scene);
        const fxc_vec3 feet = scene->walkers[scene->hero].position.vec;
        in_passage += METRES(feet.x) < -10.8 && METRES(feet.z) > -4 && METRES(feet.z) < 3;
        on_stairs += fabs(METRES(feet.x)) < 2 && METRES(feet.z) > -6 && METRES(feet.z) < -3.5;
        by_a_wall += room_at(scene->camera.view.eye) < 0.3;
        least = fmin(least, spare);
    }
    print_message("ticks in the passage %u, on the stairs %u, by a wall %u; least room %.3f m\n",
                  in_passage, on_stairs, by_a_wall, least);
    assert_true(in_passage > 3000 && on_stairs > 1000 && by_a_wall > 10000);
}

static void a_colliding_rig_is_clear_once_a_blend_from_any_other_ends(void **state) {
    (void)state;
    static const uint32_t KEYS[] = {PORT_KEY_NEXT, PORT_KEY_NEXT, PORT_KEY_PATH, RIG(THIRD_PERSON),
                                    PORT_BUTTON_X | PORT_BUTTON_A};
    courtyard_rambler rambler = {.random = {7}};
    const courtyard_state *scene = courtyard_begin(&demo);
    uint32_t settled = 0;
    uint32_t checked = 0;
    for (uint32_t tick = 0; tick < 50000; tick++) {
        const port_input input = courtyard_ramble(&rambler, scene, KEYS, DEMO_COUNT(KEYS));
        const uint32_t kind = scene->camera.kind;
        demo_tick(&demo, &input);
        const bool collides = courtyard_camera_config(&scene->camera)->spring_arm.enabled;
        settled = collides && !scene->camera.flying && scene->camera.kind == kind ? settled + 1 : 0;
        if (settled > DEMO_TICK_RATE + 1) {
            assert_true(spare_room(&scene->camera.view) >= 0);
            checked++;
        }
    }
    assert_true(checked > 5000);
}

static bool is_under_bridge(fxc_vec3 feet) {
    return METRES(feet.x) < -10.8 && METRES(feet.z) > -1.5 && METRES(feet.z) < 0.5;
}

/* By the pad and the jump alone, as on a handheld. The terrace's camera is fixed, and may lose him.
 */
static void the_adventure_camera_keeps_the_hero_in_sight_even_under_the_bridge(void **state) {
    (void)state;
    static const uint32_t NO_KEY = 0;
    static const fxc_collider3d WALLS = {yard_sweep, NULL};
    static watcher eye;
    uint32_t under_bridge = 0;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        courtyard_rambler rambler = {.random = {seed}};
        const courtyard_state *scene = courtyard_begin(&demo);
        watcher_init(&eye, &(watcher_config)WATCHER_DEFAULTS(DEMO_TICK_RATE));
        for (uint32_t tick = 0; tick < 60 * DEMO_TICK_RATE; tick++) {
            const port_input input = courtyard_ramble(&rambler, scene, &NO_KEY, 1);
            demo_tick(&demo, &(port_input){.buttons = input.buttons});
            const watcher_scene seen = {.has_subject = true,
                                        .subject_may_leave = scene->camera.on_terrace,
                                        .subject = scene->walkers[scene->hero].position.vec,
                                        .walls = &WALLS};
            watcher_see3d(&eye, &scene->camera.view, &seen);
            under_bridge += is_under_bridge(seen.subject);
            assert_int_equal(eye.counts[WATCHER_HIDDEN] + eye.counts[WATCHER_OFF_SCREEN], 0);
        }
    }
    print_message("ticks under the bridge %u\n", under_bridge);
    assert_true(under_bridge > 1000);
}

/* Runs north through the passage with the camera turned aside, and returns the longest time for
 * which the eye is too near for the hero to be drawn. */
static double run_under_bridge(double x, double degrees) {
    courtyard_state *scene = courtyard_begin(&demo);
    walker_state *hero = &scene->walkers[scene->hero];
    fxc_rig3d *rig = &scene->camera.rigs[FXC_PRESET3D_ADVENTURE];
    hero->position.vec = (fxc_vec3){(fix16_t)(x * FXC_ONE), 0, FXC_INT(3)};
    hero->facing = 0;
    courtyard_camera_step(&scene->camera, hero, &(fxc_input3d){0});
    fxc_rig3d_cut(rig);
    fxc_rig3d_set_look(rig, (fix16_t)(degrees / 360 * FXC_ONE), FXC_DEGREES(-15));
    uint32_t ticks = 0;
    uint32_t longest = 0;
    while (hero->position.vec.z > FXC_INT(-5)) {
        hero->position.vec.z -= WALKER_SPEED;
        courtyard_camera_step(&scene->camera, hero, &(fxc_input3d){0});
        ticks = courtyard_camera_shows(&scene->camera, hero) ? 0 : ticks + 1;
        longest = ticks > longest ? ticks : longest;
    }
    return (double)longest / DEMO_TICK_RATE;
}

static void a_hero_who_runs_under_the_bridge_is_drawn_all_but_a_moment(void **state) {
    (void)state;
    double longest = 0;
    for (int32_t side = -1; side <= 1; side++) {
        for (int32_t degrees = -90; degrees <= 90; degrees += 15) {
            longest = fmax(longest, run_under_bridge(-11.4 + 0.24 * side, degrees));
        }
    }
    print_message("not drawn for %.2f s at most\n", longest);
    assert_true(longest < 0.4);
}

static void the_scenes_own_paths_keep_clear_of_the_blocks(void **state) {
    (void)state;
    const courtyard_camera *camera = &courtyard_begin(&demo)->camera;
    for (fix16_t share = 0; share <= FXC_ONE; share += 64) {
        assert_true(room_at(fxc_path3d_sample(&camera->circuit, share)) > 0.5);
        assert_true(room_at(fxc_path3d_sample(&camera->flight.path, share)) > 0.5);
    }
}

static void a_sweep_stops_a_radius_short(void **state) {
    (void)state;
    const fix16_t radius = FXC_ONE / 4;
    const fxc_vec3 start = {6 * FXC_ONE, 2 * FXC_ONE, -8 * FXC_ONE};
    const fxc_ray3d north = {start, {0, 0, -FXC_ONE}};
    const fxc_ray3d down = {start, {0, -FXC_ONE, 0}};
    const fxc_ray3d up = {start, {0, FXC_ONE, 0}};
    const fxc_ray3d inside = {{0, FXC_ONE, -8 * FXC_ONE}, {0, FXC_ONE, 0}};
    assert_int_equal(yard_sweep(NULL, &north, 9 * FXC_ONE, radius), 2 * FXC_ONE - radius);
    assert_int_equal(yard_sweep(NULL, &north, FXC_ONE, radius), FXC_ONE);
    assert_int_equal(yard_sweep(NULL, &down, 9 * FXC_ONE, radius), 2 * FXC_ONE - radius);
    assert_int_equal(yard_sweep(NULL, &up, INT32_MAX, radius), INT32_MAX);
    assert_int_equal(yard_sweep(NULL, &inside, FXC_ONE, radius), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_eye_or_near_plane_enters_a_wall_in_100000_ticks),
        cmocka_unit_test(a_colliding_rig_is_clear_once_a_blend_from_any_other_ends),
        cmocka_unit_test(the_adventure_camera_keeps_the_hero_in_sight_even_under_the_bridge),
        cmocka_unit_test(a_hero_who_runs_under_the_bridge_is_drawn_all_but_a_moment),
        cmocka_unit_test(the_scenes_own_paths_keep_clear_of_the_blocks),
        cmocka_unit_test(a_sweep_stops_a_radius_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
