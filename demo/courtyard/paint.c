#include "paint.h"

#define BOX_CORNERS 8

/* Shapes are clipped at the near plane, and at four guard planes that lie outside the widest field
 * of view and keep pixels within the rasteriser's range. A code has a bit for each plane that a
 * point is beyond, and for each side of the frame that it is off. */
enum { GUARD_LEFT, GUARD_RIGHT, GUARD_BELOW, GUARD_ABOVE, NEAR_PLANE, OFF_FRAME };
#define NEEDS_CLIPPING ((1U << OFF_FRAME) - 1)

/* Bit 0 of a corner's number steps along the first edge, bit 1 the second and bit 2 the third. */
static const uint8_t FACE_CORNERS[YARD_FACES][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
static const uint8_t CORNERS_OF_FACE[YARD_FACES] = {0x55, 0xAA, 0x33, 0xCC, 0x0F, 0xF0};

static fix16_t guard_height(const fxc_vec3 *point, uint32_t plane) {
    const fix16_t across = plane < GUARD_BELOW ? point->x : point->y;
    return point->z + ((plane & 1U) ? -across : across) / 2;
}

static uint32_t clip_code(const fxc_view3d *view, const fxc_vec3 *point) {
    const fix16_t x = point->x / 2;
    const fix16_t y = point->y / 2;
    const fix16_t z = point->z;
    uint32_t code = z < view->lens.near_plane ? 1U << NEAR_PLANE : 0;
    code |= (x < -z ? 1U << GUARD_LEFT : 0) | (x > z ? 1U << GUARD_RIGHT : 0);
    return code | (y < -z ? 1U << GUARD_BELOW : 0) | (y > z ? 1U << GUARD_ABOVE : 0);
}

/* Returns the code's bits for the sides of the frame. */
static uint32_t project(const fxc_view3d *view, fxc_vec3 point, raster_point *place) {
    const int32_t shift = 16 - RASTER_BITS;
    fxc_vec3 screen;
    point.z = point.z < view->lens.near_plane ? view->lens.near_plane : point.z;
    fxc_view3d_project_view_space(view, point, &screen);
    *place =
        (raster_point){((screen.x >> (shift - 1)) + 1) >> 1, ((screen.y >> (shift - 1)) + 1) >> 1};
    const uint32_t sides = (screen.x < 0 ? 1U : 0) | (screen.x > PORT_WIDTH * FXC_ONE ? 2U : 0) |
                           (screen.y < 0 ? 4U : 0) | (screen.y > PORT_HEIGHT * FXC_ONE ? 8U : 0);
    return sides << OFF_FRAME;
}

/* It always sets out from the same end, so that shapes which share an edge get the same point. */
static yard_point crossing(const yard_point *a, const yard_point *b, fix16_t height_a,
                           fix16_t height_b) {
    const bool from_a =
        (height_a < 0 ? -height_a : height_a) < (height_b < 0 ? -height_b : height_b);
    const yard_point *from = from_a ? a : b;
    const yard_point *to = from_a ? b : a;
    const fix16_t share =
        from_a ? fxc_div(height_a, height_a - height_b) : fxc_div(height_b, height_b - height_a);
    yard_point point;
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        point.at[axis] = from->at[axis] + fxc_mul(to->at[axis] - from->at[axis], share);
    }
    return point;
}

/* With a view, the plane is its near plane, and the view makes the cut. */
static void clip(paint_shape *shape, const fix16_t *heights, const fxc_view3d *view) {
    yard_point kept[PAINT_MOST_CORNERS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < shape->count && count + 2 <= PAINT_MOST_CORNERS; i++) {
        const uint32_t next = i + 1 < shape->count ? i + 1 : 0;
        const bool inside = heights[i] >= 0;
        if (inside) {
            kept[count++] = shape->corners[i];
        }
        if (inside == (heights[next] >= 0)) {
            continue;
        }
        if (view != NULL) {
            fxc_vec3 end = shape->corners[inside ? i : next].vec;
            kept[count] = shape->corners[inside ? next : i];
            fxc_view3d_clip_segment(view, &end, &kept[count++].vec);
        } else {
            kept[count++] =
                crossing(&shape->corners[i], &shape->corners[next], heights[i], heights[next]);
        }
    }
    shape->count = count;
    for (uint32_t i = 0; i < count; i++) {
        shape->corners[i] = kept[i];
    }
}

