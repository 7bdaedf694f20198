/* Draws the field. Every place and size goes through the view, so any zoom or roll works. */
#include "../gfx/text.h"
#include "asteroids.h"

#define ROCK_CORNERS 7
#define LARGEST_RADIUS 26
#define LIGHT_FROM FXC_DEGREES(-135)
#define FENCE_POST_GAP 24

typedef struct painter {
    port_frame *frame;
    const fxc_view2d *view;
    /** What is in sight, with room for the largest rock. */
    fxc_rect sight;
    uint32_t tick;
} painter;

/* Where a shape's own x axis points on screen, in 256ths of a pixel, from its origin. */
typedef struct pose {
    fxc_pixel origin;
    int32_t x, y;
} pose;

static int32_t scaled(const painter *paint, int32_t pixels) {
    return pixels * (paint->view->zoom / 256) / 256;
}

static pose pose_at(const painter *paint, fxc_pixel origin, fix16_t angle) {
    angle -= paint->view->roll;
    return (pose){origin, scaled(paint, fxc_cos(angle) / 256), scaled(paint, fxc_sin(angle) / 256)};
}

static int32_t rounded(int32_t in_256ths) {
    return (in_256ths + (in_256ths < 0 ? -128 : 128)) / 256;
}

static fxc_pixel place(const pose *at, int32_t x, int32_t y) {
    return (fxc_pixel){at->origin.x + rounded(x * at->x - y * at->y),
                       at->origin.y + rounded(x * at->y + y * at->x)};
}

static fxc_pixel on_screen(const painter *paint, fxc_vec2 world) {
    return fxc_view2d_to_screen(paint->view, world);
}

static bool in_sight(const painter *paint, fxc_vec2 world) {
    const fxc_rect *sight = &paint->sight;
    return world.x > sight->left && world.x < sight->right && world.y > sight->top &&
           world.y < sight->bottom;
}

typedef struct facet {
    int8_t corners[3][2];
    uint8_t colour;
} facet;

static void draw_facets(const painter *paint, const pose *at, const facet *facets, uint32_t count) {
    for (const facet *each = facets; each < facets + count; each++) {
        fxc_pixel corners[3];
        for (uint32_t i = 0; i < 3; i++) {
            corners[i] = place(at, each->corners[i][0], each->corners[i][1]);
        }
        gfx_fill_polygon(paint->frame, corners, 3, each->colour);
    }
}

/* A cut gem of stone: a flat top, ringed by facets that catch the light as it turns. */
static void draw_rock(const painter *paint, const field_rock *rock) {
    static const int8_t outline[ROCK_CORNERS][2] = {{64, 0},    {42, 48},   {-18, 61}, {-57, 30},
                                                    {-60, -24}, {-10, -63}, {37, -52}};
    static const uint8_t bulges[] = {16, 19, 15, 18, 17, 14, 19, 16, 18, 15, 19, 17, 14, 18};
    const int32_t radius = field_rock_radius(rock);
    const uint8_t hue = rock->flash_ticks ? GFX_GREY : field_rock_hue(rock);
    const int32_t shade = rock->flash_ticks ? 11 : 7;
    const fxc_pixel center = on_screen(paint, rock->body.position);
    const pose at = pose_at(paint, center, rock->angle);
    const int32_t lift = scaled(paint, radius) / 7;

    fxc_pixel rim[ROCK_CORNERS];
    fxc_pixel top[ROCK_CORNERS];
    for (uint32_t i = 0; i < ROCK_CORNERS; i++) {
        const int32_t reach = radius * bulges[i + (rock->look & 7U)];
        rim[i] = place(&at, outline[i][0] * reach / 1024, outline[i][1] * reach / 1024);
        top[i] = (fxc_pixel){center.x - lift + (rim[i].x - center.x) * 9 / 16,
                             center.y - lift + (rim[i].y - center.y) * 9 / 16};
    }
    for (int32_t i = 0; i < ROCK_CORNERS; i++) {
        const int32_t next = i + 1 < ROCK_CORNERS ? i + 1 : 0;
        const fix16_t faces = rock->angle + (2 * i + 1) * (FXC_ONE / (2 * ROCK_CORNERS));
        const int32_t light = fxc_cos(faces - LIGHT_FROM) * 9 / (2 * FXC_ONE);
        const fxc_pixel side[] = {rim[i], rim[next], top[next], top[i]};
        gfx_fill_polygon(paint->frame, side, 4, GFX_COLOUR(hue, shade + light));
    }
    gfx_fill_polygon(paint->frame, top, ROCK_CORNERS, GFX_COLOUR(hue, shade + 1));

    /* Each hit leaves a glowing crack. */
    for (int32_t i = 0; i < rock->size - rock->hits_left; i++) {
        gfx_line(paint->frame, center, top[1 + 3 * i], GFX_COLOUR(GFX_ORANGE, 11));
        gfx_line(paint->frame, top[1 + 3 * i], rim[2 + 3 * i], GFX_COLOUR(GFX_ORANGE, 9));
    }
    if (rock->size > FIELD_SMALL && rock->hits_left == rock->size) {
        const fxc_pixel pit = place(&at, radius / 5, 0);
        const int32_t size = scaled(paint, radius) / 6;
        gfx_fill_circle(paint->frame, (fxc_pixel){pit.x - lift + 1, pit.y - lift + 1}, size,
                        GFX_COLOUR(hue, shade + 3));
        gfx_fill_circle(paint->frame, (fxc_pixel){pit.x - lift, pit.y - lift}, size,
                        GFX_COLOUR(hue, shade - 2));
    }
}

