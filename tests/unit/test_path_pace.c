/* Constant-speed paths and rails. */
#include <math.h>

#include "fixcam/screen2d.h"
#include "support/path_model.h"
#include "support/unit.h"

static uint32_t table[FXC_PATH_TABLE_SIZE(6, 512)];

static const fxc_key2d bunched[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(1000, 10, 0),
                                    FXC_KEY2D(2000, 11, 0), FXC_KEY2D(3000, 100, 0)};
static const fxc_key2d ring[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(1000, 100, 0),
                                 FXC_KEY2D(2000, 100, 100), FXC_KEY2D(3000, 0, 100)};
static const fxc_key2d hairpin[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(4000, 400, 0),
                                    FXC_KEY2D(4400, 400, 40), FXC_KEY2D(8400, 0, 40)};
static const fxc_key2d straight[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(1000, 300, 0),
                                     FXC_KEY2D(2000, 600, 0)};

static fxc_path2d_config paced(const fxc_key2d *keys, uint32_t count, uint8_t pace, int32_t speed) {
    fxc_path2d_config config = FXC_PATH2D_DEFAULTS(keys, count, 60);
    config.play.pace = pace;
    config.play.speed = speed * FXC_ONE;
    config.play.table = table;
    config.play.table_size = FXC_PATH_TABLE_SIZE(count, 128);
    return config;
}

/* Gives a config the smallest table that set-up accepts, and returns its samples a segment. */
static uint32_t shrink_table(fxc_path2d_config *config) {
    fxc_path2d path;
    for (uint32_t samples = 1; samples <= 512; samples *= 2) {
        config->play.table_size = (config->key_count - 1U) * samples + 1;
        const fxc_status status = fxc_path2d_init(&path, config);
        if (status == FXC_OK) {
            return samples;
        }
        assert_int_equal(status, FXC_ERROR_PATH_TABLE_TOO_SMALL);
    }
    fail_msg("no table was large enough");
    return 0;
}

static void every_step_between_bunched_points_is_the_same(void **state) {
    (void)state;
    fxc_path2d_config config = paced(bunched, 4, FXC_PACE_CONSTANT, 60);
    assert_int_equal(shrink_table(&config), 64);
    fxc_path2d path = path_started(&config);
    fix16_t last = fxc_path2d_step(&path, NULL).center.x;
    for (uint32_t tick = 0; tick < 100; tick++) {
        const fix16_t x = fxc_path2d_step(&path, NULL).center.x;
        assert_about(real(x - last), 1, 0.02);
        last = x;
    }
    assert_int_equal(fxc_path2d_step(&path, NULL).center.x, 100 * FXC_ONE);
    assert_true(fxc_path_finished(&path.path));
}

/* The length of the double-precision curve between two of its times, in so many chords. */
static double model_length(const fxc_path2d_config *config, double from, double to,
                           uint32_t chords) {
    const path_model x = path_model_of(config, 0);
    const path_model y = path_model_of(config, 1);
    double length = 0;
    double last_x = path_model_at(&x, from);
    double last_y = path_model_at(&y, from);
    for (uint32_t i = 1; i <= chords; i++) {
        const double time = from + (to - from) * i / chords;
        const double next_x = path_model_at(&x, time);
        const double next_y = path_model_at(&y, time);
        length += hypot(next_x - last_x, next_y - last_y);
        last_x = next_x;
        last_y = next_y;
    }
    return length;
}

/* The time on the keys' own scale that a constant-speed path has reached. Positions alone would
 * measure a step across a corner and not along it, so this reads the path's private fraction. */
static double curve_time(const fxc_path2d *path, const fxc_key2d *keys) {
    const fxc_key2d *key = &keys[fxc_path_key(&path->path)];
    return real(key->time - keys->time) +
           real(key[1].time - key->time) * ldexp(path->path.fraction, -32);
}

static void the_smallest_accepted_table_keeps_speed_within_two_percent(void **state) {
    (void)state;
    fxc_random random = seeded(11);
    for (uint32_t run = 0; run < 16; run++) {
        fxc_key2d keys[5];
        path_random_keys(&random, keys, 5, 60);
        const int32_t step = 1 << (run / 2 % 4);
        fxc_path2d_config config = paced(keys, 5, FXC_PACE_CONSTANT, 60 * step);
        config.play.tangents = (uint8_t)(run % 2);
        (void)shrink_table(&config);
        fxc_path2d path = path_started(&config);
        double last = 0;
        for ((void)path_run(&path, NULL, 2); !fxc_path_finished(&path.path);
             (void)path_run(&path, NULL, 1)) {
            const double time = curve_time(&path, keys);
            assert_about(model_length(&config, last, time, 24) / step, 1, 0.02);
            last = time;
        }
    }
}

