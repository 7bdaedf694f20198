#include "hero.h"

#include "sim/files/track_columns.h"

#include <stdio.h>
#include <string.h>

#define USUAL_TILE 16
#define SECONDS_TO_FULL_SPEED 0.1
#define SECONDS_TO_TOP_OF_JUMP 0.38
#define RUN_FACTOR 2
#define TRAUMA_OF_SHAKE (FXC_ONE * 6 / 10)
#define PAD_BUTTONS (PORT_BUTTON_UP | PORT_BUTTON_DOWN | PORT_BUTTON_LEFT | PORT_BUTTON_RIGHT)
#define SHAKE_BUTTONS ((uint32_t)PORT_BUTTON_X | PORT_KEY_SHAKE)

/* 2D, in pixels: how far inside its box the hero feels for walls, how far apart, and the highest
 * step that a platformer walks up. */
#define INSET 0.01
#define FEELER_GAP 4
#define HIGHEST_STEP2D 3
#define FREE_PLACE_RINGS 48

/* 3D, as shares of its height. Its body is a ball that floats a step above its feet. */
#define BODY_RADIUS 0.17
#define HIGHEST_STEP3D 0.25
#define SKIN 0.01
/* It locks on to a point this far ahead, and this high. */
#define LOCK_AHEAD 3
#define LOCK_HEIGHT 0.7

/* One tick's work. */
typedef struct mover {
    wb_hero *hero;
    const wb_hero_config *config;
    const sim_level *level;
    double seconds;
} mover;

/* 2D */

/* Whole pixels, so that it stands exactly on a tile. */
static sim_point half_size(const wb_hero_config *config) {
    return (sim_point){fmax(round(config->height * 0.35), 1), fmax(round(config->height / 2), 1),
                       0};
}

static bool is_in_wall(const mover *job, sim_point middle) {
    const char *layer = job->config->solid_layer;
    const sim_point half = point_sub(half_size(job->config), (sim_point){INSET, INSET, 0});
    const int32_t gaps = (int32_t)wb_clamp(ceil(2 * half.y / FEELER_GAP), 1, 16);
    for (int32_t i = 0; *layer && i <= gaps; i++) {
        const double along = 2.0 * i / gaps - 1;
        for (int32_t side = -1; side <= 1; side += 2) {
            if (sim_level_is_solid(job->level, layer, middle.x + along * half.x,
                                   middle.y + side * half.y) ||
                sim_level_is_solid(job->level, layer, middle.x + side * half.x,
                                   middle.y + along * half.y)) {
                return true;
            }
        }
    }
    return false;
}

/* The level's edge is a wall too, so that no fall lasts for ever. */
static bool is_outside(const mover *job, sim_point middle) {
    const sim_box box = job->level->box;
    const sim_point half = half_size(job->config);
    return middle.x - half.x < box.low.x || middle.x + half.x > box.high.x ||
           middle.y - half.y < box.low.y || middle.y + half.y > box.high.y;
}

static bool is_blocked(const mover *job, sim_point middle) {
    return is_outside(job, middle) || is_in_wall(job, middle);
}

static sim_point free_place2d(const mover *job, sim_point wanted) {
    static const sim_point WAYS[] = {{0, -1, 0}, {1, 0, 0},   {-1, 0, 0}, {0, 1, 0},
                                     {1, -1, 0}, {-1, -1, 0}, {1, 1, 0},  {-1, 1, 0}};
    const sim_point whole = {round(wanted.x), round(wanted.y), 0};
    for (int32_t ring = 0; ring < FREE_PLACE_RINGS; ring++) {
        for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
            const sim_point place = point_moved(whole, WAYS[i], ring * half_size(job->config).y);
            if (!is_blocked(job, place)) {
                return place;
            }
        }
    }
    return whole;
}

