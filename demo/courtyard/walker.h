/* A character who walks and jumps. To the world, and to the other walker, it is an upright box. */
#ifndef DEMO_COURTYARD_WALKER_H
#define DEMO_COURTYARD_WALKER_H

#include "yard.h"

#define WALKER_COUNT 2

/** The box leaves the spring arm room at the chest and at the eyes, wherever a walker goes. */
#define WALKER_HALF_WIDTH YARD_CM(35)
#define WALKER_HEIGHT YARD_CM(190)
#define WALKER_EYE_HEIGHT YARD_CM(160)

/** Metres a tick. */
#define WALKER_SPEED YARD_CM(9)

typedef struct walker_state {
    /** The feet, and their move in a tick. */
    yard_point position, velocity;
    /** Turns: the yaw, and the place in the cycle of two paces. */
    fix16_t facing, stride;
    bool airborne;
} walker_state;

typedef struct walker_orders {
    /** Along the ground, up to 1 long. */
    fxc_vec3 move;
    bool jump;
} walker_orders;

yard_box walker_box(const walker_state *walker);

void walker_tick(walker_state *walker, const walker_orders *orders, const walker_state *bystander);

#endif
