/* Clips, projects and fills flat shapes through a 3D view. Order is the caller's job. */
#ifndef DEMO_COURTYARD_PAINT_H
#define DEMO_COURTYARD_PAINT_H

#include "fixcam/view3d.h"
#include "raster.h"
#include "yard.h"

/** An octagon, and one more for each plane of a cell and of the frustum. */
#define PAINT_MOST_CORNERS 20
#define PAINT_SIDES 4

typedef struct paint_canvas {
    port_frame *frame;
    /** Shapes are filled in so many rows from the top: at first, in all. */
    int32_t rows;
    const fxc_view3d *view;
    yard_point eye;
    /** The world's origin and its three axes, in view space. */
    fxc_vec3 origin, axes[YARD_AXES];
    /** Half the frame's width at a depth of 1, in 256ths, rounded up. */
    int32_t spread;
    /** The four sides of the view in the world, a little wide. They face in, in 1024ths. */
    int32_t sides[PAINT_SIDES][YARD_AXES];
    /** The focal length, scaled up to 29 bits, and how many of those are its fraction. */
    uint32_t focal_length;
    int32_t focal_bits;
} paint_canvas;

/** How far from the origin, on each axis, an eye or the end of a line may be. */
#define PAINT_REACH (2000 * FXC_ONE)
bool paint_reaches(fxc_vec3 point);

/** The eye must be in reach, and shapes within 100 metres of the origin. */
paint_canvas paint_begin(port_frame *frame, const fxc_view3d *view);

/** False only if none of a box is in view. It costs far less than painting nothing. */
bool paint_may_show(const paint_canvas *canvas, const yard_box *box);

/** Convex, and anticlockwise from its front. */
typedef struct paint_shape {
    uint32_t count;
    yard_point corners[PAINT_MOST_CORNERS];
} paint_shape;

/** A box that may be turned and slanted: a corner, and the right-handed edges that leave it. */
typedef struct paint_solid {
    yard_point origin, edges[YARD_AXES];
    uint8_t colours[YARD_FACES];
    /** A bit for each face that is turned to the eye. */
    uint8_t faces;
    /** Set by `paint_find_bounds`. */
    yard_box bounds;
} paint_solid;

void paint_find_bounds(paint_solid *solid);

/** Keeps the part of a shape where `heights`, one for each corner, would be 0 or more. */
void paint_clip(paint_shape *shape, const fix16_t *heights);

/** Keeps the part of a shape that is inside a box. */
void paint_clip_to_box(paint_shape *shape, const yard_box *box);

/** Fill a shape, and use it up. `ink` is a colour or RASTER_SHADOW. */
void paint_in_view_space(const paint_canvas *canvas, paint_shape *shape, uint32_t ink);
void paint_in_world(const paint_canvas *canvas, paint_shape *shape, uint32_t ink);

/** Paints the faces that have a bit in `faces`, each in its entry of `colours`. */
void paint_box(const paint_canvas *canvas, const yard_box *box, uint32_t faces,
               const uint8_t *colours);

void paint_decal(const paint_canvas *canvas, const yard_decal *decal);

/** Paints the part of a solid that is inside a cell. */
void paint_solid_within(const paint_canvas *canvas, const paint_solid *solid, const yard_box *cell);

/** A line in the world, over whatever is there. */
void paint_line(const paint_canvas *canvas, fxc_vec3 from, fxc_vec3 to, uint8_t colour);

#endif
