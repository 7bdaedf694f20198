/* Draws up a 2D game at random. The ranges are those of real games, where a player would mind. */
#include "stage2d.h"

#include <string.h>

#define TOP_SPEED 180
#define WALL_MARGIN 12
#define GRAVITY 900

static fix16_t roll_fixed(fxc_random *dice, double low, double high) {
    return fixed(uniform(dice, low, high));
}

/* Mostly the zooms that pixel art uses. */
static fix16_t roll_zoom(fxc_random *dice) {
    static const double COMMON[] = {0.5, 1, 1.5, 2};
    return one_in(dice, 2) ? fixed(COMMON[below(dice, 4)]) : roll_fixed(dice, 0.6, 2.2);
}

static void choose_following(play *run, fxc_follow2d_config *follow) {
    fxc_random *dice = play_dice(run, WITH_follow_modes);
    if (dice) {
        follow->mode = (uint8_t)below(dice, FXC_FOLLOW_VERLET + 1);
        follow->half_life = roll_fixed(dice, 0.08, 0.25);
        follow->separate_y = one_in(dice, 3);
        follow->mode_y = (uint8_t)below(dice, FXC_FOLLOW_VERLET + 1);
        follow->half_life_y = roll_fixed(dice, 0.08, 0.25);
    }
    dice = play_dice(run, WITH_scroll_modes);
    if (dice) {
        follow->scroll_mode_x = (uint8_t)below(dice, FXC_SCROLL_AUTO + 1);
        follow->scroll_mode_y = (uint8_t)below(dice, FXC_SCROLL_AUTO + 1);
        follow->auto_speed_x = roll_fixed(dice, -90, 90);
        follow->auto_speed_y = roll_fixed(dice, -90, 90);
    }
    dice = play_dice(run, WITH_dead_zone);
    if (dice) {
        follow->dead_zone_width = roll_fixed(dice, 0, 48);
        follow->dead_zone_height = roll_fixed(dice, 0, 48);
    }
    dice = play_dice(run, WITH_hard_limits);
    if (dice) {
        follow->hard_limit_width = 110 + (int32_t)below(dice, 40);
        follow->hard_limit_height = 110 + (int32_t)below(dice, 40);
    }
    dice = play_dice(run, WITH_cap);
    if (dice) {
        follow->max_step = (int32_t)ceil(uniform(dice, 240, 600) / run->rate);
    }
    dice = play_dice(run, WITH_speeds);
    if (dice && !has_locked_axis(follow)) { /* which would leave its top speed at once */
        follow->max_speed_x = roll_fixed(dice, TOP_SPEED, 2 * TOP_SPEED);
        follow->max_speed_y = roll_fixed(dice, TOP_SPEED, 2 * TOP_SPEED);
        follow->screen_dead_zone = one_in(dice, 2);
    }
}

static fxc_camera2d_config choose_config(play *run, int32_t width, int32_t height) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(width, height, run->rate);
    config.view.steady_subject = true;
    choose_following(run, &config.follow);
    fxc_random *dice = play_dice(run, WITH_look_ahead);
    if (dice) {
        config.look_ahead.mode = (uint8_t)(1 + below(dice, FXC_LOOK_AHEAD_DUAL_FOCUS));
        config.look_ahead.distance = roll_fixed(dice, 16, 64);
        config.look_ahead.horizontal_only = one_in(dice, 2);
    }
    dice = play_dice(run, WITH_jumps);
    config.ground_lock.enabled = dice && one_in(dice, 2);
    /* Nothing smooths a locked axis, so its lead would magnify each jerk of a whole-pixel hero, and
     * set off at once when the ground lock lets go or the focus turns. */
    if (has_locked_axis(&config.follow) &&
        (play_dice(run, WITH_whole_pixels) || config.ground_lock.enabled ||
         config.look_ahead.mode == FXC_LOOK_AHEAD_DUAL_FOCUS)) {
        config.look_ahead.mode = FXC_LOOK_AHEAD_OFF;
    }
    dice = play_dice(run, WITH_framing);
    if (dice) {
        config.framing.screen_x = roll_fixed(dice, 0.3, 0.7);
        config.framing.screen_y = roll_fixed(dice, 0.3, 0.7);
    }
    dice = play_dice(run, WITH_zoom);
    config.view.zoom = dice ? roll_zoom(dice) : FXC_ONE;
    dice = play_dice(run, WITH_roll);
    config.view.roll = dice ? fixed_degrees(uniform(dice, -30, 30)) : 0;
    if (play_dice(run, WITH_bounds)) {
        config.bounds = fxc_bounds2d(0, 0, LEVEL_WIDTH, LEVEL_HEIGHT);
    }
    dice = play_dice(run, WITH_gates);
    config.bounds.ease_time = dice ? roll_fixed(dice, 0.6, 1.5) : 0;
    dice = play_dice(run, WITH_speeds);
    if (dice && play_dice(run, WITH_zooming)) {
        config.view.fast_zoom = roll_fixed(dice, 0.6, 1);
    }
    config.view.even_diagonals = play_dice(run, WITH_diagonals) != NULL;
    return config;
}

