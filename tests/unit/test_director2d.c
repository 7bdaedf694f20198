/* The director and the 2D mixer together. */
#include <math.h>
#include <string.h>

#include "fixcam/director2d.h"
#include "fixcam/rig2d.h"
#include "support/path_model.h"
#include "support/unit.h"

#define CAMERAS 8

/* Camera n looks at (100 n, drift), so x shows the weights and y shows who is still moving. */
typedef struct stage {
    fxc_director director;
    fxc_mixer2d mixer;
    fxc_mix mix;
    fix16_t drift, origin, spin;
    uint32_t cutting;
} stage;

static stage new_stage(void) {
    fxc_director_config config = FXC_DIRECTOR_DEFAULTS(CAMERAS, 60);
    config.blend = (fxc_blend){FXC_ONE, FXC_EASE_LINEAR};
    stage scene = {0};
    assert_int_equal(fxc_director_init(&scene.director, &config), FXC_OK);
    fxc_mixer2d_init(&scene.mixer);
    return scene;
}

static fxc_shot2d tick(stage *scene) {
    fxc_shot2d shots[CAMERAS];
    memset(shots, 0x7F, sizeof shots); /* Reading a camera that is off would show. */
    scene->mix = fxc_director_step(&scene->director);
    for (uint8_t camera = 0; camera < CAMERAS; camera++) {
        if (fxc_mix_live(&scene->mix, camera)) {
            const fxc_vec2 center = {scene->origin + camera * 100 * FXC_ONE, scene->drift};
            shots[camera] = fxc_shot2d_at(center, FXC_ONE);
            shots[camera].roll = camera * scene->spin;
            shots[camera].cut =
                fxc_mix_woke(&scene->mix, camera) || ((scene->cutting >> camera) & 1) != 0;
        }
    }
    return fxc_mixer2d_blend(&scene->mixer, &scene->mix, shots);
}

static fxc_shot2d show(stage *scene, uint8_t camera, uint32_t ticks) {
    assert_int_equal(fxc_director_choose(&scene->director, camera, NULL), FXC_OK);
    for (uint32_t i = 1; i < ticks; i++) {
        (void)tick(scene);
    }
    return tick(scene);
}

static void both_cameras_keep_moving_through_an_interruption(void **state) {
    (void)state;
    stage scene = new_stage();
    (void)show(&scene, 0, 1);
    assert_about(real(show(&scene, 1, 30).center.x), 50, 0.01);
    scene.drift = 9 * FXC_ONE;
    const fxc_shot2d shot = show(&scene, 4, 6);
    assert_about(real(shot.center.x), 0.9 * 50 + 0.1 * 400, 0.02);
    assert_int_equal(shot.center.y, 9 * FXC_ONE);
    assert_int_equal(show(&scene, 4, 54).center.x, 400 * FXC_ONE);
}

static void a_fifth_camera_freezes_the_weakest_and_a_shift_moves_it(void **state) {
    (void)state;
    stage scene = new_stage();
    const uint32_t ticks[] = {1, 20, 3, 20};
    for (uint8_t camera = 0; camera < 4; camera++) {
        (void)show(&scene, camera, ticks[camera]);
    }
    (void)show(&scene, 4, 2);
    assert_true(scene.mix.switched && scene.mix.woke == 1 << 4);
    assert_int_equal(scene.mix.live, 0x1B);
    stage shifted = scene;
    shifted.origin = -1024 * FXC_ONE;
    fxc_mixer2d_shift(&shifted.mixer, (fxc_vec2){shifted.origin, 0});
    scene.drift = 100 * FXC_ONE;
    const fxc_shot2d shot = tick(&scene);
    assert_about(real(shot.center.y), 100 * (1 - 0.05 * (39 / 60.0) * (58 / 60.0)), 0.01);
    assert_int_equal(tick(&shifted).center.x, shot.center.x + shifted.origin);
}

static void with_no_camera_the_last_shot_holds(void **state) {
    (void)state;
    stage scene = new_stage();
    assert_int_equal(tick(&scene).zoom, FXC_ONE);
    assert_true(show(&scene, 2, 1).cut);
    fxc_shot2d shot = show(&scene, FXC_NO_CAMERA, 1);
    assert_true(shot.center.x == 200 * FXC_ONE && !shot.cut);
    fxc_mixer2d_shift(&scene.mixer, (fxc_vec2){FXC_ONE, 0});
    shot = tick(&scene);
    assert_int_equal(shot.center.x, 201 * FXC_ONE);
}

static void a_cameras_own_cut_shows_but_its_waking_does_not(void **state) {
    (void)state;
    stage scene = new_stage();
    (void)show(&scene, 0, 1);
    assert_false(show(&scene, 1, 1).cut);
    scene.cutting = 1 << 0;
    assert_true(tick(&scene).cut);
}

static void roll_keeps_its_side_as_two_cameras_pass_half_a_turn_apart(void **state) {
    (void)state;
    stage scene = new_stage();
    (void)show(&scene, 0, 1);
    for (int32_t i = 1; i <= 60; i++) {
        scene.spin = FXC_DEGREES(150 + i);
        const double degrees = real(show(&scene, 1, 1).roll) * 360;
        assert_about(remainder(degrees - (150 + i) * i / 60.0, 360), 0, 0.02);
    }
    assert_about(real(show(&scene, 0, 30).roll) * 360, -75, 0.02);
}

