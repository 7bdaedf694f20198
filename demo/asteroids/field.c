/* The ship, its weapons, the crystal and the clock. */
#include "field.h"

#include "../gfx/palette.h"

#include <string.h>

#define TURN_RATE FXC_DEGREES(11)
#define THRUST_DIVISOR 7
#define DRAG_DIVISOR 16
#define RAM_SPEED 5
#define RAM_TICKS 18
#define RAM_REST_TICKS 45
#define RELOAD_TICKS 7
#define SHOT_SPEED (7 * 256)
#define SHOT_TICKS 22
#define BLAST_REACH 120
#define CRYSTAL_REACH 18
#define CRYSTAL_DISTANCE 330
#define CRYSTAL_MARGIN 60
#define CRYSTAL_POINTS 250
#define CRYSTAL_SECONDS 2
#define MAX_MULTIPLIER 8

static fix16_t within_field(fix16_t value, int32_t margin) {
    const fix16_t low = margin * FXC_ONE;
    const fix16_t high = (FIELD_SIZE - margin) * FXC_ONE;
    value = value < low ? low : value;
    return value > high ? high : value;
}

/* Where the field is too short that way, the crystal goes the other way and stays as far off. */
static fix16_t crystal_along(fix16_t ship, fix16_t direction) {
    const fix16_t wanted = ship + direction * CRYSTAL_DISTANCE;
    const bool fits = wanted == within_field(wanted, CRYSTAL_MARGIN);
    return within_field(fits ? wanted : 2 * ship - wanted, CRYSTAL_MARGIN);
}

static void place_crystal(field_state *field) {
    const fix16_t angle = field_random_below(field, FXC_ONE);
    field->crystal.x = crystal_along(field->ship.position.x, fxc_cos(angle));
    field->crystal.y = crystal_along(field->ship.position.y, fxc_sin(angle));
}

void field_start(field_state *field, uint32_t seed) {
    memset(field, 0, sizeof *field);
    field->random.state = seed;
    field->ship.position = (fxc_vec2){FIELD_SIZE / 2 * FXC_ONE, FIELD_SIZE / 2 * FXC_ONE};
    field->ship.heading = FXC_DEGREES(-90);
    field->ship.facing = (fxc_vec2){0, -FXC_ONE};
    field->ticks_left = FIELD_ROUND_TICKS;
    field_scatter_rocks(field);
    place_crystal(field);
}

int32_t field_multiplier(const field_state *field) {
    const int32_t multiplier = 1 + field->streak / 4;
    return multiplier < MAX_MULTIPLIER ? multiplier : MAX_MULTIPLIER;
}

static void count_down(uint8_t *ticks) {
    *ticks = *ticks > 0 ? *ticks - 1 : 0;
}

static void steer(field_ship *ship, const field_orders *orders) {
    ship->thrusting = orders->steer_x != 0 || orders->steer_y != 0;
    if (!ship->thrusting) {
        return;
    }
    const fix16_t wanted = fxc_atan2(orders->steer_y * FXC_ONE, orders->steer_x * FXC_ONE);
    fix16_t turn = ((wanted - ship->heading + FXC_ONE / 2) & (FXC_ONE - 1)) - FXC_ONE / 2;
    turn = turn < -TURN_RATE ? -TURN_RATE : turn;
    turn = turn > TURN_RATE ? TURN_RATE : turn;
    ship->heading = (ship->heading + turn) & (FXC_ONE - 1);
    ship->facing = (fxc_vec2){fxc_cos(ship->heading), fxc_sin(ship->heading)};
}

static void fly_along(const field_ship *ship, fix16_t facing, fix16_t *velocity,
                      fix16_t *position) {
    if (ship->ram_ticks > 0) {
        *velocity = facing * RAM_SPEED;
    } else {
        *velocity = *velocity * (DRAG_DIVISOR - 1) / DRAG_DIVISOR;
        *velocity += ship->thrusting ? facing / THRUST_DIVISOR : 0;
    }
    const fix16_t wanted = *position + *velocity;
    *position = within_field(wanted, 2 * FIELD_SHIP_RADIUS);
    if (*position != wanted) {
        *velocity = -*velocity / 2;
    }
}