void stage2d_retune(fxc_camera2d_config *config, fxc_random *dice) {
    config->follow.half_life = roll_fixed(dice, 0.08, 0.25);
    config->follow.dead_zone_width = one_in(dice, 2) ? 0 : roll_fixed(dice, 0, 48);
    config->framing.screen_x = roll_fixed(dice, 0.3, 0.7);
    config->look_ahead.distance = roll_fixed(dice, 16, 64);
}

/* The first room becomes the whole level but for a part of its top, and the second is that part. In
 * the right corner it makes an L or a slope, and in the middle a U. */
static void shape_rooms(stage2d *stage, fxc_random *dice, fxc_random *notch) {
    const int32_t x = 520 + (int32_t)below(dice, 280), y = 260 + (int32_t)below(dice, 120);
    const bool slopes = one_in(dice, 2);
    const int32_t left = notch ? x - 100 - (int32_t)below(notch, 150) : x;
    const int32_t right = notch ? x + 100 : LEVEL_WIDTH;
    const int32_t foot = !slopes ? left : notch ? x : x + y;
    fxc_vec2 *corner = stage->outline_corners;
    *corner++ = (fxc_vec2)FXC_VEC2(0, 0);
    *corner++ = (fxc_vec2)FXC_VEC2(left, 0);
    *corner++ = (fxc_vec2)FXC_VEC2(foot, y);
    *corner++ = (fxc_vec2)FXC_VEC2(right, y);
    if (notch) {
        *corner++ = (fxc_vec2)FXC_VEC2(right, 0);
        *corner++ = (fxc_vec2)FXC_VEC2(LEVEL_WIDTH, 0);
    }
    *corner++ = (fxc_vec2)FXC_VEC2(LEVEL_WIDTH, LEVEL_HEIGHT);
    *corner++ = (fxc_vec2)FXC_VEC2(0, LEVEL_HEIGHT);
    stage->outline = (fxc_outline2d)FXC_OUTLINE2D(stage->outline_corners,
                                                  (size_t)(corner - stage->outline_corners), NULL);
    stage->room_list[0] =
        (fxc_room2d){.area = FXC_RECT(0, 0, LEVEL_WIDTH, LEVEL_HEIGHT), .outline = &stage->outline};
    stage->room_list[1] = (fxc_room2d)FXC_ROOM2D(left, 0, right, y, 0);
    stage->rooms_config.room_count = 2;
    if (play_dice(stage->run, WITH_jumps)) { /* upside down, for a floor to jump from */
        for (size_t i = 0; i < stage->outline.corner_count; i++) {
            stage->outline_corners[i].y = FXC_INT(LEVEL_HEIGHT) - stage->outline_corners[i].y;
        }
        stage->room_list[1] =
            (fxc_room2d)FXC_ROOM2D(left, LEVEL_HEIGHT - y, right, LEVEL_HEIGHT, 0);
    }
    play_note(stage->run, "in their place, a wall from x %d down to %d, %d and on to x %d", left,
              foot, y, right);
}

