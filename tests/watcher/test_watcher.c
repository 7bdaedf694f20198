/* Each finding fires on a made-up picture that has the fault, and stays quiet on its sound twin.
 * The pictures are built by hand, so that no camera's own faults or cures can change them. */
#include "sim/check/watcher.h"
#include "support/boxes3d.h"
#include "support/real.h"

#define RATE 60
#define FRAMES 120
#define SIZE 240
#define MIDDLE 120

#define ONLY(kind) WATCHER_BIT(WATCHER_##kind)

/* A frame of a 2D film along x. It starts as a still camera with the subject in its middle. */
typedef struct frame2d {
    double center, subject, zoom;
    /** Added to the scroll that rounding the centre gives. */
    int32_t slip;
    bool cut;
    watcher_scene scene;
} frame2d;

static watcher eye;

static uint32_t watch2d(void (*film)(frame2d *frame, int32_t t), watcher_scene scene) {
    uint32_t found = 0;
    watcher_init(&eye, &(watcher_config)WATCHER_DEFAULTS(RATE));
    for (int32_t t = 0; t < FRAMES; t++) {
        frame2d frame = {.zoom = 1, .scene = scene};
        film(&frame, t);
        const fxc_view2d view = {.cut = frame.cut || t == 0,
                                 .width = SIZE,
                                 .height = SIZE,
                                 .scroll_x = (int32_t)floor(frame.center * frame.zoom) - MIDDLE +
                                             frame.slip,
                                 .scroll_y = -MIDDLE,
                                 .center = {fixed(frame.center), 0},
                                 .zoom = fixed(frame.zoom)};
        frame.scene.subject.x = fixed(frame.subject);
        found |= watcher_see2d(&eye, &view, &frame.scene);
    }
    return found;
}

static const watcher_scene HERO = {.has_subject = true}, NOBODY = {0};

static void rounded_apart(frame2d *frame, int32_t t) {
    frame->subject = 1.3 * t;
    frame->center = frame->subject - 10.5;
}

static void rounded_together(frame2d *frame, int32_t t) {
    frame->subject = 1.3 * t;
    frame->center = frame->subject - 10;
}

static void whole_pixels_on_a_smooth_scroll(frame2d *frame, int32_t t) {
    frame->subject = floor(1.3 * t + 0.5);
    frame->center = 1.3 * t;
}

static void hero_dithers(frame2d *frame, int32_t t) {
    frame->subject = t % 4 < 2 ? 0.5 : 2.5;
}

static void hero_steps_back_once(frame2d *frame, int32_t t) {
    frame->subject = t == 50;
}

static void a_subject_flickers_unless_it_really_turns(void **state) {
    (void)state;
    assert_int_equal(watch2d(rounded_apart, HERO), ONLY(SUBJECT_FLICKER));
    assert_int_equal(watch2d(whole_pixels_on_a_smooth_scroll, HERO), ONLY(SUBJECT_FLICKER));
    assert_int_equal(watch2d(rounded_together, HERO), 0);
    assert_int_equal(watch2d(hero_dithers, HERO), 0);
    assert_int_equal(watch2d(hero_steps_back_once, HERO), 0);
}

static void scroll_slips(frame2d *frame, int32_t t) {
    frame->slip = t == 50;
}

static void scroll_settles_later(frame2d *frame, int32_t t) {
    frame->slip = t >= 50 && t < 60;
}

static void scroll_slips_as_the_camera_turns(frame2d *frame, int32_t t) {
    frame->center = 0.9 - (t - 50) * (t - 50) / 200.0;
    frame->slip = t == 51;
}

static void scroll_slips_as_the_camera_dithers(frame2d *frame, int32_t t) {
    frame->center = 0.5 + t % 2 * 0.001;
    frame->slip = t == 51;
}

static void the_map_flickers_unless_it_shakes_or_turns(void **state) {
    (void)state;
    assert_int_equal(watch2d(scroll_slips, HERO), ONLY(MAP_FLICKER));
    assert_int_equal(eye.counts[WATCHER_MAP_FLICKER], 1);
    assert_int_equal(eye.latest[WATCHER_MAP_FLICKER].frame, 51);
    assert_int_equal(watch2d(scroll_slips, (watcher_scene){.shaking = true}), 0);
    assert_int_equal(watch2d(scroll_slips_as_the_camera_dithers, NOBODY), ONLY(MAP_FLICKER));
    assert_int_equal(watch2d(scroll_slips_as_the_camera_turns, NOBODY), 0);
    assert_int_equal(watch2d(scroll_settles_later, HERO), 0);
}

