/* Finds the room that the subject is in, and gives the rig its rules. */
#include "fixcam/rooms2d.h"

#include "2d/rig.h"
#include "2d/shot.h"
#include "level/level2d.h"
#include "level/slide2d.h"
#include "motion/time.h"
#include "setup/setup.h"

#define MAX_SLIDE_TIME (10 * FXC_ONE)

static fxc_status check_room(const fxc_room2d *room) {
    if (!fxc_is_rect(&room->area) || (room->has_bounds && !fxc_is_rect(&room->bounds))) {
        return FXC_ERROR_BOUNDS_INVERTED;
    }
    if (room->zoom != 0 && !fxc_is_zoom(room->zoom)) {
        return FXC_ERROR_ZOOM;
    }
    if (!fxc_in_range(room->slide_time, 0, MAX_SLIDE_TIME)) {
        return FXC_ERROR_DURATION;
    }
    const fxc_outline2d *const outline = room->outline;
    if (outline == NULL) {
        return FXC_OK;
    }
    return outline->check_ != NULL ? outline->check_(outline) : FXC_ERROR_NULL;
}

static bool is_screen_size(fix16_t size) {
    return size == 0 || size >= FXC_ONE;
}

static fxc_status check_rooms(const fxc_rooms2d_config *config) {
    if (config == NULL || config->rooms == NULL) {
        return FXC_ERROR_NULL;
    }
    if (!fxc_is_tick_rate(config->tick_rate)) {
        return FXC_ERROR_TICK_RATE;
    }
    if (config->room_count == 0 || config->room_count > INT16_MAX || config->hysteresis < 0 ||
        config->slide_speed < 0 || !is_screen_size(config->screen_width) ||
        !is_screen_size(config->screen_height)) {
        return FXC_ERROR_ROOMS;
    }
    if (!fxc_in_range(config->slide_time, 0, MAX_SLIDE_TIME)) {
        return FXC_ERROR_DURATION;
    }
    fxc_status status = config->ease < FXC_EASE_COUNT ? FXC_OK : FXC_ERROR_EASE;
    for (size_t i = 0; i < config->room_count && status == FXC_OK; i++) {
        status = check_room(&config->rooms[i]);
    }
    return status;
}

static void take_rooms(fxc_rooms2d *rooms, const fxc_rooms2d_config *config) {
    if (rooms->list != config->rooms || rooms->current >= (int32_t)config->room_count) {
        rooms->current = FXC_NO_ROOM;
    }
    if (rooms->current == FXC_NO_ROOM || rooms->screen.x != config->screen_width ||
        rooms->screen.y != config->screen_height || rooms->hysteresis != config->hysteresis) {
        rooms->stay.right = INT32_MIN; /* which holds nothing */
    }
    rooms->gap.right = INT32_MIN;
    rooms->list = config->rooms;
    rooms->count = (int16_t)config->room_count;
    rooms->fitted.tick_rate = (uint8_t)config->tick_rate;
    fxc_slide2d_tune(&rooms->slide, config);
    rooms->screen = (fxc_vec2){config->screen_width, config->screen_height};
    rooms->hysteresis = config->hysteresis;
}

fxc_status fxc_rooms2d_configure(fxc_rooms2d *rooms, const fxc_rooms2d_config *config) {
    const fxc_status status = rooms != NULL ? check_rooms(config) : FXC_ERROR_NULL;
    if (status == FXC_OK) {
        take_rooms(rooms, config);
    }
    return status;
}

fxc_status fxc_rooms2d_init(fxc_rooms2d *rooms, const fxc_rooms2d_config *config) {
    const fxc_status status = rooms != NULL ? check_rooms(config) : FXC_ERROR_NULL;
    if (status == FXC_OK) {
        fxc_clear(rooms, sizeof *rooms);
        take_rooms(rooms, config);
    }
    return status;
}

FXC_MERGED bool rect_holds(const fxc_rect *rect, const fxc_vec2 *point) {
    return point->x >= rect->left && point->x < rect->right && point->y >= rect->top &&
           point->y < rect->bottom;
}

FXC_APART void grow_rect(fxc_rect *grown, const fxc_rect *rect, fix16_t margin) {
    for (size_t side = 0; side < 4; side++) {
        *fxc_axis_of(grown, side) = fxc_add(fxc_on_axis(rect, side), side < 2 ? -margin : margin);
    }
}

FXC_MERGED bool outline_holds(const fxc_room2d *room, const fxc_vec2 *point, fix16_t margin) {
    return room->outline == NULL || room->outline->holds_(room->outline, *point, margin);
}

