#include "walker.h"

/* A jump rises a little over a metre. */
#define JUMP_SPEED YARD_CM(14)
#define GRAVITY (FXC_ONE * 85 / 10000)
#define ACCELERATION (WALKER_SPEED / 6)
#define TURN_SPEED FXC_DEGREES(14)
#define HIGHEST_STEP YARD_CM(30)
#define STRIDES_A_METRE (FXC_ONE * 4 / 10)

yard_box walker_box(const walker_state *walker) {
    const fxc_vec3 feet = walker->position.vec;
    return (yard_box){
        {{feet.x - WALKER_HALF_WIDTH, feet.y, feet.z - WALKER_HALF_WIDTH}},
        {{feet.x + WALKER_HALF_WIDTH, feet.y + WALKER_HEIGHT, feet.z + WALKER_HALF_WIDTH}}};
}

static fix16_t limited(fix16_t value, fix16_t low, fix16_t high) {
    value = value < low ? low : value;
    return value > high ? high : value;
}

/* Moves along one axis until something is in the way. Returns whether it went the whole way. */
static bool slide(walker_state *walker, uint32_t axis, fix16_t distance, const yard_box *other) {
    const yard_box box = walker_box(walker);
    fix16_t back = YARD_FLOOR.box.low.at[axis] - box.low.at[axis];
    fix16_t on = YARD_FLOOR.box.high.at[axis] - box.high.at[axis];
    yard_box swept = box;
    *(distance < 0 ? &swept.low.at[axis] : &swept.high.at[axis]) += distance;
    for (uint32_t i = 0; i <= YARD_BLOCK_COUNT && distance != 0; i++) {
        const yard_box *solid = i < YARD_BLOCK_COUNT ? &YARD_BLOCKS[i].box : other;
        if (yard_overlap(solid, &swept)) {
            back = limited(solid->high.at[axis] - box.low.at[axis], back, 0);
            on = limited(solid->low.at[axis] - box.high.at[axis], 0, on);
        }
    }
    const fix16_t moved = limited(distance, back, on);
    walker->position.at[axis] += moved;
    return moved == distance;
}

/* On the ground it lifts its feet first and puts them down after, which takes stairs both ways. */
static void walk(walker_state *walker, const yard_box *other) {
    const fix16_t floor = walker->position.vec.y;
    if (!walker->airborne) {
        slide(walker, YARD_Y, HIGHEST_STEP, other);
    }
    for (uint32_t axis = YARD_X; axis <= YARD_Z; axis += YARD_Z) {
        if (!slide(walker, axis, walker->velocity.at[axis], other)) {
            walker->velocity.at[axis] = 0;
        }
    }
    if (!walker->airborne &&
        slide(walker, YARD_Y, floor - HIGHEST_STEP - walker->position.vec.y, other)) {
        walker->position.vec.y = floor;
        walker->airborne = true;
    }
}

static void fall(walker_state *walker, const yard_box *other) {
    fix16_t *rise = &walker->velocity.vec.y;
    *rise -= GRAVITY;
    if (!slide(walker, YARD_Y, *rise, other)) {
        walker->airborne = *rise > 0;
        *rise = 0;
    }
}

static void turn_towards(walker_state *walker, fxc_vec3 move) {
    const uint32_t gap = (uint32_t)(fxc_atan2(-move.x, -move.z) - walker->facing + FXC_ONE / 2);
    const fix16_t short_way = (fix16_t)(gap % FXC_ONE) - FXC_ONE / 2;
    walker->facing = (walker->facing + limited(short_way, -TURN_SPEED, TURN_SPEED)) % FXC_ONE;
}

void walker_tick(walker_state *walker, const walker_orders *orders, const walker_state *bystander) {
    const yard_box obstacle = walker_box(bystander);
    fxc_vec3 *velocity = &walker->velocity.vec;
    const fix16_t gap_x = fxc_mul(orders->move.x, WALKER_SPEED) - velocity->x;
    const fix16_t gap_z = fxc_mul(orders->move.z, WALKER_SPEED) - velocity->z;
    const fix16_t gap = fxc_length2(gap_x, gap_z);
    const fix16_t share = gap > ACCELERATION ? fxc_div(ACCELERATION, gap) : FXC_ONE;
    velocity->x += fxc_mul(gap_x, share);
    velocity->z += fxc_mul(gap_z, share);
    if (orders->move.x != 0 || orders->move.z != 0) {
        turn_towards(walker, orders->move);
    }
    if (orders->jump && !walker->airborne) {
        velocity->y = JUMP_SPEED;
        walker->airborne = true;
    }
    walk(walker, &obstacle);
    if (walker->airborne) {
        fall(walker, &obstacle);
    }
    const fix16_t pace = fxc_length2(velocity->x, velocity->z);
    walker->stride = (walker->stride + fxc_mul(pace, STRIDES_A_METRE)) % FXC_ONE;
}
