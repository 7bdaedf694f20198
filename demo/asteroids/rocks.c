/* The rocks: how they drift, split and come back, and what hitting one does. */
#include "../gfx/palette.h"
#include "field.h"

/* The other slots are for the pieces. */
#define ROCKS_AT_LARGE 190
#define CLEAR_AT_START 60
#define OUT_OF_SIGHT 240
#define SHOT_RANGE 220
#define STREAK_TICKS 90
#define STUN_TICKS 40
#define CRASH_SECONDS 2

uint8_t field_rock_hue(const field_rock *rock) {
    static const uint8_t hues[] = {GFX_SLATE, GFX_BROWN, GFX_SLATE, GFX_BRICK};
    return hues[rock->look >> 6];
}

static void add_rock(field_state *field, field_body body, uint8_t size, uint8_t look) {
    for (field_rock *rock = field->rocks; rock < field->rocks + FIELD_ROCKS; rock++) {
        if (rock->size == FIELD_NO_ROCK) {
            *rock = (field_rock){.body = body, .size = size, .hits_left = size, .look = look};
            rock->angle = (uint16_t)field_random_below(field, FXC_ONE);
            rock->spin = (int16_t)((field_random_below(field, 1200) - 600) / size);
            return;
        }
    }
}

/* One draw a statement, here and elsewhere: C leaves the order within an expression open. */
static void try_new_rock(field_state *field, int32_t clearance) {
    fxc_vec2 position;
    position.x = field_random_below(field, FIELD_SIZE) * FXC_ONE;
    position.y = field_random_below(field, FIELD_SIZE) * FXC_ONE;
    const fix16_t angle = field_random_below(field, FXC_ONE);
    const int32_t speed = 20 + field_random_below(field, 90);
    const uint8_t size = (uint8_t)(FIELD_SMALL + field_random_below(field, 3));
    const uint8_t look = (uint8_t)field_random_below(field, 256);
    if (!field_near(position, field->ship.position, clearance)) {
        add_rock(field, field_launch(position, angle, speed), size, look);
    }
}

void field_scatter_rocks(field_state *field) {
    for (int32_t i = 0; i < ROCKS_AT_LARGE; i++) {
        try_new_rock(field, CLEAR_AT_START);
    }
}

static void score_rock(field_state *field, const field_rock *rock, int32_t bonus) {
    const int32_t points = 10 * rock->size * bonus * field_multiplier(field);
    field->score += points;
    field->streak = field->streak < UINT8_MAX ? field->streak + 1 : field->streak;
    field->streak_ticks = STREAK_TICKS;
    field_body above = {rock->body.position, 0, -300};
    above.position.y -= (field_rock_radius(rock) + 6) * FXC_ONE;
    field_show_points(field, above, bonus > 1 ? GFX_SKY : GFX_YELLOW, points);
}

static void shatter(field_state *field, field_rock *slot, int32_t bonus) {
    const field_rock rock = *slot;
    const field_body still = {rock.body.position, 0, 0};
    const int32_t radius = field_rock_radius(&rock);
    slot->size = FIELD_NO_ROCK;
    field_add_spark(field, still, FIELD_FIREBALL, GFX_ORANGE, 12, radius + 2);
    field_add_spark(field, still, FIELD_RING, GFX_ORANGE, 14, 2 * radius + 8);
    field_scatter_dust(field, still.position, field_rock_hue(&rock), 3 * rock.size);
    field_scatter_dust(field, still.position, GFX_YELLOW, 2 + 2 * rock.size);
    score_rock(field, &rock, bonus);
    field->events.broke = rock.size > field->events.broke ? rock.size : field->events.broke;
    if (field->ship.charge < FIELD_BLAST_CHARGE) {
        field->ship.charge++;
    }

    /* The pieces fly to either side of the ship's course, so a ram goes clean through. */
    for (int32_t side = -1; side <= 1 && rock.size > FIELD_SMALL; side += 2) {
        const int32_t spread = FXC_DEGREES(60) + field_random_below(field, FXC_DEGREES(40));
        field_body piece = field_launch(still.position, field->ship.heading + side * spread, 200);
        piece.position.x += piece.speed_x * radius * 256;
        piece.position.y += piece.speed_y * radius * 256;
        add_rock(field, piece, rock.size - 1, (uint8_t)(rock.look ^ (uint8_t)(side + 2)));
    }
}

