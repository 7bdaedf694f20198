/* Draws a 2D level: its maps' backgrounds, its layers from back to front, and figures. */
#include "scenery.h"

#include <string.h>

#define OUTSIDE 0xFF08090CU
#define BACKGROUND 0xFF28303FU
#define WALL_TINT 0x78FF8A70U
#define TINT_SAMPLES 400
#define HERO 0xFFFFD23FU
#define MEMBER 0xFF6FD8FFU
#define HERO_EDGE 0xFF2A1E00U

/* Boxes with no picture take these in turn, by layer. */
static const uint32_t PLAIN_COLOURS[] = {0xFF5B7089, 0xFF5F8A66, 0xFF94785A, 0xFF7D6A96};

/* A box that stands for a missing image is faint, so that a backdrop hides nothing. */
#define MISSING_OPACITY 0.25

/* An image layer of a few pixels would else repeat for a very long time on the map. */
#define MOST_REPEATS 512
/* The same for a tuning's layer, each copy of which is a whole layer of the level. */
#define MOST_COPIES 32

/* A tuning's layer that the level has no picture for is drawn as dots, so many pixels apart. */
#define DOT_SPACING 48
#define DOT_SIZE 3
static const uint32_t DOT_COLOURS[FXC_TUNING_MAX_LAYERS] = {0xB06FD8FF, 0xB0FF8AD8, 0xB0A0F080,
                                                            0xB0FFFFFF};

/* The world as seen through a view, or with no view scaled down to the map. */
typedef struct painter {
    wb_canvas *canvas;
    const wb_scenery *scenery;
    const fxc_view2d *view;
    sim_box area;
    /* The layer in hand, and how far its parallax moves it in the world and on the canvas. */
    const sim_layer *layer;
    sim_point shift;
    wb_spot canvas_shift;
    /* Null on the map. While `layer_zoom` is not 0, it and `layer_scroll` stand in for the view. */
    const fxc_tuning_config *tuning;
    double layer_zoom;
    fxc_pixel layer_scroll;
} painter;

static bool is_in_range(sim_point world) {
    return fabs(world.x) < INT16_MAX && fabs(world.y) < INT16_MAX;
}

/* Whole pixels would open cracks between turned tiles, so under roll nothing is rounded. */
wb_spot wb_spot2d(const fxc_view2d *view, sim_point world) {
    if (view->roll == 0 && is_in_range(world)) {
        const fxc_pixel pixel = fxc_view2d_to_screen(view, vec2_of(world));
        return (wb_spot){pixel.x - view->viewport_x, pixel.y - view->viewport_y};
    }
    const fxc_affine2d affine = fxc_view2d_affine(view);
    const sim_point from = point_sub(world, point_of2(affine.origin));
    const sim_point right = point_of2(affine.right), down = point_of2(affine.down);
    return (wb_spot){point_dot(from, right) / point_dot(right, right),
                     point_dot(from, down) / point_dot(down, down)};
}

static wb_spot spot_of(const painter *pen, sim_point world) {
    if (!pen->view) {
        const double scale = pen->canvas->width / (pen->area.high.x - pen->area.low.x);
        return (wb_spot){(world.x - pen->area.low.x) * scale, (world.y - pen->area.low.y) * scale};
    }
    if (pen->layer_zoom != 0) {
        const sim_point at = point_scale(point_add(world, pen->shift), pen->layer_zoom);
        return (wb_spot){floor(at.x) - pen->layer_scroll.x, floor(at.y) - pen->layer_scroll.y};
    }
    if (pen->view->roll != 0) {
        return wb_spot2d(pen->view, point_moved(world, pen->shift, 1));
    }
    const wb_spot spot = wb_spot2d(pen->view, world);
    return (wb_spot){spot.x + pen->canvas_shift.x, spot.y + pen->canvas_shift.y};
}

static sim_point world_of(const painter *pen, int32_t x, int32_t y) {
    const fxc_view2d *view = pen->view;
    if (!view) {
        const double scale = (pen->area.high.x - pen->area.low.x) / pen->canvas->width;
        return point_moved(pen->area.low, (sim_point){x + 0.5, y + 0.5, 0}, scale);
    }
    return point_of2(
        fxc_view2d_to_world(view, (fxc_pixel){view->viewport_x + x, view->viewport_y + y}));
}

