#include "paint.h"

#define BOX_CORNERS 8
#define DEPTH_BITS 15
#define LEAST_FOCAL_LENGTH (1U << 28)
/* Boxes are culled in 32nds of a metre, which keeps the sums in range from anywhere in reach. */
#define CULL_SHIFT 11

/* Shapes are clipped at the near plane, and at four guard planes that lie outside the widest field
 * of view and keep pixels within the rasteriser's range. A code has a bit for each plane that a
 * point is beyond, and for each side of the frame that it is off. */
enum { GUARD_LEFT, GUARD_RIGHT, GUARD_BELOW, GUARD_ABOVE, NEAR_PLANE, OFF_FRAME };
#define NEEDS_CLIPPING ((1U << OFF_FRAME) - 1)

/* Bit 0 of a corner's number steps along the first edge, bit 1 the second and bit 2 the third. */
static const uint8_t FACE_CORNERS[YARD_FACES][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};

bool paint_reaches(fxc_vec3 point) {
    static const yard_box REACH = {{{-PAINT_REACH, -PAINT_REACH, -PAINT_REACH}},
                                   {{PAINT_REACH, PAINT_REACH, PAINT_REACH}}};
    return yard_faces_towards(&REACH, &(yard_point){.vec = point}) == 0;
}

/* The widening covers the rounding of the sides. */
static void find_sides(paint_canvas *canvas) {
    const int32_t spread = canvas->spread + canvas->spread / 16 + 3;
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        const fxc_vec3 *unit = &canvas->axes[axis];
        const int32_t ahead = unit->z * spread >> 14;
        canvas->sides[0][axis] = ahead + (unit->x >> 6);
        canvas->sides[1][axis] = ahead - (unit->x >> 6);
        canvas->sides[2][axis] = ahead + (unit->y >> 6);
        canvas->sides[3][axis] = ahead - (unit->y >> 6);
    }
}

bool paint_may_show(const paint_canvas *canvas, const yard_box *box) {
    int32_t low[YARD_AXES];
    int32_t high[YARD_AXES];
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        low[axis] = (box->low.at[axis] - canvas->eye.at[axis]) >> CULL_SHIFT;
        high[axis] = ((box->high.at[axis] - canvas->eye.at[axis]) >> CULL_SHIFT) + 1;
    }
    for (uint32_t i = 0; i < PAINT_SIDES; i++) {
        const int32_t *side = canvas->sides[i];
        if (side[0] * (side[0] < 0 ? low[0] : high[0]) +
                side[1] * (side[1] < 0 ? low[1] : high[1]) +
                side[2] * (side[2] < 0 ? low[2] : high[2]) <
            0) {
            return false;
        }
    }
    return true;
}

paint_canvas paint_begin(port_frame *frame, const fxc_view3d *view) {
    const fxc_basis *basis = &view->basis;
    /* The picture fills the frame, whatever size a tuning gives the view. */
    const uint32_t focal_length = (uint32_t)fxc_div(PORT_HEIGHT / 2 * FXC_ONE, view->lens.tan_y);
    int32_t shift = 0;
    while (focal_length << shift < LEAST_FOCAL_LENGTH) {
        shift++;
    }
    paint_canvas canvas = {.focal_length = focal_length << shift,
                           .focal_bits = 16 + shift,
                           .frame = frame,
                           .rows = PORT_HEIGHT,
                           .view = view,
                           .eye = {.vec = view->eye},
                           .origin = fxc_view3d_to_view_space(view, (fxc_vec3){0, 0, 0}),
                           .axes = {{basis->right.x, basis->up.x, basis->forward.x},
                                    {basis->right.y, basis->up.y, basis->forward.y},
                                    {basis->right.z, basis->up.z, basis->forward.z}},
                           .spread = fxc_to_24_8(view->lens.tan_y) + 2};
    find_sides(&canvas);
    return canvas;
}

/* Adds a multiple of a unit vector, to within 1 LSB. A length under 128 needs none of the range
 * checks that fxc_view3d_to_view_space makes, and a frame has thousands of these. */
static inline void advance(fxc_vec3 *point, const fxc_vec3 *unit, fix16_t length) {
    const int32_t high = length >> 8;
    const int32_t low = length & 0xFF;
    point->x += (high * unit->x + (low * unit->x >> 8)) >> 8;
    point->y += (high * unit->y + (low * unit->y >> 8)) >> 8;
    point->z += (high * unit->z + (low * unit->z >> 8)) >> 8;
}

