/* A 3D camera keeps the speed that was on screen (G16): in recentring, and as a retune or first
 * person meets a turn, a glide or a shortened arm. */
#include "support/boxes3d.h"

static fxc_camera3d camera;
static fxc_subject3d hero;
static fxc_input3d look;
static fxc_collider3d walls;
static fxc_view3d view;

/* A tick's turn in degrees, and the eye's move. */
typedef struct motion {
    double turn;
    real3 move;
} motion;

static motion step(uint32_t ticks) {
    fxc_view3d last = view;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        last = view;
        view = fxc_camera3d_step(&camera, &hero, &look, &walls);
    }
    return (motion){real_degrees((int16_t)(view.angles.yaw - last.angles.yaw)),
                    real3_along(real3_of(view.eye), real3_of(last.eye), -1)};
}

static double change_of_move(motion before, motion after) {
    const real3 change = real3_along(after.move, before.move, -1);
    return sqrt(real3_dot(change, change));
}

static void begin(const fxc_camera3d_config *config) {
    hero = (fxc_subject3d){0};
    look = (fxc_input3d){0, 0, 0};
    walls = (fxc_collider3d){NULL, NULL};
    start3d(&camera, config);
    (void)step(1);
}

static void retune(const fxc_camera3d_config *config) {
    assert_ok(fxc_camera3d_configure(&camera, config));
}

/* Its delay is 30 ticks. */
static fxc_camera3d_config recentring(void) {
    fxc_camera3d_config config = preset3d(FXC_PRESET3D_THIRD_PERSON);
    config.recenter.delay = FXC_ONE / 2;
    config.recenter.half_life = FXC_ONE / 2;
    return config;
}

/* In degrees a tick, for that config. */
static double full_swing_speed(double gap) {
    return gap * (1 - pow(0.5, 1.0 / 30));
}

static void g16_a_swing_to_a_hero_who_faces_the_camera_starts_from_rest(void **state) {
    (void)state;
    const fxc_camera3d_config config = recentring();
    begin(&config);
    hero.facing = FXC_DEGREES(170);
    double last = 0, fastest = 0;
    for (uint32_t tick = 0; tick < 400; tick++) {
        const double turn = step(1).turn;
        assert_about(turn, last, full_swing_speed(170) / 10);
        fastest = fmax(fastest, turn);
        last = turn;
    }
    assert_within(fastest, full_swing_speed(120), full_swing_speed(170));
    assert_about(real_degrees(view.angles.yaw), 170, 0.1);
}

static void g16_a_swing_coasts_to_rest_as_the_hero_runs_at_the_camera(void **state) {
    (void)state;
    const fxc_camera3d_config config = recentring();
    begin(&config);
    hero.facing = FXC_DEGREES(80);
    double last = step(32).turn;
    assert_within(last, full_swing_speed(70), full_swing_speed(80));
    for (uint32_t tick = 0; tick < 60; tick++) {
        hero.facing = view.angles.yaw + FXC_ONE / 2;
        hero.position.z += FXC_ONE / 16;
        const double turn = step(1).turn;
        assert_within(turn, 0.8 * last - 0.01, last + 0.01);
        last = turn;
    }
    assert_about(last, 0, 0.01);
}

static void g16_a_retune_does_not_stop_a_swing_dead(void **state) {
    (void)state;
    static const fxc_recenter3d_config changes[] = {{2 * FXC_ONE, FXC_ONE / 2, false, false},
                                                    {0, FXC_ONE / 2, false, false},
                                                    {FXC_ONE / 2, 4 * FXC_ONE, false, false}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        fxc_camera3d_config config = recentring();
        begin(&config);
        hero.facing = FXC_DEGREES(80);
        const double before = step(32).turn;
        config.recenter = changes[i];
        retune(&config);
        assert_about(step(1).turn, before, before / 10);
    }
}

