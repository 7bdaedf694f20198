/* The score, the clock, the map, the pointer to the crystal and the result of a round. */
#include "../gfx/text.h"
#include "asteroids.h"

#define STRIP_HEIGHT 14
#define MAP_SCALE 40
#define MAP_SIZE (FIELD_SIZE / MAP_SCALE)
#define MAP_LEFT (PORT_WIDTH - MAP_SIZE - 4)
#define MAP_TOP (STRIP_HEIGHT + 4)
#define POINTER_DISTANCE 34
#define HURRY_SECONDS 10

static const uint8_t ICON_INKS[GFX_INKS] = {
    ['#'] = GFX_COLOUR(GFX_LIME, 13), ['o'] = GFX_COLOUR(GFX_GREEN, 9)};

static const gfx_sprite CRYSTAL_ICON = {7, 9,
                                        "...#..."
                                        "..##o.."
                                        "..##o.."
                                        ".###oo."
                                        "####ooo"
                                        ".##ooo."
                                        "..#oo.."
                                        "..#oo.."
                                        "...o...",
                                        ICON_INKS};

static void draw_strip(port_frame *frame, const field_state *field) {
    gfx_dim_rect(frame, 0, 0, PORT_WIDTH, STRIP_HEIGHT);
    const int32_t after = gfx_number(frame, 4, 3, field->score, 6, GFX_WHITE);
    if (field_multiplier(field) > 1) {
        const uint8_t gold = GFX_COLOUR(GFX_YELLOW, 10);
        gfx_number(frame, gfx_text(frame, after + 4, 3, "x", gold), 3, field_multiplier(field), 1,
                   gold);
    }

    const int32_t ticks = field->ticks_left > 0 ? field->ticks_left : 0;
    const int32_t seconds = (ticks + DEMO_TICK_RATE - 1) / DEMO_TICK_RATE;
    const uint8_t colour = seconds <= HURRY_SECONDS ? GFX_COLOUR(GFX_RED, 11) : GFX_WHITE;
    gfx_text(frame, gfx_number(frame, 111, 3, seconds, 2, colour), 3, "s", colour);

    const bool ready = field->ship.charge == FIELD_BLAST_CHARGE;
    const uint8_t charge = GFX_COLOUR(GFX_PINK, ready && (field->tick & 8U) ? 14 : 9);
    gfx_text(frame, 152, 3, "X", ready ? charge : GFX_COLOUR(GFX_SLATE, 7));
    for (int32_t i = 0; i < FIELD_BLAST_CHARGE; i++) {
        gfx_fill_rect(frame, 161 + 3 * i, 4, 2, 6,
                      i < field->ship.charge ? charge : GFX_COLOUR(GFX_SLATE, 3));
    }
    gfx_draw_sprite(frame, &CRYSTAL_ICON, 214, 2, false);
    gfx_number(frame, 224, 3, field->crystals, 2, GFX_COLOUR(GFX_LIME, 12));
}

static fxc_pixel on_map(fxc_vec2 world) {
    return (fxc_pixel){MAP_LEFT + world.x / (MAP_SCALE * FXC_ONE),
                       MAP_TOP + world.y / (MAP_SCALE * FXC_ONE)};
}

static void draw_map(port_frame *frame, const field_state *field) {
    gfx_dim_rect(frame, MAP_LEFT, MAP_TOP, MAP_SIZE, MAP_SIZE);
    gfx_rect(frame, MAP_LEFT - 1, MAP_TOP - 1, MAP_SIZE + 2, MAP_SIZE + 2,
             GFX_COLOUR(GFX_SLATE, 5));
    for (const field_rock *rock = field->rocks; rock < field->rocks + FIELD_ROCKS; rock++) {
        if (rock->size == FIELD_LARGE) {
            const fxc_pixel dot = on_map(rock->body.position);
            gfx_plot(frame, dot.x, dot.y, GFX_COLOUR(GFX_SLATE, 4));
        }
    }
    gfx_fill_circle(frame, on_map(field->crystal), 1, GFX_COLOUR(GFX_LIME, 10));
    gfx_fill_circle(frame, on_map(field->ship.position), 1, GFX_WHITE);
}

static fxc_pixel around(fxc_pixel center, fix16_t angle, int32_t distance) {
    return (fxc_pixel){center.x + fxc_cos(angle) * distance / FXC_ONE,
                       center.y + fxc_sin(angle) * distance / FXC_ONE};
}

static void draw_pointer(port_frame *frame, const fxc_view2d *view, const field_state *field) {
    const fxc_vec2 ship = field->ship.position;
    if (field_near(ship, field->crystal, 2 * POINTER_DISTANCE)) {
        return;
    }
    const fix16_t angle =
        fxc_atan2(field->crystal.y - ship.y, field->crystal.x - ship.x) - view->roll;
    const fxc_pixel base = around(fxc_view2d_to_screen(view, ship), angle, POINTER_DISTANCE);
    for (int32_t side = -1; side <= 1; side += 2) {
        const fxc_pixel barb[] = {around(base, angle, 8), base,
                                  around(base, angle + side * FXC_DEGREES(130), 7)};
        gfx_fill_polygon(frame, barb, DEMO_COUNT(barb), GFX_COLOUR(GFX_LIME, 10 + side));
    }
}

static void draw_figure(port_frame *frame, int32_t y, const char *label, int32_t figure) {
    gfx_text(frame, 72, y, label, GFX_COLOUR(GFX_SLATE, 12));
    gfx_number(frame, 132, y, figure, 1, GFX_WHITE);
}

static void draw_result(port_frame *frame, const asteroids_state *scene) {
    const field_state *field = &scene->field;
    gfx_dim_rect(frame, 48, 72, 144, 96);
    gfx_rect(frame, 48, 72, 144, 96, GFX_COLOUR(GFX_SLATE, 6));
    gfx_title(frame, 82, "Time up", 2, GFX_COLOUR(GFX_YELLOW, 10));
    draw_figure(frame, 108, "Score", field->score);
    draw_figure(frame, 120, "Best", scene->best_score);
    draw_figure(frame, 132, "Crystals", field->crystals);
    if (field->ticks_left < -ASTEROIDS_RESULT_TICKS) {
        gfx_title(frame, 152, "A play again", 1, GFX_COLOUR(GFX_YELLOW, 10));
    }
}

void asteroids_draw_hud(port_frame *frame, const asteroids_state *scene) {
    if (scene->field.ticks_left > 0) {
        draw_pointer(frame, &scene->view, &scene->field);
    } else {
        draw_result(frame, scene);
    }
    draw_strip(frame, &scene->field);
    draw_map(frame, &scene->field);
}
