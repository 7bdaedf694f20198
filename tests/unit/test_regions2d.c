/* What regions and states do to the view. test_regions.c has which of them apply. */
#include "fixcam/tuned_camera.h"
#include "support/play2d.h"

#define EASED \
    { .time = FXC_ONE / 2 }
#define WITH(list) .overrides = (list), .override_count = COUNT_OF(list)

static fxc_tuning tuning;
static fxc_tuned_camera tuned;
static fxc_tick_input input;

static const fxc_override2d close_up[] = {{FXC_OVERRIDE_ZOOM, FXC_INT(2)}};

static void start_level(const fxc_level2d *level) {
    input = (fxc_tick_input){0};
    assert_ok(fxc_tuned_camera_init(&tuned, &tuning, NULL));
    assert_ok(fxc_tuned_camera_set_level(&tuned, &tuning, level));
}

static void start(const fxc_region2d *list, size_t count) {
    assert_ok(fxc_tuning_defaults(&tuning, FXC_KIND_2D));
    start_level(&(fxc_level2d){.regions = FXC_REGIONS2D_DEFAULTS(list, count, 0)});
}

static fxc_view2d stay(double x, double y, int ticks) {
    fxc_tuned_view view = {0};
    input.subject.position = (fxc_vec3){fixed(x), fixed(y), 0};
    for (int tick = 0; tick < ticks; tick++) {
        assert_ok(fxc_tuned_camera_step(&tuned, &input, &view));
        input.shift.x = 0;
    }
    return view.view2d;
}

static void a_lock_holds_its_axis_on_the_middle_and_lets_go(void **state) {
    (void)state;
    const fxc_region2d lock = {
        .common = EASED, .shape = FXC_ELLIPSE_SHAPE(400, -100, 600, 100), .lock_x = true};
    start(&lock, 1);
    stay(300, 0, 1);
    fxc_view2d view = stay(430, 20, 200);
    assert_true(view.center.x == FXC_INT(500) && view.center.y == FXC_INT(20));
    input.shift.x = FXC_INT(-1000);
    assert_exactly(real(stay(-450, 20, 1).center.x), -500);
    assert_exactly(real(stay(-300, 20, 200).center.x), -300);
}

static void a_pull_goes_its_share_and_a_confinement_holds_the_view(void **state) {
    (void)state;
    const fxc_region2d list[] = {
        {.shape = FXC_RECT_SHAPE(0, 0, 400, 400), .pull = FXC_ONE / 4, .point = FXC_VEC2(300, 100)},
        {.common = EASED, .shape = FXC_RECT_SHAPE(1000, 0, 1400, 300), .confine = true}};
    start(list, 2);
    fxc_view2d view = stay(100, 300, 1);
    assert_true(view.center.x == FXC_INT(150) && view.center.y == FXC_INT(250));
    view = stay(1010, 290, 200);
    assert_true(view.scroll_x == 1000 && view.scroll_y == 60);
}

static void the_higher_priority_wins_what_both_set_and_the_rest_shows_through(void **state) {
    (void)state;
    static const fxc_override2d wide[] = {{FXC_OVERRIDE_ZOOM, FXC_ONE / 2},
                                          {FXC_OVERRIDE_SCREEN_Y, FXC_ONE * 3 / 4}};
    const fxc_region2d list[] = {
        {.common.priority = 1, .shape = FXC_RECT_SHAPE(100, 0, 200, 99), WITH(close_up)},
        {.shape = FXC_RECT_SHAPE(0, 0, 900, 99), WITH(wide)}};
    start(list, 2);
    fxc_view2d view = stay(150, 50, 1);
    assert_true(view.zoom == FXC_INT(2) && subject_pixel2d(&view).y == 180);
    assert_exactly(real(stay(250, 50, 300).zoom), 0.5);
    view = stay(950, 50, 300);
    assert_true(view.zoom == FXC_ONE && subject_pixel2d(&view).y == 120);
}

static void walking_in_and_out_changes_the_views_speed_by_degrees(void **state) {
    (void)state;
    static const fxc_override2d held[] = {{FXC_OVERRIDE_SCROLL_MODE_X, FXC_SCROLL_LOCKED}};
    const fxc_shape2d box = FXC_RECT_SHAPE(300, -150, 560, 150);
    const fxc_region2d kinds[] = {{.common = EASED, .shape = box, .lock_x = true},
                                  {.common = EASED, .shape = box, .confine = true},
                                  {.common.fade = FXC_INT(100), .shape = box, .lock_x = true},
                                  {.common = EASED, .shape = box, WITH(held)}};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (int turn = 305; turn < 700; turn += 35) {
            seeded((uint32_t)(kind * 1000) + (uint32_t)turn);
            start(&kinds[kind], 1);
            double x = 100, speed = 0, last = real(stay(x, 0, 1).center.x), last_step = 0;
            for (bool back = false; !back || x > 100; back = back || x > turn) {
                speed = fmax(fmin(speed + (back ? -0.25 : 0.25), 2), -2);
                x += speed;
                const double now = real(stay(x, 0, 1).center.x);
                assert_about(now - last, last_step, 2);
                last_step = now - last;
                last = now;
            }
        }
    }
}