/* The first room that holds the point. If none does, it notes how far the nearest is, so that the
 * next ticks need not search again. */
FXC_APART int32_t search_rooms(fxc_rooms2d *rooms, const fxc_vec2 *point) {
    for (int32_t i = 0; i < rooms->count; i++) {
        if (rect_holds(&rooms->list[i].area, point) && outline_holds(&rooms->list[i], point, 0)) {
            return i;
        }
    }
    fix16_t nearest = INT32_MAX;
    for (int32_t i = 0; i < rooms->count; i++) {
        fix16_t distance = 0;
        for (size_t axis = 0; axis < 2; axis++) {
            const fxc_range area = fxc_edges(&rooms->list[i].area, axis);
            const fix16_t at = fxc_on_axis(point, axis);
            distance =
                fxc_max(distance, at < area.low ? fxc_sub(area.low, at) : fxc_sub(at, area.high));
        }
        nearest = fxc_min(nearest, distance);
    }
    grow_rect(&rooms->gap, &(fxc_rect){point->x, point->y, point->x, point->y}, nearest);
    return FXC_NO_ROOM;
}

/* Narrows the room's area and bounds on one axis to the screen that holds `at`. The last screen of
 * a room that is no whole number of them overlaps the one before. */
FXC_APART void flip_to_screen(fxc_rect *area, fxc_rect *bounds, size_t axis, fix16_t at,
                              fix16_t size) {
    const fxc_range room = fxc_edges(area, axis);
    const fix16_t inside = fxc_clamp(at, room.low, room.high - 1);
    const uint32_t way = (uint32_t)inside - (uint32_t)room.low;
    const fix16_t past_edge = (fix16_t)(way - fxc_quotient(way, (uint32_t)size) * (uint32_t)size);
    const fix16_t last = fxc_min(fxc_add(inside - past_edge, size), room.high);
    *fxc_axis_of(area, axis) = inside - past_edge;
    *fxc_axis_of(bounds, axis) = fxc_max(fxc_sub(last, size), room.low);
    *fxc_axis_of(area, axis + 2) = *fxc_axis_of(bounds, axis + 2) = last;
}

FXC_APART void enter_room(fxc_rooms2d *rooms, int32_t index, const fxc_vec2 *point) {
    const fxc_room2d *const room = &rooms->list[index];
    fxc_rect area = room->area;
    rooms->rules.bounds = *(room->has_bounds ? &room->bounds : &room->area);
    for (size_t axis = 0; axis < 2; axis++) {
        const fxc_range stay = fxc_edges(&rooms->stay, axis);
        fix16_t at = fxc_on_axis(point, axis);
        if (index == rooms->current && rooms->stay.right != INT32_MIN && at >= stay.low &&
            at < stay.high) {
            at = fxc_add(stay.low, rooms->hysteresis); /* this axis keeps its screen */
        }
        if (fxc_on_axis(&rooms->screen, axis) != 0) {
            flip_to_screen(&area, &rooms->rules.bounds, axis, at,
                           fxc_on_axis(&rooms->screen, axis));
        }
    }
    if (!rooms->fitted.placed) { /* the room that it leaves has no outline */
        rooms->fitted.stop = rooms->fitted.center;
    }
    rooms->fitted.placed = rooms->fitted.placed && index == rooms->current;
    rooms->current = (int16_t)index;
    fxc_rect_shift(&rooms->rules.bounds, rooms->origin);
    grow_rect(&rooms->stay, &area, rooms->hysteresis);
}

/* Returns whether a subject that has left its screen or its gap is now in another room or screen.
 */
FXC_APART bool change_room(fxc_rooms2d *rooms, const fxc_vec2 *point, bool cut) {
    const int32_t left = rooms->current;
    const fxc_rect left_bounds = rooms->rules.bounds;
    bool stays = false;
    if (cut) {
        rooms->stay.right = INT32_MIN;
    } else if (left != FXC_NO_ROOM) {
        fxc_rect area;
        grow_rect(&area, &rooms->list[left].area, rooms->hysteresis);
        stays =
            rect_holds(&area, point) && outline_holds(&rooms->list[left], point, rooms->hysteresis);
    }
    const int32_t found = stays ? left : search_rooms(rooms, point);
    if (found == FXC_NO_ROOM) {
        return false;
    }
    enter_room(rooms, found, point);
    return found != left || !fxc_same_rect(&left_bounds, &rooms->rules.bounds);
}

