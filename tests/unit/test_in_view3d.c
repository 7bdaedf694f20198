/* A moving subject stays on screen (G14): under a lead, a dead zone, ground lock or a close zoom,
 * on the way into and out of first person, and on a soft arm. */
#include "fixcam/director3d.h"
#include "support/boxes3d.h"

#define HERO_HEIGHT 1.7
/* An eye this near to the hero's head looks out of it. */
#define HEAD_REACH 0.6

static fxc_camera3d camera;
static fxc_subject3d hero;

static bool shows_hero(const fxc_view3d *view) {
    bool shows = false;
    for (uint32_t step = 4; step <= 34 && !shows; step++) {
        fxc_vec3 point = hero.position, pixel;
        point.y += fixed(HERO_HEIGHT * step / 34);
        shows = distance3(point, view->eye) < HEAD_REACH ||
                (fxc_view3d_project(view, point, &pixel) && pixel.x >= 0 && pixel.y >= 0 &&
                 pixel.x <= 240 * FXC_ONE && pixel.y <= 240 * FXC_ONE);
    }
    return shows;
}

static fxc_view3d begin(const fxc_camera3d_config *config, const fxc_input3d *input) {
    hero = (fxc_subject3d){0};
    start3d(&camera, config);
    (void)fxc_camera3d_step(&camera, &hero, input, NULL);
    return run3d(&camera, &hero, 60);
}

/* One tick at 5 units a second. */
static void move_hero(double heading) {
    hero.facing = fixed(heading);
    hero.position.x -= fxc_sin(hero.facing) / 12;
    hero.position.z -= fxc_cos(hero.facing) / 12;
}

static void run_in_view(double heading, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        move_hero(heading);
        const fxc_view3d view = run3d(&camera, &hero, 1);
        assert_holds(shows_hero(&view));
    }
}

static void g14_a_lead_does_not_lose_a_hero_who_turns_back_under_a_steep_camera(void **state) {
    (void)state;
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_FRAMED);
    for (uint32_t way = 0; way < 8; way++) {
        (void)begin(&config, &(fxc_input3d){.pitch = FXC_DEGREES(-60)});
        run_in_view(way / 8.0, 60);
        run_in_view(way / 8.0 + 0.5, 60);
    }
}

static void g14_lag_does_not_lose_a_hero_when_the_player_has_zoomed_in(void **state) {
    (void)state;
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_ACTION);
    for (uint32_t way = 0; way < 8; way++) {
        (void)begin(&config, &(fxc_input3d){.zoom = -6});
        run_in_view(way / 8.0, 60);
    }
}

static void g14_ground_lock_does_not_let_a_hero_jump_out_of_the_picture(void **state) {
    (void)state;
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_FRAMED);
    (void)begin(&config, &(fxc_input3d){.zoom = -2});
    for (uint32_t tick = 1; tick < 50; tick++) {
        hero.airborne = true;
        hero.position.y = fixed(1.95 * sin(tick * TURN_RADIANS / 100));
        const fxc_view3d view = run3d(&camera, &hero, 1);
        assert_holds(shows_hero(&view));
    }
}

static void a_teleport_a_peek_and_lag_alone_are_not_held(void **state) {
    (void)state;
    fxc_camera3d_config config = preset3d(FXC_PRESET3D_ORBIT);
    config.follow.dead_zone_height = FXC_ONE;
    const fxc_subject3d asides[] = {{.position = fixed3(20, 0, 0)}, {.offset = fixed3(20, 0, 0)}};
    for (size_t i = 0; i < COUNT_OF(asides); i++) {
        (void)begin(&config, NULL);
        assert_about(real(run3d(&camera, &asides[i], 6).eye.x), 10, 0.01);
    }

    config = preset3d(FXC_PRESET3D_ORBIT);
    config.follow.half_life = 2 * FXC_ONE;
    fxc_view3d view = begin(&config, NULL);
    for (uint32_t tick = 0; tick < 120; tick++) {
        move_hero(0.25);
        view = run3d(&camera, &hero, 1);
    }
    assert_false(shows_hero(&view));
}

static void g14_glides_into_and_out_of_first_person_show_a_running_hero(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(400); seed++) {
        fxc_random random = seeded(seed);
        fxc_camera3d_config configs[2] = {preset3d(FXC_PRESET3D_FIRST_PERSON),
                                          preset3d(1 + below(&random, FXC_PRESET3D_COUNT - 1))};
        configs[0].follow.glide_half_life = fixed(uniform(&random, 0.1, 0.5));
        configs[1].follow.glide_half_life = fixed(uniform(&random, 0.1, 0.5));
        (void)begin(&configs[1], NULL);
        for (uint32_t leg = 0; leg < 4; leg++) {
            run_in_view(uniform(&random, 0, 1), 5 + below(&random, 20));
            assert_ok(fxc_camera3d_configure(&camera, &configs[leg % 2]));
            run_in_view(uniform(&random, 0, 1), 5 + below(&random, 40));
        }
    }
}