/* The view is still slowing for the edge of the confinement as its weight leaves or reaches 1. */
static void a_confinement_takes_hold_and_lets_go_with_no_jump(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(200); seed++) {
        fxc_random dice = seeded(seed);
        const fxc_region2d list[] = {
            {.common = EASED, .shape = FXC_RECT_SHAPE(-200, -900, 200, 900), .confine = true},
            {.common = EASED, .shape = FXC_RECT_SHAPE(-900, -900, 900, 900), .confine = true}};
        const double speed = uniform(&dice, 1, 2.5) * (one_in(&dice, 2) ? 1 : -1);
        const double end = uniform(&dice, 90, 130);
        const bool nested = one_in(&dice, 2);
        const uint32_t switch_tick = 20 + below(&dice, 100);
        start(list, 1 + (size_t)nested);
        fxc_regions *const regions = &tuned.level.regions.common;
        assert_ok(fxc_regions_set(regions, nested, nested ? FXC_REGION_OFF : FXC_REGION_ON));
        double last = real(stay(0, 0, 1).center.x), last_step = 0;
        for (uint32_t tick = 1; tick < 200; tick++) {
            if (tick == switch_tick) {
                assert_ok(
                    fxc_regions_set(regions, nested, nested ? FXC_REGION_ON : FXC_REGION_OFF));
            }
            const double x = fmax(-end, fmin(speed * tick, end));
            const double now = real(stay(x, 0, 1).center.x);
            assert_about(now - last, last_step, 1.5);
            last_step = now - last;
            last = now;
        }
        assert_about(fabs(last), end, 0.5);
    }
}

static void a_cut_into_another_room_leaves_no_region_easing(void **state) {
    (void)state;
    static const fxc_room2d rooms[] = {FXC_ROOM2D(0, 0, 900, 240, 0),
                                       {.area = FXC_RECT(900, 0, 2000, 240), .cut = true}};
    const fxc_region2d list[] = {
        {.common = EASED, .shape = FXC_RECT_SHAPE(0, 0, 900, 240), WITH(close_up)},
        {.common = EASED, .shape = FXC_RECT_SHAPE(900, 0, 1200, 240), .lock_x = true}};
    assert_ok(fxc_tuning_defaults(&tuning, FXC_KIND_2D));
    start_level(&(fxc_level2d){.rooms = FXC_ROOMS2D_DEFAULTS(rooms, 2, 0),
                               .regions = FXC_REGIONS2D_DEFAULTS(list, 2, 0)});
    stay(890, 100, 5);
    for (int tick = 0; tick < 40; tick++) {
        const fxc_view2d view = stay(910, 100, 1);
        assert_true(view.zoom == FXC_ONE && view.center.x == FXC_INT(1050));
        assert_exactly(view.cut, tick == 0);
    }
}

static void a_tuning_holds_settings_for_the_air_as_the_same_state_in_a_list_would(void **state) {
    (void)state;
    assert_ok(fxc_tuning_defaults(&tuning, FXC_KIND_2D));
    tuning.config.airborne.enabled = true;
    tuning.config.airborne.dead_zone_height = FXC_INT(120);
    tuning.config.airborne.zoom = FXC_ONE / 2;
    static fxc_override2d overrides[FXC_MAX_AIRBORNE_OVERRIDES];
    const fxc_region2d air = fxc_tuning_airborne(&tuning, overrides);
    uint32_t hashes[2] = {0, 0};
    for (size_t listed = 0; listed < 2; listed++) {
        tuning.config.airborne.enabled = !listed;
        start_level(&(fxc_level2d){.regions = FXC_REGIONS2D_DEFAULTS(&air, listed, 0)});
        for (int tick = 0; tick < 90; tick++) {
            input.subject.airborne = tick % 20 > 8;
            const fxc_view2d view = stay(tick, input.subject.airborne ? -tick % 20 : 0, 1);
            hashes[listed] = hashes[listed] * 31 + fxc_view2d_hash(&view);
        }
        input.subject.airborne = true;
        const fxc_view2d aloft = stay(0, 0, 300);
        assert_exactly(real(aloft.zoom), 0.5);
        assert_exactly(stay(0, -50, 60).center.y, aloft.center.y);
        input.subject.airborne = false;
        const fxc_view2d landed = stay(0, -50, 300);
        assert_true(landed.zoom == FXC_ONE && landed.center.y == FXC_INT(-50));
    }
    assert_exactly(hashes[0], hashes[1]);
    tuning.config.airborne.enabled = true;
    tuning.config.airborne.zoom = 0;
    assert_exactly(fxc_tuning_check(&tuning), FXC_ERROR_OVERRIDE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lock_holds_its_axis_on_the_middle_and_lets_go),
        cmocka_unit_test(a_pull_goes_its_share_and_a_confinement_holds_the_view),
        cmocka_unit_test(the_higher_priority_wins_what_both_set_and_the_rest_shows_through),
        cmocka_unit_test(walking_in_and_out_changes_the_views_speed_by_degrees),
        cmocka_unit_test(a_confinement_takes_hold_and_lets_go_with_no_jump),
        cmocka_unit_test(a_cut_into_another_room_leaves_no_region_easing),
        cmocka_unit_test(a_tuning_holds_settings_for_the_air_as_the_same_state_in_a_list_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
