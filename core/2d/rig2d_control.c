/* What a game can ask of a rig between steps. */
#include "2d/lens.h"
#include "2d/rig2d.h"
#include "motion/follower.h"
#include "motion/ground_lock.h"

void fxc_rig2d_cut(fxc_rig2d *rig) {
    rig->cut = true;
    rig->placed = false;
}

void fxc_rig2d_cut_to(fxc_rig2d *rig, fxc_vec2 center) {
    rig->zoom = rig->zoom_goal;
    rig->roll = rig->roll_goal;
    fxc_follower_place(&rig->x.follower, center.x);
    fxc_follower_place(&rig->y.follower, center.y);
    fxc_rig2d_refit(rig);
    rig->cut = true;
    rig->placed = true;
}

static void shift_rig_axis(fxc_rig2d_axis *axis, fix16_t delta) {
    fxc_follower_shift(&axis->follower, delta);
    axis->subject = fxc_add(axis->subject, delta);
}

void fxc_rig2d_shift(fxc_rig2d *rig, fxc_vec2 delta) {
    shift_rig_axis(&rig->x, delta.x);
    shift_rig_axis(&rig->y, delta.y);
    fxc_ground_lock_shift(&rig->ground_lock, fxc_sub(0, delta.y));
    if (!rig->pinned) {
        fxc_rect_shift(&rig->bounds, delta);
    }
    fxc_rig2d_refit(rig);
}

fxc_status fxc_rig2d_set_bounds(fxc_rig2d *rig, const fxc_rect *bounds) {
    if (bounds != NULL) {
        if (!fxc_is_rect(bounds)) {
            return FXC_ERROR_BOUNDS_INVERTED;
        }
        rig->bounds = *bounds;
    }
    rig->bounded = bounds != NULL;
    fxc_rig2d_refit(rig);
    return FXC_OK;
}

FXC_HOT fxc_status fxc_rig2d_set_zoom(fxc_rig2d *rig, fix16_t zoom) {
    if (!fxc_is_zoom(zoom)) {
        return FXC_ERROR_ZOOM;
    }
    rig->zoom_goal = zoom;
    rig->x.pivot = rig->x.place;
    rig->y.pivot = rig->y.place;
    return FXC_OK;
}

fxc_status fxc_rig2d_zoom_at(fxc_rig2d *rig, fix16_t zoom, fxc_vec2 screen_point) {
    if (!fxc_in_range(screen_point.x, 0, FXC_ONE) || !fxc_in_range(screen_point.y, 0, FXC_ONE)) {
        return FXC_ERROR_SCREEN_POINT;
    }
    const fxc_status status = fxc_rig2d_set_zoom(rig, zoom);
    if (status == FXC_OK) {
        rig->x.pivot = fxc_rig2d_place(&rig->x, screen_point.x);
        rig->y.pivot = fxc_rig2d_place(&rig->y, screen_point.y);
    }
    return status;
}

void fxc_rig2d_set_roll(fxc_rig2d *rig, fix16_t roll) {
    rig->roll_goal = (int16_t)fxc_wrap_angle(roll);
}

static fix16_t limit_edge(fix16_t place, fix16_t reach, fix16_t open) {
    return reach != 0 ? fxc_add(place, reach) : open;
}

fxc_zones2d fxc_rig2d_zones(const fxc_rig2d *rig) {
    const fxc_rig2d_axis *const x = &rig->x;
    const fxc_rig2d_axis *const y = &rig->y;
    const fxc_vec2 place = {fxc_add(x->follower.position, x->offset),
                            fxc_add(y->follower.position, y->offset)};
    return (fxc_zones2d){
        .place = place,
        .dead_zone = {fxc_sub(place.x, x->dead_zone), fxc_sub(place.y, y->dead_zone),
                      fxc_add(place.x, x->dead_zone), fxc_add(place.y, y->dead_zone)},
        .hard_limits = {limit_edge(place.x, -x->reach, FXC_OPEN_LOW),
                        limit_edge(place.y, -y->reach, FXC_OPEN_LOW),
                        limit_edge(place.x, x->reach, FXC_OPEN_HIGH),
                        limit_edge(place.y, y->reach, FXC_OPEN_HIGH)},
        .look_ahead = rig->look_ahead.offset,
    };
}
