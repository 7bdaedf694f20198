/* Rules that a game passes with its subject: what each kind does, and that none outlives its tick.
 */
#include "support/play2d.h"

#define SETTLING_TICKS 300

static fxc_camera2d camera, other;

static fxc_view2d run_under(fxc_camera2d *which, const fxc_rules2d *rules, double x, double y,
                            uint32_t ticks) {
    const fxc_subject2d hero = {.position = fixed2(x, y), .rules = rules};
    for (uint32_t tick = 1; tick < ticks; tick++) {
        (void)fxc_camera2d_step(which, &hero);
    }
    return fxc_camera2d_step(which, &hero);
}

static fxc_rules2d overriding(const fxc_override2d *override, double weight) {
    return (fxc_rules2d){.weight = fixed(weight), .overrides = override, .override_count = 1};
}

/* A camera in which each setting that can be overridden has an effect. */
static fxc_camera2d_config sensitive_config(uint32_t setting) {
    fxc_camera2d_config config = plain2d();
    config.follow.separate_y = true;
    config.look_ahead.mode = FXC_LOOK_AHEAD_FACING;
    config.follow.auto_speed_x = config.follow.auto_speed_y = fixed(12);
    config.follow.scroll_mode_x = setting == FXC_OVERRIDE_AUTO_SPEED_X ? FXC_SCROLL_AUTO : 0;
    config.follow.scroll_mode_y = setting == FXC_OVERRIDE_AUTO_SPEED_Y ? FXC_SCROLL_AUTO : 0;
    return config;
}

static const int32_t sample_values[FXC_OVERRIDE_COUNT_] = {
    [FXC_OVERRIDE_ZOOM] = FXC_INT(2),
    [FXC_OVERRIDE_ZOOM_HALF_LIFE] = FXC_MILLISECONDS(500),
    [FXC_OVERRIDE_SCREEN_X] = FXC_HUNDREDTHS(25),
    [FXC_OVERRIDE_SCREEN_Y] = FXC_HUNDREDTHS(70),
    [FXC_OVERRIDE_DEAD_ZONE_WIDTH] = FXC_INT(40),
    [FXC_OVERRIDE_DEAD_ZONE_HEIGHT] = FXC_INT(30),
    [FXC_OVERRIDE_HALF_LIFE] = FXC_MILLISECONDS(400),
    [FXC_OVERRIDE_HALF_LIFE_Y] = FXC_MILLISECONDS(20),
    [FXC_OVERRIDE_SCROLL_MODE_X] = FXC_SCROLL_LOCKED,
    [FXC_OVERRIDE_SCROLL_MODE_Y] = FXC_SCROLL_BACKWARD,
    [FXC_OVERRIDE_AUTO_SPEED_X] = FXC_INT(-45),
    [FXC_OVERRIDE_AUTO_SPEED_Y] = FXC_INT(90),
    [FXC_OVERRIDE_LOOK_AHEAD_DISTANCE] = FXC_INT(7),
    [FXC_OVERRIDE_MAX_SPEED_X] = FXC_INT(50),
    [FXC_OVERRIDE_MAX_SPEED_Y] = FXC_INT(20)};

/* A hash of every view of a run down and to the right, with a change of zoom on the way. */
static uint32_t run_hash(const fxc_camera2d_config *config, const fxc_rules2d *rules, bool zooms) {
    uint32_t hash = 0;
    assert_ok(fxc_camera2d_init(&camera, config));
    for (uint32_t tick = 0; tick < 90; tick++) {
        if (zooms && tick == 30) {
            assert_ok(fxc_rig2d_set_zoom(&camera.rig, fixed(1.5)));
        }
        const fxc_subject2d hero = {
            .position = fixed2(2.3 * tick, 1.1 * tick), .facing = FXC_VEC2(1, 0), .rules = rules};
        const fxc_view2d view = fxc_camera2d_step(&camera, &hero);
        hash = hash * 31 + fxc_view2d_hash(&view);
    }
    return hash;
}

static void set_field(void *field, size_t size, int32_t value) {
    if (size == sizeof(uint8_t)) {
        *(uint8_t *)field = (uint8_t)value;
    } else {
        *(int32_t *)field = value;
    }
}

static void an_override_in_full_is_the_same_as_that_setting_in_the_config(void **state) {
    (void)state;
    for (uint32_t setting = 0; setting < FXC_OVERRIDE_COUNT_; setting++) {
        (void)seeded(setting);
        const fxc_camera2d_config own = sensitive_config(setting);
        fxc_camera2d_config changed = own;
        const int32_t value = sample_values[setting];
#define SET_IF_CHOSEN(name, section, key)                                   \
    if (setting == FXC_OVERRIDE_##name) {                                   \
        set_field(&changed.section.key, sizeof changed.section.key, value); \
    }
        FXC_OVERRIDE_TABLE_(SET_IF_CHOSEN)
        const fxc_override2d override = {(uint8_t)setting, value};
        const fxc_rules2d rules = overriding(&override, 1);
        const bool zooms = setting != FXC_OVERRIDE_ZOOM;
        assert_exactly(run_hash(&own, &rules, zooms), run_hash(&changed, NULL, zooms));
        assert_holds(run_hash(&own, &rules, zooms) != run_hash(&own, NULL, zooms));
    }
}