static void paint_turned(const painter *pen, sim_point corner, sim_point size, double degrees,
                         const wb_paint *paint) {
    const double angle = degrees / 360 * WB_RADIANS_A_TURN;
    const sim_point right = {cos(angle), sin(angle), 0}, down = {-right.y, right.x, 0};
    const wb_quad quad = {spot_of(pen, corner), spot_of(pen, point_moved(corner, right, size.x)),
                          spot_of(pen, point_moved(corner, down, size.y))};
    wb_canvas_paint(pen->canvas, quad, paint);
}

static void fill_box(const painter *pen, sim_box box, uint32_t colour) {
    paint_turned(pen, box.low, point_sub(box.high, box.low), 0,
                 &(wb_paint){.colour = colour, .opacity = 1});
}

static uint32_t plain_colour(const painter *pen) {
    return PLAIN_COLOURS[(size_t)(pen->layer - pen->scenery->level->layers) %
                         COUNT_OF(PLAIN_COLOURS)];
}

/* The copies of a repeating image that cover a stretch, as the first and the last. */
static void find_repeats(bool repeats, double from, double to, double size, int32_t copies[2]) {
    const double first = repeats ? wb_clamp(floor(from / size), -INT16_MAX, INT16_MAX) : 0;
    copies[0] = (int32_t)first;
    copies[1] = repeats ? (int32_t)wb_clamp(to / size, first, first + MOST_REPEATS) : 0;
}

static void draw_sprite(void *context, const sim_sprite *sprite) {
    const painter *pen = context;
    const wb_canvas *image =
        sprite->image != SIM_NO_IMAGE ? &pen->scenery->images[sprite->image] : NULL;
    wb_paint paint = {.flips = sprite->flips,
                      .colour = plain_colour(pen),
                      .opacity = sprite->opacity * pen->layer->opacity};
    if (image && image->pixels) {
        paint.image = image;
        paint.x = sprite->source_x;
        paint.y = sprite->source_y;
        paint.width = sprite->source_width > 0 ? sprite->source_width : image->width;
        paint.height = sprite->source_width > 0 ? sprite->source_height : image->height;
    } else if (image) {
        paint.opacity *= MISSING_OPACITY;
    }
    const sim_point size = {sprite->width != 0 ? sprite->width : paint.width,
                            sprite->height != 0 ? sprite->height : paint.height, 0};
    const sim_point corner = {sprite->x, sprite->y, 0};
    const sim_point from = point_sub(point_sub(pen->area.low, pen->shift), corner);
    const sim_point to = point_sub(point_sub(pen->area.high, pen->shift), corner);
    int32_t columns[2], rows[2];
    find_repeats(pen->layer->repeat_x && size.x > 0, from.x, to.x, size.x, columns);
    find_repeats(pen->layer->repeat_y && size.y > 0, from.y, to.y, size.y, rows);
    for (int32_t row = rows[0]; row <= rows[1]; row++) {
        for (int32_t column = columns[0]; column <= columns[1]; column++) {
            const sim_point copy = {corner.x + column * size.x, corner.y + row * size.y, 0};
            paint_turned(pen, copy, size, sprite->rotation, &paint);
        }
    }
}

/* From the scroll and not the centre, so that a layer never steps against the map. */
static void set_parallax(painter *pen, const sim_layer *layer) {
    const fxc_view2d *view = pen->view;
    pen->layer = layer;
    pen->shift = (sim_point){0};
    pen->canvas_shift = (wb_spot){0};
    if (view && layer) {
        const double zoom = real_of(view->zoom);
        const sim_point phase = point_of2(fxc_view2d_phase(view));
        const wb_spot from_origin = {
            view->scroll_x + phase.x + view->width / 2.0 - layer->parallax_origin.x * zoom,
            view->scroll_y + phase.y + view->height / 2.0 - layer->parallax_origin.y * zoom};
        pen->canvas_shift = (wb_spot){floor(from_origin.x * (1 - layer->parallax.x)),
                                      floor(from_origin.y * (1 - layer->parallax.y))};
        pen->shift = (sim_point){pen->canvas_shift.x / zoom, pen->canvas_shift.y / zoom, 0};
    }
}

