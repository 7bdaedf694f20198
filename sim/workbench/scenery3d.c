/* Draws a 3D level: flat-shaded triangles with a depth buffer, and a chequer over all of
 * them, so that every move of the camera shows. */
#include "scenery.h"

#include <stdlib.h>

#define SKY 0xFF9DBBDDU
#define GROUND 0xFF4A5363U
#define MAP_BACKGROUND 0xFF08090CU
#define MAP_WALL 0xFFD8DEE9U
#define MAP_WALL_THICKNESS 6
#define MAP_LIGHT 160
#define HERO 0xFFD23FU
#define HERO_FACE 0x2A1E00U

/* The squares' edges are kept off round numbers, where faces lie and would flicker. */
#define CHEQUER_OFFSET 0.013
#define CHEQUER_DARKNESS 28
/* They fade out as they shrink to this many pixels. */
#define SMALLEST_SQUARE 4

/* A corner on the canvas. Nearness is greater for what is nearer, and linear across the canvas. */
typedef struct corner {
    double x, y, nearness;
} corner;

typedef struct raster {
    wb_canvas *canvas;
    /* For each pixel; 0 where nothing is drawn. */
    double *nearness;
} raster;

/* A view in doubles, which do not saturate on a triangle that reaches far off screen. */
typedef struct lens {
    sim_point eye, right, up, forward;
    double middle_x, middle_y, focal_length, near_plane, far_plane;
    /* 0 for perspective. */
    double ortho_depth;
} lens;

static lens lens_of(const fxc_view3d *view) {
    return (lens){.eye = point_of3(view->eye),
                  .right = point_of3(view->basis.right),
                  .up = point_of3(view->basis.up),
                  .forward = point_of3(view->basis.forward),
                  .middle_x = view->lens.width / 2.0,
                  .middle_y = view->lens.height / 2.0,
                  .focal_length = real_of(view->lens.focal_length),
                  .near_plane = real_of(view->lens.near_plane),
                  .far_plane = real_of(view->lens.far_plane),
                  .ortho_depth = real_of(view->lens.ortho_depth)};
}

/* From a depth to its nearness, and also back. */
static double nearness_of(const lens *view, double depth) {
    return view->ortho_depth > 0 ? view->far_plane - depth : 1 / depth;
}

static double pixels_a_unit(const lens *view, double depth) {
    return view->focal_length / (view->ortho_depth > 0 ? view->ortho_depth : depth);
}

static sim_point to_view_space(const lens *view, sim_point world) {
    const sim_point from = point_sub(world, view->eye);
    return (sim_point){point_dot(from, view->right), point_dot(from, view->up),
                       point_dot(from, view->forward)};
}

static corner project(const lens *view, sim_point point) {
    const double scale = pixels_a_unit(view, point.z);
    return (corner){view->middle_x + point.x * scale, view->middle_y - point.y * scale,
                    nearness_of(view, point.z)};
}

static sim_point at_near_plane(const lens *view, sim_point from, sim_point to) {
    return point_moved(from, point_sub(to, from), (view->near_plane - from.z) / (to.z - from.z));
}

bool wb_line3d(const fxc_view3d *view, sim_point from, sim_point to, wb_spot ends[2]) {
    const lens seen = lens_of(view);
    const sim_point points[2] = {to_view_space(&seen, from), to_view_space(&seen, to)};
    if (points[0].z < seen.near_plane && points[1].z < seen.near_plane) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        const bool is_cut = points[i].z < seen.near_plane;
        const corner end =
            project(&seen, is_cut ? at_near_plane(&seen, points[0], points[1]) : points[i]);
        ends[i] = (wb_spot){end.x, end.y};
    }
    return true;
}

bool wb_spot3d(const fxc_view3d *view, sim_point world, wb_spot *spot) {
    wb_spot ends[2] = {{0}};
    const bool seen = wb_line3d(view, world, world, ends);
    *spot = ends[0];
    return seen;
}

