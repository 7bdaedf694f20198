#include "fixcam/shot2d.h"

#include "2d/lens.h"

static const fxc_rect open_bounds = {FXC_OPEN_LOW, FXC_OPEN_LOW, FXC_OPEN_HIGH, FXC_OPEN_HIGH};

FXC_HOT fxc_shot2d fxc_shot2d_at(fxc_vec2 center, fix16_t zoom) {
    return (fxc_shot2d){.center = center, .subject = center, .zoom = zoom, .bounds = open_bounds};
}

FXC_HOT static void blend_point(fxc_vec2 *point, const fxc_vec2 *to, fix16_t share) {
    point->x = fxc_lerp(point->x, to->x, share);
    point->y = fxc_lerp(point->y, to->y, share);
}

FXC_HOT fxc_shot2d fxc_shot2d_blend(const fxc_shot2d *from, const fxc_shot2d *to, fix16_t share) {
    fxc_shot2d shot = share < FXC_ONE ? *from : *to;
    if (share <= 0 || share >= FXC_ONE) {
        return shot;
    }
    shot.cut = from->cut || to->cut;
    shot.steady_x = from->steady_x == to->steady_x ? to->steady_x : FXC_STEADY_GOAL;
    shot.steady_y = from->steady_y == to->steady_y ? to->steady_y : FXC_STEADY_GOAL;
    blend_point(&shot.center, &to->center, share);
    blend_point(&shot.lag, &to->lag, share);
    blend_point(&shot.subject, &to->subject, share);
    shot.zoom = fxc_lerp(from->zoom, to->zoom, share);
    shot.roll = fxc_blend_roll(from->roll, to->roll, share);

    const fxc_rect *const first = from->bounded ? &from->bounds : &open_bounds;
    const fxc_rect *const last = to->bounded ? &to->bounds : &open_bounds;
    shot.bounded = from->bounded || to->bounded;
    shot.bounds.left = fxc_lerp(first->left, last->left, share);
    shot.bounds.top = fxc_lerp(first->top, last->top, share);
    shot.bounds.right = fxc_lerp(first->right, last->right, share);
    shot.bounds.bottom = fxc_lerp(first->bottom, last->bottom, share);
    return shot;
}

void fxc_shot2d_shift(fxc_shot2d *shot, fxc_vec2 delta) {
    fxc_vec2_shift(&shot->center, delta);
    fxc_vec2_shift(&shot->subject, delta);
    fxc_rect_shift(&shot->bounds, delta);
}
