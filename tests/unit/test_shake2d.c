/* Shake as the 2D screen shows it. */
#include "support/play2d.h"

static fxc_camera2d camera;

typedef struct shaking {
    real_box reach; /* around everything that was shown */
    uint32_t moves_x, moves_y;
    double most_roll, least_zoom, most_zoom;
} shaking;

static shaking shake_at(double x, double y) {
    fxc_view2d view = step2d(&camera, x, y);
    shaking seen = {shown2d(&view), 0, 0, 0, real(view.zoom), real(view.zoom)};
    fxc_camera2d_add_trauma(&camera, FXC_ONE);
    for (uint32_t tick = 0; tick < 90; tick++) {
        const fxc_view2d next = step2d(&camera, x, y);
        const real_box box = shown2d(&next);
        seen.reach =
            (real_box){fmin(seen.reach.left, box.left), fmin(seen.reach.top, box.top),
                       fmax(seen.reach.right, box.right), fmax(seen.reach.bottom, box.bottom)};
        seen.moves_x += next.scroll_x != view.scroll_x;
        seen.moves_y += next.scroll_y != view.scroll_y;
        seen.most_roll = fmax(seen.most_roll, fabs(real_degrees(next.roll)));
        seen.least_zoom = fmin(seen.least_zoom, real(next.zoom));
        seen.most_zoom = fmax(seen.most_zoom, real(next.zoom));
        view = next;
    }
    return seen;
}

static void in_the_open_the_view_shows_the_shakers_offsets_in_screen_pixels(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.view.zoom = fixed(2);
    config.shake.max_roll = fixed_degrees(5);
    const fxc_view2d still = start2d(&camera, &config, 500, 500);
    fxc_camera2d_add_trauma(&camera, FXC_ONE);
    fxc_shaker twin = camera.shaker;
    for (uint32_t tick = 0; tick < 80; tick++) {
        const fxc_shake shake = fxc_shaker_step(&twin);
        const fxc_view2d view = step2d(&camera, 500, 500);
        assert_about(real(view.center.x), 500 + real(shake.x) / 2, 0.001);
        assert_about(view.scroll_y - still.scroll_y, real(shake.y), 0.5);
        assert_exactly(view.roll, shake.roll);
    }
}

static void a_room_the_size_of_the_view_shakes_only_within_the_overscan(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    bound2d(&config, 0, 0, 240, 240);
    config.shake.max_offset = fixed(4);
    config.shake.max_roll = fixed_degrees(10);
    assert_ok(fxc_camera2d_init(&camera, &config));
    shaking seen = shake_at(120, 120);
    assert_exactly(seen.moves_x + seen.moves_y + seen.most_roll, 0);

    config.shake.overscan = fixed(4);
    config.shake.max_roll = 0;
    assert_ok(fxc_camera2d_init(&camera, &config));
    seen = shake_at(120, 120);
    assert_holds(seen.moves_x > 10 && seen.moves_y > 10);
    assert_within(seen.reach.left, -4, -1);
    assert_within(seen.reach.bottom, 241, 244);
}

static void shake_in_a_corner_moves_inward_and_shows_nothing_outside(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    bound2d(&config, 0, 0, 2000, 2000);
    config.shake.max_roll = fixed_degrees(6);
    assert_ok(fxc_camera2d_init(&camera, &config));
    const shaking seen = shake_at(0, 2000);
    assert_holds(seen.moves_x > 20 && seen.moves_y > 20);
    assert_within(seen.most_roll, 2, 6);
    assert_exactly(seen.reach.left, 0);
    assert_exactly(seen.reach.bottom, 2000);
}

static void shake_roll_shrinks_to_fit_a_narrow_room(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    bound2d(&config, 0, 0, 2000, 248);
    config.shake.max_roll = fixed_degrees(20);
    assert_ok(fxc_camera2d_init(&camera, &config));
    const shaking seen = shake_at(1000, 124);
    /* Four pixels each way at 120 from the middle allow 1.94 degrees. */
    assert_within(seen.most_roll, 1.7, 1.94);
    assert_holds(seen.reach.top >= 0 && seen.reach.bottom <= 248);
}

static void recoil_zooms_both_ways_in_the_open_and_only_in_within_bounds(void **state) {
    (void)state;
    const fxc_recoil recoil = {FXC_ONE, 0, {0, 0}, fixed(0.05)};
    double least[2] = {1, 1};
    for (uint32_t run = 0; run < 16; run++) {
        fxc_camera2d_config config = plain2d();
        bound2d(&config, 0, 0, 240, 240);
        config.bounds.enabled = run % 2 != 0;
        config.shake.max_offset = 0;
        config.shake.seed = run / 2;
        (void)start2d(&camera, &config, 120, 120);
        assert_ok(fxc_shaker_add_recoil(&camera.shaker, &recoil));
        const shaking seen = shake_at(120, 120);
        least[run % 2] = fmin(least[run % 2], seen.least_zoom);
        assert_holds(seen.most_zoom - seen.least_zoom > 0.03);
        assert_holds(!config.bounds.enabled || (seen.reach.left >= 0 && seen.reach.right <= 240));
    }
    assert_within(least[0], 0.5, 0.95);
    assert_exactly(least[1], 1);
}

static void a_restored_game_shakes_the_same(void **state) {
    (void)state;
    fxc_random random = seeded(3);
    const fxc_camera2d_config config = plain2d();
    (void)start2d(&camera, &config, 0, 0);
    for (uint32_t shakes = 0; shakes < 12; shakes++) {
        random_shake2d(&random, &camera);
    }
    (void)run2d(&camera, 10, 0, 7);
    const fxc_camera2d snapshot = camera;
    uint32_t hashes[100];
    for (uint32_t tick = 0; tick < 200; tick++) {
        camera = tick == 100 ? snapshot : camera;
        const fxc_view2d view = step2d(&camera, 10, 0);
        hashes[tick % 100] = tick < 100 ? fxc_view2d_hash(&view) : hashes[tick % 100];
        assert_exactly(fxc_view2d_hash(&view), hashes[tick % 100]);
    }
    assert_holds(hashes[50] != hashes[51]);
}

static void a_blast_is_placed_by_where_the_view_is(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_blast blast = {fixed(12), fixed(200), 0, fixed(0.3)};
    (void)start2d(&camera, &config, 3000, -700);
    assert_ok(fxc_camera2d_add_blast(&camera, &blast, fixed2(3100, -700)));
    assert_about(real(step2d(&camera, 3000, -700).center.x), 2994, 0.001);
}

static void overscan_serves_a_room_that_fits_only_between_pixels(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.view.zoom = fixed(1.5);
    bound2d(&config, 101, 101, 261, 261);
    config.shake.overscan = fixed(4);
    assert_ok(fxc_camera2d_init(&camera, &config));
    const shaking seen = shake_at(180, 180);
    assert_within(seen.reach.left, 97, 100);
    assert_within(seen.reach.right, 262, 265);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_open_the_view_shows_the_shakers_offsets_in_screen_pixels),
        cmocka_unit_test(a_room_the_size_of_the_view_shakes_only_within_the_overscan),
        cmocka_unit_test(shake_in_a_corner_moves_inward_and_shows_nothing_outside),
        cmocka_unit_test(shake_roll_shrinks_to_fit_a_narrow_room),
        cmocka_unit_test(recoil_zooms_both_ways_in_the_open_and_only_in_within_bounds),
        cmocka_unit_test(a_restored_game_shakes_the_same),
        cmocka_unit_test(a_blast_is_placed_by_where_the_view_is),
        cmocka_unit_test(overscan_serves_a_room_that_fits_only_between_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
