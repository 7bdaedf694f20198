/* A tuned camera gives the views that a game would get by making the same calls itself. */
#include "fixcam/tuned_camera.h"
#include "support/unit.h"

#define TICKS 120
#define PIXELS(whole) ((whole)*FXC_ONE)

static fxc_tuning tuning;
static fxc_tuned_camera tuned;

static const fxc_force force = {FXC_ONE, FXC_ONE / 8};
static const fxc_recoil recoil = FXC_RECOIL3D_DEFAULTS;
static const fxc_impulse impulse = FXC_IMPULSE3D_DEFAULTS;
static const fxc_blast blast = FXC_BLAST2D_DEFAULTS;
static const fxc_rect bounds = FXC_RECT(-50, -50, 400, 300);
static const fxc_vec3 shift = {PIXELS(64), PIXELS(-8), PIXELS(3)};
static const fxc_vec3 blast_place = {PIXELS(30), PIXELS(9), PIXELS(2)};

/* Commands for both kinds, each of which must pass over the other's. */
static fxc_tick_input input_at(int32_t tick) {
    fxc_tick_input input = {.look = {300, -40, 0}, .absent = tick / 5 == 21};
    input.subject.position = (fxc_vec3){PIXELS(2) * tick, PIXELS(1) * (tick % 20), -tick * 9000};
    if (tick == 10) {
        input.trauma = FXC_ONE / 2;
        input.force = force;
        input.recoil = recoil;
        input.impulse = impulse;
        input.blast = blast;
        input.blast_place = blast_place;
    } else if (tick == 30) {
        input.zoom = 2 * FXC_ONE;
        input.fov = input.roll = FXC_DEGREES(40);
        input.distance = PIXELS(9);
        input.sets_roll = input.sets_distance = input.sets_bounds = input.recenter = true;
        input.bounds = bounds;
    } else if (tick == 60) {
        input.sets_bounds = input.sets_first_person = input.first_person = input.glide = true;
        input.bounds = (fxc_rect){FXC_OPEN_LOW, FXC_OPEN_LOW, FXC_OPEN_HIGH, FXC_OPEN_HIGH};
    } else if (tick == 80) {
        input.shift = shift;
    }
    input.cut = tick == 95;
    return input;
}

static void shake_directly(fxc_shaker *shaker) {
    fxc_shaker_add_trauma(shaker, FXC_ONE / 2);
    assert_int_equal(fxc_shaker_add_force(shaker, &force), FXC_OK);
    assert_int_equal(fxc_shaker_add_recoil(shaker, &recoil), FXC_OK);
    assert_int_equal(fxc_shaker_add_impulse(shaker, &impulse), FXC_OK);
}

static void command2d(fxc_camera2d *camera, int32_t tick) {
    if (tick == 10) {
        shake_directly(&camera->shaker);
        fxc_camera2d_add_blast(camera, &blast, (fxc_vec2){blast_place.x, blast_place.y});
    } else if (tick == 30) {
        fxc_rig2d_set_bounds(&camera->rig, &bounds);
        fxc_rig2d_set_zoom(&camera->rig, 2 * FXC_ONE);
        fxc_rig2d_set_roll(&camera->rig, FXC_DEGREES(40));
    } else if (tick == 60) {
        fxc_rig2d_set_bounds(&camera->rig, NULL);
    } else if (tick == 80) {
        fxc_camera2d_shift(camera, (fxc_vec2){shift.x, shift.y});
    } else if (tick == 95) {
        fxc_camera2d_cut(camera);
    }
}

static void command3d(fxc_camera3d *camera, int32_t tick) {
    if (tick == 10) {
        shake_directly(&camera->shaker);
        fxc_camera3d_add_blast(camera, &blast, blast_place);
    } else if (tick == 30) {
        fxc_rig3d_set_fov(&camera->rig, FXC_DEGREES(40));
        fxc_rig3d_set_distance(&camera->rig, PIXELS(9));
        fxc_rig3d_recenter(&camera->rig);
    } else if (tick == 60) {
        fxc_rig3d_set_first_person(&camera->rig, true);
        fxc_rig3d_glide(&camera->rig);
    } else if (tick == 80) {
        fxc_camera3d_shift(camera, shift);
    } else if (tick == 95) {
        fxc_camera3d_cut(camera);
    }
}

static void assert_step_gives(const fxc_tick_input *input, bool is_3d, uint32_t hash) {
    fxc_tuned_view view;
    assert_int_equal(fxc_tuned_camera_step(&tuned, input, &view), FXC_OK);
    assert_int_equal(view.is_3d, is_3d);
    assert_int_equal(view.hash, hash);
    assert_int_equal(is_3d ? fxc_view3d_hash(&view.view3d) : fxc_view2d_hash(&view.view2d), hash);
}

