/* A 2D shot says where to look. Rigs, rooms and paths yield shots, and the screen shows one. */
#ifndef FIXCAM_SHOT2D_H
#define FIXCAM_SHOT2D_H

#include "base.h"

FXC_BEGIN_DECLS

/** The range of zoom: 1/16 to 16. */
#define FXC_MIN_ZOOM (FXC_ONE / 16)
#define FXC_MAX_ZOOM (16 * FXC_ONE)

/** A side of the bounds that is open. A shift leaves it so. */
#define FXC_OPEN_LOW INT32_MIN
#define FXC_OPEN_HIGH INT32_MAX

/** A rectangle in the world. It holds its left and top edges, but not its right and bottom ones. */
typedef struct fxc_rect {
    fix16_t left, top, right, bottom;
} fxc_rect;

/** A rectangle from whole pixels within 32767, as a constant initialiser. */
#define FXC_RECT(left, top, right, bottom) \
    { (left) * FXC_ONE, (top)*FXC_ONE, (right)*FXC_ONE, (bottom)*FXC_ONE }

/** Private. The least and the most of something. */
typedef struct fxc_range {
    int32_t low, high;
} fxc_range;

/** What the screen keeps on a steady pixel when it rounds the scroll on an axis. */
enum fxc_steady {
    /** The place that the centre is heading for. */
    FXC_STEADY_GOAL,
    /** The subject, because the centre is following it. */
    FXC_STEADY_SUBJECT,
    /** The subject, on an axis that must not step back even to settle. */
    FXC_STEADY_ONE_WAY
};

/** Private. A shot in a blend whose centre may lie past its bounds. How far past depends on the
 *  view's size, which only the screen knows. */
typedef struct fxc_loose_shot2d {
    uint16_t weight;  /* its share of the blend, in 32768ths; 0 if there is none */
    uint16_t zoom;    /* in 2048ths */
    int16_t edges[4]; /* its bounds, from its centre, in quarters of a world pixel */
} fxc_loose_shot2d;

/** Private. What a blend leaves for the screen to finish. */
typedef struct fxc_blend_notes2d {
    fxc_loose_shot2d loose[2];
    /* Screen pixels from the middle to the subject, at most, in the shots that were blended. It is
     * 0 where they had one zoom and roll, since the subject then stays between its two places. */
    uint16_t subject_reach[2];
} fxc_blend_notes2d;

typedef struct fxc_shot2d {
    /** The view jumps here, and says so. */
    bool cut;
    /** `bounds` holds. */
    bool bounded;
    /** An `fxc_steady` for each axis. */
    uint8_t steady_x, steady_y;
    /** The world point in the middle of the view. */
    fxc_vec2 center;
    /** The way from the centre to its goal, which is (0, 0) at rest. */
    fxc_vec2 lag;
    fxc_vec2 subject;
    /** 2 shows half as much. The screen keeps it within 1/16 to 16. */
    fix16_t zoom;
    /** Turns by which the camera leans clockwise. */
    fix16_t roll;
    /** The part of the world that may be shown. */
    fxc_rect bounds;
    /** The centre moves by more than following the subject, as on a path. The screen then sees to
     *  it that the subject's pixel does not step to and fro. */
    bool drifts_x, drifts_y;
    /** The shot is of a place, and `subject` only repeats the centre. A blend takes the other's. */
    bool no_subject;
    /** The centre already keeps the view within the bounds, as a rig's does. */
    bool fitted;
    /** Where a change of zoom will end, or a zoom of 0 if that is not known. The screen then has
     *  the picture arrive on whole pixels. */
    fix16_t rest_zoom;
    fxc_vec2 rest_center;
    /** Half the size of the upright box around the view, in world pixels, or 0 if that is not
     * known. A blend needs it where the bounds are too small for the view. */
    fxc_vec2 half_view;
    /** Private. */
    fxc_blend_notes2d blend;
} fxc_shot2d;

/** A still shot of a place, with no roll and no bounds. */
fxc_shot2d fxc_shot2d_at(fxc_vec2 center, fix16_t zoom);

/** The shot a share (0 to 1) of the way from one to another, bounds included. Roll turns the short
 *  way. It is a cut if a shot that shows in it is one. */
fxc_shot2d fxc_shot2d_blend(const fxc_shot2d *from, const fxc_shot2d *to, fix16_t share);

/** Moves a stored shot along with the world. */
void fxc_shot2d_shift(fxc_shot2d *shot, fxc_vec2 delta);

FXC_END_DECLS

#endif