/* Goes along an axis from one whole pixel to the next. Returns false if a wall stops it. */
static bool slide2d(const mover *job, sim_point axis, double distance, int32_t highest_step) {
    sim_point *place = &job->hero->place;
    const sim_point way = point_scale(axis, distance < 0 ? -1 : 1);
    for (double left = fabs(distance); left > 0;) {
        const double at = point_dot(*place, way);
        const double stride = fmin(left, floor(at + INSET) + 1 - at);
        sim_point next = point_moved(*place, way, stride);
        for (int32_t climbed = 0; is_blocked(job, next); climbed++) {
            if (climbed == highest_step) {
                return false;
            }
            next.y--;
        }
        *place = next;
        left -= stride;
    }
    return true;
}

/* On a slope it keeps to the ground, so that ground lock does not see a fall at each step. */
static bool keep_to_ground(const mover *job) {
    const sim_point before = job->hero->place;
    const double reach = HIGHEST_STEP2D + fabs(job->hero->velocity.x) * job->seconds;
    const bool found = !slide2d(job, (sim_point){0, 1, 0}, reach, 0);
    job->hero->place = found ? job->hero->place : before;
    return found;
}

static void move2d(const mover *job) {
    wb_hero *hero = job->hero;
    const bool falls = job->config->kind == WB_PLATFORMER;
    const bool walks = falls && !hero->airborne;
    /* An edit of the level, or another solid layer, may have put a wall where it stands. */
    if (is_blocked(job, hero->place)) {
        const sim_point place = free_place2d(job, hero->place);
        hero->place =
            is_blocked(job, place) ? point_moved(hero->place, hero->velocity, job->seconds) : place;
    }
    if (!slide2d(job, (sim_point){1, 0, 0}, hero->velocity.x * job->seconds,
                 walks ? HIGHEST_STEP2D : 0)) {
        hero->velocity.x = 0;
    }
    const bool stopped = (walks && keep_to_ground(job)) ||
                         !slide2d(job, (sim_point){0, 1, 0}, hero->velocity.y * job->seconds, 0);
    hero->airborne = falls && !(stopped && hero->velocity.y >= 0);
    hero->velocity.y = stopped ? 0 : hero->velocity.y;
}

/* 3D */

static double sweep(const mover *job, sim_point feet, sim_point way, double length, double radius) {
    feet.y += job->config->height * (HIGHEST_STEP3D + BODY_RADIUS);
    const fxc_ray3d ray = {vec3_of(feet), vec3_of(way)};
    const fix16_t reach = fixed_of(length);
    const fix16_t clear = sim_level_sweep((void *)job->level, &ray, reach, fixed_of(radius));
    return clear >= reach ? length : real_of(clear);
}

/* It stops a skin short of a wall. From inside one it walks out freely. */
static bool slide3d(const mover *job, sim_point axis, double distance) {
    const double height = job->config->height, wanted = fabs(distance) + SKIN * height;
    const sim_point way = point_scale(axis, distance < 0 ? -1 : 1);
    const double clear = sweep(job, job->hero->place, way, wanted, BODY_RADIUS * height);
    const double stride = clear == 0 ? fabs(distance) : fmax(clear - SKIN * height, 0);
    job->hero->place = point_moved(job->hero->place, way, stride);
    return clear == 0 || clear == wanted;
}

/* The height of the ground within a drop below the feet, or else of the end of that drop. The
 * level's lowest point is a floor too. */
static bool find_ground(const mover *job, double drop, double *ground) {
    const double height = job->config->height, radius = BODY_RADIUS * height / 2;
    const double to_feet = HIGHEST_STEP3D * height + radius, feet = job->hero->place.y;
    const double clear =
        sweep(job, job->hero->place, (sim_point){0, -1, 0}, to_feet + drop, radius);
    *ground = fmax(feet + to_feet - clear, job->level->box.low.y);
    return clear < to_feet + drop || *ground == job->level->box.low.y;
}