void paint_clip(paint_shape *shape, const fix16_t *heights) {
    clip(shape, heights, NULL);
}

static void clip_to_face(paint_shape *shape, const yard_box *box, uint32_t face) {
    const uint32_t axis = face / 2;
    fix16_t heights[PAINT_MOST_CORNERS];
    bool cuts = false;
    for (uint32_t i = 0; i < shape->count; i++) {
        const fix16_t place = shape->corners[i].at[axis];
        heights[i] = (face & 1U) ? box->high.at[axis] - place : place - box->low.at[axis];
        cuts |= heights[i] < 0;
    }
    if (cuts) {
        clip(shape, heights, NULL);
    }
}

void paint_clip_to_box(paint_shape *shape, const yard_box *box) {
    for (uint32_t face = 0; face < YARD_FACES; face++) {
        clip_to_face(shape, box, face);
    }
}

static void clip_to_frustum(const fxc_view3d *view, paint_shape *shape, uint32_t planes) {
    fix16_t heights[PAINT_MOST_CORNERS];
    for (uint32_t plane = NEAR_PLANE + 1; plane-- > 0;) {
        bool cuts = false;
        for (uint32_t i = 0; i < shape->count && (planes >> plane & 1U); i++) {
            const fxc_vec3 *point = &shape->corners[i].vec;
            heights[i] =
                plane == NEAR_PLANE ? point->z - view->lens.near_plane : guard_height(point, plane);
            cuts |= heights[i] < 0;
        }
        if (cuts) {
            clip(shape, heights, plane == NEAR_PLANE ? view : NULL);
        }
    }
}

void paint_in_view_space(const paint_canvas *canvas, paint_shape *shape, uint32_t ink) {
    uint32_t any = 0;
    uint32_t all = ~0U;
    for (uint32_t i = 0; i < shape->count; i++) {
        const uint32_t code = clip_code(canvas->view, &shape->corners[i].vec);
        any |= code;
        all &= code;
    }
    if (all != 0) {
        return;
    }
    if (any != 0) {
        clip_to_frustum(canvas->view, shape, any);
    }
    raster_point places[PAINT_MOST_CORNERS];
    all = ~0U;
    for (uint32_t i = 0; i < shape->count; i++) {
        all &= project(canvas->view, shape->corners[i].vec, &places[i]);
    }
    if (all == 0) {
        raster_fill(canvas->frame, places, shape->count, ink);
    }
}

void paint_in_world(const paint_canvas *canvas, paint_shape *shape, uint32_t ink) {
    for (uint32_t i = 0; i < shape->count; i++) {
        shape->corners[i].vec = fxc_view3d_to_view_space(canvas->view, shape->corners[i].vec);
    }
    paint_in_view_space(canvas, shape, ink);
}

static inline fxc_vec3 sum(fxc_vec3 a, fxc_vec3 b) {
    return (fxc_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

/* Fills in the corners from the first. */
static void spread_corners(yard_point *corners, const yard_point *edges) {
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        for (uint32_t i = 0; i < 1U << axis; i++) {
            corners[i + (1U << axis)].vec = sum(corners[i].vec, edges[axis].vec);
        }
    }
}

static void take_face(paint_shape *shape, const yard_point *corners, uint32_t face) {
    shape->count = 4;
    for (uint32_t i = 0; i < 4; i++) {
        shape->corners[i] = corners[FACE_CORNERS[face][i]];
    }
}

/* The corners are in view space. Each is projected once, however many faces meet there. */
static void paint_faces(const paint_canvas *canvas, const yard_point *corners, uint32_t faces,
                        const uint8_t *colours) {
    uint32_t needed = 0;
    for (uint32_t face = 0; face < YARD_FACES; face++) {
        needed |= (faces >> face & 1U) ? CORNERS_OF_FACE[face] : 0U;
    }
    uint32_t codes[BOX_CORNERS];
    raster_point places[BOX_CORNERS];
    for (uint32_t i = 0; i < BOX_CORNERS; i++) {
        codes[i] = (needed >> i & 1U) ? clip_code(canvas->view, &corners[i].vec) : NEEDS_CLIPPING;
        if (codes[i] == 0) {
            codes[i] = project(canvas->view, corners[i].vec, &places[i]);
        }
    }
    for (uint32_t face = 0; face < YARD_FACES; face++) {
        const uint8_t *at = FACE_CORNERS[face];
        if (!(faces >> face & 1U) || (codes[at[0]] & codes[at[1]] & codes[at[2]] & codes[at[3]])) {
            continue;
        }
        if ((codes[at[0]] | codes[at[1]] | codes[at[2]] | codes[at[3]]) & NEEDS_CLIPPING) {
            paint_shape shape;
            take_face(&shape, corners, face);
            paint_in_view_space(canvas, &shape, colours[face]);
        } else {
            const raster_point outline[] = {places[at[0]], places[at[1]], places[at[2]],
                                            places[at[3]]};
            raster_fill(canvas->frame, outline, 4, colours[face]);
        }
    }
}

void paint_box(const paint_canvas *canvas, const yard_box *box, uint32_t faces,
               const uint8_t *colours) {
    const fxc_basis *basis = &canvas->view->basis;
    const yard_point right = {.vec = basis->right};
    const yard_point up = {.vec = basis->up};
    const yard_point forward = {.vec = basis->forward};
    yard_point edges[YARD_AXES];
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        const fix16_t size = box->high.at[axis] - box->low.at[axis];
        edges[axis].vec = (fxc_vec3){fxc_mul(size, right.at[axis]), fxc_mul(size, up.at[axis]),
                                     fxc_mul(size, forward.at[axis])};
    }
    yard_point corners[BOX_CORNERS];
    corners[0].vec = fxc_view3d_to_view_space(canvas->view, box->low.vec);
    spread_corners(corners, edges);
    paint_faces(canvas, corners, faces, colours);
}

