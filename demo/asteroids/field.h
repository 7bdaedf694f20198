/* The rules of the asteroid game, which know nothing of the camera or the screen. */
#ifndef DEMO_ASTEROIDS_FIELD_H
#define DEMO_ASTEROIDS_FIELD_H

#include "../scene.h"
#include "fixcam/math.h"

/** Pixels along each side: six screens. */
#define FIELD_SIZE (6 * PORT_WIDTH)
#define FIELD_ROCKS 224
#define FIELD_SHOTS 10
#define FIELD_SPARKS 96
#define FIELD_ROUND_TICKS (60 * DEMO_TICK_RATE)
#define FIELD_BLAST_CHARGE 12
#define FIELD_SHIP_RADIUS 6

/** Anything that drifts. Its velocity is in 256ths of a pixel a tick. */
typedef struct field_body {
    fxc_vec2 position;
    int16_t speed_x, speed_y;
} field_body;

enum field_rock_size { FIELD_NO_ROCK, FIELD_SMALL, FIELD_MEDIUM, FIELD_LARGE };

typedef struct field_rock {
    field_body body;
    uint16_t angle;
    int16_t spin;
    uint8_t size, hits_left, flash_ticks;
    /** Picks its outline and its colour. */
    uint8_t look;
} field_rock;

typedef struct field_shot {
    field_body body;
    uint8_t ticks_left;
} field_shot;

enum field_spark_kind { FIELD_DUST, FIELD_FIREBALL, FIELD_RING, FIELD_POINTS, FIELD_SECONDS };

typedef struct field_spark {
    field_body body;
    uint8_t kind, hue, ticks_left, life;
    /** A radius in pixels, or the number to show. */
    int16_t value;
} field_spark;

typedef struct field_ship {
    fxc_vec2 position, velocity;
    /** The heading as an angle and as a unit vector. */
    fix16_t heading;
    fxc_vec2 facing;
    bool thrusting;
    uint8_t reload_ticks, ram_ticks, ram_rest_ticks, stun_ticks;
    /** Rocks broken since the last blast, up to `FIELD_BLAST_CHARGE`. */
    uint8_t charge;
} field_ship;

/** What happened in one tick, for the camera to react to. */
typedef struct field_events {
    bool fired, crashed, smashed, blasted;
    /** The size of the largest rock that broke. */
    uint8_t broke;
} field_events;

typedef struct field_state {
    fxc_random random;
    field_ship ship;
    field_rock rocks[FIELD_ROCKS];
    field_shot shots[FIELD_SHOTS];
    field_spark sparks[FIELD_SPARKS];
    uint32_t next_spark;
    fxc_vec2 crystal;
    uint32_t tick;
    /** The round is over from 0 down. */
    int32_t ticks_left;
    int32_t score, crystals;
    /** Rocks broken in quick succession, and the time left to add to them. */
    uint8_t streak, streak_ticks;
    field_events events;
} field_state;

typedef struct field_orders {
    /** -1, 0 or 1 on each axis. */
    int32_t steer_x, steer_y;
    bool fire, ram, blast;
} field_orders;

void field_start(field_state *field, uint32_t seed);
void field_tick(field_state *field, const field_orders *orders);

/** What the streak multiplies points by. */
int32_t field_multiplier(const field_state *field);

/* Shared by the files of the rules. */

static inline int32_t field_rock_radius(const field_rock *rock) {
    static const uint8_t radii[] = {0, 7, 13, 22};
    return radii[rock->size];
}

static inline void field_drift(field_body *body) {
    body->position.x += body->speed_x * 256;
    body->position.y += body->speed_y * 256;
}

/** Whether two places are less than `reach` whole pixels apart. */
static inline bool field_near(fxc_vec2 a, fxc_vec2 b, int32_t reach) {
    const int32_t x = (a.x - b.x) / FXC_ONE;
    const int32_t y = (a.y - b.y) / FXC_ONE;
    return x * x + y * y < reach * reach;
}

/** A body at `position` that heads along `angle`, at `speed` 256ths of a pixel a tick. */
field_body field_launch(fxc_vec2 position, fix16_t angle, int32_t speed);

/** From 0 up to, but without, `limit`, which is at most 65536. */
int32_t field_random_below(field_state *field, int32_t limit);

void field_add_spark(field_state *field, field_body body, uint8_t kind, uint8_t hue, uint8_t life,
                     int32_t value);
/** Takes in the numbers nearby, which would otherwise be drawn over one another. */
void field_show_points(field_state *field, field_body body, uint8_t hue, int32_t points);
void field_scatter_dust(field_state *field, fxc_vec2 position, uint8_t hue, int32_t count);
void field_move_sparks(field_state *field);

uint8_t field_rock_hue(const field_rock *rock);
void field_scatter_rocks(field_state *field);
/** Moves the rocks, and lets the ship and its shots hit them. */
void field_move_rocks(field_state *field);
void field_blast_rocks(field_state *field, int32_t reach);

#endif
