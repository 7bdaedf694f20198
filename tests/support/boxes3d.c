#include "support/boxes3d.h"

static void to_box_space(double local[3], const boxes3d *world, fxc_vec3 point) {
    local[0] = real(point.x) - world->origin.x;
    local[1] = real(point.y) - world->origin.y;
    local[2] = real(point.z) - world->origin.z;
}

static double travel_to_box(const box3d *box, const double start[3], const double way[3],
                            double length, double radius) {
    double enter = 0;
    double leave = length;
    for (size_t axis = 0; axis < 3 && enter <= leave; axis++) {
        const double to_low = box->low[axis] - radius - start[axis];
        const double to_high = box->high[axis] + radius - start[axis];
        if (way[axis] != 0) {
            enter = fmax(enter, (way[axis] > 0 ? to_low : to_high) / way[axis]);
            leave = fmin(leave, (way[axis] > 0 ? to_high : to_low) / way[axis]);
        } else if (to_low > 0 || to_high < 0) {
            return length;
        }
    }
    return enter <= leave ? enter : length;
}

fix16_t boxes3d_sweep(void *world, const fxc_ray3d *ray, fix16_t length, fix16_t radius) {
    boxes3d *boxes = world;
    const double way[] = {real(ray->direction.x), real(ray->direction.y), real(ray->direction.z)};
    double start[3];
    double travel = real(length);
    to_box_space(start, boxes, ray->origin);
    for (size_t i = 0; i < boxes->count; i++) {
        travel = travel_to_box(&boxes->boxes[i], start, way, travel, real(radius));
    }
    boxes->sweeps++;
    return (fix16_t)(travel * FXC_ONE);
}

fix16_t boxes3d_raycast(void *world, const fxc_ray3d *ray, fix16_t length) {
    return boxes3d_sweep(world, ray, length, 0);
}

double boxes3d_room(const boxes3d *world, fxc_vec3 point) {
    double local[3];
    double least = INFINITY;
    to_box_space(local, world, point);
    for (const box3d *box = world->boxes; box < world->boxes + world->count; box++) {
        double square = 0;
        for (size_t axis = 0; axis < 3; axis++) {
            const double gap =
                fmax(fmax(box->low[axis] - local[axis], local[axis] - box->high[axis]), 0);
            square += gap * gap;
        }
        least = fmin(least, square);
    }
    return sqrt(least);
}

bool boxes3d_clear_of(const boxes3d *world, const fxc_view3d *view) {
    const double tan_y = tan(real(view->lens.fov) * TURN_RADIANS / 2);
    const double tan_x = tan_y * view->lens.width / view->lens.height;
    const double corner = real(view->lens.near_plane) * sqrt(1 + tan_x * tan_x + tan_y * tan_y);
    return boxes3d_room(world, view->eye) >= corner;
}
