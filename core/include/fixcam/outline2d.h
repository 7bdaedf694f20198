/* The outline of a room that is not a rectangle: an L, a T, a slope or any other simple polygon.
 *
 *     static const fxc_vec2 corners[] = {FXC_VEC2(0, 0), FXC_VEC2(960, 0), ...};
 *     static const fxc_outline2d outline = FXC_OUTLINE2D(corners, 6, NULL);
 *     static const fxc_room2d room = {.area = FXC_RECT(0, 0, 960, 720), .outline = &outline};
 */
#ifndef FIXCAM_OUTLINE2D_H
#define FIXCAM_OUTLINE2D_H

#include "shape2d.h"

FXC_BEGIN_DECLS

/** What can be worked out ahead about the wall from one corner to the next. */
typedef struct fxc_wall2d {
    /** The direction into the room, of length 1. */
    fxc_vec2 normal;
    /** The way across the room along `normal`, from the wall's first and its last corner. It is 0
     *  unless that is an inner corner, one that juts into the room. */
    fix16_t openings[2];
    /** The same from its first corner to the right, left, down and up. It is 0 unless that way
     *  leads straight off the corner's tip. */
    fix16_t upright_openings[4];
} fxc_wall2d;

/** Private. Where the view was in the last tick, less the shifts. */
typedef struct fxc_outline2d_state {
    bool placed, airborne;
    uint8_t tick_rate;
    uint8_t hidden_ticks;   /* for which the subject has been in the room but not in view */
    int8_t heading[2];      /* the ticks that it would wait to turn back, signed as its last move */
    uint8_t pixel_ticks[2]; /* for which the subject has been on `pixel` */
    fxc_vec2 center, half;  /* of the part of the view that fitted */
    fxc_vec2 subject, wanted; /* `wanted` is the rig's centre */
    fxc_vec2 view_half;       /* of the whole view */
    fxc_vec2 target, stop;    /* where it was heading, and where it could have come to rest */
    fix16_t hurry;            /* from 0 to 1 */
    fix16_t cap;              /* the scroll cap, or 0 */
    fxc_vec2 peek;            /* the part of the rig's centre that is a peek */
    const fxc_rect *spread;   /* the subject's, during a step */
    fxc_vec2 step, rig_step;  /* how far it moved, and how far the rig's centre did */
    fxc_vec2 target_step;
    fxc_vec2 glide; /* where a subject on whole pixels would be if it moved evenly */
    fxc_vec2 glide_step, pixel;
    fix16_t jump_height;  /* how far the subject was above the place that guided the view */
    fix16_t standing_way; /* its distance from the outline when it last stood on a floor */
} fxc_outline2d_state;

/** Make one with FXC_OUTLINE2D. */
typedef struct fxc_outline2d {
    /** 3 to 255 corners, either way round. The walls must not cross or touch. */
    const fxc_vec2 *corners;
    size_t corner_count;
    /** One for each corner, from `fixcam export` or `fxc_outline2d_walls`. With null, each tick
     *  works out those that it needs, which gives the same views but takes longer. */
    const fxc_wall2d *walls;
    /** Private. Rooms call these through pointers, so a game with no outline links none of them. */
    fxc_status (*check_)(const struct fxc_outline2d *outline);
    /** Private. */
    bool (*holds_)(const struct fxc_outline2d *outline, fxc_vec2 point, fix16_t margin);
    /** Private. */
    void (*fit_)(const struct fxc_outline2d *outline, fxc_outline2d_state *state,
                 const fxc_rect *bounds, fxc_vec2 origin, fxc_shot2d *shot);
} fxc_outline2d;

/** A constant initialiser. */
#define FXC_OUTLINE2D(corners, corner_count, walls)                                     \
    {                                                                                   \
        (corners), (corner_count), (walls), fxc_outline2d_check_, fxc_outline2d_holds_, \
            fxc_outline2d_fit_                                                          \
    }

/** Checks a polygon, and fills `count` walls. */
fxc_status fxc_outline2d_walls(const fxc_vec2 *corners, size_t count, fxc_wall2d *walls);

/* Private. */
fxc_status fxc_outline2d_check_(const fxc_outline2d *outline);
bool fxc_outline2d_holds_(const fxc_outline2d *outline, fxc_vec2 point, fix16_t margin);
void fxc_outline2d_fit_(const fxc_outline2d *outline, fxc_outline2d_state *state,
                        const fxc_rect *bounds, fxc_vec2 origin, fxc_shot2d *shot);

FXC_END_DECLS

#endif