static void the_length_is_that_of_the_double_precision_curve(void **state) {
    (void)state;
    fxc_path2d_config config = paced(ring, 4, FXC_PACE_CONSTANT, 1);
    config.play.tangents = FXC_TANGENTS_FREE;
    const double length = model_length(&config, 0, 3, 3000);
    const fxc_path2d path = path_started(&config);
    assert_about(real(fxc_path_duration(&path.path)), length, 0.005);
}

static void a_constant_speed_loop_crosses_its_seam_unbroken(void **state) {
    (void)state;
    /* With limited tangents the ring is a square of length 400; this starts it half way along. */
    const fxc_key2d keys[] = {FXC_KEY2D(0, 50, 0),       FXC_KEY2D(500, 100, 0),
                              FXC_KEY2D(1500, 100, 100), FXC_KEY2D(2500, 0, 100),
                              FXC_KEY2D(3500, 0, 0),     FXC_KEY2D(4000, 50, 0)};
    for (uint32_t count = 5; count <= 6; count++) {
        fxc_path2d_config config = paced(keys, count, FXC_PACE_CONSTANT, 64);
        config.play.tick_rate = 64;
        config.play.loop = true;
        config.play.return_time = FXC_ONE / 2;
        fxc_path2d path = path_started(&config);
        assert_about(real(fxc_path_duration(&path.path)), 400 / 64.0, 0.0001);
        fxc_path_seek(&path.path, fixed(398.5 / 64));
        for (int32_t tick = 0; tick < 4; tick++) {
            const fxc_shot2d shot = fxc_path2d_step(&path, NULL);
            assert_about(real(shot.center.x), 48.5 + tick, 0.01);
            assert_int_equal(shot.center.y, 0);
            assert_int_equal(shot.cut, tick == 0);
            assert_int_equal(fxc_path_passed(&path.path, 0), tick == 2);
        }
    }
}

static void speed_is_the_same_at_every_rate(void **state) {
    (void)state;
    for (uint16_t rate = FXC_MIN_TICK_RATE; rate <= FXC_MAX_TICK_RATE; rate += 45) {
        fxc_path2d_config config = paced(straight, 3, FXC_PACE_CONSTANT, 77);
        config.play.tick_rate = rate;
        fxc_path2d path = path_started(&config);
        assert_about(real(path_run(&path, NULL, 5U * rate + 1).center.x), 385, 0.002);
    }
}

static fxc_vec2 point(double x, double y) {
    return (fxc_vec2){fixed(x), fixed(y)};
}

static void a_rail_lands_on_the_nearest_branch_and_stops_at_its_ends(void **state) {
    (void)state;
    const fxc_path2d_config config = paced(hairpin, 4, FXC_PACE_RAIL, 600);
    const double cases[][4] = {{123, -50, 123, 0},
                               {123, 25, 123, 40},
                               {-70, 0, 0, 0},
                               {-70, 45, 0, 40},
                               {480, 15, 400, 15}};
    fxc_path2d path = path_started(&config);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const fxc_vec2 subject = point(cases[i][0], cases[i][1]);
        fxc_path_seek(&path.path, 0);
        const fxc_shot2d shot = fxc_path2d_step(&path, &subject);
        assert_true(shot.cut);
        assert_about(path_distance(shot.center, point(cases[i][2], cases[i][3])), 0, 0.1);
        assert_false(fxc_path_finished(&path.path));
    }
}

static void a_rail_never_hops_to_a_nearer_branch(void **state) {
    (void)state;
    const fxc_path2d_config config = paced(hairpin, 4, FXC_PACE_RAIL, 600);
    fxc_path2d path = path_started(&config);
    for (int32_t y = 0; y < 80; y++) {
        const fxc_vec2 subject = point(100, y);
        assert_about(path_distance(fxc_path2d_step(&path, &subject).center, point(100, 0)), 0, 0.1);
    }
}

static void a_rail_keeps_to_its_top_speed_and_comes_to_rest(void **state) {
    (void)state;
    fxc_random random = seeded(5);
    for (uint32_t run = 0; run < 12; run++) {
        fxc_key2d keys[5];
        path_random_keys(&random, keys, 5, 100);
        fxc_path2d_config config = paced(keys, 5, FXC_PACE_RAIL, 600);
        config.play.loop = run % 2 == 1;
        config.play.tangents = (uint8_t)(run / 2 % 2);
        config.play.half_life = FXC_ONE / 20;
        fxc_path2d path = path_started(&config);
        fxc_vec2 last = fxc_path2d_step(&path, &keys[2].center).center;
        for (uint32_t jump = 0; jump < 4; jump++) {
            fxc_key2d subject;
            path_random_keys(&random, &subject, 1, 300);
            for (uint32_t tick = 0; tick < 160; tick++) {
                const fxc_vec2 center = fxc_path2d_step(&path, &subject.center).center;
                assert_about(path_distance(center, last), 0, tick < 140 ? 10.2 : 0);
                last = center;
            }
        }
    }
}