static void rules_that_are_all_zero_change_nothing(void **state) {
    (void)state;
    const fxc_camera2d_config config = sensitive_config(FXC_OVERRIDE_ZOOM);
    const fxc_override2d zoom = {FXC_OVERRIDE_ZOOM, FXC_INT(2)};
    const fxc_rules2d none = {0}, weightless = overriding(&zoom, 0);
    assert_exactly(run_hash(&config, &none, true), run_hash(&config, NULL, true));
    assert_exactly(run_hash(&config, &weightless, true), run_hash(&config, NULL, true));
}

static void a_weight_goes_that_share_of_the_way_and_later_rules_go_on_top(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_override2d three = {FXC_OVERRIDE_ZOOM, FXC_INT(3)};
    const fxc_override2d six = {FXC_OVERRIDE_ZOOM, FXC_INT(6)};
    const fxc_rules2d second = overriding(&six, 0.25);
    fxc_rules2d first = overriding(&three, 0.5);
    (void)start2d(&camera, &config, 0, 0);
    assert_exactly(real(run_under(&camera, &first, 0, 0, SETTLING_TICKS).zoom), 2);
    first.next = &second;
    assert_exactly(real(run_under(&camera, &first, 0, 0, SETTLING_TICKS).zoom), 3);
}

static void a_cut_finishes_a_weight_that_is_easing(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_override2d zoom = {FXC_OVERRIDE_ZOOM, FXC_INT(3)};
    fxc_rules2d rules = overriding(&zoom, 0.25);
    rules.weight_to_come = fixed(0.75);
    (void)start2d(&camera, &config, 0, 0);
    fxc_camera2d_cut(&camera);
    assert_exactly(real(run_under(&camera, &rules, 0, 0, 1).zoom), 3);
}

static void a_pull_draws_the_centre_by_its_share_and_locks_at_1(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_rules2d rules = {
        .weight = FXC_ONE, .center = FXC_VEC2(100, -40), .pull = {FXC_ONE / 4, FXC_ONE}};
    (void)start2d(&camera, &config, 0, 0);
    const fxc_view2d view = run_under(&camera, &rules, 20, 30, SETTLING_TICKS);
    assert_exactly(real(view.center.x), 40);
    assert_exactly(real(view.center.y), -40);
}

static void bounds_are_replaced_or_narrowed_for_as_long_as_the_rule_lasts(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    bound2d(&config, 0, 0, 1000, 1000);
    fxc_rules2d rules = {.weight = FXC_ONE, .bounds = FXC_RECT(-500, 400, 600, 2000)};
    (void)start2d(&camera, &config, 0, 0);

    rules.bounds_mode = FXC_BOUNDS_REPLACE;
    fxc_view2d view = run_under(&camera, &rules, -900, 0, SETTLING_TICKS);
    assert_exactly(view.scroll_x, -500);
    assert_exactly(view.scroll_y, 400);

    rules.bounds_mode = FXC_BOUNDS_CONFINE;
    view = run_under(&camera, &rules, -900, 0, SETTLING_TICKS);
    assert_exactly(view.scroll_x, 0);
    assert_exactly(view.scroll_y, 400);

    /* Half way from 120 to 520, less the sixteenth of the view by which such bounds give way. */
    rules.weight = FXC_ONE / 2;
    assert_exactly(real(run_under(&camera, &rules, -900, 0, SETTLING_TICKS).center.y),
                   (120 + 520 - 15) / 2.0);
    assert_exactly(run_under(&camera, NULL, -900, 0, SETTLING_TICKS).scroll_y, 0);
}

static void when_a_rule_ends_the_rigs_own_settings_are_back(void **state) {
    (void)state;
    for (uint32_t setting = 0; setting < FXC_OVERRIDE_COUNT_; setting++) {
        (void)seeded(setting);
        const fxc_camera2d_config config = sensitive_config(setting);
        const fxc_override2d override = {(uint8_t)setting, sample_values[setting]};
        const fxc_rules2d rules = overriding(&override, 1);
        (void)run_hash(&config, &rules, false);
        fxc_camera2d_cut(&camera);
        assert_ok(fxc_camera2d_init(&other, &config));
        for (uint32_t tick = 0; tick < 60; tick++) {
            if (tick == 30) {
                assert_ok(fxc_rig2d_set_zoom(&camera.rig, fixed(1.5)));
                assert_ok(fxc_rig2d_set_zoom(&other.rig, fixed(1.5)));
            }
            const fxc_view2d after_rules = step2d(&camera, 2.3 * tick, 1.1 * tick);
            const fxc_view2d fresh = step2d(&other, 2.3 * tick, 1.1 * tick);
            assert_about(real(after_rules.center.x), real(fresh.center.x), 0.001);
            assert_about(real(after_rules.center.y), real(fresh.center.y), 0.001);
            assert_about(real(after_rules.zoom), real(fresh.zoom), 0.001);
        }
    }
}