static void move3d(const mover *job) {
    wb_hero *hero = job->hero;
    const double rise = hero->velocity.y * job->seconds;
    (void)slide3d(job, (sim_point){1, 0, 0}, hero->velocity.x * job->seconds);
    (void)slide3d(job, (sim_point){0, 0, 1}, hero->velocity.z * job->seconds);
    if (rise > 0) {
        hero->velocity.y = slide3d(job, (sim_point){0, 1, 0}, rise) ? hero->velocity.y : 0;
        return;
    }
    const double step_down = hero->airborne ? 0 : HIGHEST_STEP3D * job->config->height;
    double ground = 0;
    hero->airborne = !find_ground(job, step_down - rise, &ground);
    hero->velocity.y = hero->airborne ? hero->velocity.y : 0;
    /* The sweep's last bits vary, which a hero at rest must not pass on to the camera. */
    if (hero->airborne || fabs(ground - hero->place.y) > SKIN * SKIN) {
        hero->place.y = hero->airborne ? hero->place.y + rise : ground;
    }
}

/* Either */

wb_hero_config wb_hero_defaults(const sim_level *level, const fxc_tuning *tuning,
                                const char *solid) {
    if (level->is_3d) {
        const double metre = wb_metre(tuning);
        return (wb_hero_config){
            .kind = WB_WALKER, .speed = 4 * metre, .jump = 1.2 * metre, .height = 1.8 * metre};
    }
    const double tile = level->tile_height >= 8 ? level->tile_height : USUAL_TILE;
    const char *walls = sim_level_solid_layer(level, solid);
    wb_hero_config config = {.speed = 6 * tile, .jump = 3.5 * tile, .height = tile - 2};
    snprintf(config.solid_layer, sizeof config.solid_layer, "%s", walls ? walls : "");
    const bool side_on = wb_setting(tuning, "ground_lock", "enabled") ||
                         wb_setting(tuning, "look_ahead", "horizontal_only");
    config.kind = side_on && *config.solid_layer ? WB_PLATFORMER : WB_TOP_DOWN;
    return config;
}

void wb_hero_place(wb_hero *hero, const wb_hero_config *config, const sim_level *level,
                   sim_point place) {
    const mover job = {hero, config, level, 0};
    const sim_point facing = level->is_3d ? (sim_point){0, 0, -1} : (sim_point){1, 0, 0};
    *hero = (wb_hero){.place = place, .facing = facing, .placed = true};
    if (level->is_3d) {
        (void)find_ground(&job, fmax(place.y - level->box.low.y, 0), &hero->place.y);
    } else {
        hero->place = free_place2d(&job, place);
    }
}

/* The way that the pad asks for, of length 1 or 0. */
static sim_point way_asked(const mover *job, uint32_t buttons, fxc_screen3d *screen) {
    const double right = wb_push(buttons, PORT_BUTTON_LEFT, PORT_BUTTON_RIGHT);
    const double down = wb_push(buttons, PORT_BUTTON_UP, PORT_BUTTON_DOWN);
    sim_point way = {right, job->config->kind == WB_TOP_DOWN ? down : 0, 0};
    if (job->level->is_3d) {
        /* The screen has not seen the pad in ticks that were replayed. */
        if ((job->hero->buttons & PAD_BUTTONS) == 0) {
            (void)fxc_screen3d_pad(screen, 0, 0);
        }
        way = point_of3(fxc_screen3d_pad(screen, fixed_of(right), fixed_of(-down)));
    }
    const double length = point_length(way);
    return length > 0 ? point_scale(way, 1 / length) : way;
}

static void steer(const mover *job, sim_point way, bool runs) {
    wb_hero *hero = job->hero;
    const double speed = job->config->speed * (runs ? RUN_FACTOR : 1);
    sim_point change = point_moved(point_sub((sim_point){0}, hero->velocity), way, speed);
    change.y = job->config->kind == WB_TOP_DOWN ? change.y : 0;
    const double most = speed * job->seconds / SECONDS_TO_FULL_SPEED;
    hero->velocity = point_moved(hero->velocity, change, fmin(most / point_length(change), 1));
    hero->facing = point_length(way) > 0 ? way : hero->facing;
}

/* Half a tick's gravity is given back at take-off, so that the jump is as high at any tick rate. */
static void jump_and_fall(const mover *job, bool jumps) {
    wb_hero *hero = job->hero;
    const double up = job->level->is_3d ? 1 : -1;
    const double take_off = 2 * job->config->jump / SECONDS_TO_TOP_OF_JUMP;
    const double pull = take_off / SECONDS_TO_TOP_OF_JUMP * job->seconds;
    double rise = hero->velocity.y * up;
    if (jumps && (!hero->airborne || job->config->air_jumps)) {
        rise = take_off + pull / 2;
        hero->airborne = true;
    }
    hero->velocity.y = fmax(rise - pull, -1.5 * take_off) * up;
}