/* Two columns, each parted at a height of its own. */
static void build_rooms(stage2d *stage, fxc_random *dice) {
    const int32_t wall = 400 + (int32_t)below(dice, 400);
    for (size_t column = 0; column < 2; column++) {
        const int32_t left = column == 0 ? 0 : wall, right = column == 0 ? wall : LEVEL_WIDTH;
        const int32_t ceiling = one_in(dice, 2) ? 450 : 300 + (int32_t)below(dice, 300);
        stage->room_list[2 * column] = (fxc_room2d)FXC_ROOM2D(left, 0, right, ceiling, 0);
        stage->room_list[2 * column + 1] =
            (fxc_room2d)FXC_ROOM2D(left, ceiling, right, LEVEL_HEIGHT, 0);
        play_note(stage->run, "rooms from x %d to %d, parted at y %d", left, right, ceiling);
    }
    fxc_random *zooms = play_dice(stage->run, WITH_zooming);
    if (zooms) {
        stage->room_list[1].zoom = roll_zoom(zooms);
        play_note(stage->run, "the lower left room zooms to %.3f", real(stage->room_list[1].zoom));
    }
    fxc_rooms2d_config *config = &stage->rooms_config;
    *config =
        (fxc_rooms2d_config)FXC_ROOMS2D_DEFAULTS(stage->room_list, ROOM_COUNT, stage->run->rate);
    config->slide_time = roll_fixed(dice, 0.4, 1);
    config->ease = play_ease(dice);
    play_note(stage->run, "slides: %.2f s, ease %d", real(config->slide_time), config->ease);
    fxc_random *flips = play_dice(stage->run, WITH_flips);
    if (play_dice(stage->run, WITH_outlines)) {
        shape_rooms(stage, play_dice(stage->run, WITH_outlines), flips);
    } else if (flips) {
        const fxc_view2d_config *view = &stage->configs[MAIN].view;
        config->screen_width = fixed(ceil(view->width / real(view->zoom)));
        config->screen_height = one_in(flips, 2) ? fixed(ceil(view->height / real(view->zoom))) : 0;
        config->slide_speed = one_in(flips, 2) ? roll_fixed(flips, 240, 480) : 0;
        config->ease = config->slide_speed != 0 ? (uint8_t)FXC_EASE_LINEAR : config->ease;
        play_note(stage->run, "flips: %.0f high, at %.0f a second", real(config->screen_height),
                  real(config->slide_speed));
    }
    play_call(stage->run, fxc_rooms2d_init(&stage->rooms, config));
}

static fxc_shape2d choose_shape(fxc_random *dice, const double *near, fxc_vec2 corners[3]) {
    const fix16_t x = fixed(near[0] + uniform(dice, -200, 200));
    const fix16_t y = fixed(near[1] + uniform(dice, -200, 200));
    const fix16_t across = roll_fixed(dice, 50, 150), down = roll_fixed(dice, 50, 150);
    fxc_shape2d shape = {.kind = (uint8_t)(FXC_SHAPE_RECT + below(dice, 3)),
                         .box = {x - across, y - down, x + across, y + down}};
    if (shape.kind == FXC_SHAPE_POLYGON) {
        corners[0] = (fxc_vec2){x, y - down};
        corners[1] = (fxc_vec2){x + across, y + down};
        corners[2] = (fxc_vec2){x - across, y + down};
        shape.corners = corners;
        shape.corner_count = 3;
    } else if (one_in(dice, 3)) {
        shape.angle = roll_fixed(dice, 0, 1);
    }
    return shape;
}

static const char *choose_effect(fxc_random *dice, fxc_region2d *region, fxc_override2d *change) {
    region->overrides = change;
    switch (below(dice, 9)) {
    case 0:
        region->lock_x = true;
        region->lock_y = one_in(dice, 2);
        return "locks";
    case 1:
        region->confine = true;
        return "confines";
    case 2:
        region->pull = roll_fixed(dice, 0.2, 0.6);
        region->point = (fxc_vec2){region->shape.box.left, region->shape.box.top};
        return "pulls";
    case 3:
        *change = (fxc_override2d){FXC_OVERRIDE_ZOOM, roll_zoom(dice)};
        break;
    case 4:
        *change = (fxc_override2d){FXC_OVERRIDE_SCREEN_X, roll_fixed(dice, 0.3, 0.7)};
        break;
    case 5:
        *change = (fxc_override2d){FXC_OVERRIDE_DEAD_ZONE_WIDTH, roll_fixed(dice, 0, 80)};
        break;
    case 6:
        *change = (fxc_override2d){FXC_OVERRIDE_LOOK_AHEAD_DISTANCE, roll_fixed(dice, 0, 64)};
        break;
    case 7:
        change[0] =
            (fxc_override2d){FXC_OVERRIDE_SCROLL_MODE_X, (int32_t)below(dice, FXC_SCROLL_AUTO + 1)};
        change[1] = (fxc_override2d){FXC_OVERRIDE_AUTO_SPEED_X, roll_fixed(dice, -60, 60)};
        region->override_count = 2;
        return "scrolls";
    default:
        *change = (fxc_override2d){FXC_OVERRIDE_HALF_LIFE, roll_fixed(dice, 0.08, 0.3)};
    }
    region->override_count = 1;
    return "overrides";
}