/* From the world to view space: a point if `base` is the origin, and a direction if it is zero. */
static void to_view(const paint_canvas *canvas, yard_point *point, const fxc_vec3 *base) {
    fxc_vec3 moved = *base;
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        if (point->at[axis] != 0) {
            advance(&moved, &canvas->axes[axis], point->at[axis]);
        }
    }
    point->vec = moved;
}

static fix16_t guard_height(const fxc_vec3 *point, uint32_t plane) {
    const fix16_t across = plane < GUARD_BELOW ? point->x : point->y;
    return point->z + ((plane & 1U) ? -across : across) / 2;
}

static inline uint32_t sides_beyond(const fxc_vec3 *point, fix16_t limit) {
    return (point->x < -limit ? 1U << GUARD_LEFT : 0) | (point->x > limit ? 1U << GUARD_RIGHT : 0) |
           (point->y < -limit ? 1U << GUARD_BELOW : 0) | (point->y > limit ? 1U << GUARD_ABOVE : 0);
}

/* The limit must not be negative. */
static inline bool is_within(fix16_t place, fix16_t limit) {
    return (uint32_t)place + (uint32_t)limit <= 2 * (uint32_t)limit;
}

static uint32_t clip_code(const paint_canvas *canvas, const fxc_vec3 *point) {
    const fix16_t limit = ((point->z >> 8) + 1) * canvas->spread;
    const bool is_near = point->z < canvas->view->lens.near_plane;
    if (!is_near && is_within(point->x, limit) && is_within(point->y, limit)) {
        return 0;
    }
    return sides_beyond(point, limit) << OFF_FRAME | (is_near ? 1U << NEAR_PLANE : 0) |
           sides_beyond(point, 2 * point->z);
}

/* As fxc_view3d_project_view_space, but only for a point inside the guard planes and only to a
 * sixteenth of a pixel, which needs just one short division. */
static raster_point project(const paint_canvas *canvas, const fxc_vec3 *point) {
    int32_t shift = point->z >> 3 >= 1 << DEPTH_BITS ? 4 : 0; /* most points are past 4 m */
    while (point->z >> shift >= 1 << DEPTH_BITS) {
        shift++;
    }
    const int32_t half = 1 << shift >> 1;
    const int32_t scale = (int32_t)(canvas->focal_length / (uint32_t)((point->z + half) >> shift));
    const int32_t x =
        ((point->x + half) >> shift) * scale >> (canvas->focal_bits - RASTER_BITS - 1);
    const int32_t y =
        ((point->y + half) >> shift) * scale >> (canvas->focal_bits - RASTER_BITS - 1);
    return (raster_point){(PORT_WIDTH / 2 << RASTER_BITS) + ((x + 1) >> 1),
                          (PORT_HEIGHT / 2 << RASTER_BITS) - ((y + 1) >> 1)};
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
        const uint32_t code = clip_code(canvas, &shape->corners[i].vec);
        any |= code;
        all &= code;
    }
    if (all != 0) {
        return;
    }
    if (any & NEEDS_CLIPPING) {
        clip_to_frustum(canvas->view, shape, any);
    }
    raster_point places[PAINT_MOST_CORNERS];
    for (uint32_t i = 0; i < shape->count; i++) {
        places[i] = project(canvas, &shape->corners[i].vec);
    }
    if (shape->count > 2) {
        raster_fill(canvas->frame, canvas->rows, places, shape->count, ink);
    }
}

void paint_in_world(const paint_canvas *canvas, paint_shape *shape, uint32_t ink) {
    for (uint32_t i = 0; i < shape->count; i++) {
        to_view(canvas, &shape->corners[i], &canvas->origin);
    }
    paint_in_view_space(canvas, shape, ink);
}

/* Fills in the corners from the first. */
static void spread_corners(yard_point *corners, const yard_point *edges) {
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        for (uint32_t i = 0; i < 1U << axis; i++) {
            const fxc_vec3 *from = &corners[i].vec;
            fxc_vec3 *to = &corners[i + (1U << axis)].vec;
            to->x = from->x + edges[axis].vec.x;
            to->y = from->y + edges[axis].vec.y;
            to->z = from->z + edges[axis].vec.z;
        }
    }
}

static void take_face(paint_shape *shape, const yard_point *corners, uint32_t face) {
    shape->count = 4;
    for (uint32_t i = 0; i < 4; i++) {
        shape->corners[i] = corners[FACE_CORNERS[face][i]];
    }
}