static fxc_vec2 ahead_of(const field_ship *ship, int32_t pixels) {
    return (fxc_vec2){ship->position.x + ship->facing.x * pixels,
                      ship->position.y + ship->facing.y * pixels};
}

static void fly(field_state *field, const field_orders *orders) {
    field_ship *ship = &field->ship;
    count_down(&ship->ram_ticks);
    count_down(&ship->ram_rest_ticks);
    count_down(&ship->stun_ticks);
    steer(ship, orders);
    if (orders->ram && ship->ram_rest_ticks == 0) {
        ship->ram_ticks = RAM_TICKS;
        ship->ram_rest_ticks = RAM_REST_TICKS;
    }
    fly_along(ship, ship->facing.x, &ship->velocity.x, &ship->position.x);
    fly_along(ship, ship->facing.y, &ship->velocity.y, &ship->position.y);

    if (ship->ram_ticks > 0 || (ship->thrusting && (field->tick & 1U))) {
        const fix16_t back =
            ship->heading + FXC_DEGREES(180) + fxc_random_spread(&field->random, FXC_DEGREES(25));
        field_add_spark(field, field_launch(ahead_of(ship, -9), back, 200), FIELD_DUST,
                        ship->ram_ticks > 0 ? GFX_SKY : GFX_ORANGE, 16, 2);
    }
}

static void shoot(field_state *field, bool wanted) {
    field_ship *ship = &field->ship;
    count_down(&ship->reload_ticks);
    for (field_shot *shot = field->shots; shot < field->shots + FIELD_SHOTS; shot++) {
        if (shot->ticks_left > 0) {
            shot->ticks_left--;
            field_drift(&shot->body);
        } else if (wanted && ship->reload_ticks == 0) {
            *shot = (field_shot){field_launch(ahead_of(ship, 12), ship->heading, SHOT_SPEED),
                                 SHOT_TICKS};
            ship->reload_ticks = RELOAD_TICKS;
            field->events.fired = true;
        }
    }
}

static void blast(field_state *field) {
    const field_body still = {field->ship.position, 0, 0};
    field_blast_rocks(field, BLAST_REACH);
    field_add_spark(field, still, FIELD_RING, GFX_PINK, 16, BLAST_REACH);
    field_add_spark(field, still, FIELD_RING, GFX_VIOLET, 22, BLAST_REACH);
    field->ship.charge = 0;
    field->events.blasted = true;
}

static void collect_crystal(field_state *field) {
    field->crystals++;
    field->score += CRYSTAL_POINTS * field_multiplier(field);
    field->ticks_left += CRYSTAL_SECONDS * DEMO_TICK_RATE;
    field_scatter_dust(field, field->crystal, GFX_LIME, 16);
    field_add_spark(field, (field_body){field->crystal, 0, 0}, FIELD_RING, GFX_LIME, 18, 44);
    field_add_spark(field, (field_body){field->crystal, 0, -400}, FIELD_SECONDS, GFX_LIME, 45,
                    CRYSTAL_SECONDS);
    place_crystal(field);
}

void field_tick(field_state *field, const field_orders *orders) {
    static const field_orders none = {0};
    const bool playing = field->ticks_left > 0;
    orders = playing ? orders : &none;
    field->events = (field_events){0};
    field->tick++;

    field_move_sparks(field);
    fly(field, orders);
    shoot(field, orders->fire);
    if (orders->blast && field->ship.charge == FIELD_BLAST_CHARGE) {
        blast(field);
    }
    field_move_rocks(field);
    if (playing && field_near(field->ship.position, field->crystal, CRYSTAL_REACH)) {
        collect_crystal(field);
    }

    count_down(&field->streak_ticks);
    field->streak = field->streak_ticks > 0 ? field->streak : 0;
    if (field->ticks_left > -FIELD_ROUND_TICKS) {
        field->ticks_left--;
    }
}
