/* The workbench's parts that need no window: drawing, the hero, idle settings, merging and paths.
 */
#include "sim/desk/tunings.h"
#include "sim/support/files.h"
#include "sim/support/small_levels.h"
#include "sim/workbench/idle_settings.h"
#include "sim/workbench/level_host.h"
#include "support/unit.h"

#include <string.h>

#define HERO_YELLOW 0xFFD23F
#define MEMBER_BLUE 0x6FD8FF

static wb_level_host host;
static wb_canvas canvas;

static void open_level(const char *file, const char *tuning) {
    static sim_options options;
    write_text("t.ini", tuning);
    options = (sim_options){.level.file = file, .tuning = "t.ini"};
    memset(&host, 0, sizeof host);
    wb_live_level_open(&host.level, &options.level);
    for (int waits = 0; !wb_live_level_has_news(&host.level);) {
        assert_true(wait_on(&waits));
    }
    assert_int_equal(wb_level_start(&host, &options), SIM_SUCCESS);
}

static int close_level(void **state) {
    (void)state;
    wb_level_close(&host);
    wb_canvas_free(&canvas);
    return 0;
}

static const wb_hero *play(uint32_t buttons, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        wb_level_tick(&host, &(port_input){.buttons = buttons});
    }
    return &host.bench.take.ticks[host.bench.cursor].hero;
}

static void draw_moment(fix16_t share) {
    wb_level_show_moment(&host, share);
    host.bench.host->draw(&host, NULL, &canvas);
}

static uint32_t pixel(int32_t x, int32_t y) {
    return canvas.pixels[y * canvas.width + x] & ~WB_OPAQUE;
}

static void a_tile_is_flipped_as_tiled_flips_it(void **state) {
    (void)state;
    uint32_t corners[] = {0xFF000001, 0xFF000002, 0xFF000003, 0xFF000004};
    const wb_canvas image = {2, 2, corners};
    /* A quarter turn clockwise is the diagonal flip and then the flip of x. */
    static const struct {
        uint8_t flips;
        uint32_t shown[4];
    } cases[] = {{0, {1, 2, 3, 4}},
                 {SIM_FLIP_X, {2, 1, 4, 3}},
                 {SIM_FLIP_Y, {3, 4, 1, 2}},
                 {SIM_FLIP_DIAGONAL, {1, 3, 2, 4}},
                 {SIM_FLIP_DIAGONAL | SIM_FLIP_X, {3, 1, 4, 2}}};
    assert_true(wb_canvas_resize(&canvas, 2, 2));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wb_canvas_paint(&canvas, (wb_quad){{0, 0}, {2, 0}, {0, 2}},
                        &(wb_paint){&image, 0, 0, 2, 2, cases[i].flips, .opacity = 1});
        for (int32_t at = 0; at < 4; at++) {
            assert_int_equal(pixel(at % 2, at / 2), cases[i].shown[at]);
        }
    }
    wb_canvas_free(&canvas);
}

/* Each pixel well inside the floor must be of a tile, and each well above it must not. */
static void zoom_and_roll_open_no_cracks_between_tiles(void **state) {
    (void)state;
    static const char *const VIEWS[] = {"[view]\nzoom = 1.37\n",
                                        "[view]\nzoom = 1.37\nroll = 17\n"};
    write_hall("");
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        open_level("hall.tmx", VIEWS[i]);
        (void)play(PORT_BUTTON_RIGHT, 77);
        draw_moment(FXC_ONE);
        uint32_t floor_pixels = 0;
        for (int32_t at = 0; at < canvas.width * canvas.height; at++) {
            const fxc_pixel place = {at % canvas.width, at / canvas.width};
            const double y = real_of(fxc_view2d_to_world(&host.bench.view.view2d, place).y);
            const uint32_t colour = pixel(place.x, place.y);
            const bool is_tile = colour == HALL_STONE || colour == HALL_MOSS;
            assert_true(y < 222.5 ? !is_tile : is_tile || y < 225.5 || y > 254.5);
            floor_pixels += is_tile;
        }
        assert_true(floor_pixels > 3000);
        (void)close_level(NULL);
    }
}