static void paint_whole_solid(const paint_canvas *canvas, const paint_solid *solid) {
    const fxc_vec3 first = fxc_view3d_to_view_space(canvas->view, solid->origin.vec);
    yard_point edges[YARD_AXES];
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        const fxc_vec3 end =
            fxc_view3d_to_view_space(canvas->view, sum(solid->origin.vec, solid->edges[axis].vec));
        edges[axis].vec = (fxc_vec3){end.x - first.x, end.y - first.y, end.z - first.z};
    }
    yard_point corners[BOX_CORNERS];
    corners[0].vec = first;
    spread_corners(corners, edges);
    paint_faces(canvas, corners, solid->faces, solid->colours);
}

void paint_solid_within(const paint_canvas *canvas, const paint_solid *solid,
                        const yard_box *cell) {
    yard_point corners[BOX_CORNERS];
    corners[0] = solid->origin;
    spread_corners(corners, solid->edges);
    uint32_t any = 0;
    uint32_t all = ~0U;
    for (uint32_t i = 0; i < BOX_CORNERS; i++) {
        const uint32_t beyond = yard_faces_towards(cell, &corners[i]);
        any |= beyond;
        all &= beyond;
    }
    if (any == 0) {
        paint_whole_solid(canvas, solid);
        return;
    }
    for (uint32_t face = 0; face < YARD_FACES && all == 0; face++) {
        if (solid->faces >> face & 1U) {
            paint_shape shape;
            take_face(&shape, corners, face);
            for (uint32_t side = 0; side < YARD_FACES; side++) {
                if (any >> side & 1U) {
                    clip_to_face(&shape, cell, side);
                }
            }
            paint_in_world(canvas, &shape, solid->colours[face]);
        }
    }
}

void paint_line(const paint_canvas *canvas, fxc_vec3 from, fxc_vec3 to, uint8_t colour) {
    const fxc_view3d *view = canvas->view;
    yard_point ends[] = {{.vec = fxc_view3d_to_view_space(view, from)},
                         {.vec = fxc_view3d_to_view_space(view, to)}};
    if (!fxc_view3d_clip_segment(view, &ends[0].vec, &ends[1].vec)) {
        return;
    }
    for (uint32_t plane = 0; plane < NEAR_PLANE; plane++) {
        const fix16_t first = guard_height(&ends[0].vec, plane);
        const fix16_t second = guard_height(&ends[1].vec, plane);
        if (first < 0 && second < 0) {
            return;
        }
        if (first < 0 || second < 0) {
            ends[second < 0] = crossing(&ends[0], &ends[1], first, second);
        }
    }
    raster_point a;
    raster_point b;
    if ((project(view, ends[0].vec, &a) & project(view, ends[1].vec, &b)) == 0) {
        gfx_line(canvas->frame, (fxc_pixel){a.x >> RASTER_BITS, a.y >> RASTER_BITS},
                 (fxc_pixel){b.x >> RASTER_BITS, b.y >> RASTER_BITS}, colour);
    }
}