static void draw_layer(painter *pen) {
    const sim_box area = {point_sub(pen->area.low, pen->shift),
                          point_sub(pen->area.high, pen->shift)};
    sim_layer_visit(pen->layer, area, draw_sprite, pen);
}

/* Draws those of one copy, which is `size` large on an axis that repeats. */
static void draw_dots(const painter *pen, sim_point size, uint32_t colour) {
    const double spacing = DOT_SPACING * exp2(fmax(floor(-log2(pen->layer_zoom)), 0));
    const sim_point low = point_sub(pen->area.low, pen->shift);
    const sim_point high = point_sub(pen->area.high, pen->shift);
    const sim_point from = {size.x > 0 ? 0 : floor(low.x / spacing) * spacing,
                            size.y > 0 ? 0 : floor(low.y / spacing) * spacing, 0};
    const double right = size.x > 0 ? fmin(size.x, high.x) : high.x;
    const double bottom = size.y > 0 ? fmin(size.y, high.y) : high.y;
    for (int32_t row = 0; from.y + row * spacing < bottom; row++) {
        for (int32_t column = 0; from.x + column * spacing < right; column++) {
            const wb_spot at =
                spot_of(pen, point_moved(from, (sim_point){column, row, 0}, spacing));
            wb_canvas_paint(pen->canvas,
                            (wb_quad){at, {at.x + DOT_SIZE, at.y}, {at.x, at.y + DOT_SIZE}},
                            &(wb_paint){.colour = colour, .opacity = 1});
        }
    }
}

static int32_t copies_to_reach(double far_side, int32_t repeat) {
    return repeat > 0 ? (int32_t)fmin(ceil(far_side / repeat), MOST_COPIES) : 1;
}

/* Draws a layer of the level, or dots for null, as a game would with the tuning's layer. */
static void draw_tuned_layer(painter pen, size_t index, const sim_layer *picture) {
    const fxc_parallax2d_config *config = &pen.tuning->parallax[index];
    fxc_parallax2d layer;
    if (fxc_parallax2d_init(&layer, config) != FXC_OK) {
        return;
    }
    pen.layer = picture;
    pen.layer_zoom = real_of(fxc_parallax2d_zoom(&layer, pen.view));
    pen.layer_scroll = fxc_parallax2d_scroll(&layer, pen.view);
    const sim_point corner = {pen.layer_scroll.x, pen.layer_scroll.y, 0};
    const sim_point far_corner = {corner.x + pen.view->width, corner.y + pen.view->height, 0};
    pen.area = (sim_box){point_scale(corner, 1 / pen.layer_zoom),
                         point_scale(far_corner, 1 / pen.layer_zoom)};
    const sim_point size = {config->repeat_width, config->repeat_height, 0};
    for (int32_t row = 0; row < copies_to_reach(pen.area.high.y, config->repeat_height); row++) {
        for (int32_t column = 0; column < copies_to_reach(pen.area.high.x, config->repeat_width);
             column++) {
            pen.shift = (sim_point){column * size.x, row * size.y, 0};
            if (picture) {
                draw_layer(&pen);
            } else {
                draw_dots(&pen, size, DOT_COLOURS[index]);
            }
        }
    }
}

/* Which of the tuning's layers stands for one of the level's; or FXC_TUNING_MAX_LAYERS. `names`
 * gathers the parallax layers met so far, since each map of a world has its own copy of them. */
static size_t parallax_index(const sim_layer *layer, const char *names[FXC_TUNING_MAX_LAYERS]) {
    size_t index = layer->parallax.x != 1 || layer->parallax.y != 1 ? 0 : FXC_TUNING_MAX_LAYERS;
    while (index < FXC_TUNING_MAX_LAYERS && names[index] &&
           strcmp(names[index], layer->name) != 0) {
        index++;
    }
    if (index < FXC_TUNING_MAX_LAYERS) {
        names[index] = layer->name;
    }
    return index;
}

static bool is_tuned(const painter *pen, size_t index) {
    return pen->tuning && index < FXC_TUNING_MAX_LAYERS && pen->tuning->has_parallax[index];
}