/* They lie around the hero's start, and often overlap. */
static void build_regions(stage2d *stage, fxc_random *dice) {
    for (size_t i = 0; i < REGION_COUNT; i++) {
        fxc_region2d *region = &stage->region_list[i];
        region->shape = choose_shape(dice, stage->hero.position, stage->corners[i]);
        region->common.priority = (int32_t)below(dice, 3);
        region->common.time = roll_fixed(dice, 0.5, 1.2);
        region->common.fade = one_in(dice, 3) ? roll_fixed(dice, 60, 120) : 0;
        const char *effect = choose_effect(dice, region, stage->overrides[i]);
        const fxc_rect *box = &region->shape.box;
        play_note(
            stage->run,
            "region of shape %d in %.0f, %.0f to %.0f, %.0f; time %.2f, fade %.0f: %s (%d = %.2f)",
            region->shape.kind, real(box->left), real(box->top), real(box->right),
            real(box->bottom), real(region->common.time), real(region->common.fade), effect,
            stage->overrides[i][0].setting, real(stage->overrides[i][0].value));
    }
    const fxc_regions2d_config config =
        FXC_REGIONS2D_DEFAULTS(stage->region_list, REGION_COUNT, stage->run->rate);
    play_call(stage->run, fxc_regions2d_init(&stage->regions, &config));
}

/* A timed loop, a loop that rides on the hero, or a rail across the level. */
static void build_path(stage2d *stage, fxc_random *dice) {
    static uint32_t table[FXC_PATH_TABLE_SIZE(KEY_COUNT, 256)];
    const uint32_t kind = below(dice, 3);
    const bool is_rail = kind == 2;
    stage->path_is_anchored = kind == 1;
    fxc_random *zooms = play_dice(stage->run, WITH_zooming);
    for (int32_t i = 0; i < KEY_COUNT; i++) {
        fxc_key2d *key = &stage->keys[i];
        *key = (fxc_key2d){.time = 3 * i * FXC_ONE, .zoom = zooms ? roll_zoom(zooms) : 0};
        key->center.x = is_rail ? (150 + 300 * i) * FXC_ONE : roll_fixed(dice, 400, 800);
        key->center.y = roll_fixed(dice, 350, 550);
        if (stage->path_is_anchored) {
            key->center.x = roll_fixed(dice, -40, 40);
            key->center.y = roll_fixed(dice, -30, 30);
        }
    }
    fxc_path2d_config *config = &stage->path_config;
    *config = (fxc_path2d_config)FXC_PATH2D_DEFAULTS(stage->keys, KEY_COUNT, stage->run->rate);
    config->play.loop = !is_rail;
    config->play.return_time = 3 * FXC_ONE;
    config->play.aim = kind == 1 || one_in(dice, 2) ? 0 : fixed(fmin(1, uniform(dice, 0.3, 1.5)));
    if (is_rail) {
        config->play.pace = FXC_PACE_RAIL;
        config->play.speed = fixed(TOP_SPEED);
        config->play.table = table;
        config->play.table_size = COUNT_OF(table);
    }
    config->bounded = stage->configs[MAIN].bounds.enabled;
    config->bounds = (fxc_rect)FXC_RECT(0, 0, LEVEL_WIDTH, LEVEL_HEIGHT);
    play_note(stage->run, "path: kind %u (loop, anchored, rail), aim %.2f", kind,
              real(config->play.aim));
    play_call(stage->run, fxc_path2d_init(&stage->path, config));
}

static hero2d place_hero(fxc_random *dice) {
    hero2d hero = {.grip = one_in(dice, 3) ? INFINITY : uniform(dice, 200, 1200)};
    hero.position[0] = uniform(dice, 350, 850);
    hero.position[1] = uniform(dice, 300, 600);
    return hero;
}