/* The foe stands ahead, but short of any wall. */
static void switch_lock_on(const mover *job) {
    wb_hero *hero = job->hero;
    const double height = job->config->height;
    const double clear =
        sweep(job, hero->place, hero->facing, LOCK_AHEAD * height, BODY_RADIUS * height);
    hero->locked_on = !hero->locked_on;
    hero->lock_point = point_moved(hero->place, hero->facing, clear);
    hero->lock_point.y += LOCK_HEIGHT * height;
}

/* Takes away the member that the hero stands at, or else leaves one here. */
static void switch_member(const mover *job) {
    wb_hero *hero = job->hero;
    const fxc_member2d here = {vec2_of(hero->place), fixed_of(job->config->height), FXC_ONE};
    size_t vacant = 0;
    for (size_t i = FXC_MAX_TICK_MEMBERS - 1; i > 0; i--) {
        const sim_point way = point_sub(point_of2(hero->members[i].position), hero->place);
        if (hero->has_member[i] && point_length(way) < job->config->height) {
            hero->has_member[i] = false;
            return;
        }
        vacant = hero->has_member[i] ? vacant : i;
    }
    /* With no place vacant this only renews the first, which is the hero. */
    hero->has_member[0] = hero->has_member[vacant] = true;
    hero->members[0] = hero->members[vacant] = here;
}

static fxc_tick_input input_for_camera(const wb_hero *hero, bool is_3d, const port_input *input,
                                       uint32_t pressed) {
    fxc_tick_input given = sim_empty_row(is_3d);
    given.cut = hero->placed;
    given.trauma = pressed & SHAKE_BUTTONS ? TRAUMA_OF_SHAKE : 0;
    given.subject.position = vec3_of(hero->place);
    given.subject.airborne = hero->airborne;
    if (is_3d) {
        given.subject.facing =
            fixed_of(atan2(-hero->facing.x, -hero->facing.z) / WB_RADIANS_A_TURN);
        given.look = (fxc_input3d){-input->look_x, input->look_y, -input->zoom_steps};
        given.recenter = (pressed & PORT_BUTTON_Y) != 0;
        given.subject.looks_back = (input->buttons & PORT_BUTTON_Y) != 0;
        given.subject.locked_on = hero->locked_on;
        given.subject.lock_point = hero->locked_on ? vec3_of(hero->lock_point) : (fxc_vec3){0};
    } else {
        given.facing2d = vec2_of(hero->facing);
        memcpy(given.has_member, hero->has_member, sizeof given.has_member);
        memcpy(given.members, hero->members, sizeof given.members);
    }
    return given;
}

fxc_tick_input wb_hero_step(wb_hero *hero, const wb_hero_config *config, const sim_level *level,
                            const port_input *input, fxc_screen3d *screen, uint32_t tick_rate) {
    const mover job = {hero, config, level, 1.0 / tick_rate};
    const uint32_t pressed = input->buttons & ~hero->buttons;
    steer(&job, way_asked(&job, input->buttons, screen), (input->buttons & PORT_BUTTON_B) != 0);
    if (config->kind != WB_TOP_DOWN) {
        jump_and_fall(&job, (pressed & PORT_BUTTON_A) != 0);
    }
    (level->is_3d ? move3d : move2d)(&job);
    if (pressed & PORT_KEY_NEXT) {
        (level->is_3d ? switch_lock_on : switch_member)(&job);
    }
    fxc_tick_input given = input_for_camera(hero, level->is_3d, input, pressed);
    if (config->kind == WB_PLATFORMER && !hero->airborne && hero->velocity.x == 0) {
        given.peek.y =
            fixed_of(wb_push(input->buttons, PORT_BUTTON_UP, PORT_BUTTON_DOWN) * config->jump);
    }
    hero->buttons = input->buttons;
    hero->placed = false;
    return given;
}