static void g14_a_blend_that_sets_out_between_first_persons_shows_the_hero_later(void **state) {
    (void)state;
    const fxc_camera3d_config inside = preset3d(FXC_PRESET3D_FIRST_PERSON);
    fxc_camera3d_config outside = preset3d(FXC_PRESET3D_ORBIT);
    outside.boom.yaw = FXC_DEGREES(170);
    const fxc_director_config blends = FXC_DIRECTOR_DEFAULTS(2, 60);
    static fxc_director director;
    static fxc_mixer3d mixer;
    static fxc_rig3d other;
    (void)begin(&inside, NULL);
    other = camera.rig;
    fxc_mixer3d_init(&mixer);
    assert_ok(fxc_director_init(&director, &blends));
    for (uint32_t tick = 0; tick < 60; tick++) {
        assert_ok(fxc_director_choose(&director, tick > 0, NULL));
        assert_ok(fxc_rig3d_configure(&other, tick < 3 ? &inside : &outside));
        const fxc_mix mix = fxc_director_step(&director);
        const fxc_shot3d shots[] = {fxc_rig3d_step(&camera.rig, &hero, NULL, NULL),
                                    fxc_rig3d_step(&other, &hero, NULL, NULL)};
        const fxc_shot3d shot = fxc_mixer3d_blend(&mixer, &mix, shots);
        const fxc_view3d view = fxc_camera3d_show(&camera, &shot, NULL);
        assert_holds(shows_hero(&view));
    }
}

/* The adventure camera among posts, as the hero runs, looks about and changes camera. */
static void play_among_posts(fxc_random *random, bool changes_camera) {
    static const box3d posts[] = {{{-99, -1, -99}, {99, 0, 99}},
                                  {{-3, 0, 1}, {-0.6, 4, 1.4}},
                                  {{0.6, 0, -2}, {1, 4, 3}},
                                  {{-1.5, 0, -4}, {-1, 4, -1}}};
    boxes3d world = {.boxes = posts, .count = COUNT_OF(posts)};
    const fxc_collider3d walls = {boxes3d_sweep, &world};
    const fxc_camera3d_config adventure = preset3d(FXC_PRESET3D_ADVENTURE);
    const fxc_camera3d_config far = preset3d(FXC_PRESET3D_ISOMETRIC);
    const fxc_input3d look = {fixed_degrees(uniform(random, -3, 3)),
                              fixed_degrees(uniform(random, -0.3, 1)), 0};
    hero = (fxc_subject3d){.facing = fixed(uniform(random, 0, 1))};
    start3d(&camera, &adventure);
    for (uint32_t tick = 0; tick < 200; tick++) {
        if (changes_camera && (tick == 60 || tick == 90)) {
            fxc_rig3d_set_first_person(&camera.rig, tick == 60);
        } else if (changes_camera && (tick == 110 || tick == 150)) {
            assert_ok(fxc_camera3d_configure(&camera, tick == 110 ? &far : &adventure));
        }
        hero.position.z = fixed(2 * sin(tick / 25.0));
        const fxc_view3d view = fxc_camera3d_step(&camera, &hero, &look, &walls);
        assert_holds(shows_hero(&view));
    }
}

static void g14_a_soft_arm_shows_the_hero_as_the_player_looks_round_and_up(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(200); seed++) {
        fxc_random random = seeded(seed);
        play_among_posts(&random, false);
    }
}

static void g14_a_soft_arm_shows_the_hero_in_glides_that_are_faster_than_it(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(200); seed++) {
        fxc_random random = seeded(seed);
        play_among_posts(&random, true);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(g14_a_lead_does_not_lose_a_hero_who_turns_back_under_a_steep_camera),
        cmocka_unit_test(g14_lag_does_not_lose_a_hero_when_the_player_has_zoomed_in),
        cmocka_unit_test(g14_ground_lock_does_not_let_a_hero_jump_out_of_the_picture),
        cmocka_unit_test(a_teleport_a_peek_and_lag_alone_are_not_held),
        cmocka_unit_test(g14_glides_into_and_out_of_first_person_show_a_running_hero),
        cmocka_unit_test(g14_a_blend_that_sets_out_between_first_persons_shows_the_hero_later),
        cmocka_unit_test(g14_a_soft_arm_shows_the_hero_as_the_player_looks_round_and_up),
        cmocka_unit_test(g14_a_soft_arm_shows_the_hero_in_glides_that_are_faster_than_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