static void a_platformer_jumps_as_high_as_asked_at_any_rate_and_walls_stop_it(void **state) {
    (void)state;
    static const char *const RATES[] = {
        "[camera]\ntick_rate = 15\n[ground_lock]\nenabled = true\n",
        "[camera]\ntick_rate = 120\n[ground_lock]\nenabled = true\n"};
    write_hall("");
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        open_level("hall.tmx", RATES[i]);
        const uint32_t second = sim_tick_rate(&host.tuning.current);
        const double floor = 224 - host.hero.height / 2;
        assert_about(play(0, second)->place.y, floor, 0);
        double highest = floor;
        for (uint32_t tick = 0; tick < second; tick++) {
            const wb_hero *hero = play(PORT_BUTTON_A, 1);
            assert_true(hero->airborne || hero->place.y == floor);
            highest = fmin(highest, hero->place.y);
        }
        assert_about(floor - highest, host.hero.jump, 0.5);
        const double start = play(PORT_BUTTON_RIGHT, second)->place.x;
        assert_about(play(PORT_BUTTON_RIGHT, second)->place.x - start, host.hero.speed, 0.01);
        assert_about(play(PORT_BUTTON_RIGHT, 3 * second)->place.x, 475, 0);
        *host.hero.solid_layer = '\0';
        assert_about(play(PORT_BUTTON_RIGHT, 3 * second)->place.x, 635, 0);
        (void)close_level(NULL);
    }
}

static void a_walker_steers_by_the_camera_climbs_a_step_and_stops_at_a_wall(void **state) {
    (void)state;
    write_yard();
    open_level("yard.obj", "[camera]\nkind = third_person\n");
    wb_level_move_hero(&host, (sim_point){0, 1, 0});
    assert_about(play(0, 10)->place.y, 0, 0.002);
    const wb_hero *hero = play(PORT_BUTTON_UP, 120);
    assert_about(hero->place.x, 0, 0.01);
    assert_about(hero->place.z, -5 + 0.18 * host.hero.height, 0.01);
    hero = play(PORT_BUTTON_RIGHT, 90);
    assert_true(hero->place.x > 5 && !hero->airborne);
    assert_about(hero->place.y, 0.3, 0.002);
    assert_about(play(PORT_BUTTON_A, 23)->place.y, 0.3 + host.hero.jump, 0.02);
}

/* Beyond z = -1 the camera looks from the far side, so that up on the pad means back. */
static void a_held_direction_carries_a_walker_through_a_reverse_angle(void **state) {
    (void)state;
    write_text("two.gltf",
               "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0,1]}],\"nodes\":["
               "{\"name\":\"camera_spawn\"},{\"name\":\"camera_region\",\"translation\":[0,0,-21],"
               "\"scale\":[20,20,20],\"extras\":{\"time\":0,\"tracker.offset_z\":-12}}]}");
    open_level("two.gltf", "[camera]\nkind = top_down\n[tracker]\noffset_y = 4\noffset_z = 12\n");
    assert_about(play(PORT_BUTTON_UP, 120)->place.z, -2 * host.hero.speed, 0.3);
    const double furthest = play(0, 60)->place.z;
    assert_true(play(PORT_BUTTON_UP, 30)->place.z > furthest + 1);
}

static void a_walker_locks_on_to_a_point_short_of_the_wall(void **state) {
    (void)state;
    write_yard();
    open_level("yard.obj", "[camera]\nkind = adventure\n");
    wb_level_move_hero(&host, (sim_point){0, 0, -2});
    (void)play(0, 1);
    (void)play(PORT_KEY_NEXT, 5);
    const fxc_subject3d *subject = &host.bench.take.ticks[host.bench.cursor].input.subject;
    assert_true(subject->locked_on);
    assert_about(real_of(subject->lock_point.z), -5 + 0.17 * host.hero.height, 0.01);
    (void)play(0, 1);
    assert_false(play(PORT_KEY_NEXT, 1)->locked_on);
}