static void meet_shots(field_state *field, field_rock *rock) {
    for (field_shot *shot = field->shots; shot < field->shots + FIELD_SHOTS; shot++) {
        if (shot->ticks_left == 0 ||
            !field_near(shot->body.position, rock->body.position, field_rock_radius(rock) + 4)) {
            continue;
        }
        shot->ticks_left = 0;
        field_scatter_dust(field, shot->body.position, GFX_TEAL, 3);
        rock->flash_ticks = 2;
        if (--rock->hits_left == 0) {
            shatter(field, rock, 1);
            return;
        }
    }
}

static void crash(field_state *field, const field_rock *rock) {
    field_ship *ship = &field->ship;
    const fix16_t away = fxc_atan2(ship->position.y - rock->body.position.y,
                                   ship->position.x - rock->body.position.x);
    ship->velocity = (fxc_vec2){3 * fxc_cos(away), 3 * fxc_sin(away)};
    ship->stun_ticks = STUN_TICKS;
    field->streak = 0;
    field->ticks_left -= CRASH_SECONDS * DEMO_TICK_RATE;
    field->events.crashed = true;
    field_scatter_dust(field, ship->position, GFX_RED, 10);
    field_add_spark(field, (field_body){ship->position, 0, -400}, FIELD_SECONDS, GFX_RED, 40,
                    -CRASH_SECONDS);
}

static void meet_ship(field_state *field, field_rock *rock) {
    const field_ship *ship = &field->ship;
    const int32_t hull = ship->ram_ticks > 0 ? 2 * FIELD_SHIP_RADIUS : FIELD_SHIP_RADIUS - 2;
    if (!field_near(ship->position, rock->body.position, field_rock_radius(rock) + hull)) {
        return;
    }
    if (ship->ram_ticks > 0) {
        field->events.smashed = true;
        shatter(field, rock, 2);
    } else if (ship->stun_ticks == 0) {
        crash(field, rock);
    }
}

static int16_t turned_inward(fix16_t position, int16_t speed) {
    const bool leaving = speed < 0 ? position < 0 : position > FIELD_SIZE * FXC_ONE;
    return (int16_t)(leaving ? -speed : speed);
}

void field_move_rocks(field_state *field) {
    int32_t count = 0;
    for (field_rock *rock = field->rocks; rock < field->rocks + FIELD_ROCKS; rock++) {
        if (rock->size == FIELD_NO_ROCK) {
            continue;
        }
        count++;
        field_body *body = &rock->body;
        field_drift(body);
        body->speed_x = turned_inward(body->position.x, body->speed_x);
        body->speed_y = turned_inward(body->position.y, body->speed_y);
        rock->angle = (uint16_t)(rock->angle + rock->spin);
        rock->flash_ticks = rock->flash_ticks > 0 ? rock->flash_ticks - 1 : 0;
        if (field->ticks_left > 0 && field_near(body->position, field->ship.position, SHOT_RANGE)) {
            meet_shots(field, rock);
            if (rock->size != FIELD_NO_ROCK) {
                meet_ship(field, rock);
            }
        }
    }
    if (count < ROCKS_AT_LARGE) {
        try_new_rock(field, OUT_OF_SIGHT);
    }
}

void field_blast_rocks(field_state *field, int32_t reach) {
    for (field_rock *rock = field->rocks; rock < field->rocks + FIELD_ROCKS; rock++) {
        if (rock->size != FIELD_NO_ROCK &&
            field_near(rock->body.position, field->ship.position, reach)) {
            /* As the smallest size it leaves no pieces. */
            rock->size = FIELD_SMALL;
            shatter(field, rock, 3);
        }
    }
}
