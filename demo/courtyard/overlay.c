/* The 3D overlay: the pivot, the arm, the path and the framing point. */
#include "../gfx/text.h"
#include "courtyard.h"
#include "paint.h"

enum { PIVOT, ARM, PATH, FRAMING };

static const struct {
    const char *label;
    uint8_t colour;
} KEY[] = {
    [PIVOT] = {"pivot", GFX_COLOUR(GFX_YELLOW, 10)},
    [ARM] = {"arm", GFX_COLOUR(GFX_LIME, 9)},
    [PATH] = {"path", GFX_COLOUR(GFX_PINK, 9)},
    [FRAMING] = {"framing point", GFX_COLOUR(GFX_SKY, 10)},
};

#define KEY_TOP 213
#define PATH_STEP (FXC_ONE / 16)
#define LENS_DEPTH YARD_CM(40)
#define CROSS_SIZE 9

static void draw_path(const paint_canvas *canvas, const courtyard_camera *camera) {
    const fxc_path3d path = courtyard_camera_path(camera);
    fxc_vec3 from = fxc_path3d_sample(&path, 0);
    for (fix16_t share = PATH_STEP; share <= FXC_ONE; share += PATH_STEP) {
        const fxc_vec3 to = fxc_path3d_sample(&path, share);
        paint_line(canvas, from, to, KEY[PATH].colour);
        from = to;
    }
}

static void draw_dot(const paint_canvas *canvas, fxc_vec3 place, int32_t radius, uint8_t colour) {
    fxc_vec3 screen;
    if (fxc_view3d_project(canvas->view, place, &screen)) {
        const fxc_pixel center = {fxc_to_int(screen.x), fxc_to_int(screen.y)};
        gfx_fill_circle(canvas->frame, center, radius + 1, GFX_BLACK);
        gfx_fill_circle(canvas->frame, center, radius, colour);
    }
}

/* The camera itself, as a pyramid. It shows once the debug offset has stepped away from it. */
static void draw_lens(const paint_canvas *canvas, fxc_vec3 eye) {
    fxc_view3d own = *canvas->view;
    own.eye = eye;
    fxc_vec3 corners[4];
    for (uint32_t i = 0; i < 4; i++) {
        const fxc_vec3 screen = {i == 1 || i == 2 ? PORT_WIDTH * FXC_ONE : 0,
                                 i >= 2 ? PORT_HEIGHT * FXC_ONE : 0, LENS_DEPTH};
        corners[i] = fxc_view3d_unproject(&own, screen);
    }
    for (uint32_t i = 0; i < 4; i++) {
        paint_line(canvas, eye, corners[i], KEY[ARM].colour);
        paint_line(canvas, corners[i], corners[(i + 1) % 4], KEY[ARM].colour);
    }
}

/* A cross at the place on screen that the rig aims for, and a dot on the point that it follows. */
static void draw_framing(const paint_canvas *canvas, const courtyard_camera *camera) {
    const fxc_framing3d_config *framing = &courtyard_camera_config(camera)->framing;
    const int32_t x = fxc_to_int(framing->screen_x * PORT_WIDTH);
    const int32_t y = fxc_to_int(framing->screen_y * PORT_HEIGHT);
    const uint8_t colour = KEY[FRAMING].colour;
    gfx_fill_rect(canvas->frame, x - CROSS_SIZE, y, 2 * CROSS_SIZE + 1, 2, GFX_BLACK);
    gfx_fill_rect(canvas->frame, x, y - CROSS_SIZE, 2, 2 * CROSS_SIZE + 1, GFX_BLACK);
    gfx_fill_rect(canvas->frame, x - CROSS_SIZE, y, 2 * CROSS_SIZE + 1, 1, colour);
    gfx_fill_rect(canvas->frame, x, y - CROSS_SIZE, 1, 2 * CROSS_SIZE + 1, colour);
    draw_dot(canvas, fxc_rig3d_target(&camera->rigs[camera->kind]), 3, colour);
}

void courtyard_draw_overlay(port_frame *frame, const courtyard_state *scene) {
    const courtyard_camera *camera = &scene->camera;
    const paint_canvas canvas = paint_begin(frame, &camera->view);
    const fxc_shot3d *shot = fxc_mixer3d_shot(&camera->mixer);
    draw_path(&canvas, camera);
    if (!camera->flying) {
        draw_framing(&canvas, camera);
    }
    paint_line(&canvas, shot->pivot, shot->shoulder, KEY[ARM].colour);
    paint_line(&canvas, shot->shoulder, shot->eye, KEY[ARM].colour);
    if ((scene->offset.vec.x | scene->offset.vec.y | scene->offset.vec.z) != 0) {
        draw_lens(&canvas, shot->eye);
    }
    draw_dot(&canvas, shot->shoulder, 1, KEY[ARM].colour);
    draw_dot(&canvas, shot->pivot, 2, KEY[PIVOT].colour);

    gfx_dim_rect(frame, 0, KEY_TOP, PORT_WIDTH, GFX_LINE_HEIGHT + 4);
    int32_t x = 18;
    for (uint32_t i = 0; i < DEMO_COUNT(KEY); i++) {
        x = gfx_text(frame, x, KEY_TOP + 3, KEY[i].label, KEY[i].colour) + 3 * GFX_CHAR_WIDTH;
    }
}
