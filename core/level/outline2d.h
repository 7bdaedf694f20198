/* What the files that keep a view inside an outline share. Start reading at outline2d.c. */
#ifndef FIXCAM_LEVEL_OUTLINE2D_H
#define FIXCAM_LEVEL_OUTLINE2D_H

#include "level/limits2d.h"
#include "math/axis.h"

/* The most lines and guides in a tick. With more walls than that in its way, the view waits. */
#define FXC_MAX_HELD_LINES 6
#define FXC_MAX_GUIDES 6

/* In screen pixels. */
#define FXC_SLOPE_MARGIN_PIXELS 3
/* In world pixels: the rounding that a clearance may be short by. */
#define FXC_CLEARANCE_NOISE (FXC_ONE / 1024)
/* The view leaves the room for a passage that is too narrow for it only when the subject is this
 * share of half a view from going out of sight. */
#define FXC_NARROW_PASSAGE_ROOM (FXC_ONE / 4)
/* Two lines that are within 30 degrees of facing each other make a passage. */
#define FXC_FACING_COSINE FXC_HUNDREDTHS(87)

typedef struct fxc_guide2d {
    fxc_line line;
    fix16_t clearance;
    fix16_t cushion;    /* how far it pushes beyond that, so as to meet the view softly */
    fix16_t set_back;   /* how far it still is from its place */
    fix16_t elbow_room; /* the subject's, from the best line at that corner */
} fxc_guide2d;

/* One tick's work. All positions leave out the shifts. */
typedef struct fxc_outline_fit {
    fxc_walls walls;
    fxc_vec2 wanted;          /* the rig's centre */
    fxc_vec2 target;          /* the nearest to that which walls and guides allow */
    fxc_vec2 step;            /* the view's in this tick, unless it has to brake */
    fxc_vec2 stop;            /* where that step would have it come to rest */
    fxc_vec2 subject;         /* the nearest point to the subject in the rig's view */
    fxc_vec2 focus;           /* the nearest to that in the room, less the height of a jump */
    const fxc_rect *spread;   /* a group's members around `subject`, or null */
    fxc_vec2 view_half;       /* half the box around the view */
    fxc_vec2 half;            /* the same, less what does not fit a passage */
    fxc_vec2 growth;          /* what the box has gained since the last tick */
    fxc_vec2 last, last_half; /* the last tick's centre and `half` */
    fxc_vec2 last_stop;       /* where that view would have come to rest */
    fxc_rect centers;         /* within the room's bounds */
    fxc_rect confined;        /* and within a region's, which outrank guides but not walls */
    fxc_rect stops;           /* the stops that the room's bounds allow */
    fix16_t cap, pixel;       /* the scroll cap or 0, and a screen pixel, in world pixels */
    fix16_t hurry;            /* from 0 to 1: how near it is to losing the subject */
    fix16_t speed_up;         /* by which its step may change in any tick */
    fix16_t stretch;          /* the way to a stop, in steps */
    bool seeks_target;        /* and not yet the stop */
    bool is_behind;       /* a line still holds it, where another would show the subject better */
    bool in_room;         /* the subject is */
    bool can_show;        /* and it is in the rig's view too, or nearly */
    bool subject_first;   /* after a cut or a long wait for the subject, walls give way */
    bool target_hides;    /* the subject, any peek aside */
    uint8_t nearest_wall; /* to the subject; it guides even when it is not in the way */
    uint8_t held_count, guide_count;
    uint8_t held_walls[FXC_MAX_HELD_LINES];
    fxc_line held[FXC_MAX_HELD_LINES];
    fxc_guide2d guides[FXC_MAX_GUIDES];
} fxc_outline_fit;

FXC_MERGED fix16_t fxc_move_on_axis(const fxc_vec2 *from, const fxc_vec2 *to, size_t axis) {
    return fxc_sub(fxc_on_axis(to, axis), fxc_on_axis(from, axis));
}

/* Whether nothing keeps the view from being the rig's on an axis. */
FXC_MERGED bool fxc_goes_with_rig(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                                  size_t axis) {
    return fxc_on_axis(&fit->last, axis) == fxc_on_axis(&state->wanted, axis) &&
           fxc_on_axis(&fit->target, axis) == fxc_on_axis(&fit->wanted, axis);
}

/* A time as Q16.16 ticks: at least the four that show a curve, but two in full hurry. */
FXC_MERGED fix16_t fxc_curve_ticks(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                                   fix16_t time) {
    return fxc_lerp_by_call(fxc_max(time * state->tick_rate, 4 * FXC_ONE), 2 * FXC_ONE, fit->hurry);
}

