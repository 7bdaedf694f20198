#include "fixcam/shot2d.h"

#include "2d/lens.h"

FXC_HOT fxc_shot2d fxc_shot2d_at(fxc_vec2 center, fix16_t zoom) {
    return (fxc_shot2d){
        .center = center, .subject = center, .zoom = zoom, .bounds = fxc_open_bounds};
}

FXC_HOT fxc_shot2d fxc_shot2d_blend(const fxc_shot2d *from, const fxc_shot2d *to, fix16_t share) {
    fxc_shot2d shot = share < FXC_ONE ? *from : *to;
    if (share <= 0 || share >= FXC_ONE) {
        return shot;
    }
    shot.cut = from->cut || to->cut;
    shot.steady_x = from->steady_x == to->steady_x ? to->steady_x : FXC_STEADY_GOAL;
    shot.steady_y = from->steady_y == to->steady_y ? to->steady_y : FXC_STEADY_GOAL;
    fxc_lerp_axes(&shot.center, &from->center, &to->center, 2, share);
    fxc_lerp_axes(&shot.lag, &from->lag, &to->lag, 2, share);
    fxc_lerp_axes(&shot.subject, &from->subject, &to->subject, 2, share);
    shot.zoom = fxc_lerp(from->zoom, to->zoom, share);
    shot.roll = fxc_blend_roll(from->roll, to->roll, share);
    shot.bounded = from->bounded || to->bounded;
    fxc_lerp_axes(&shot.bounds, fxc_shot_bounds(from), fxc_shot_bounds(to), 4, share);
    return shot;
}

void fxc_shot2d_shift(fxc_shot2d *shot, fxc_vec2 delta) {
    fxc_vec2_shift(&shot->center, delta);
    fxc_vec2_shift(&shot->subject, delta);
    fxc_rect_shift(&shot->bounds, delta);
}
