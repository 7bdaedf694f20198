#include "ground.h"

#include "../scene.h"

/* Each band ends where a ray has risen so far for each metre of depth. */
static const struct {
    fix16_t rise;
    uint8_t colour;
} BANDS[] = {
    {-YARD_CM(4), GFX_COLOUR(GFX_LIME, 7)}, {0, GFX_COLOUR(GFX_GREEN, 11)},
    {YARD_CM(6), GFX_COLOUR(GFX_SKY, 14)},  {YARD_CM(15), GFX_COLOUR(GFX_SKY, 13)},
    {YARD_CM(28), GFX_COLOUR(GFX_SKY, 12)}, {YARD_CM(46), GFX_COLOUR(GFX_SKY, 11)},
    {YARD_CM(70), GFX_COLOUR(GFX_SKY, 10)}, {4 * FXC_ONE, GFX_COLOUR(GFX_SKY, 9)},
};

/* Keeps the part of a shape in view space that is above a rise, or with a sign of -1 below it. */
static void clip_at_rise(paint_shape *shape, const fxc_basis *basis, fix16_t rise, int32_t sign) {
    fix16_t heights[PAINT_MOST_CORNERS];
    for (uint32_t i = 0; i < shape->count; i++) {
        const fxc_vec3 *corner = &shape->corners[i].vec;
        heights[i] = sign * (fxc_mul(corner->x, basis->right.y) + fxc_mul(corner->y, basis->up.y) +
                             fxc_mul(corner->z, basis->forward.y - rise));
    }
    paint_clip(shape, heights);
}

/* Peels the bands off a pane that is a little larger than the view, and beyond any near plane. */
static void draw_sky(const paint_canvas *canvas) {
    const fxc_view3d *view = canvas->view;
    const fix16_t depth = 32 * FXC_ONE;
    const fix16_t x = depth / 256 * canvas->spread;
    const fix16_t y = x;
    paint_shape rest = {4,
                        {{{-x, -y, depth}}, {{x, -y, depth}}, {{x, y, depth}}, {{-x, y, depth}}}};
    for (uint32_t i = 0; i < DEMO_COUNT(BANDS) && rest.count > 0; i++) {
        paint_shape band = rest;
        clip_at_rise(&band, &view->basis, BANDS[i].rise, -1);
        clip_at_rise(&rest, &view->basis, BANDS[i].rise, 1);
        paint_in_view_space(canvas, &band, BANDS[i].colour);
    }
}

/* A box's shadow is its footprint, drawn out to the north-east. */
static void draw_shadow(const paint_canvas *canvas, const yard_box *box) {
    const fxc_vec3 low = box->low.vec;
    const fxc_vec3 high = box->high.vec;
    const fxc_vec2 near = {low.y / 2, -low.y / 2};
    const fxc_vec2 far = {high.y / 2, -high.y / 2};
    const yard_box bounds = {{{low.x + near.x, 0, low.z + far.y}},
                             {{high.x + far.x, 0, high.z + near.y}}};
    if (!paint_may_show(canvas, &bounds)) {
        return;
    }
    const fxc_vec2 outline[] = {
        {low.x + near.x, high.z + near.y}, {high.x + near.x, high.z + near.y},
        {high.x + far.x, high.z + far.y},  {high.x + far.x, low.z + far.y},
        {low.x + far.x, low.z + far.y},    {low.x + near.x, low.z + near.y}};
    paint_shape shape;
    shape.count = DEMO_COUNT(outline);
    for (uint32_t i = 0; i < shape.count; i++) {
        const fix16_t north_wall = YARD_FLOOR.box.low.vec.z;
        shape.corners[i].vec =
            (fxc_vec3){outline[i].x, 0, outline[i].y < north_wall ? north_wall : outline[i].y};
    }
    paint_in_world(canvas, &shape, RASTER_SHADOW);
}

void ground_draw_decals(const paint_canvas *canvas, const yard_block *block, uint32_t faces) {
    for (uint32_t i = 0; i < block->decal_count; i++) {
        const yard_decal *decal = &block->decals[i];
        if (faces >> decal->face & 1U) {
            paint_decal(canvas, decal);
        }
    }
}

void ground_draw(const paint_canvas *canvas) {
    draw_sky(canvas);
    if (canvas->eye.vec.y <= 0) {
        return;
    }
    const yard_box paving = yard_paving();
    paint_box(canvas, &paving, 1U << YARD_TOP, YARD_FLOOR.colours);
    ground_draw_decals(canvas, &YARD_FLOOR, 1U << YARD_TOP);
    for (uint32_t i = 0; i < YARD_BLOCK_COUNT; i++) {
        if (YARD_BLOCKS[i].casts_shadow) {
            draw_shadow(canvas, &YARD_BLOCKS[i].box);
        }
    }
}

void ground_draw_spot(const paint_canvas *canvas, const walker_state *walker, const yard_box *box,
                      fix16_t level) {
    static const int8_t OCTAGON[][2] = {{-2, 5}, {2, 5},   {5, 2},   {5, -2},
                                        {2, -5}, {-2, -5}, {-5, -2}, {-5, 2}};
    const fxc_vec3 feet = walker->position.vec;
    yard_box column = walker_box(walker);
    column.low.vec.y = -1;
    if (feet.y < level || !yard_overlap(&column, box)) {
        return;
    }
    paint_shape shape;
    shape.count = DEMO_COUNT(OCTAGON);
    for (uint32_t i = 0; i < shape.count; i++) {
        shape.corners[i].vec = (fxc_vec3){feet.x + OCTAGON[i][0] * (WALKER_HALF_WIDTH / 5), level,
                                          feet.z + OCTAGON[i][1] * (WALKER_HALF_WIDTH / 5)};
    }
    paint_clip_to_box(&shape, box);
    paint_in_world(canvas, &shape, RASTER_SHADOW);
}
