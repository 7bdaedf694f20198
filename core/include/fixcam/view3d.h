/* A 3D view: all that a renderer needs for one frame. Only a screen makes one.
 *
 * View space has x to the right, y up and z as depth along forward, from the eye. A screen point
 * has x and y in Q16.16 pixels from the top left of the display, and z as that depth. Results
 * saturate, so a point over 32,767 units from the eye is not placed truly. */
#ifndef FIXCAM_VIEW3D_H
#define FIXCAM_VIEW3D_H

#include "shot3d.h"
#include "sweep3d.h"

FXC_BEGIN_DECLS

/** The shape of the frustum. */
typedef struct fxc_lens3d {
    int32_t width, height;          /**< In pixels. */
    int32_t viewport_x, viewport_y; /**< The view's top left corner on the display. */
    fix16_t near_plane, far_plane;  /**< Depths. */
    fix16_t fov;                    /**< Vertical, in turns. */
    fix16_t tan_x, tan_y;           /**< Half the view's width and height at a depth of 1. */
    fix16_t focal_length;           /**< Pixels that one unit covers at a depth of 1. */
    /** 0 for perspective. An orthographic view draws everything at the size that it would have at
     *  this depth: a unit covers `focal_length / ortho_depth` pixels. */
    fix16_t ortho_depth;
} fxc_lens3d;

typedef struct fxc_view3d {
    fxc_vec3 eye;
    fxc_basis basis;
    fxc_angles angles; /**< The same facing as `basis`, shake included. */
    fxc_lens3d lens;
    fix16_t pad_reach, pad_yaw; /**< See fxc_view3d_pad(). */
    bool cut;                   /**< This view does not follow on from the last one. */
} fxc_view3d;

/** The move along the ground that a push on the pad means, for a push of -1 to 1 to the right and
 * up. It is not normalised, so a full diagonal is longer than 1. Shake does not change it. */
fxc_vec3 fxc_view3d_pad(const fxc_view3d *view, fix16_t right, fix16_t up);

/** World to screen. For a point short of the near plane it returns false and sets only the depth,
 * with x and y zero. A point that is off the sides or beyond the far plane is still placed. */
bool fxc_view3d_project(const fxc_view3d *view, fxc_vec3 world, fxc_vec3 *screen);

/** The same in about half the time, with other bits. Within 45 degrees of forward, a point is off
 * by at most `lens.focal_length` / 4096: 0.05 px at 240 rows and 60 degrees. Its depth is off by at
 * most 1/8192 of its distance. It gives the exact result, and is no quicker, in an orthographic
 * view, from a focal length of 2,048 px, and for a point that is far aside or 8,192 units away. */
bool fxc_view3d_project_coarse(const fxc_view3d *view, fxc_vec3 world, fxc_vec3 *screen);

/** Screen to world: the point under a pixel, at the depth `screen.z`. */
fxc_vec3 fxc_view3d_unproject(const fxc_view3d *view, fxc_vec3 screen);

/** The ray through a screen point, for picking: from the eye, or in an orthographic view from
 * beside it. */
fxc_ray3d fxc_view3d_ray(const fxc_view3d *view, fix16_t x, fix16_t y);

/** The ray through the centre of the view, for aiming. */
fxc_ray3d fxc_view3d_aim_ray(const fxc_view3d *view);

/** The two halves of fxc_view3d_project(), so that a renderer can clip between them. */
fxc_vec3 fxc_view3d_to_view_space(const fxc_view3d *view, fxc_vec3 world);
bool fxc_view3d_project_view_space(const fxc_view3d *view, fxc_vec3 point, fxc_vec3 *screen);

/** Cuts a segment in view space at the near plane, or returns false if none of it is left. The
 * new end is the same whichever end comes first, so faces that share an edge show no crack. */
bool fxc_view3d_clip_segment(const fxc_view3d *view, fxc_vec3 *from, fxc_vec3 *to);

/** Cull tests. False means that none of it shows; true that it is inside all six planes or
 * touches them, which may also hold just off a corner of the frustum. */
bool fxc_view3d_sees_sphere(const fxc_view3d *view, fxc_vec3 center, fix16_t radius);
bool fxc_view3d_sees_box(const fxc_view3d *view, fxc_vec3 low, fxc_vec3 high);

/** Column-major matrices as OpenGL has them: the eye looks along -z, and clip depth is -1 to 1. */
void fxc_view3d_view_matrix(const fxc_view3d *view, fix16_t matrix[16]);
void fxc_view3d_projection_matrix(const fxc_view3d *view, fix16_t matrix[16]);

/** The view matrix in 20.12, as the DS and the PlayStation take it. Rounding the entries of the
 * other would move the picture by many pixels far from the origin; this does not. */
void fxc_view3d_view_matrix_20_12(const fxc_view3d *view, int32_t matrix[16]);

/** The view a share (0 to 1) of the way between two ticks, for frames that fall between them. After
 * a cut it is `current`. It is not swept. */
fxc_view3d fxc_view3d_interpolate(const fxc_view3d *previous, const fxc_view3d *current,
                                  fix16_t share);

/** Moves a stored view along with the world. */
void fxc_view3d_shift(fxc_view3d *view, fxc_vec3 delta);

/** The eye that, with this view's facing and lens, shows `subject` at a screen position (0 to 1,
 * from the top left) and at a depth of `distance`. A rig's `framing` section does this for you. */
fxc_vec3 fxc_view3d_frame(const fxc_view3d *view, fxc_vec3 subject, fxc_vec2 screen_position,
                          fix16_t distance);

/** A hash of the eye, forward, up, field of view, orthographic depth and cut flag. It is the same
 * on every CPU. */
uint32_t fxc_view3d_hash(const fxc_view3d *view);

FXC_END_DECLS

#endif