/* The library's projection says where the hero's sides must be. */
static void a_mesh_is_drawn_as_the_library_projects_it(void **state) {
    (void)state;
    static const char *const VIEWS[] = {"[camera]\nkind = orbit\n",
                                        "[camera]\nkind = orbit\n[view]\northographic = true\n"};
    write_yard();
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        open_level("yard.obj", VIEWS[i]);
        wb_level_move_hero(&host, (sim_point){0, 0, 0});
        (void)play(0, 1);
        draw_moment(FXC_ONE);
        for (int32_t across = -2; across <= 2; across++) {
            const fxc_vec3 world = vec3_of((sim_point){across * 0.23, 0.3, 0.18});
            fxc_vec3 screen;
            assert_true(fxc_view3d_project(&host.bench.view.view3d, world, &screen));
            const uint32_t colour = pixel(screen.x / FXC_ONE, screen.y / FXC_ONE);
            const bool is_yellow = colour >> 16 > 2 * (colour & 255);
            assert_int_equal(is_yellow, across > -2 && across < 2);
        }
        (void)close_level(NULL);
    }
}

static void play_replays_what_lies_ahead_until_the_player_takes_over(void **state) {
    (void)state;
    write_hall("");
    open_level("hall.tmx", "");
    (void)play(PORT_BUTTON_RIGHT, 100);
    wb_bench_seek(&host.bench, 40);
    const double at_fifty = play(0, 10)->place.x;
    assert_int_equal(host.bench.take.count, 101);
    assert_true(at_fifty > 170);
    assert_true(play(PORT_BUTTON_LEFT, 30)->place.x < at_fifty);
    assert_int_equal(host.bench.take.count, 81);
}

static int32_t hero_column(void) {
    int32_t at = 0;
    while (pixel(at % canvas.width, at / canvas.width) != HERO_YELLOW) {
        at++;
    }
    return at % canvas.width;
}

static void interpolated_frames_share_out_the_scroll_and_keep_the_hero_still(void **state) {
    (void)state;
    write_hall("");
    open_level("hall.tmx", "[camera]\ntick_rate = 15\n[follow]\nmode = locked\n");
    host.hero.speed = 120;
    (void)play(PORT_BUTTON_RIGHT, 15);
    draw_moment(FXC_ONE);
    const int32_t scroll = host.bench.view.view2d.scroll_x, column = hero_column();
    (void)play(PORT_BUTTON_RIGHT, 1);
    for (int32_t quarters = 0; quarters <= 4; quarters++) {
        draw_moment(quarters * FXC_ONE / 4);
        assert_int_equal(host.bench.view.view2d.scroll_x, scroll + 2 * quarters);
        assert_int_equal(hero_column(), column);
    }
}

/* The walk is 180 px, which a view of 240 holds only by leaving the hero off its middle. */
static void tab_leaves_a_member_that_the_group_frames_and_takes_it_away(void **state) {
    (void)state;
    write_hall("");
    open_level("hall.tmx", "[group]\nfade_time = 0.2\n");
    const double left_at = play(PORT_KEY_NEXT, 1)->place.x;
    (void)play(PORT_BUTTON_RIGHT, 110);
    const double hero = play(0, 90)->place.x;
    draw_moment(FXC_ONE);
    const fxc_view2d *view = &host.bench.view.view2d;
    assert_about(real_of(view->center.x), (left_at + hero) / 2, 0.5);
    assert_about(hero_column(), hero - view->scroll_x - 4, 1);
    const wb_spot member = wb_spot2d(view, (sim_point){left_at, play(0, 0)->place.y + 4, 0});
    assert_int_equal(pixel((int32_t)member.x, (int32_t)member.y), MEMBER_BLUE);
    (void)play(PORT_BUTTON_LEFT, 110);
    assert_false(play(PORT_KEY_NEXT, 1)->has_member[1]);
}

/* The level's own factor is 0.5, so a mark that keeps its column shows that the tuning's holds. */
static void a_tunings_layer_moves_the_levels_and_one_more_is_drawn_as_dots(void **state) {
    (void)state;
    write_hall("");
    assert_int_equal(
        run_program(WORDS("sed", "-i", "s/<layer /<layer parallaxx=\"0.5\" /", "hall.tmx")), 0);
    open_level("hall.tmx",
               "[follow]\nmode = locked\n[parallax_1]\nfactor_x = 0\nfactor_y = 1\n"
               "origin_x = 400\n[parallax_2]\nfactor_x = 0\nfactor_y = 0\norigin_x = 40\n");
    for (int walks = 0; walks < 2; walks++) {
        (void)play(PORT_BUTTON_RIGHT, 40);
        draw_moment(FXC_ONE);
        const int32_t row = 188 - host.bench.view.view2d.scroll_y;
        assert_int_equal(pixel(480 - 400 - 1, row), HALL_SKY);
        assert_int_equal(pixel(480 - 400, row), HALL_STONE);
        assert_int_equal(pixel(48 - 40 - 1, 48), HALL_SKY);
        assert_int_not_equal(pixel(48 - 40, 48), HALL_SKY);
    }
}