static void draw_ship(const painter *paint, const field_ship *ship) {
    /* The nose points along x. */
    static const facet hull[] = {
        {{{4, 0}, {-10, -10}, {-5, 0}}, GFX_COLOUR(GFX_RED, 10)},
        {{{4, 0}, {-10, 10}, {-5, 0}}, GFX_COLOUR(GFX_RED, 8)},
        {{{13, 0}, {-6, -5}, {-8, 0}}, GFX_WHITE},
        {{{13, 0}, {-6, 5}, {-8, 0}}, GFX_COLOUR(GFX_SLATE, 12)},
        {{{6, 0}, {-2, -2}, {-2, 2}}, GFX_COLOUR(GFX_BLUE, 9)},
    };
    const bool ramming = ship->ram_ticks > 0;
    const pose at = pose_at(paint, on_screen(paint, ship->position), ship->heading);
    if (ship->thrusting || ramming) {
        const int8_t tail = (int8_t)((ramming ? -30 : -18) - (int32_t)(paint->tick & 2U) * 2);
        const uint8_t hue = ramming ? GFX_SKY : GFX_ORANGE;
        const facet flame[] = {{{{-6, -4}, {tail, 0}, {-6, 4}}, GFX_COLOUR(hue, 9)},
                               {{{-6, -2}, {(int8_t)(tail + 6), 0}, {-6, 2}}, GFX_COLOUR(hue, 14)}};
        draw_facets(paint, &at, flame, DEMO_COUNT(flame));
    }
    draw_facets(paint, &at, hull, DEMO_COUNT(hull));
    if (ramming) {
        gfx_circle(paint->frame, place(&at, 2, 0), scaled(paint, 14), GFX_COLOUR(GFX_SKY, 13));
        gfx_circle(paint->frame, at.origin, scaled(paint, 14), GFX_COLOUR(GFX_SKY, 8));
    } else if (ship->stun_ticks & 4U) {
        gfx_circle(paint->frame, at.origin, scaled(paint, 14), GFX_COLOUR(GFX_RED, 9));
    }
}

static void draw_shot(const painter *paint, const field_body *body) {
    const fxc_pixel head = on_screen(paint, body->position);
    const fxc_pixel tail = on_screen(paint, (fxc_vec2){body->position.x - body->speed_x * 400,
                                                       body->position.y - body->speed_y * 400});
    gfx_line(paint->frame, tail, head, GFX_COLOUR(GFX_TEAL, 8));
    gfx_fill_circle(paint->frame, head, 2, GFX_COLOUR(GFX_TEAL, 9));
    gfx_fill_circle(paint->frame, head, 1, GFX_WHITE);
}

static void draw_crystal(const painter *paint, fxc_vec2 position) {
    static const facet gem[] = {
        {{{0, -11}, {-7, 0}, {0, 2}}, GFX_COLOUR(GFX_LIME, 14)},
        {{{0, -11}, {7, 0}, {0, 2}}, GFX_COLOUR(GFX_LIME, 10)},
        {{{0, 11}, {-7, 0}, {0, 2}}, GFX_COLOUR(GFX_GREEN, 10)},
        {{{0, 11}, {7, 0}, {0, 2}}, GFX_COLOUR(GFX_GREEN, 7)},
    };
    const int32_t pulse = (int32_t)(paint->tick & 31U);
    const pose at = pose_at(paint, on_screen(paint, position), fxc_sin(pulse * 2048) / 40);
    gfx_circle(paint->frame, at.origin, scaled(paint, 10 + pulse / 2),
               GFX_COLOUR(GFX_LIME, 10 - pulse / 4));
    draw_facets(paint, &at, gem, DEMO_COUNT(gem));
}