static void zoom_about_the_origin(frame2d *frame, int32_t t) {
    frame->zoom = 1 + t / 300.0;
}

static void zoom_far_from_the_origin(frame2d *frame, int32_t t) {
    zoom_about_the_origin(frame, t);
    frame->center = 1000.4;
}

static void still_sprites_shimmer_when_a_zoom_rounds_twice(void **state) {
    (void)state;
    assert_int_equal(watch2d(zoom_far_from_the_origin, NOBODY), ONLY(SPRITE_FLICKER));
    assert_int_equal(watch2d(zoom_about_the_origin, NOBODY), 0);
}

static void hero_walks_off(frame2d *frame, int32_t t) {
    frame->subject = 2 * t;
}

static void hero_dips_out(frame2d *frame, int32_t t) {
    frame->subject = 129 - fabs(t - 60.0);
}

static void hero_is_teleported_and_found(frame2d *frame, int32_t t) {
    frame->subject = t < 20 ? 0 : 1000;
    frame->center = t < 20 ? 0 : 1000 * (1 - pow(0.95, t - 19));
}

static void hero_is_teleported_and_lost(frame2d *frame, int32_t t) {
    frame->subject = t < 20 ? 0 : 1000;
}

static void a_subject_may_be_off_screen_only_briefly(void **state) {
    (void)state;
    assert_int_equal(watch2d(hero_walks_off, HERO), ONLY(OFF_SCREEN));
    assert_about(eye.latest[WATCHER_OFF_SCREEN].size, 58.0 / RATE, 0);
    assert_int_equal(watch2d(hero_is_teleported_and_lost, HERO), ONLY(OFF_SCREEN));
    assert_int_equal(watch2d(hero_is_teleported_and_found, HERO), 0);
    assert_int_equal(watch2d(hero_dips_out, HERO), 0);
    assert_int_equal(
        watch2d(hero_walks_off, (watcher_scene){.has_subject = true, .subject_may_leave = true}),
        0);
}

static void camera_leaps(frame2d *frame, int32_t t) {
    frame->subject = t;
    frame->center = t + (t >= 50 ? 14 : 0);
}

static void camera_cuts(frame2d *frame, int32_t t) {
    camera_leaps(frame, t);
    frame->cut = t == 50;
}

static void hero_leaps_too(frame2d *frame, int32_t t) {
    camera_leaps(frame, t);
    frame->subject = frame->center;
}

static void world_shifts(frame2d *frame, int32_t t) {
    hero_leaps_too(frame, t);
    frame->scene.shift.x = t == 50 ? fixed(14) : 0;
}

static void game_asks_for_a_leap(frame2d *frame, int32_t t) {
    camera_leaps(frame, t);
    frame->scene.asked = t == 50;
}

static void game_asks_only_for_speed(frame2d *frame, int32_t t) {
    camera_leaps(frame, t);
    frame->scene.nudged = t == 50;
}

static void zoom_leaps(frame2d *frame, int32_t t) {
    frame->zoom = t < 50 ? 1 : 1.25;
}

static void camera_leaps_after_its_first_frame(frame2d *frame, int32_t t) {
    frame->center = t > 0 ? 20 : 0;
}

static void a_jump_is_a_leap_that_nothing_explains(void **state) {
    (void)state;
    char text[WATCHER_TEXT_SIZE];
    assert_int_equal(watch2d(camera_leaps, HERO), ONLY(JUMP));
    assert_int_equal(eye.counts[WATCHER_JUMP], 1);
    assert_int_equal(eye.latest[WATCHER_JUMP].frame, 50);
    assert_string_equal(watcher_describe(&eye.latest[WATCHER_JUMP], text),
                        "the picture jumps by 14 px along x");
    assert_int_equal(watch2d(zoom_leaps, HERO), ONLY(JUMP));
    assert_int_equal(watch2d(camera_leaps_after_its_first_frame, HERO), ONLY(JUMP));
    assert_int_equal(watch2d(game_asks_only_for_speed, HERO), ONLY(JUMP));
    assert_int_equal(watch2d(camera_cuts, HERO), 0);
    assert_int_equal(watch2d(hero_leaps_too, HERO), 0);
    assert_int_equal(watch2d(world_shifts, NOBODY), 0);
    assert_int_equal(watch2d(game_asks_for_a_leap, HERO), 0);
}