/* A hash of the views over a subject that runs, turns and jumps; or 0 if the tuning is refused. */
static uint32_t hash_of_run(const fxc_tuning *tuning, const sim_level *level) {
    sim_level_problem problem;
    sim_venue *venue =
        fxc_tuning_check(tuning) == FXC_OK ? sim_venue_make(level, tuning, &problem) : NULL;
    if (!venue) {
        return 0;
    }
    fxc_tuned_camera camera;
    sim_venue_start(venue, &camera);
    const double size = tuning->config.kind == FXC_KIND_2D ? 40 : 1;
    uint32_t hash = 1;
    for (int tick = 0; tick < 80; tick++) {
        const sim_point place = {size * (5 + 3 * sin(tick / 12.0)), size * (2 + sin(tick / 5.0)),
                                 0};
        const fxc_tick_input input = {
            .subject = {.position = vec3_of(place), .airborne = tick % 30 > 12},
            .facing2d = {cos(tick / 12.0) > 0 ? FXC_ONE : -FXC_ONE, 0}};
        fxc_tuned_view view;
        (void)sim_venue_step(venue, &camera, &input, &view);
        hash = hash * 31 + view.hash;
    }
    sim_venue_free(venue);
    return hash;
}

static uint32_t assert_idle_settings_are_idle(const fxc_tuning *tuning, const sim_level *level) {
    const uint32_t hash = hash_of_run(tuning, level);
    uint32_t tried = 0;
    for (fxc_item item = {0}; hash != 0 && fxc_tuning_next(tuning, &item);) {
        const fxc_setting *setting = item.setting;
        const int32_t value = fxc_tuning_get(tuning, item);
        fxc_tuning changed = *tuning;
        fxc_tuning_set(&changed, item, value == 0 ? SDL_min(setting->high, FXC_ONE) : value / 2);
        const uint32_t other =
            wb_why_idle(tuning, setting, level) ? hash_of_run(&changed, level) : 0;
        if (other != 0 && other != hash) {
            fail_msg("%s.%s acts in kind %s, although %s", setting->section, setting->name,
                     fxc_kind_name(tuning->config.kind), wb_why_idle(tuning, setting, level));
        }
        tried += other != 0;
    }
    return tried;
}

/* In each preset, and with each of its switches and choices at each value. */
static void a_setting_that_is_hidden_as_idle_changes_no_view(void **state) {
    (void)state;
    static const uint8_t KINDS[] = {FXC_KIND_2D, FXC_KIND_THIRD_PERSON, FXC_KIND_CINEMATIC};
    write_hall("");
    open_level("hall.tmx", "");
    uint32_t tried = 0;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        fxc_tuning preset;
        (void)fxc_tuning_defaults(&preset, KINDS[i]);
        const sim_level *level = KINDS[i] == FXC_KIND_2D ? host.level.scenery.level : NULL;
        for (fxc_item item = {0}; fxc_tuning_next(&preset, &item);) {
            const fxc_setting *setting = item.setting;
            const bool has_words =
                setting->type == FXC_SETTING_SWITCH || setting->type == FXC_SETTING_CHOICE;
            const bool is_varied = has_words && !(setting->flags & FXC_SETTING_NOT_LIVE) &&
                                   !wb_why_idle(&preset, setting, level);
            for (int32_t value = 0; is_varied && value <= setting->high; value++) {
                fxc_tuning tuning = preset;
                fxc_tuning_set(&tuning, item, value);
                tried += assert_idle_settings_are_idle(&tuning, level);
            }
        }
    }
    assert_true(tried > 500);
}