/* Each corner is projected once, however many faces meet there. It uses up `edges`. */
static void paint_faces(const paint_canvas *canvas, const yard_point *origin, yard_point *edges,
                        uint32_t faces, const uint8_t *colours) {
    const fxc_vec3 zero = {0, 0, 0};
    yard_point corners[BOX_CORNERS];
    corners[0] = *origin;
    to_view(canvas, &corners[0], &canvas->origin);
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        to_view(canvas, &edges[axis], &zero);
    }
    spread_corners(corners, edges);
    uint32_t codes[BOX_CORNERS];
    for (uint32_t i = 0; i < BOX_CORNERS; i++) {
        codes[i] = clip_code(canvas, &corners[i].vec);
    }
    raster_point places[BOX_CORNERS];
    uint32_t projected = 0;
    for (uint32_t face = 0; face < YARD_FACES; face++) {
        const uint8_t *at = FACE_CORNERS[face];
        if (!(faces >> face & 1U) || (codes[at[0]] & codes[at[1]] & codes[at[2]] & codes[at[3]])) {
            continue;
        }
        if ((codes[at[0]] | codes[at[1]] | codes[at[2]] | codes[at[3]]) & NEEDS_CLIPPING) {
            paint_shape shape;
            take_face(&shape, corners, face);
            paint_in_view_space(canvas, &shape, colours[face]);
            continue;
        }
        raster_point outline[4];
        for (uint32_t i = 0; i < 4; i++) {
            if (!(projected >> at[i] & 1U)) {
                projected |= 1U << at[i];
                places[at[i]] = project(canvas, &corners[at[i]].vec);
            }
            outline[i] = places[at[i]];
        }
        raster_fill(canvas->frame, canvas->rows, outline, 4, colours[face]);
    }
}

void paint_box(const paint_canvas *canvas, const yard_box *box, uint32_t faces,
               const uint8_t *colours) {
    yard_point edges[YARD_AXES];
    edges[YARD_X].vec = (fxc_vec3){box->high.vec.x - box->low.vec.x, 0, 0};
    edges[YARD_Y].vec = (fxc_vec3){0, box->high.vec.y - box->low.vec.y, 0};
    edges[YARD_Z].vec = (fxc_vec3){0, 0, box->high.vec.z - box->low.vec.z};
    paint_faces(canvas, &box->low, edges, faces, colours);
}

void paint_decal(const paint_canvas *canvas, const yard_decal *decal) {
    if (!paint_may_show(canvas, &decal->box)) {
        return;
    }
    paint_shape shape;
    shape.count = 4;
    for (uint32_t i = 0; i < 4; i++) {
        const uint32_t corner = FACE_CORNERS[decal->face][i];
        shape.corners[i].vec.x = (corner & 1U) ? decal->box.high.vec.x : decal->box.low.vec.x;
        shape.corners[i].vec.y = (corner & 2U) ? decal->box.high.vec.y : decal->box.low.vec.y;
        shape.corners[i].vec.z = (corner & 4U) ? decal->box.high.vec.z : decal->box.low.vec.z;
    }
    paint_in_world(canvas, &shape, decal->colour);
}

void paint_find_bounds(paint_solid *solid) {
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        fix16_t low = solid->origin.at[axis];
        fix16_t high = low;
        for (uint32_t i = 0; i < YARD_AXES; i++) {
            const fix16_t step = solid->edges[i].at[axis];
            low += step < 0 ? step : 0;
            high += step < 0 ? 0 : step;
        }
        solid->bounds.low.at[axis] = low;
        solid->bounds.high.at[axis] = high;
    }
}

void paint_solid_within(const paint_canvas *canvas, const paint_solid *solid,
                        const yard_box *cell) {
    const yard_box *bounds = &solid->bounds;
    if (!yard_overlap(bounds, cell)) {
        return;
    }
    const uint32_t any =
        yard_faces_towards(cell, &bounds->low) | yard_faces_towards(cell, &bounds->high);
    if (any == 0) {
        yard_point edges[] = {solid->edges[0], solid->edges[1], solid->edges[2]};
        paint_faces(canvas, &solid->origin, edges, solid->faces, solid->colours);
        return;
    }
    yard_point corners[BOX_CORNERS];
    corners[0] = solid->origin;
    spread_corners(corners, solid->edges);
    for (uint32_t face = 0; face < YARD_FACES; face++) {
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
    if (!paint_reaches(from) || !paint_reaches(to) ||
        (clip_code(canvas, &ends[0].vec) & clip_code(canvas, &ends[1].vec)) ||
        !fxc_view3d_clip_segment(view, &ends[0].vec, &ends[1].vec)) {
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
    const raster_point a = project(canvas, &ends[0].vec);
    const raster_point b = project(canvas, &ends[1].vec);
    gfx_line(canvas->frame, (fxc_pixel){a.x >> RASTER_BITS, a.y >> RASTER_BITS},
             (fxc_pixel){b.x >> RASTER_BITS, b.y >> RASTER_BITS}, colour);
}
