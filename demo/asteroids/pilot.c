/* Flies the tour with the same buttons as a player: at the rocks on its way to each crystal. */
#include "asteroids.h"

#define HUNT_RANGE 100
#define RAM_RANGE 48
#define CRYSTAL_FIRST_RANGE 110

/* Once, it stops fighting and flies into a rock, to show the force shake at full strength. */
#define RECKLESS_FROM 130
#define RECKLESS_UNTIL 215

static const field_rock *nearest_rock_ahead(const field_state *field, int32_t *nearest) {
    const field_rock *target = NULL;
    const fxc_vec2 ship = field->ship.position;
    const int32_t course_x = (field->crystal.x - ship.x) / FXC_ONE;
    const int32_t course_y = (field->crystal.y - ship.y) / FXC_ONE;
    for (const field_rock *rock = field->rocks; rock < field->rocks + FIELD_ROCKS; rock++) {
        const int32_t x = (rock->body.position.x - ship.x) / FXC_ONE;
        const int32_t y = (rock->body.position.y - ship.y) / FXC_ONE;
        if (rock->size > FIELD_SMALL && x * x + y * y < *nearest &&
            x * course_x + y * course_y > 0) {
            *nearest = x * x + y * y;
            target = rock;
        }
    }
    return target;
}

static uint32_t pad_towards(fxc_vec2 from, fxc_vec2 to) {
    static const uint8_t octants[] = {
        PORT_BUTTON_RIGHT, PORT_BUTTON_RIGHT | PORT_BUTTON_DOWN,
        PORT_BUTTON_DOWN,  PORT_BUTTON_DOWN | PORT_BUTTON_LEFT,
        PORT_BUTTON_LEFT,  PORT_BUTTON_LEFT | PORT_BUTTON_UP,
        PORT_BUTTON_UP,    PORT_BUTTON_UP | PORT_BUTTON_RIGHT,
    };
    const uint32_t angle = (uint32_t)fxc_atan2(to.y - from.y, to.x - from.x);
    return octants[(angle + FXC_ONE / 16) / (FXC_ONE / 8) % 8];
}

port_input asteroids_pilot(const field_state *field) {
    const field_ship *ship = &field->ship;
    int32_t range_squared = HUNT_RANGE * HUNT_RANGE;
    const field_rock *rock = nearest_rock_ahead(field, &range_squared);
    const bool hunting = rock && !field_near(ship->position, field->crystal, CRYSTAL_FIRST_RANGE);
    uint32_t buttons = pad_towards(ship->position, hunting ? rock->body.position : field->crystal);

    if (field->tick >= RECKLESS_FROM && field->tick < RECKLESS_UNTIL) {
        return (port_input){.buttons = buttons};
    }
    buttons |= rock ? PORT_BUTTON_A : 0;
    buttons |= hunting && range_squared < RAM_RANGE * RAM_RANGE ? PORT_BUTTON_B : 0;
    buttons |= hunting && ship->charge == FIELD_BLAST_CHARGE ? PORT_BUTTON_X : 0;
    return (port_input){.buttons = buttons};
}