/* Half a second, in ticks: how long the view waits for a hidden subject, or before a small turn. */
FXC_MERGED uint32_t fxc_patience(const fxc_outline2d_state *state) {
    return state->tick_rate / 2U;
}

/* What is kept from a slope, so that the scroll is free to round as it needs to. */
FXC_MERGED fix16_t fxc_slope_margin(const fxc_outline_fit *fit) {
    return FXC_SLOPE_MARGIN_PIXELS * fit->pixel;
}

/* A view that is this near to a line takes it on, and is put on it. */
FXC_MERGED fix16_t fxc_handover_slack(const fxc_outline_fit *fit) {
    return fit->pixel;
}

/* Whether the view is showing past the walls, for a subject that they have hidden for too long. */
FXC_MERGED bool fxc_rescues(const fxc_outline_fit *fit) {
    return fit->subject_first && fit->can_show;
}

/* lines2d.c. Takes on the walls in the way one at a time, until none is. Returns the target or,
 * once a stop is planned, the nearest to that stop. */
fxc_vec2 fxc_seek_past_walls(fxc_outline_fit *fit);

/* The clearance that a view's centre needs from a line with this normal. */
fix16_t fxc_needed_clearance(const fxc_outline_fit *fit, fxc_vec2 half, fxc_vec2 normal);

/* The cosine of the angle by which two lines miss facing each other. */
fix16_t fxc_facing(const fxc_line *a, const fxc_line *b);

/* The subject's clearance from a limit, in half views. At 1 a view centred on it touches the
 * line, and below 0 no view that obeys the line shows it. */
fix16_t fxc_elbow_room(const fxc_outline_fit *fit, const fxc_limit2d *limit);

/* Gives up so much of the view's reach along a normal, if that is positive. */
void fxc_squeeze_view(fxc_outline_fit *fit, fxc_vec2 normal, fix16_t way);

/* Gives up what of a view at `center` is past the held lines. */
void fxc_squeeze_to_lines(fxc_outline_fit *fit, fxc_vec2 center);

bool fxc_holds_a_slope(const fxc_outline_fit *fit);

/* guides2d.c. Where a subject would be if it did not move in whole pixels. */
fxc_vec2 fxc_leave_out_jerks(fxc_outline2d_state *state, fxc_vec2 subject);

/* Moves the focus down by the height of the subject's jump. `on_wall` is the walls' nearest point
 * to the focus. */
void fxc_leave_out_jump(fxc_outline_fit *fit, fxc_outline2d_state *state, fxc_vec2 on_wall);

/* Finds the line at a wall's inner corners that gives the subject the most elbow room, and adds
 * guides to those that come next round each corner. */
void fxc_guide_round_wall(fxc_outline_fit *fit, size_t wall);

/* The same for the inner corners that are close to the subject, whether in the way or not. */
void fxc_guide_round_near_corners(fxc_outline_fit *fit);

/* The rig's centre, pushed by the guides that are about to meet it. */
fxc_vec2 fxc_cushioned_center(const fxc_outline_fit *fit);

void fxc_narrow_by_guides(const fxc_outline_fit *fit, fxc_convex *allowed);

/* sight2d.c. Call the first before the walls narrow the centres, and the second after. */
void fxc_narrow_to_rescue(const fxc_outline_fit *fit, fxc_convex *allowed);
void fxc_narrow_to_sight(const fxc_outline_fit *fit, fxc_convex *allowed);

/* A subject that only a rescue shows still counts as hidden, so that the rescue goes on. */
bool fxc_hides_subject(const fxc_outline_fit *fit, fxc_vec2 center);

/* pace2d.c. Sets the step towards the target. */
void fxc_pace_outline_view(fxc_outline_fit *fit, const fxc_outline2d_state *state);

/* The longest step along a way, from which the view can still stop at its end. */
fix16_t fxc_stoppable_step(const fxc_outline_fit *fit, fix16_t way);

/* Notes which way the step that is now in the state went. */
void fxc_note_headings(fxc_outline2d_state *state);

/* brake2d.c. Stretches the step into a stop, which is sought from then on. */
void fxc_plan_stop(fxc_outline_fit *fit, const fxc_outline2d_state *state);

/* `half`, as it will have grown by the time that the view has come to its stop. */
fxc_vec2 fxc_half_at_stop(const fxc_outline_fit *fit);

void fxc_narrow_to_stops(const fxc_outline_fit *fit, fxc_convex *allowed);

/* This tick's centre, given the stop that the walls allow. */
fxc_vec2 fxc_step_towards_stop(const fxc_outline_fit *fit, fxc_vec2 stop);

#endif