static fxc_tuning path_of_keys(uint16_t count) {
    fxc_tuning path;
    (void)fxc_tuning_defaults(&path, FXC_KIND_2D);
    for (; path.key_count < count; path.key_count++) {
        path.keys2d[path.key_count] = (fxc_key2d){.time = path.key_count * FXC_ONE,
                                                  .center.x = path.key_count * 100 * FXC_ONE};
    }
    return path;
}

static void a_key_goes_in_after_the_chosen_one_and_later_keys_keep_their_gaps(void **state) {
    (void)state;
    static wb_path_editor editor = {.camera = {.place = {50.4, 7, 0}, .lens = 2}};
    const fxc_tuning before = path_of_keys(3);
    fxc_tuning path, shorter;
    assert_true(wb_path_with_key_added(&editor, &before, &path));
    static const int32_t TIMES[] = {0, 2, 3, 4}, PLACES[] = {0, 50, 100, 200};
    for (uint16_t key = 0; key < 4; key++) {
        assert_int_equal(path.keys2d[key].time, TIMES[key] * FXC_ONE);
        assert_int_equal(path.keys2d[key].center.x, PLACES[key] * FXC_ONE);
    }
    assert_true(wb_path_with_key_removed(&editor, &path, &shorter));
    assert_int_equal(shorter.key_count, 3);
    assert_int_equal(shorter.keys2d[1].center.x, 100 * FXC_ONE);
    const fxc_tuning full = path_of_keys(FXC_TUNING_MAX_KEYS);
    assert_false(wb_path_with_key_added(&editor, &full, &path));
}

static void added_keys_and_a_new_kind_survive_an_edit_or_count_as_lost(void **state) {
    (void)state;
    const fxc_tuning base = path_of_keys(2), ours = path_of_keys(3);
    fxc_tuning theirs = base;
    theirs.config.path.aim = FXC_ONE;
    assert_true(sim_merge_tuning(&theirs, &base, &ours));
    assert_true(theirs.key_count == 3 && theirs.config.path.aim == FXC_ONE);

    theirs = base;
    theirs.keys2d[1].center.y = FXC_ONE;
    assert_false(sim_merge_tuning(&theirs, &base, &ours));
    assert_true(theirs.key_count == 2 && theirs.keys2d[1].center.y == FXC_ONE);

    fxc_tuning orbit, third_person;
    (void)fxc_tuning_defaults(&orbit, FXC_KIND_ORBIT);
    (void)fxc_tuning_defaults(&third_person, FXC_KIND_THIRD_PERSON);
    theirs = orbit;
    assert_false(sim_merge_tuning(&theirs, &orbit, &third_person));
    assert_true(sim_same_tuning(&theirs, &orbit));
}

#define LEVEL_TEST(test) cmocka_unit_test_teardown(test, close_level)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_is_flipped_as_tiled_flips_it),
        cmocka_unit_test(zoom_and_roll_open_no_cracks_between_tiles),
        cmocka_unit_test(a_platformer_jumps_as_high_as_asked_at_any_rate_and_walls_stop_it),
        LEVEL_TEST(a_walker_steers_by_the_camera_climbs_a_step_and_stops_at_a_wall),
        LEVEL_TEST(a_held_direction_carries_a_walker_through_a_reverse_angle),
        LEVEL_TEST(a_walker_locks_on_to_a_point_short_of_the_wall),
        cmocka_unit_test(a_mesh_is_drawn_as_the_library_projects_it),
        LEVEL_TEST(play_replays_what_lies_ahead_until_the_player_takes_over),
        LEVEL_TEST(interpolated_frames_share_out_the_scroll_and_keep_the_hero_still),
        LEVEL_TEST(tab_leaves_a_member_that_the_group_frames_and_takes_it_away),
        LEVEL_TEST(a_tunings_layer_moves_the_levels_and_one_more_is_drawn_as_dots),
        LEVEL_TEST(a_setting_that_is_hidden_as_idle_changes_no_view),
        cmocka_unit_test(a_key_goes_in_after_the_chosen_one_and_later_keys_keep_their_gaps),
        cmocka_unit_test(added_keys_and_a_new_kind_survive_an_edit_or_count_as_lost),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