static void draw_spark(const painter *paint, const field_spark *spark) {
    port_frame *frame = paint->frame;
    const fxc_pixel at = on_screen(paint, spark->body.position);
    const int32_t left = spark->ticks_left * 16 / (spark->life + 1); /* 15 down to 0 */
    const uint8_t colour = GFX_COLOUR(spark->hue, 4 + left * 11 / 16);
    const int32_t size = scaled(paint, spark->value);
    switch (spark->kind) {
    case FIELD_DUST:
        gfx_fill_rect(frame, at.x, at.y, spark->value, spark->value, colour);
        break;
    case FIELD_FIREBALL:
        gfx_fill_circle(frame, at, size * (left + 2) / 16, GFX_COLOUR(GFX_RED, 9));
        gfx_fill_circle(frame, at, size * left / 16, GFX_COLOUR(spark->hue, 10));
        gfx_fill_circle(frame, at, size * left * left / 256, GFX_COLOUR(GFX_YELLOW, 14));
        break;
    case FIELD_RING:
        gfx_circle(frame, at, size - size * left * left / 320, colour);
        break;
    case FIELD_POINTS:
        gfx_number(frame, at.x - 6, at.y - 4, spark->value, 1,
                   GFX_COLOUR(spark->hue, 8 + left / 3));
        break;
    default: {
        const uint8_t bright = GFX_COLOUR(spark->hue, 11);
        const int32_t x = gfx_text(frame, at.x - 9, at.y - 12, spark->value > 0 ? "+" : "", bright);
        gfx_text(frame, gfx_number(frame, x, at.y - 12, spark->value, 1, bright), at.y - 12, "s",
                 bright);
    }
    }
}

/* Lights along the edge of the field, so that it is plain why the camera stops. */
static void draw_fence(const painter *paint) {
    const fix16_t near = 3 * FXC_ONE;
    const fix16_t far = (FIELD_SIZE - 4) * FXC_ONE;
    for (int32_t i = 0; i < FIELD_SIZE / FENCE_POST_GAP; i++) {
        const fix16_t along = (i * FENCE_POST_GAP + FENCE_POST_GAP / 2) * FXC_ONE;
        const fxc_vec2 posts[] = {{along, near}, {along, far}, {near, along}, {far, along}};
        const bool lit = (((uint32_t)i + paint->tick / 8) & 3U) == 0;
        for (uint32_t side = 0; side < DEMO_COUNT(posts); side++) {
            if (in_sight(paint, posts[side])) {
                gfx_fill_circle(paint->frame, on_screen(paint, posts[side]), 2,
                                GFX_COLOUR(GFX_RED, lit ? 12 : 6));
            }
        }
    }
}

static fxc_rect sight_of(const fxc_view2d *view) {
    const fix16_t margin = LARGEST_RADIUS * FXC_ONE;
    const fxc_rect seen = fxc_view2d_visible_rect(view);
    /* A tuning can send the view to the end of the number range. */
    return (fxc_rect){seen.left < INT32_MIN + margin ? INT32_MIN : seen.left - margin,
                      seen.top < INT32_MIN + margin ? INT32_MIN : seen.top - margin,
                      seen.right > INT32_MAX - margin ? INT32_MAX : seen.right + margin,
                      seen.bottom > INT32_MAX - margin ? INT32_MAX : seen.bottom + margin};
}

void asteroids_draw_field(port_frame *frame, const fxc_view2d *view, const field_state *field) {
    const painter paint = {frame, view, sight_of(view), field->tick};
    draw_fence(&paint);
    for (const field_rock *rock = field->rocks; rock < field->rocks + FIELD_ROCKS; rock++) {
        if (rock->size != FIELD_NO_ROCK && in_sight(&paint, rock->body.position)) {
            draw_rock(&paint, rock);
        }
    }
    if (in_sight(&paint, field->crystal)) {
        draw_crystal(&paint, field->crystal);
    }
    for (const field_shot *shot = field->shots; shot < field->shots + FIELD_SHOTS; shot++) {
        if (shot->ticks_left > 0) {
            draw_shot(&paint, &shot->body);
        }
    }
    for (const field_spark *spark = field->sparks; spark < field->sparks + FIELD_SPARKS; spark++) {
        if (spark->ticks_left > 0 && in_sight(&paint, spark->body.position)) {
            draw_spark(&paint, spark);
        }
    }
    draw_ship(&paint, &field->ship);
}