FXC_APART bool find_room(fxc_rooms2d *rooms, const fxc_vec2 *position, bool cut) {
    const fxc_vec2 point = {fxc_sub(position->x, rooms->origin.x),
                            fxc_sub(position->y, rooms->origin.y)};
    const bool stays = rect_holds(&rooms->stay, &point) &&
                       outline_holds(&rooms->list[rooms->current], &point, rooms->hysteresis);
    return (cut || !(stays || rect_holds(&rooms->gap, &point))) && change_room(rooms, &point, cut);
}

FXC_MERGED const fxc_rules2d *room_rules(fxc_rooms2d *rooms, const fxc_subject2d *subject,
                                         bool entered) {
    const fxc_rules2d *const subjects = subject != NULL ? subject->rules : NULL;
    if (rooms->current == FXC_NO_ROOM) {
        return subjects;
    }
    fxc_rules2d *const rules = &rooms->rules;
    const bool zoomed = rules->override_count != 0;
    rooms->zoom.setting = FXC_OVERRIDE_ZOOM;
    rooms->zoom.value = rooms->list[rooms->current].zoom;
    rules->weight = FXC_ONE;
    rules->bounds_mode = FXC_BOUNDS_REPLACE;
    rules->overrides = &rooms->zoom;
    rules->override_count = rooms->zoom.value != 0;
    rules->zoom_at_once = entered && (zoomed || rules->override_count != 0);
    rules->next = subjects;
    return rules;
}

FXC_MERGED void fit_to_outline(fxc_rooms2d *rooms, const fxc_rig2d *rig, fxc_shot2d *shot) {
    if (rooms->current != FXC_NO_ROOM && rooms->list[rooms->current].outline != NULL) {
        const fxc_outline2d *const outline = rooms->list[rooms->current].outline;
        rooms->fitted.cap = fxc_rig2d_cap(rig);
        rooms->fitted.peek = fxc_rig2d_peek(rig);
        outline->fit_(outline, &rooms->fitted, &rooms->rules.bounds, rooms->origin, shot);
    }
}

/* In a shaped room a shot's bounds are close round its view, which may yet be free to go on. */
FXC_APART void cross_to_room(fxc_rooms2d *rooms, fxc_rig2d *rig) {
    const fxc_room2d *const room = &rooms->list[rooms->current];
    const fxc_vec2 free_way = {fxc_sub(rooms->fitted.stop.x, rooms->fitted.center.x),
                               fxc_sub(rooms->fitted.stop.y, rooms->fitted.center.y)};
    if (room->cut || !fxc_slide2d_start(&rooms->slide, rig, room->slide_time, free_way)) {
        fxc_rig2d_cut(rig);
    }
}

FXC_HOT const fxc_rules2d *fxc_rooms2d_begin_step(fxc_rooms2d *rooms, fxc_rig2d *rig,
                                                  const fxc_subject2d *subject) {
    const bool entered =
        subject != NULL && find_room(rooms, &subject->position, fxc_rig2d_will_cut(rig));
    if (subject != NULL) {
        rooms->fitted.airborne = subject->airborne;
    }
    rooms->fitted.spread = subject != NULL ? subject->spread_ : NULL;
    if (entered && !fxc_rig2d_will_cut(rig)) {
        cross_to_room(rooms, rig);
    }
    return room_rules(rooms, subject, entered);
}

FXC_HOT void fxc_rooms2d_end_step(fxc_rooms2d *rooms, const fxc_rig2d *rig, fxc_shot2d *shot) {
    fit_to_outline(rooms, rig, shot);
    fxc_slide2d_step(&rooms->slide, rig, shot);
}

FXC_HOT fxc_shot2d fxc_rooms2d_step(fxc_rooms2d *rooms, fxc_rig2d *rig,
                                    const fxc_subject2d *subject) {
    fxc_shot2d shot;
    fxc_rig2d_advance(rig, subject, fxc_rooms2d_begin_step(rooms, rig, subject), &shot);
    fxc_rooms2d_end_step(rooms, rig, &shot);
    return fxc_shot2d_value(&shot);
}

int32_t fxc_rooms2d_current(const fxc_rooms2d *rooms) {
    return rooms->current;
}

FXC_HOT bool fxc_rooms2d_sliding(const fxc_rooms2d *rooms) {
    return fxc_slide2d_is_running(&rooms->slide);
}

void fxc_rooms2d_shift(fxc_rooms2d *rooms, fxc_vec2 delta) {
    fxc_add_axes(&rooms->origin, &delta, 2);
    fxc_rect_shift(&rooms->rules.bounds, delta);
    fxc_slide2d_shift(&rooms->slide, delta);
}