static double eased(double share) {
    share = fmax(0, fmin(1, share));
    return share * share * (3 - 2 * share);
}

static void camera_stumbles(frame2d *frame, int32_t t) {
    frame->subject = 3 * t;
    frame->center = t < 50 ? 3 * t : 150 + eased((t - 50) / 30.0) * (3 * t - 150);
}

static void hero_stumbles_too(frame2d *frame, int32_t t) {
    camera_stumbles(frame, t);
    frame->subject = frame->center;
}

static void camera_meets_a_bound(frame2d *frame, int32_t t) {
    frame->subject = 3 * t;
    frame->center = fmin(3 * t, 301);
}

static void camera_whips_off(frame2d *frame, int32_t t) {
    frame->center = 15 * fmax(0, t - 50);
}

static void camera_blends_far_and_fast(frame2d *frame, int32_t t) {
    frame->center = 3000 * eased((t - 50) / 20.0);
}

static void a_jolt_is_a_change_of_speed_that_nothing_explains(void **state) {
    (void)state;
    assert_int_equal(watch2d(camera_stumbles, HERO), ONLY(JOLT));
    assert_int_equal(eye.counts[WATCHER_JOLT], 1);
    assert_about(eye.latest[WATCHER_JOLT].size, 3, 0.1);
    assert_int_equal(watch2d(camera_whips_off, NOBODY), ONLY(JOLT));
    assert_int_equal(watch2d(camera_whips_off, (watcher_scene){.nudged = true}), 0);
    assert_int_equal(watch2d(hero_stumbles_too, HERO), 0);
    assert_int_equal(watch2d(camera_meets_a_bound, HERO), 0);
    assert_int_equal(watch2d(camera_blends_far_and_fast, NOBODY), 0);
}

static void camera_hunts(frame2d *frame, int32_t t) {
    frame->center = 4 * sin(t / 4.0);
}

static void hero_weaves_too(frame2d *frame, int32_t t) {
    camera_hunts(frame, t);
    frame->subject = frame->center;
}

static void camera_overshoots_once(frame2d *frame, int32_t t) {
    frame->center = 30 * exp(-t / 8.0) * cos(t / 5.0);
}

static void camera_cuts_to_and_fro(frame2d *frame, int32_t t) {
    frame->center = t / 10 % 2 == 0 ? 0 : 50;
    frame->cut = t % 10 == 0;
}

static void an_oscillation_is_one_that_the_player_did_not_make(void **state) {
    (void)state;
    assert_int_equal(watch2d(camera_hunts, HERO), ONLY(OSCILLATION));
    assert_about(eye.latest[WATCHER_OSCILLATION].size, 8, 0.1);
    assert_int_equal(watch2d(camera_cuts_to_and_fro, HERO), ONLY(OSCILLATION));
    assert_int_equal(
        watch2d(hero_weaves_too, (watcher_scene){.has_subject = true, .pad_held = true}),
        ONLY(OSCILLATION));
    assert_int_equal(watch2d(hero_weaves_too, HERO), 0);
    assert_int_equal(watch2d(camera_hunts, (watcher_scene){.redirected = true}), 0);
    assert_int_equal(watch2d(camera_overshoots_once, HERO), 0);
    assert_int_equal(watch2d(camera_hunts, (watcher_scene){.shaking = true}), 0);
    assert_int_equal(watch2d(camera_cuts_to_and_fro, (watcher_scene){.asked = true}), 0);
}

static void the_cap_binds_all_but_cuts_and_shifts(void **state) {
    (void)state;
    const watcher_scene capped = {.cap = 14, .shaking = true};
    assert_int_equal(watch2d(camera_leaps, capped), ONLY(OVER_CAP));
    assert_about(eye.latest[WATCHER_OVER_CAP].size, 1, 0);
    assert_int_equal(watch2d(camera_leaps, (watcher_scene){.cap = 15, .shaking = true}), 0);
    assert_int_equal(watch2d(camera_cuts, capped), 0);
    assert_int_equal(watch2d(world_shifts, capped), 0);
}

