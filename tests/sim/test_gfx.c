/* The renderer against each shape's definition, tested pixel by pixel. */
#include "demo/gfx/font.h"
#include "demo/gfx/text.h"
#include "fixcam/math.h"
#include "support/unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define INK 7

static port_frame frame;
static fxc_random shapes = {1};

#define EACH_PIXEL(x, y)                           \
    for (int32_t(y) = 0; (y) < PORT_HEIGHT; (y)++) \
        for (int32_t(x) = 0; (x) < PORT_WIDTH; (x)++)

/* Mostly about the screen, and now and then as far off as is allowed. */
static fxc_pixel any_point(void) {
    const int32_t reach = fxc_random_next(&shapes) % 5 ? 180 : (1 << 29) - PORT_WIDTH;
    fxc_pixel point;
    point.x = PORT_WIDTH / 2 + fxc_random_spread(&shapes, reach);
    point.y = PORT_HEIGHT / 2 + fxc_random_spread(&shapes, reach);
    return point;
}

static void expect_pixel(int32_t x, int32_t y, int colour) {
    if (frame.pixels[y][x] != colour) {
        fail_msg("pixel (%d, %d) is %d, not %d", x, y, frame.pixels[y][x], colour);
    }
}

static void spans_of_every_length_and_alignment_are_exact(void **state) {
    (void)state;
    for (int32_t left = -2; left < 8; left++) {
        gfx_clear(&frame, 0);
        for (int32_t y = 0; y < PORT_HEIGHT; y++) {
            gfx_span(&frame, left, left + y, y, INK);
        }
        EACH_PIXEL(x, y) {
            expect_pixel(x, y, x >= left && x < left + y ? INK : 0);
        }
    }
}

static void rectangles_fill_exactly_what_is_on_screen(void **state) {
    (void)state;
    for (int round = 0; round < 200; round++) {
        const fxc_pixel at = any_point();
        const fxc_pixel size = any_point();
        gfx_clear(&frame, 0);
        gfx_fill_rect(&frame, at.x, at.y, size.x, size.y, INK);
        gfx_rect(&frame, at.x, at.y, size.x, size.y, INK + 1);
        EACH_PIXEL(x, y) {
            const bool inside = x >= at.x && x < at.x + size.x && y >= at.y && y < at.y + size.y;
            const bool edge =
                x == at.x || y == at.y || x == at.x + size.x - 1 || y == at.y + size.y - 1;
            expect_pixel(x, y, inside ? INK + edge : 0);
        }
    }
}

/* A pixel on an edge counts as a hair to its right, and a much finer hair below. */
static int side_of(fxc_pixel a, fxc_pixel b, int32_t x, int32_t y) {
    int64_t side = (int64_t)(b.x - a.x) * (y - a.y) - (int64_t)(b.y - a.y) * (x - a.x);
    side = side ? side : a.y - b.y;
    side = side ? side : b.x - a.x;
    return (side > 0) - (side < 0);
}

static void triangles_of_any_size_and_winding_follow_the_top_left_rule(void **state) {
    (void)state;
    for (int round = 0; round < 300; round++) {
        fxc_pixel at[3];
        for (int i = 0; i < 3; i++) {
            at[i] = any_point();
        }
        gfx_clear(&frame, 0);
        gfx_fill_polygon(&frame, at, 3, INK);
        EACH_PIXEL(x, y) {
            const int sides = side_of(at[0], at[1], x, y) + side_of(at[1], at[2], x, y) +
                              side_of(at[2], at[0], x, y);
            expect_pixel(x, y, abs(sides) == 3 ? INK : 0);
        }
    }
}

static void a_line_is_the_nearest_pixel_at_each_step(void **state) {
    (void)state;
    for (int round = 0; round < 200; round++) {
        const fxc_pixel a = any_point();
        const fxc_pixel b = any_point();
        const double run = fmax(fabs((double)b.x - a.x), fabs((double)b.y - a.y));
        const bool steep = run > fabs((double)b.x - a.x);
        gfx_clear(&frame, 0);
        gfx_line(&frame, a, b, INK);
        EACH_PIXEL(x, y) {
            const double off =
                fabs((double)(b.x - a.x) * (y - a.y) - (double)(b.y - a.y) * (x - a.x)) / run;
            const bool between =
                steep ? (double)(y - a.y) * (y - b.y) <= 0 : (double)(x - a.x) * (x - b.x) <= 0;
            if (fabs(off - 0.5) > 1e-6) {
                expect_pixel(x, y, between && off < 0.5 ? INK : 0);
            }
        }
    }
}

static bool in_disc(int32_t x, int32_t y, int32_t radius) {
    return hypot(x, y) < radius + 0.5;
}