static void a_rail_closes_half_its_gap_in_a_half_life_at_every_rate(void **state) {
    (void)state;
    for (uint16_t rate = FXC_MIN_TICK_RATE; rate <= FXC_MAX_TICK_RATE; rate *= 2) {
        for (int32_t jump = -100; jump <= 100; jump += 200) {
            fxc_path2d_config config = paced(straight, 3, FXC_PACE_RAIL, 2000);
            config.play.tick_rate = rate;
            config.play.half_life = FXC_ONE / 5;
            fxc_path2d path = path_started(&config);
            fxc_vec2 subject = point(290, 70);
            (void)fxc_path2d_step(&path, &subject);
            subject.x += jump * FXC_ONE;
            assert_about(real(path_run(&path, &subject, rate * 2U / 5).center.x), 290 + 0.75 * jump,
                         0.1);
            const fix16_t held = fxc_path2d_step(&path, NULL).center.x;
            assert_int_equal(path_run(&path, NULL, 5).center.x, held);
        }
    }
}

static void a_looped_rail_follows_across_its_seam_and_reports_keys_both_ways(void **state) {
    (void)state;
    fxc_path2d_config config = paced(ring, 4, FXC_PACE_RAIL, 600);
    config.play.loop = true;
    config.play.tangents = FXC_TANGENTS_FREE;
    config.play.half_life = 0;
    for (int32_t way = -1; way <= 1; way += 2) {
        fxc_path2d path = path_started(&config);
        fxc_path2d_set_anchor(&path, point(-50, -50));
        uint32_t passes[4] = {0};
        for (int32_t tick = 0; tick <= 400; tick++) {
            const double angle = way * tick * acos(-1) / 100;
            const fxc_vec2 subject = point(90 * cos(angle), 90 * sin(angle));
            const fxc_vec2 center = fxc_path2d_step(&path, &subject).center;
            /* The rounded square lies 62.5 to 70.7 from its middle. */
            assert_about(path_distance(center, subject), 23.4, 4.3);
            for (uint32_t key = 0; key < 4; key++) {
                passes[key] += fxc_path_passed(&path.path, key) ? 1 : 0;
            }
        }
        assert_memory_equal(passes, ((uint32_t[]){2, 2, 2, 2}), sizeof passes);
    }
}

static void a_subject_at_constant_speed_along_a_rail_settles_on_one_pixel(void **state) {
    (void)state;
    const fxc_camera2d_config camera = FXC_CAMERA2D_DEFAULTS(240, 240, 60);
    const fxc_path2d_config config = paced(straight, 3, FXC_PACE_RAIL, 600);
    for (uint32_t run = 0; run < 24; run++) {
        fxc_path2d path = path_started(&config);
        fxc_screen2d screen;
        assert_int_equal(fxc_screen2d_init(&screen, &camera), FXC_OK);
        int32_t settled = 0;
        for (uint32_t tick = 0; tick < 240; tick++) {
            const double x = 20 + tick * (0.7 + run * 0.057);
            const fxc_vec2 subject = point(run % 2 == 0 ? x : floor(x), 30);
            const fxc_shot2d shot = fxc_path2d_step(&path, &subject);
            const int32_t pixel =
                subject.x / FXC_ONE - fxc_screen2d_step(&screen, &shot, NULL).scroll_x;
            settled = tick <= 120 ? pixel : settled;
            assert_int_equal(pixel, settled);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_between_bunched_points_is_the_same),
        cmocka_unit_test(the_smallest_accepted_table_keeps_speed_within_two_percent),
        cmocka_unit_test(the_length_is_that_of_the_double_precision_curve),
        cmocka_unit_test(a_constant_speed_loop_crosses_its_seam_unbroken),
        cmocka_unit_test(speed_is_the_same_at_every_rate),
        cmocka_unit_test(a_rail_lands_on_the_nearest_branch_and_stops_at_its_ends),
        cmocka_unit_test(a_rail_never_hops_to_a_nearer_branch),
        cmocka_unit_test(a_rail_keeps_to_its_top_speed_and_comes_to_rest),
        cmocka_unit_test(a_rail_closes_half_its_gap_in_a_half_life_at_every_rate),
        cmocka_unit_test(a_looped_rail_follows_across_its_seam_and_reports_keys_both_ways),
        cmocka_unit_test(a_subject_at_constant_speed_along_a_rail_settles_on_one_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
