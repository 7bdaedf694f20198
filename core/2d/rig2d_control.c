/* What a game can ask of a rig between steps. */
#include "2d/lens.h"
#include "2d/rig2d.h"
#include "motion/follower.h"
#include "motion/ground_lock.h"
#include "motion/look_ahead.h"

void fxc_rig2d_cut(fxc_rig2d *rig) {
    rig->cut = true;
    rig->placed = false;
}

void fxc_rig2d_cut_to(fxc_rig2d *rig, fxc_vec2 center) {
    rig->zoom = rig->zoom_goal;
    rig->roll = rig->roll_goal;
    fxc_follower_place(&rig->axes[0].follower, center.x);
    fxc_follower_place(&rig->axes[1].follower, center.y);
    rig->axes[0].subject = center.x; /* or a subject that comes later would seem to race there */
    rig->axes[1].subject = center.y;
    fxc_rig2d_refit(rig);
    fxc_look_ahead_reset(&rig->look_ahead);
    fxc_ground_lock_reset(&rig->ground_lock);
    rig->cut = true;
    rig->placed = true;
}

static void shift_rig_axis(fxc_rig2d_axis *axis, fix16_t delta) {
    fxc_follower_shift(&axis->follower, delta);
    axis->subject = fxc_add(axis->subject, delta);
}

void fxc_rig2d_shift(fxc_rig2d *rig, fxc_vec2 delta) {
    shift_rig_axis(&rig->axes[0], delta.x);
    shift_rig_axis(&rig->axes[1], delta.y);
    fxc_ground_lock_shift(&rig->ground_lock, fxc_sub(0, delta.y));
    if (!rig->pinned) {
        fxc_rect_shift(&rig->bounds, delta);
    }
    fxc_rig2d_refit(rig);
}

fxc_status fxc_rig2d_set_bounds(fxc_rig2d *rig, const fxc_rect *bounds) {
    if (bounds != NULL && !fxc_is_rect(bounds)) {
        return FXC_ERROR_BOUNDS_INVERTED;
    }
    rig->bounds = *(bounds != NULL ? bounds : &fxc_open_bounds);
    rig->bounded = bounds != NULL;
    rig->in_room = false;
    fxc_rig2d_refit(rig);
    return FXC_OK;
}

FXC_HOT fxc_status fxc_rig2d_set_zoom(fxc_rig2d *rig, fix16_t zoom) {
    if (!fxc_is_zoom(zoom)) {
        return FXC_ERROR_ZOOM;
    }
    rig->zoom_goal = zoom;
    rig->axes[0].pivot = rig->axes[0].place;
    rig->axes[1].pivot = rig->axes[1].place;
    return FXC_OK;
}

fxc_status fxc_rig2d_zoom_at(fxc_rig2d *rig, fix16_t zoom, fxc_vec2 screen_point) {
    if (!fxc_in_range(screen_point.x, 0, FXC_ONE) || !fxc_in_range(screen_point.y, 0, FXC_ONE)) {
        return FXC_ERROR_SCREEN_POINT;
    }
    const fxc_status status = fxc_rig2d_set_zoom(rig, zoom);
    if (status == FXC_OK) {
        rig->axes[0].pivot = fxc_rig2d_place(&rig->axes[0], screen_point.x);
        rig->axes[1].pivot = fxc_rig2d_place(&rig->axes[1], screen_point.y);
    }
    return status;
}

void fxc_rig2d_set_roll(fxc_rig2d *rig, fix16_t roll) {
    rig->roll_goal = (int16_t)fxc_wrap_angle(roll);
}

static void set_edges(fxc_rect *rect, size_t axis, fix16_t middle, fix16_t reach) {
    *fxc_axis_of(rect, axis) = fxc_sub(middle, reach);
    *fxc_axis_of(rect, axis + 2) = fxc_add(middle, reach);
}

fxc_zones2d fxc_rig2d_zones(const fxc_rig2d *rig) {
    fxc_zones2d zones;
    zones.hard_limits = fxc_open_bounds;
    zones.look_ahead = rig->look_ahead.offset;
    for (size_t i = 0; i < 2; i++) {
        const fxc_rig2d_axis *const axis = &rig->axes[i];
        const fix16_t place = fxc_add(axis->follower.position, axis->offset);
        *fxc_axis_of(&zones.place, i) = place;
        set_edges(&zones.dead_zone, i, place,
                  axis->scroll_mode != FXC_SCROLL_AUTO ? axis->dead_zone : 0);
        if (axis->reach != 0) {
            set_edges(&zones.hard_limits, i, place, axis->reach);
        }
    }
    return zones;
}