static void draw_level(painter *pen) {
    const sim_level *level = pen->scenery->level;
    wb_canvas_clear(pen->canvas, OUTSIDE);
    for (const sim_map *map = level->maps; map < level->maps + level->map_count; map++) {
        fill_box(pen, map->box,
                 map->background == SIM_NO_COLOUR ? BACKGROUND
                                                  : WB_OPAQUE | (uint32_t)map->background);
    }
    const char *names[FXC_TUNING_MAX_LAYERS] = {NULL};
    for (uint32_t i = 0; i < level->layer_count; i++) {
        const sim_layer *layer = &level->layers[i];
        if (!layer->visible) {
            continue;
        }
        const size_t index = parallax_index(layer, names);
        if (is_tuned(pen, index)) {
            draw_tuned_layer(*pen, index, layer);
        } else {
            set_parallax(pen, layer);
            draw_layer(pen);
        }
    }
    set_parallax(pen, NULL);
    for (size_t index = 0; index < FXC_TUNING_MAX_LAYERS; index++) {
        if (is_tuned(pen, index) && !names[index]) {
            draw_tuned_layer(*pen, index, NULL);
        }
    }
}

/* Asks at each few pixels just what the hero asks, so it shows hidden layers and shapes too. */
static void tint_walls(const painter *pen, const char *walls) {
    const int32_t step =
        1 + (int32_t)(fmax(pen->canvas->width, pen->canvas->height) / TINT_SAMPLES);
    for (int32_t y = 0; y < pen->canvas->height; y += step) {
        for (int32_t x = 0; x < pen->canvas->width; x += step) {
            const sim_point world = world_of(pen, x + step / 2, y + step / 2);
            if (sim_level_is_solid(pen->scenery->level, walls, world.x, world.y)) {
                wb_canvas_paint(pen->canvas, (wb_quad){{x, y}, {x + step, y}, {x, y + step}},
                                &(wb_paint){.colour = WALL_TINT, .opacity = 1});
            }
        }
    }
}

/* Its parts are placed from its middle's pixel, as a sprite's are, so that it keeps its shape. */
static void fill_around(wb_canvas *canvas, wb_spot middle, wb_spot half, uint32_t colour) {
    const double left = round(middle.x) - round(half.x), right = round(middle.x) + round(half.x);
    const double top = round(middle.y) - round(half.y), bottom = round(middle.y) + round(half.y);
    wb_canvas_paint(canvas, (wb_quad){{left, top}, {right, top}, {left, bottom}},
                    &(wb_paint){.colour = colour, .opacity = 1});
}

void wb_draw_figure2d(wb_canvas *canvas, const fxc_view2d *view, const wb_figure *figure,
                      bool is_hero) {
    if (figure->height <= 0) {
        return;
    }
    const wb_spot middle = wb_spot2d(view, figure->place);
    const double size = fmax(figure->height * real_of(view->zoom), 6);
    const wb_spot half = {size * WB_FIGURE_WIDTH2D / 2, size / 2};
    const wb_spot eye = {middle.x + round(figure->facing.x * half.x / 2),
                         middle.y + round((figure->facing.y - 0.6) * half.y * 0.4)};
    fill_around(canvas, middle, half, HERO_EDGE);
    fill_around(canvas, middle, (wb_spot){half.x - 1, half.y - 1}, is_hero ? HERO : MEMBER);
    fill_around(canvas, eye, (wb_spot){size / 10, size / 10}, HERO_EDGE);
}

void wb_draw2d(wb_canvas *canvas, const wb_scenery *scenery, const fxc_view2d *view,
               const fxc_tuning_config *tuning, const char *walls) {
    if (!wb_canvas_resize(canvas, view->width, view->height)) {
        return;
    }
    const fxc_rect seen = fxc_view2d_visible_rect(view);
    painter pen = {.canvas = canvas, .scenery = scenery, .view = view, .tuning = tuning};
    pen.area = (sim_box){point_of2((fxc_vec2){seen.left, seen.top}),
                         point_of2((fxc_vec2){seen.right, seen.bottom})};
    draw_level(&pen);
    if (walls) {
        tint_walls(&pen, walls);
    }
}

void wb_draw_map2d(wb_scenery *scenery) {
    painter pen = {.canvas = &scenery->map, .scenery = scenery, .area = scenery->map_box};
    draw_level(&pen);
    const char *walls = sim_level_solid_layer(scenery->level, NULL);
    if (scenery->lacks_images && walls) {
        tint_walls(&pen, walls);
    }
}