/** `path` is null for a camera that follows. */
static void compare2d(fxc_path2d *path) {
    fxc_camera2d camera;
    assert_int_equal(fxc_tuned_camera_init(&tuned, &tuning, NULL), FXC_OK);
    assert_int_equal(fxc_camera2d_init(&camera, &tuning.config.camera2d), FXC_OK);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        const fxc_tick_input input = input_at(tick);
        const fxc_subject2d hero = {
            .position = {input.subject.position.x, input.subject.position.y}};
        command2d(&camera, tick);
        if (path != NULL && tick == 80) {
            fxc_path2d_shift(path, (fxc_vec2){shift.x, shift.y});
        }
        const fxc_subject2d *given = input.absent ? NULL : &hero;
        const fxc_shot2d shot = path != NULL
                                    ? fxc_path2d_step(path, given != NULL ? &hero.position : NULL)
                                    : fxc_rig2d_step(&camera.rig, given);
        const fxc_view2d view = fxc_camera2d_show(&camera, &shot);
        assert_step_gives(&input, false, fxc_view2d_hash(&view));
    }
}

static void compare3d(fxc_path3d *path) {
    fxc_camera3d camera;
    assert_int_equal(fxc_tuned_camera_init(&tuned, &tuning, NULL), FXC_OK);
    assert_int_equal(fxc_camera3d_init(&camera, &tuning.config.camera3d), FXC_OK);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        const fxc_tick_input input = input_at(tick);
        command3d(&camera, tick);
        if (path != NULL && tick == 80) {
            fxc_path3d_shift(path, shift);
        }
        const fxc_subject3d *given = input.absent ? NULL : &input.subject;
        const fxc_shot3d shot = path != NULL
                                    ? fxc_path3d_step(path, given != NULL ? &given->position : NULL)
                                    : fxc_rig3d_step(&camera.rig, given, &input.look, NULL);
        const fxc_view3d view = fxc_camera3d_show(&camera, &shot, NULL);
        assert_step_gives(&input, true, fxc_view3d_hash(&view));
    }
}

static void a_2d_camera_matches_direct_calls(void **state) {
    (void)state;
    fxc_tuning_defaults(&tuning, FXC_KIND_2D);
    compare2d(NULL);
}

static void a_2d_camera_with_keys_plays_them(void **state) {
    fxc_path2d path;
    (void)state;
    fxc_tuning_defaults(&tuning, FXC_KIND_2D);
    tuning.keys2d[0] = (fxc_key2d)FXC_KEY2D(0, 10, 20);
    tuning.keys2d[1] = (fxc_key2d)FXC_KEY2D(3000, 500, 90);
    tuning.key_count = 2;
    tuning.config.path.aim = FXC_ONE / 2;
    const fxc_path2d_config config = fxc_tuning_path2d(&tuning, NULL);
    assert_int_equal(fxc_path2d_init(&path, &config), FXC_OK);
    compare2d(&path);
}

static void a_3d_camera_matches_direct_calls(void **state) {
    (void)state;
    fxc_tuning_defaults(&tuning, FXC_KIND_THIRD_PERSON);
    compare3d(NULL);
}

static void a_cinematic_camera_plays_its_keys(void **state) {
    fxc_path3d path;
    (void)state;
    fxc_tuning_defaults(&tuning, FXC_KIND_CINEMATIC);
    tuning.config.path.aim = FXC_ONE / 2;
    const fxc_path3d_config config = fxc_tuning_path3d(&tuning, NULL);
    assert_int_equal(fxc_path3d_init(&path, &config), FXC_OK);
    compare3d(&path);
}

static void the_first_refusal_is_returned_and_the_rest_goes_on(void **state) {
    const fxc_tick_input input = {.zoom = 99 * FXC_ONE, .force = {-1, 0}, .trauma = FXC_ONE};
    fxc_tuned_view view;
    (void)state;
    fxc_tuning_defaults(&tuning, FXC_KIND_2D);
    assert_int_equal(fxc_tuned_camera_init(&tuned, &tuning, NULL), FXC_OK);
    assert_int_equal(fxc_tuned_camera_step(&tuned, &input, &view), FXC_ERROR_ZOOM);
    assert_int_equal(view.view2d.zoom, FXC_ONE);
    assert_int_not_equal(view.view2d.center.x, 0);

    tuning.config.camera2d.tick_rate = 0;
    assert_int_equal(fxc_tuned_camera_init(&tuned, &tuning, NULL), FXC_ERROR_TICK_RATE);
}

static void the_subject_is_a_groups_first_member_even_if_the_tick_gives_it_no_weight(void **state) {
    (void)state;
    fxc_tuning_defaults(&tuning, FXC_KIND_2D);
    tuning.config.has_group = true;
    assert_int_equal(fxc_tuned_camera_init(&tuned, &tuning, NULL), FXC_OK);
    const fxc_tick_input pair = {.subject.position = FXC_VEC3(20, 0, 0),
                                 .has_member[2] = true,
                                 .members[2] = {FXC_VEC2(100, 40), 0, FXC_ONE}};
    fxc_tuned_view shown;
    assert_int_equal(fxc_tuned_camera_step(&tuned, &pair, &shown), FXC_OK);
    assert_int_equal(shown.view2d.center.x, 60 * FXC_ONE);
    assert_int_equal(shown.view2d.center.y, 20 * FXC_ONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_subject_is_a_groups_first_member_even_if_the_tick_gives_it_no_weight),
        cmocka_unit_test(a_2d_camera_matches_direct_calls),
        cmocka_unit_test(a_2d_camera_with_keys_plays_them),
        cmocka_unit_test(a_3d_camera_matches_direct_calls),
        cmocka_unit_test(a_cinematic_camera_plays_its_keys),
        cmocka_unit_test(the_first_refusal_is_returned_and_the_rest_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