static void g16_a_retune_to_a_lazier_boom_does_not_stop_the_look_dead(void **state) {
    (void)state;
    fxc_camera3d_config config = preset3d(FXC_PRESET3D_THIRD_PERSON);
    begin(&config);
    look.yaw = FXC_DEGREES(2);
    (void)step(10);
    config.boom.half_life = FXC_ONE / 10;
    retune(&config);
    assert_about(step(1).turn, 2, 0.1);
}

static void g16_a_glide_keeps_its_speed_under_another_half_life(void **state) {
    (void)state;
    fxc_camera3d_config config = preset3d(FXC_PRESET3D_ORBIT);
    config.follow.glide_half_life = FXC_ONE / 2;
    begin(&config);
    config.framing.distance = 16 * FXC_ONE;
    retune(&config);
    const motion before = step(20);
    config.follow.glide_half_life = FXC_ONE;
    retune(&config);
    assert_within(change_of_move(before, step(1)), 0, before.move.z / 10);
}

static void stand_before(const box3d *box) {
    static boxes3d world;
    world = (boxes3d){.boxes = box, .count = 1};
    walls = (fxc_collider3d){boxes3d_sweep, &world};
    (void)step(60);
}

static const box3d wall_behind = {{-9, -9, 1.5}, {9, 9, 2}};
static const box3d far_wall = {{-9, -9, 90}, {9, 9, 91}};

/* Takes the wall away, so that the arm grows back. */
static motion open_up(uint32_t ticks) {
    ((boxes3d *)walls.context)->boxes = &far_wall;
    return step(ticks);
}

static void g16_an_arm_that_is_dropped_as_it_grows_keeps_its_speed(void **state) {
    (void)state;
    fxc_camera3d_config config = preset3d(FXC_PRESET3D_ORBIT);
    config.follow.glide_half_life = FXC_ONE / 2;
    for (uint32_t grown = 0; grown < 30; grown += 6) {
        config.spring_arm.enabled = true;
        begin(&config);
        stand_before(&wall_behind);
        const motion before = grown > 0 ? open_up(grown) : step(1);
        config.spring_arm.enabled = false;
        retune(&config);
        assert_within(change_of_move(before, step(1)), 0, 0.02);
    }
}

static void g16_a_boom_that_glides_in_does_not_meet_its_growing_arm_at_speed(void **state) {
    (void)state;
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_ORBIT);
    begin(&config);
    stand_before(&wall_behind);
    (void)open_up(10);
    fxc_rig3d_set_first_person(&camera.rig, true);
    motion last = step(1);
    for (uint32_t tick = 0; tick < 40; tick++) {
        const motion now = step(1);
        assert_within(change_of_move(last, now), 0, 0.25);
        last = now;
    }
}

static void g13_first_person_adds_no_step_while_a_wall_holds_the_shoulder(void **state) {
    (void)state;
    static const box3d wall_ahead = {{-9, -9, -2}, {9, 9, -1}};
    fxc_camera3d_config config = preset3d(FXC_PRESET3D_FRAMED);
    config.follow.glide_half_life = FXC_ONE;
    begin(&config);
    hero.offset = fixed3(0, 0, -2);
    stand_before(&wall_ahead);
    fxc_rig3d_set_first_person(&camera.rig, true);
    assert_about(step(1).move.y, 0, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(g16_a_swing_to_a_hero_who_faces_the_camera_starts_from_rest),
        cmocka_unit_test(g16_a_swing_coasts_to_rest_as_the_hero_runs_at_the_camera),
        cmocka_unit_test(g16_a_retune_does_not_stop_a_swing_dead),
        cmocka_unit_test(g16_a_retune_to_a_lazier_boom_does_not_stop_the_look_dead),
        cmocka_unit_test(g16_a_glide_keeps_its_speed_under_another_half_life),
        cmocka_unit_test(g16_an_arm_that_is_dropped_as_it_grows_keeps_its_speed),
        cmocka_unit_test(g16_a_boom_that_glides_in_does_not_meet_its_growing_arm_at_speed),
        cmocka_unit_test(g13_first_person_adds_no_step_while_a_wall_holds_the_shoulder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