static void the_view_keeps_within_bounds_that_it_fits(void **state) {
    (void)state;
    const fxc_rect exact = FXC_RECT(-120, -120, 421, 120), tight = FXC_RECT(-120, -120, 420, 120);
    const fxc_rect low = FXC_RECT(-120, -50, 421, 50), askew = FXC_RECT(-120, -40, 421, 60);
    assert_int_equal(watch2d(camera_meets_a_bound, (watcher_scene){.bounds = &exact}), 0);
    assert_int_equal(watch2d(camera_meets_a_bound, (watcher_scene){.bounds = &low}), 0);
    assert_int_equal(watch2d(camera_meets_a_bound, (watcher_scene){.bounds = &tight}),
                     ONLY(PAST_BOUNDS));
    assert_int_equal(watch2d(camera_meets_a_bound, (watcher_scene){.bounds = &askew}),
                     ONLY(PAST_BOUNDS));
}

/* A frame of a 3D film. It starts 6 m from a subject at the origin, and looking at its chest. */
typedef struct frame3d {
    double yaw, distance, look_aside, height, step_aside, ortho_depth;
} frame3d;

static uint32_t watch3d(void (*film)(frame3d *frame, int32_t t), const fxc_collider3d *walls) {
    uint32_t found = 0;
    fxc_screen3d screen;
    assert_ok(
        fxc_screen3d_init(&screen, &(fxc_camera3d_config)FXC_CAMERA3D_ORBIT(SIZE, SIZE, RATE)));
    watcher_init(&eye, &(watcher_config)WATCHER_DEFAULTS(RATE));
    for (int32_t t = 0; t < FRAMES; t++) {
        frame3d frame = {.distance = 6, .height = 1.2};
        film(&frame, t);
        const fxc_vec3 from = {fixed(frame.distance * sin(frame.yaw)), fixed(frame.height),
                               fixed(frame.distance * cos(frame.yaw))};
        const fxc_vec3 target = {fixed(frame.look_aside), fixed(1.2), 0};
        const fxc_shot3d shot = fxc_shot3d_look_at(from, target, FXC_DEGREES(60), 0);
        fxc_view3d view = fxc_screen3d_step(&screen, &shot, NULL, NULL);
        view.eye.x += fixed(frame.step_aside);
        view.lens.ortho_depth = fixed(frame.ortho_depth);
        found |= watcher_see3d(&eye, &view, &(watcher_scene){.has_subject = true, .walls = walls});
    }
    return found;
}

static void orbits(frame3d *frame, int32_t t) {
    frame->yaw = (t - 60) / 15.0;
}

static void looks_away(frame3d *frame, int32_t t) {
    frame->look_aside = 8 * eased(t / 60.0);
}

static void enters_first_person(frame3d *frame, int32_t t) {
    frame->distance = 6 - 5.95 * eased(t / 60.0);
}

static void stands_still(frame3d *frame, int32_t t) {
    (void)t;
    frame->height = 1.5;
}

static void a_3d_subject_is_lost_by_aim_or_behind_a_wall(void **state) {
    (void)state;
    static const box3d pillar = {{-0.5, 0, 2}, {0.5, 5, 3}}, fence = {{-5, 0, 2}, {5, 1.5, 3}};
    boxes3d world = {.boxes = &pillar, .count = 1};
    const fxc_collider3d walls = {boxes3d_sweep, &world};
    assert_int_equal(watch3d(looks_away, NULL), ONLY(OFF_SCREEN));
    assert_int_equal(watch3d(enters_first_person, NULL), 0);
    assert_int_equal(watch3d(stands_still, &walls), ONLY(HIDDEN));
    assert_int_equal(watch3d(orbits, &walls), 0);
    world.boxes = &fence;
    assert_int_equal(watch3d(stands_still, &walls), 0);
}

static void stands_aside(frame3d *frame, int32_t t) {
    (void)t;
    frame->step_aside = 5;
}

static void stands_aside_with_no_perspective(frame3d *frame, int32_t t) {
    stands_aside(frame, t);
    frame->ortho_depth = 12;
    frame->distance = t < 50 ? 4 : 6;
}