static void a_circle_is_the_rim_of_its_disc(void **state) {
    (void)state;
    for (int32_t radius = 0; radius < 150; radius += 1 + radius / 8) {
        const fxc_pixel center = {radius * 37 % 260 - 10, radius * 91 % 260};
        gfx_clear(&frame, 0);
        gfx_fill_circle(&frame, center, radius, INK);
        gfx_circle(&frame, center, radius, INK + 1);
        EACH_PIXEL(x, y) {
            const int32_t across = abs(x - center.x);
            const int32_t down = abs(y - center.y);
            const bool rim =
                !in_disc(across + 1, down, radius) || !in_disc(across, down + 1, radius);
            expect_pixel(x, y, in_disc(across, down, radius) ? INK + rim : 0);
        }
    }
}

static void a_sprite_is_mirrored_clipped_and_see_through(void **state) {
    (void)state;
    static const uint8_t inks[GFX_INKS] = {['a'] = 1, ['b'] = 2, ['c'] = 3};
    static const gfx_sprite sprite = {3, 2, "ab.c.a", inks};
    static const uint8_t colours[2][3] = {{1, 2, INK}, {3, INK, 1}};
    static const fxc_pixel places[] = {{5, 5}, {-1, -1}, {238, 239}, {-3, 0}, {240, 240}};
    for (size_t i = 0; i < 2 * sizeof places / sizeof places[0]; i++) {
        const fxc_pixel at = places[i / 2];
        const bool mirrored = i % 2;
        gfx_clear(&frame, INK);
        gfx_draw_sprite(&frame, &sprite, at.x, at.y, mirrored);
        EACH_PIXEL(x, y) {
            const int32_t column = mirrored ? at.x + 2 - x : x - at.x;
            const bool inside = column >= 0 && column < 3 && y >= at.y && y < at.y + 2;
            expect_pixel(x, y, inside ? colours[y - at.y][column] : INK);
        }
    }
}

static void dimming_keeps_the_hue(void **state) {
    (void)state;
    gfx_clear(&frame, GFX_COLOUR(GFX_NIGHT, 15));
    gfx_dim_rect(&frame, 5, -3, 6, 5);
    EACH_PIXEL(x, y) {
        expect_pixel(x, y, GFX_COLOUR(GFX_NIGHT, x >= 4 && x < 12 && y < 2 ? 3 : 15));
    }
}

static bool glyphs_differ(char a, char b) {
    for (size_t row = 0; row < GFX_GLYPH_HEIGHT; row++) {
        if (memcmp(gfx_glyph(a) + row * GFX_FONT_STRIDE, gfx_glyph(b) + row * GFX_FONT_STRIDE,
                   GFX_GLYPH_WIDTH) != 0) {
            return true;
        }
    }
    return false;
}

static void every_printable_character_has_its_own_glyph(void **state) {
    (void)state;
    for (int a = ' '; a <= '~'; a++) {
        for (int b = ' '; b < a; b++) {
            assert_true(glyphs_differ((char)a, (char)b));
        }
    }
    assert_false(glyphs_differ('\t', '?'));
    assert_false(glyphs_differ((char)0xE9, '?'));
}

static void numbers_are_drawn_as_their_text_even_over_the_edge(void **state) {
    (void)state;
    static port_frame whole;
    gfx_clear(&whole, 1);
    gfx_text(&whole, 10, 10, "-2147483648\n007", INK);
    gfx_clear(&frame, 1);
    assert_int_equal(gfx_number(&frame, -2, -3, INT32_MIN, 1, INK), -2 + 11 * GFX_CHAR_WIDTH);
    gfx_number(&frame, -2, -3 + GFX_LINE_HEIGHT, 7, 3, INK);
    for (int y = 0; y < 30; y++) {
        assert_memory_equal(frame.pixels[y], whole.pixels[y + 13] + 12, 100);
    }
    assert_non_null(memchr(frame.pixels[0], INK, PORT_WIDTH));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spans_of_every_length_and_alignment_are_exact),
        cmocka_unit_test(rectangles_fill_exactly_what_is_on_screen),
        cmocka_unit_test(triangles_of_any_size_and_winding_follow_the_top_left_rule),
        cmocka_unit_test(a_line_is_the_nearest_pixel_at_each_step),
        cmocka_unit_test(a_circle_is_the_rim_of_its_disc),
        cmocka_unit_test(a_sprite_is_mirrored_clipped_and_see_through),
        cmocka_unit_test(dimming_keeps_the_hue),
        cmocka_unit_test(every_printable_character_has_its_own_glyph),
        cmocka_unit_test(numbers_are_drawn_as_their_text_even_over_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
