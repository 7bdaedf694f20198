/* The spring arm keeps the eye out of walls. The game says how far a sphere can travel: here,
 * through a list of boxes. Copy all that is above main. */
#include "check.h"

typedef struct box {
    fxc_vec3 low, high;
} box;

typedef struct level {
    const box *boxes;
    int count;
} level;

/* The stretch of a ray that is between a box's faces on every axis so far. */
typedef struct stretch {
    fix16_t enters, leaves;
} stretch;

static void clip(stretch *inside, fix16_t origin, fix16_t direction, fix16_t low, fix16_t high) {
    if (direction != 0) {
        const fix16_t to_low = fxc_div(low - origin, direction);
        const fix16_t to_high = fxc_div(high - origin, direction);
        inside->enters = fix16_max(inside->enters, fix16_min(to_low, to_high));
        inside->leaves = fix16_min(inside->leaves, fix16_max(to_low, to_high));
    } else if (origin <= low || origin >= high) {
        inside->leaves = 0;
    }
}

/* A box grown by the radius stops the sphere's centre, a little early at its corners. The level
 * must be under 32,768 units across. */
static fix16_t sweep(void *context, const fxc_ray3d *ray, fix16_t length, fix16_t radius) {
    const level *world = context;
    const fxc_vec3 from = ray->origin;
    const fxc_vec3 way = ray->direction;
    for (const box *b = world->boxes; b < world->boxes + world->count; b++) {
        stretch inside = {0, length};
        clip(&inside, from.x, way.x, b->low.x - radius, b->high.x + radius);
        clip(&inside, from.y, way.y, b->low.y - radius, b->high.y + radius);
        clip(&inside, from.z, way.z, b->low.z - radius, b->high.z + radius);
        if (inside.enters < inside.leaves) {
            length = inside.enters;
        }
    }
    return length;
}

static const box BOXES[] = {
    {FXC_VEC3(-50, -1, -50), FXC_VEC3(50, 0, 50)}, /* the floor */
    {FXC_VEC3(1, 0, 1), FXC_VEC3(2, 4, 2)},        /* a pillar, which the arm passes */
    {FXC_VEC3(-1, 0, 3), FXC_VEC3(1, 4, 4)},       /* a door behind the hero */
};

int main(void) {
    fxc_camera3d_config config = FXC_CAMERA3D_ORBIT(240, 240, 50);
    config.boom.pitch = 0;
    config.boom.half_life = 0;
    fxc_camera3d camera;
    check(fxc_camera3d_init(&camera, &config));

    const fxc_subject3d hero = {.position = {0, 0, 0}};
    level world = {BOXES, 0};
    const fxc_collider3d walls = {sweep, &world};
    for (int tick = 0; tick <= 12; tick++) {
        world.count = tick == 1 ? 3 : 2; /* The door shuts for one tick. */
        const fxc_input3d look = {.pitch = tick == 12 ? FXC_DEGREES(30) : 0};
        const fxc_vec3 eye = fxc_camera3d_step(&camera, &hero, &look, &walls).eye;
        if (tick <= 1 || tick >= 11) {
            printf("tick %d: y %.2f, z %.2f\n", tick, fix16_to_dbl(eye.y), fix16_to_dbl(eye.z));
        }
    }
}

/* The arm shortens at once, to just over its radius of 0.25 from the door, and grows half way back
 * in 0.2 s. Looking up then lowers the eye, until it is as far above the floor.
 * Prints:
 *   tick 0: y 1.20, z 6.00
 *   tick 1: y 1.20, z 2.74
 *   tick 11: y 1.20, z 4.37
 *   tick 12: y 0.26, z 1.64
 */