static void what_the_game_sets_under_a_rule_shows_once_the_rule_ends(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_override2d zoom = {FXC_OVERRIDE_ZOOM, FXC_INT(2)};
    fxc_rules2d rules = overriding(&zoom, 1);
    rules.bounds_mode = FXC_BOUNDS_REPLACE;
    rules.bounds = (fxc_rect)FXC_RECT(0, 0, 500, 500);
    (void)start2d(&camera, &config, 0, 0);
    (void)run_under(&camera, &rules, 0, 0, 1);
    assert_ok(fxc_rig2d_set_zoom(&camera.rig, fixed(0.5)));
    assert_ok(fxc_rig2d_set_bounds(&camera.rig, &(fxc_rect)FXC_RECT(100, 100, 900, 900)));

    fxc_view2d view = run_under(&camera, &rules, 0, 0, SETTLING_TICKS);
    assert_exactly(real(view.zoom), 2);
    assert_exactly(view.scroll_x, 0);
    view = run_under(&camera, NULL, 0, 0, SETTLING_TICKS);
    assert_exactly(real(view.zoom), 0.5);
    assert_exactly(view.scroll_x, 50);
}

static void with_no_subject_the_last_rules_hold(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_override2d zoom = {FXC_OVERRIDE_ZOOM, FXC_INT(2)};
    fxc_rules2d rules = overriding(&zoom, 1);
    (void)start2d(&camera, &config, 0, 0);
    const fxc_view2d ruled = run_under(&camera, &rules, 50, 0, SETTLING_TICKS);
    rules = (fxc_rules2d){0}; /* the rig must not have kept a pointer to them */
    for (uint32_t tick = 0; tick < 30; tick++) {
        const fxc_view2d held = fxc_camera2d_step(&camera, NULL);
        assert_same_view(&held, &ruled);
    }
}

static void bad_rules_do_no_harm(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_override2d overrides[] = {{UINT8_MAX, 1}, {FXC_OVERRIDE_ZOOM, INT32_MAX}};
    fxc_rules2d circle = {.weight = INT32_MAX, .overrides = overrides, .override_count = 2};
    circle.next = &circle;
    (void)start2d(&camera, &config, 0, 0);
    assert_exactly(run_under(&camera, &circle, 0, 0, SETTLING_TICKS).zoom, FXC_MAX_ZOOM);
    const fxc_rules2d no_list = {.weight = FXC_ONE, .override_count = 9};
    assert_exactly(run_under(&camera, &no_list, 0, 0, SETTLING_TICKS).zoom, FXC_ONE);
}

/* The lower mode keeps what the higher leaves of its weight, and the rig's own has the rest. */
static void two_scroll_modes_that_apply_in_part_each_have_their_share(void **state) {
    (void)state;
    static const fxc_override2d stop = {FXC_OVERRIDE_SCROLL_MODE_X, FXC_SCROLL_LOCKED};
    static const fxc_override2d drive = {FXC_OVERRIDE_SCROLL_MODE_X, FXC_SCROLL_AUTO};
    fxc_camera2d_config config = plain2d();
    config.follow.mode = FXC_FOLLOW_LOCKED;
    config.follow.auto_speed_x = FXC_INT(-8 * 60);
    const fxc_rules2d higher = overriding(&drive, 0.25);
    fxc_rules2d lower = overriding(&stop, 0.5);
    lower.next = &higher;
    (void)start2d(&camera, &config, 0, 0);
    assert_about(real(run_under(&camera, &lower, 80, 0, 1).center.x), 0.375 * 80 - 0.25 * 8, 0.01);
}

static void with_no_subject_the_view_stays_however_far_a_confinement_drew_it(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_rules2d rules = {.weight = FXC_ONE / 2,
                               .bounds_mode = FXC_BOUNDS_CONFINE,
                               .bounds = FXC_RECT(20000, -500, 21000, 500)};
    (void)start2d(&camera, &config, 0, 0);
    const fix16_t drawn = run_under(&camera, &rules, 0, 0, 1).center.x;
    assert_about(real(drawn), 10060, 10);
    assert_exactly(fxc_camera2d_step(&camera, NULL).center.x, drawn);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_override_in_full_is_the_same_as_that_setting_in_the_config),
        cmocka_unit_test(rules_that_are_all_zero_change_nothing),
        cmocka_unit_test(a_weight_goes_that_share_of_the_way_and_later_rules_go_on_top),
        cmocka_unit_test(a_cut_finishes_a_weight_that_is_easing),
        cmocka_unit_test(a_pull_draws_the_centre_by_its_share_and_locks_at_1),
        cmocka_unit_test(bounds_are_replaced_or_narrowed_for_as_long_as_the_rule_lasts),
        cmocka_unit_test(when_a_rule_ends_the_rigs_own_settings_are_back),
        cmocka_unit_test(what_the_game_sets_under_a_rule_shows_once_the_rule_ends),
        cmocka_unit_test(with_no_subject_the_last_rules_hold),
        cmocka_unit_test(bad_rules_do_no_harm),
        cmocka_unit_test(two_scroll_modes_that_apply_in_part_each_have_their_share),
        cmocka_unit_test(with_no_subject_the_view_stays_however_far_a_confinement_drew_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