static void a_cutscene_returns_to_where_the_hero_is_now(void **state) {
    (void)state;
    enum { PLAY, PAN };
    static const fxc_key2d keys[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(2000, 600, 80)};
    const fxc_path2d_config path_config = FXC_PATH2D_DEFAULTS(keys, 2, 60);
    const fxc_camera2d_config rig_config = FXC_CAMERA2D_DEFAULTS(240, 240, 60);
    stage scene = new_stage();
    fxc_path2d pan = path_started(&path_config);
    fxc_rig2d rig;
    assert_int_equal(fxc_rig2d_init(&rig, &rig_config), FXC_OK);
    fxc_subject2d hero = {0};
    fxc_shot2d shots[2];
    (void)fxc_director_choose(&scene.director, PLAY, "start");
    for (uint32_t i = 0; i < 600; i++) {
        const uint32_t since = i % 300;
        if (since == 10) {
            (void)fxc_director_choose(&scene.director, PAN, "the door opens");
        }
        hero.position.x += since == 100 ? 200 * FXC_ONE : 0;

        const fxc_mix mix = fxc_director_step(&scene.director);
        if (fxc_mix_woke(&mix, PLAY)) {
            fxc_rig2d_cut(&rig);
        }
        if (fxc_mix_woke(&mix, PAN)) {
            fxc_path_seek(&pan.path, 0);
        }
        if (fxc_mix_live(&mix, PLAY)) {
            shots[PLAY] = fxc_rig2d_step(&rig, &hero);
        }
        if (fxc_mix_live(&mix, PAN)) {
            shots[PAN] = fxc_path2d_step(&pan, &hero.position);
        }
        if (mix.camera == PAN && fxc_path_finished(&pan.path)) {
            (void)fxc_director_go_back(&scene.director, "the pan is over");
        }
        const fxc_shot2d shot = fxc_mixer2d_blend(&scene.mixer, &mix, shots);

        assert_int_equal(shot.cut, i == 0);
        if (since >= 130) {
            const fix16_t back = since < 190 ? (fix16_t)(since - 130) * FXC_ONE / 60 : FXC_ONE;
            assert_about(real(shot.center.x), 600 + (real(hero.position.x) - 600) * real(back),
                         0.02);
        }
    }
}

static void random_call(fxc_random *random, stage *scene, uint32_t calm) {
    const uint8_t camera = (uint8_t)below(random, CAMERAS);
    const uint32_t call = below(random, calm);
    if (call < 3) {
        (void)fxc_director_choose(&scene->director, camera, NULL);
    } else if (call == 3) {
        (void)fxc_director_set_priority(&scene->director, camera, (uint8_t)(1 + camera % 3), NULL);
    } else if (call == 4) {
        (void)fxc_director_go_back(&scene->director, NULL);
    }
}

static uint32_t bits_in(uint32_t mask) {
    uint32_t count = 0;
    for (; mask != 0; mask &= mask - 1) {
        count++;
    }
    return count;
}

static void random_switching_never_jumps_and_a_snapshot_replays_it(void **state) {
    (void)state;
    uint32_t merges = 0;
    for (uint32_t seed = 0; seed < 24; seed++) {
        fxc_random random = seeded(seed);
        stage scene = new_stage();
        fxc_shot2d last = show(&scene, 0, 1);
        for (uint32_t i = 0; i < 400; i++) {
            random_call(&random, &scene, 6 + seed * seed / 3);
            scene.spin = (fix16_t)(9000 + 8 * i);
            stage snapshot = scene;
            const fxc_shot2d shot = tick(&scene);
            const double turn = remainder(real(shot.roll - last.roll), 1);
            /* A one-second blend covers a sixtieth of the widest gap in a tick. */
            const bool holds = path_distance(shot.center, last.center) <= 700 / 60.0 + 0.1 &&
                               fabs(turn) < 0.04 && !shot.cut &&
                               bits_in(scene.mix.live) <= FXC_MAX_LIVE_CAMERAS &&
                               fxc_mix_live(&scene.mix, scene.mix.camera) &&
                               tick(&snapshot).center.x == shot.center.x;
            if (!holds) {
                fail_msg("seed %u, tick %u", (unsigned)seed, (unsigned)i);
            }
            merges += scene.mix.freeze_merged ? 1 : 0;
            last = shot;
        }
        assert_int_equal(show(&scene, 5, 61).center.x, 500 * FXC_ONE);
        assert_int_equal(scene.mix.layer_count, 1);
    }
    assert_true(merges > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_cameras_keep_moving_through_an_interruption),
        cmocka_unit_test(a_fifth_camera_freezes_the_weakest_and_a_shift_moves_it),
        cmocka_unit_test(with_no_camera_the_last_shot_holds),
        cmocka_unit_test(a_cameras_own_cut_shows_but_its_waking_does_not),
        cmocka_unit_test(roll_keeps_its_side_as_two_cameras_pass_half_a_turn_apart),
        cmocka_unit_test(a_cutscene_returns_to_where_the_hero_is_now),
        cmocka_unit_test(random_switching_never_jumps_and_a_snapshot_replays_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