static double twice_area(corner a, corner b, double x, double y) {
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

/* The pixels whose middles lie among three values, as the first and one past the last. */
static void find_span(double a, double b, double c, int32_t size, int32_t span[2]) {
    span[0] = (int32_t)wb_clamp(ceil(fmin(a, fmin(b, c)) - 0.5), 0, size);
    span[1] = (int32_t)wb_clamp(fmax(a, fmax(b, c)) + 0.5, 0, size);
}

static void fill_triangle(const raster *target, corner a, corner b, corner c, uint32_t colour) {
    const double area = twice_area(a, b, c.x, c.y);
    if (!isnormal(area)) {
        return;
    }
    const double per_area = 1 / area;
    int32_t columns[2], rows[2];
    find_span(a.x, b.x, c.x, target->canvas->width, columns);
    find_span(a.y, b.y, c.y, target->canvas->height, rows);
    for (int32_t y = rows[0]; y < rows[1]; y++) {
        for (int32_t x = columns[0]; x < columns[1]; x++) {
            const double of_a = twice_area(b, c, x + 0.5, y + 0.5) * per_area;
            const double of_b = twice_area(c, a, x + 0.5, y + 0.5) * per_area;
            const double of_c = twice_area(a, b, x + 0.5, y + 0.5) * per_area;
            const double nearness = of_a * a.nearness + of_b * b.nearness + of_c * c.nearness;
            const size_t at = (size_t)y * (size_t)target->canvas->width + (size_t)x;
            if (of_a >= 0 && of_b >= 0 && of_c >= 0 && nearness > target->nearness[at]) {
                target->nearness[at] = nearness;
                target->canvas->pixels[at] = colour;
            }
        }
    }
}

/* Both sides are lit alike, since a model's winding cannot be trusted. */
static uint32_t lit_colour(const sim_triangle *triangle) {
    static const sim_point LIGHT = {0.25, 0.83, 0.5};
    const sim_point a = point_sub(triangle->corners[1], triangle->corners[0]);
    const sim_point b = point_sub(triangle->corners[2], triangle->corners[0]);
    const sim_point normal = point_cross(a, b);
    const double light = wb_clamp(fabs(point_dot(normal, LIGHT)) / point_length(normal), 0, 1);
    return wb_mix(WB_OPAQUE, (uint32_t)triangle->colour, (uint32_t)(100 + 155 * light));
}

static void draw_triangle(const raster *target, const lens *view, const sim_triangle *triangle) {
    sim_point points[3];
    for (int i = 0; i < 3; i++) {
        points[i] = to_view_space(view, triangle->corners[i]);
    }
    corner kept[4];
    int count = 0;
    for (int i = 0; i < 3; i++) {
        const sim_point from = points[i], to = points[(i + 1) % 3];
        if (from.z >= view->near_plane) {
            kept[count++] = project(view, from);
        }
        if ((from.z >= view->near_plane) != (to.z >= view->near_plane)) {
            kept[count++] = project(view, at_near_plane(view, from, to));
        }
    }
    for (int i = 2; i < count; i++) {
        fill_triangle(target, kept[0], kept[i - 1], kept[i], lit_colour(triangle));
    }
}

/* An upright box that stands on `foot`, turned to `facing`. */
static void draw_block(const raster *target, const lens *view, sim_point foot, sim_point facing,
                       sim_point size, int32_t colour) {
    static const uint8_t FACES[6][4] = {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                        {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}};
    const sim_point side = {-facing.z, 0, facing.x};
    sim_point points[8];
    for (uint32_t i = 0; i < 8; i++) {
        points[i] = point_moved(point_moved(foot, side, (i & 1U ? 0.5 : -0.5) * size.x), facing,
                                (i & 4U ? 0.5 : -0.5) * size.z);
        points[i].y += i & 2U ? size.y : 0;
    }
    for (size_t i = 0; i < COUNT_OF(FACES); i++) {
        for (int half = 1; half <= 2; half++) {
            const sim_triangle triangle = {
                {points[FACES[i][0]], points[FACES[i][half]], points[FACES[i][half + 1]]}, colour};
            draw_triangle(target, view, &triangle);
        }
    }
}

/* A game hides its hero when the eye is inside it. */
static void draw_hero(const raster *target, const lens *view, const wb_figure *hero) {
    const double width = hero->height * WB_FIGURE_WIDTH3D;
    const sim_point to_eye = point_sub(view->eye, hero->place);
    if (hero->height <= 0 || (hypot(to_eye.x, to_eye.z) < width && to_eye.y < hero->height * 1.1)) {
        return;
    }
    sim_point face = point_moved(hero->place, hero->facing, width / 3);
    face.y += hero->height * 0.8;
    draw_block(target, view, hero->place, hero->facing,
               (sim_point){width, hero->height, width * 0.6}, HERO);
    draw_block(target, view, face, hero->facing, (sim_point){width * 0.8, width / 4, width / 4},
               HERO_FACE);
}

/* What lies behind the level and over it. */
typedef struct surroundings {
    /* The height of the ground that the hero cannot fall through, and the size of a square. */
    double ground, square;
} surroundings;

/* A pixel's line of sight, whose `way` is of depth 1. */
typedef struct sight {
    sim_point start, way;
} sight;

static sight sight_of(const lens *view, int32_t x, int32_t y) {
    const sim_point up = point_scale(view->up, view->middle_y - y - 0.5);
    const sim_point aside = point_moved(up, view->right, x + 0.5 - view->middle_x);
    const double units = 1 / pixels_a_unit(view, 1);
    return view->ortho_depth > 0 ? (sight){point_moved(view->eye, aside, units), view->forward}
                                 : (sight){view->eye, point_moved(view->forward, aside, units)};
}

/* Adds the chequer, and fills what is left with the ground and the sky. */
static uint32_t finish_pixel(const lens *view, sight line, surroundings around, uint32_t colour,
                             double nearness) {
    const bool is_empty = nearness == 0;
    const double depth =
        is_empty ? (around.ground - line.start.y) / line.way.y : nearness_of(view, nearness);
    if (!(depth > 0 && depth < view->far_plane) || (is_empty && line.way.y > 0)) {
        return SKY;
    }
    const sim_point place =
        point_moved((sim_point){CHEQUER_OFFSET, CHEQUER_OFFSET, CHEQUER_OFFSET},
                    point_moved(line.start, line.way, depth), 1 / around.square);
    const bool is_dark = (int64_t)(floor(place.x) + floor(place.y) + floor(place.z)) % 2 != 0;
    const double strength =
        wb_clamp(around.square * pixels_a_unit(view, depth) / SMALLEST_SQUARE - 1, 0, 1);
    return wb_mix(is_empty ? GROUND : colour, WB_OPAQUE,
                  is_dark ? (uint32_t)(CHEQUER_DARKNESS * strength) : 0);
}

static void finish(const raster *target, const lens *view, surroundings around) {
    uint32_t *pixel = target->canvas->pixels;
    const double *nearness = target->nearness;
    for (int32_t y = 0; y < target->canvas->height; y++) {
        for (int32_t x = 0; x < target->canvas->width; x++, pixel++, nearness++) {
            *pixel = finish_pixel(view, sight_of(view, x, y), around, *pixel, *nearness);
        }
    }
}

static raster begin_raster(wb_canvas *canvas) {
    return (raster){canvas, calloc((size_t)canvas->width * (size_t)canvas->height, sizeof(double))};
}

void wb_draw3d(wb_canvas *canvas, const wb_scenery *scenery, const fxc_view3d *view,
               const wb_figure *hero) {
    if (!wb_canvas_resize(canvas, view->lens.width, view->lens.height)) {
        return;
    }
    const sim_level *level = scenery->level;
    const raster target = begin_raster(canvas);
    const lens seen = lens_of(view);
    if (target.nearness) {
        for (uint32_t i = 0; i < level->triangle_count; i++) {
            draw_triangle(&target, &seen, &level->triangles[i]);
        }
        /* A metre, whether the level is in those or in centimetres. */
        const double square = hero->height > 0 ? pow(10, round(log10(hero->height))) : 1;
        finish(&target, &seen, (surroundings){level->box.low.y, square});
        draw_hero(&target, &seen, hero);
    }
    free(target.nearness);
}

/* From above, an upright face has no area, so it is given a thickness. */
static void draw_wall_on_map(const raster *target, corner from, corner to) {
    const double length = hypot(to.x - from.x, to.y - from.y);
    if (length < MAP_WALL_THICKNESS) {
        return;
    }
    const double across = MAP_WALL_THICKNESS / length, top = fmax(from.nearness, to.nearness);
    const wb_spot side = {(from.y - to.y) * across, (to.x - from.x) * across};
    const corner far_from = {from.x + side.x, from.y + side.y, top};
    const corner far_to = {to.x + side.x, to.y + side.y, top};
    from.nearness = to.nearness = top;
    fill_triangle(target, from, to, far_to, MAP_WALL);
    fill_triangle(target, from, far_to, far_from, MAP_WALL);
}

/* What is higher is lighter. */
void wb_draw_map3d(wb_scenery *scenery) {
    const sim_level *level = scenery->level;
    const sim_box box = scenery->map_box;
    const raster target = begin_raster(&scenery->map);
    const double scale = scenery->map.width / (box.high.x - box.low.x);
    const double height = fmax(level->box.high.y - level->box.low.y, 1);
    wb_canvas_clear(&scenery->map, MAP_BACKGROUND);
    for (uint32_t i = 0; target.nearness && i < level->triangle_count; i++) {
        const sim_triangle *triangle = &level->triangles[i];
        corner corners[3];
        for (int j = 0; j < 3; j++) {
            const sim_point point = triangle->corners[j];
            corners[j] = (corner){(point.x - box.low.x) * scale, (point.z - box.low.y) * scale,
                                  1 + (point.y - level->box.low.y) / height};
        }
        const double light = wb_clamp(corners[0].nearness - 1, 0, 1);
        fill_triangle(&target, corners[0], corners[1], corners[2],
                      wb_mix(lit_colour(triangle), MAP_WALL, (uint32_t)(MAP_LIGHT * light)));
        if (fabs(twice_area(corners[0], corners[1], corners[2].x, corners[2].y)) < 1) {
            draw_wall_on_map(&target, corners[0], corners[1]);
            draw_wall_on_map(&target, corners[1], corners[2]);
        }
    }
    free(target.nearness);
}
