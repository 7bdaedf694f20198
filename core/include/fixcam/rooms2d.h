/* Rooms give a rig the bounds and the zoom of the room that its subject is in, and slide or cut
 * from one to the next:
 *
 *     const fxc_shot2d shot = fxc_rooms2d_step(&rooms, &camera.rig, &hero);
 *     const fxc_view2d view = fxc_camera2d_show(&camera, &shot);
 */
#ifndef FIXCAM_ROOMS2D_H
#define FIXCAM_ROOMS2D_H

#include "ease.h"
#include "outline2d.h"
#include "rig2d.h"

FXC_BEGIN_DECLS

/** `fxc_rooms2d_current` before the subject has been in any room. */
#define FXC_NO_ROOM (-1)

typedef struct fxc_room2d {
    /** The subject enters the room here. Where areas overlap it stays in the room that it is in, or
     *  else enters the first of the list. Outside them all, it keeps the last room. */
    fxc_rect area;
    /** The zoom in this room. 1/16 to 16; 0 keeps the rig's own. */
    fix16_t zoom;
    /** The room is entered by a cut, whatever the slide time. */
    bool cut;
    /** The view is kept within `bounds`, and not within `area`. */
    bool has_bounds;
    fxc_rect bounds;
    /** The room's shape, or null for a rectangle. `area` is then the box around it. The subject
     *  enters only inside the outline, and the view is kept inside it too. */
    const fxc_outline2d *outline;
    /** Seconds for the slide into this room. 0 to 10; 0 takes the config's. */
    fix16_t slide_time;
} fxc_room2d;

/** A room of whole pixels whose area is its bounds, as a constant initialiser. */
#define FXC_ROOM2D(left, top, right, bottom, zoom) \
    { FXC_RECT(left, top, right, bottom), (zoom), false, false, {0, 0, 0, 0}, NULL, 0 }

typedef struct fxc_rooms2d_config {
    /** Steps a second. 15 to 240. */
    uint32_t tick_rate;
    /** A list of 1 to 32767 rooms, which must outlive the state and stay as it is. */
    const fxc_room2d *rooms;
    size_t room_count;
    /** Flips screen by screen: each room is a grid of screens of this size from its top left
     * corner, in world pixels. 1 or more, or by default 0: the axis scrolls. */
    fix16_t screen_width, screen_height;
    /** How far the subject must go beyond a room or a screen to leave it, in world pixels. 0 or
     * more, default 4. */
    fix16_t hysteresis;
    /** Seconds for the slide to the next room. 0 to 10, default 0.5; 0 cuts. Under a scroll cap it
     * takes as long as that needs. */
    fix16_t slide_time;
    /** The slide's `fxc_ease_curve`. Default FXC_EASE_IN_OUT; FXC_EASE_OUT suits a hero who runs
     * on. */
    uint8_t ease;
    /** A slide's mean speed along its longer axis, in world pixels a second, in place of its time.
     *  With a linear curve, 240 at 60 Hz flips by 4 pixels a tick. 0 or more, default 0: off. */
    fix16_t slide_speed;
} fxc_rooms2d_config;

#define FXC_ROOMS2D_DEFAULTS(rooms, room_count, tick_rate) \
    { (tick_rate), (rooms), (room_count), 0, 0, 4 * FXC_ONE, FXC_ONE / 2, FXC_EASE_IN_OUT, 0 }

/** Private. */
typedef struct fxc_slide2d {
    bool has_shown, zoom_is_rigs;
    uint8_t ease, next_ease, tick_rate;
    uint16_t age, span, next_span; /* ticks */
    fix16_t step;                  /* a tick at `slide_speed`, or 0 */
    fxc_vec2 rig_center;           /* in the last tick */
    struct {
        bool bounded, drifts;
        fxc_vec2 center, step;
        fix16_t zoom, zoom_step, rest_zoom, roll;
        fxc_rect bounds;
    } shown;                        /* in the last tick */
    fxc_vec2 coast;                 /* the speed of `from` */
    fix16_t zoom_coast, zoom_limit; /* that of its zoom, and where the zoom was heading */
    fxc_rect heading_for;           /* the bounds that the slide ends in */
    fxc_shot2d from;
} fxc_slide2d;

/** All fields are private. */
typedef struct fxc_rooms2d {
    const fxc_room2d *list;
    int16_t count, current;
    fxc_vec2 screen;
    fix16_t hysteresis;
    fxc_vec2 origin;    /* what the shifts have added; the next two leave it out */
    fxc_rect stay, gap; /* no search is needed while the subject is in either */
    fxc_rules2d rules;  /* the bounds of the room or screen, with the shifts */
    fxc_override2d zoom;
    fxc_slide2d slide;
    fxc_outline2d_state fitted;
} fxc_rooms2d;

/** Checks the config and each room, and starts afresh. */
fxc_status fxc_rooms2d_init(fxc_rooms2d *rooms, const fxc_rooms2d_config *config);

/** Checks the config and takes it on. A running slide goes on, and a change of room starts one. */
fxc_status fxc_rooms2d_configure(fxc_rooms2d *rooms, const fxc_rooms2d_config *config);

/** Finds the subject's room, steps the rig in it and yields the shot. Call it in place of
 *  `fxc_rig2d_step`. Only a tick in which the subject leaves a room searches the list. */
fxc_shot2d fxc_rooms2d_step(fxc_rooms2d *rooms, fxc_rig2d *rig, const fxc_subject2d *subject);

/** The index of the subject's room, or FXC_NO_ROOM. */
int32_t fxc_rooms2d_current(const fxc_rooms2d *rooms);

/** Whether a slide is under way, for games that pause during one. */
bool fxc_rooms2d_sliding(const fxc_rooms2d *rooms);

/** Moves every room along with the world. Shift the rig too. */
void fxc_rooms2d_shift(fxc_rooms2d *rooms, fxc_vec2 delta);

FXC_END_DECLS

#endif