void stage2d_init(stage2d *stage, play *run) {
    static const int32_t SIZES[][2] = {{240, 240}, {240, 160}, {320, 224}, {255, 191}};
    const int32_t *size = SIZES[below(&run->common, COUNT_OF(SIZES))];
    *stage = (stage2d){.run = run, .hero = place_hero(&run->common)};
    stage->friend = stage->hero;
    for (size_t i = 0; i < 2; i++) {
        stage->configs[i] = choose_config(run, size[0], size[1]);
        play_note_tuning(run, i == MAIN ? "camera 0" : "camera 1",
                         &(fxc_tuning_config){.camera2d = stage->configs[i]});
    }
    play_call(run, fxc_camera2d_init(&stage->camera, &stage->configs[MAIN]));
    play_call(run, fxc_rig2d_init(&stage->second, &stage->configs[SECOND]));
    play_call(run, fxc_group2d_init(&stage->group, &(fxc_group2d_config)FXC_GROUP2D_DEFAULTS));
    if (play_dice(run, WITH_rooms)) {
        build_rooms(stage, play_dice(run, WITH_rooms));
    }
    if (play_dice(run, WITH_regions)) {
        build_regions(stage, play_dice(run, WITH_regions));
    }
    if (play_dice(run, WITH_paths)) {
        build_path(stage, play_dice(run, WITH_paths));
    }
    play_director_init(run, &stage->studio, play_dice(run, WITH_director));
    fxc_mixer2d_init(&stage->mixer);
    stage->layer_config = (fxc_parallax2d_config)FXC_PARALLAX2D_DEFAULTS;
    if (play_dice(run, WITH_layers)) {
        stage->layer_config.factor_x = roll_fixed(play_dice(run, WITH_layers), 0.1, 2);
    }
    play_call(run, fxc_parallax2d_init(&stage->layer, &stage->layer_config));
}

/* A leg is a rest, or a walk along an axis, on a diagonal or any way. */
static void start_leg(hero2d *hero, fxc_random *dice, uint32_t rate) {
    const double speed = one_in(dice, 4) ? 0 : uniform(dice, 10, TOP_SPEED);
    const double turns = one_in(dice, 2) ? below(dice, 8) / 8.0 : uniform(dice, 0, 1);
    hero->wanted[0] = round(speed * cos(turns * TURN_RADIANS));
    hero->wanted[1] = round(speed * sin(turns * TURN_RADIANS));
    hero->leg_ticks = (uint32_t)(uniform(dice, 0.2, speed == 0 ? 5 : 3) * rate);
}

static void jump(play *run, hero2d *hero) {
    fxc_random *dice = play_event(run, WITH_jumps, 2);
    if (dice && hero->height == 0) {
        hero->rise = uniform(dice, 150, 300);
    }
    hero->height = fmax(0, hero->height + hero->rise / run->rate);
    hero->rise = hero->height > 0 ? hero->rise - (double)GRAVITY / run->rate : 0;
}

void stage2d_move_hero(stage2d *stage, hero2d *hero, fxc_random *dice) {
    static const double ENDS[] = {LEVEL_WIDTH - WALL_MARGIN, LEVEL_HEIGHT - WALL_MARGIN};
    play *run = stage->run;
    if (hero->leg_ticks-- == 0) {
        start_leg(hero, dice, run->rate);
    }
    if (hero == &stage->hero) {
        jump(run, hero);
    }
    double shown[2];
    for (size_t axis = 0; axis < 2; axis++) {
        const double push = hero->grip / run->rate, gap = hero->wanted[axis] - hero->velocity[axis];
        hero->velocity[axis] += fmax(-push, fmin(push, gap));
        const double next = hero->position[axis] + hero->velocity[axis] / run->rate;
        hero->position[axis] = fmax(WALL_MARGIN, fmin(ENDS[axis], next));
        shown[axis] = fmax(WALL_MARGIN, hero->position[axis] - (axis == 1 ? hero->height : 0));
        shown[axis] = play_dice(run, WITH_whole_pixels) ? floor(shown[axis]) : shown[axis];
    }
    const double speed = hypot(hero->wanted[0], hero->wanted[1]);
    if (speed > 0) {
        hero->subject.facing =
            (fxc_vec2){fixed(hero->wanted[0] / speed), fixed(hero->wanted[1] / speed)};
    }
    const bool rests = hero->velocity[0] == 0 && hero->velocity[1] == 0 && hero->height == 0;
    hero->rested_ticks = rests ? hero->rested_ticks + 1 : 0;
    hero->subject.airborne = hero->height > 0;
    hero->subject.position =
        (fxc_vec2){fixed(shown[0]) + stage->origin.x, fixed(shown[1]) + stage->origin.y};
}