static void an_orthographic_view_looks_along_parallel_lines(void **state) {
    (void)state;
    static const box3d pillar = {{-0.5, 0, 2}, {0.5, 5, 3}};
    boxes3d world = {.boxes = &pillar, .count = 1};
    const fxc_collider3d walls = {boxes3d_sweep, &world};
    assert_int_equal(watch3d(stands_aside, &walls), ONLY(OFF_SCREEN));
    assert_int_equal(watch3d(stands_aside_with_no_perspective, NULL), 0);
    assert_int_equal(watch3d(stands_aside_with_no_perspective, &walls), ONLY(HIDDEN));
}

static void arm_pops(frame3d *frame, int32_t t) {
    frame->distance = t < 50 ? 3 : 6;
}

static void arm_grows(frame3d *frame, int32_t t) {
    frame->distance = 6 - 3 * pow(0.5, fmax(0, t - 50) / 12);
}

static void orbit_turns_back(frame3d *frame, int32_t t) {
    frame->yaw = fabs(t - 60.0) / 30;
}

static void yaw_hunts(frame3d *frame, int32_t t) {
    frame->yaw = t % 2 * 0.1;
}

/* It turns one way at an uneven speed, and comes in steadily. */
static void spirals_in(frame3d *frame, int32_t t) {
    frame->yaw = 0.3 * t + sin(0.25 * t);
    frame->distance = 9 - 0.04 * t;
}

static void the_same_motions_are_found_in_3d(void **state) {
    (void)state;
    assert_int_equal(watch3d(arm_pops, NULL), ONLY(JUMP));
    assert_string_equal(eye.latest[WATCHER_JUMP].way, "in or out");
    assert_int_equal(watch3d(orbit_turns_back, NULL), ONLY(JOLT));
    assert_int_equal(watch3d(yaw_hunts, NULL), ONLY(OSCILLATION));
    assert_int_equal(watch3d(arm_grows, NULL), 0);
    assert_int_equal(watch3d(orbits, NULL), 0);
    assert_int_equal(watch3d(spirals_in, NULL), 0);
}

static void every_kind_of_shake_is_noticed_until_it_ends(void **state) {
    (void)state;
    fxc_shake_config config = FXC_SHAKE_DEFAULTS;
    config.full_rumble = 0;
    for (uint32_t kind = 0; kind < 4; kind++) {
        fxc_shaker shaker;
        assert_ok(fxc_shaker_init(&shaker, &config, RATE));
        assert_false(watcher_is_shaking(&shaker));
        if (kind == 0) {
            fxc_shaker_add_trauma(&shaker, FXC_ONE);
        } else if (kind == 1) {
            assert_ok(fxc_shaker_add_force(&shaker, &(fxc_force)FXC_FORCE2D_DEFAULTS));
        } else if (kind == 2) {
            assert_ok(fxc_shaker_add_recoil(&shaker, &(fxc_recoil)FXC_RECOIL2D_DEFAULTS));
        } else {
            assert_ok(fxc_shaker_add_impulse(&shaker, &(fxc_impulse)FXC_IMPULSE2D_DEFAULTS));
        }
        for (uint32_t t = 0; t < 10 * RATE; t++) {
            fxc_shaker_step(&shaker);
            assert_true(t > 5 || watcher_is_shaking(&shaker));
        }
        assert_false(watcher_is_shaking(&shaker));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_subject_flickers_unless_it_really_turns),
        cmocka_unit_test(the_map_flickers_unless_it_shakes_or_turns),
        cmocka_unit_test(still_sprites_shimmer_when_a_zoom_rounds_twice),
        cmocka_unit_test(a_subject_may_be_off_screen_only_briefly),
        cmocka_unit_test(a_jump_is_a_leap_that_nothing_explains),
        cmocka_unit_test(a_jolt_is_a_change_of_speed_that_nothing_explains),
        cmocka_unit_test(an_oscillation_is_one_that_the_player_did_not_make),
        cmocka_unit_test(the_cap_binds_all_but_cuts_and_shifts),
        cmocka_unit_test(the_view_keeps_within_bounds_that_it_fits),
        cmocka_unit_test(a_3d_subject_is_lost_by_aim_or_behind_a_wall),
        cmocka_unit_test(an_orthographic_view_looks_along_parallel_lines),
        cmocka_unit_test(the_same_motions_are_found_in_3d),
        cmocka_unit_test(every_kind_of_shake_is_noticed_until_it_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
