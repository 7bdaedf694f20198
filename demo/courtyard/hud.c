/* The rig's name, what a held button offers, the lock's mark, and an arrow over a hidden hero. */
#include "../gfx/text.h"
#include "courtyard.h"
#include "figure.h"

#define ARROW_SIZE 5
#define LOCK_GAP 9

#define LABEL_SIZE (2 + FXC_TEXT_SIZE)

/* The rig's digit, if it has one, and its kind in words: "1 First person". */
static const char *rig_label(uint32_t kind, char label[LABEL_SIZE]) {
    const char *name = fxc_kind_name((uint8_t)(FXC_KIND_FIRST_PERSON + kind));
    char *to = label;
    if (kind < COURTYARD_DIGIT_KEYS) {
        *to++ = (char)('0' + (kind + 1) % COURTYARD_DIGIT_KEYS);
        *to++ = ' ';
    }
    *to++ = (char)(*name++ - 'a' + 'A');
    for (; *name != '\0'; name++) {
        *to++ = (char)(*name == '_' ? ' ' : *name);
    }
    *to = '\0';
    return label;
}

static void draw_label(port_frame *frame, int32_t y, const char *text, uint8_t colour) {
    gfx_dim_rect(frame, 0, y, gfx_text_width(text) + 7, GFX_LINE_HEIGHT + 3);
    gfx_text(frame, 4, y + 3, text, colour);
}

static const char *hint(uint32_t held, bool overlay) {
    switch (held) {
    case COURTYARD_LOOK_BUTTON:
        return "Pad look   A 1st/3rd person";
    case COURTYARD_RIG_BUTTON:
        return "^v zoom  < fly  > shake  A swap";
    case COURTYARD_BOTH_BUTTONS:
        return overlay ? "Pad move offset   A+^v raise, lower" : "Let go to lock on";
    default:
        return overlay ? "B+X+pad debug offset" : NULL;
    }
}

static bool is_behind_a_block(const fxc_view3d *view, fxc_vec3 point) {
    const fxc_vec3 gap = {view->eye.x - point.x, view->eye.y - point.y, view->eye.z - point.z};
    const fix16_t length = fxc_length3(gap.x, gap.y, gap.z);
    const fxc_ray3d ray = {
        point, {fxc_div(gap.x, length), fxc_div(gap.y, length), fxc_div(gap.z, length)}};
    return yard_sweep(NULL, &ray, length, 0) < length;
}

static void draw_arrow(port_frame *frame, const courtyard_state *scene) {
    const fxc_view3d *view = &scene->camera.view;
    fxc_vec3 eyes = scene->walkers[scene->hero].position.vec;
    eyes.y += WALKER_EYE_HEIGHT;
    fxc_vec3 screen;
    if (!fxc_view3d_project(view, eyes, &screen) || !is_behind_a_block(view, eyes)) {
        return;
    }
    const int32_t x = fxc_to_int(screen.x);
    const int32_t y = fxc_to_int(screen.y);
    for (int32_t i = 0; i <= ARROW_SIZE; i++) {
        gfx_span(frame, x - i, x + i + 1, y - i, GFX_WHITE);
        if (i < ARROW_SIZE) {
            gfx_span(frame, x - i + 1, x + i, y - i, figure_colour(scene->hero));
        }
    }
}

/* Four ticks about the point that is locked on to. */
static void draw_lock(port_frame *frame, const courtyard_camera *camera) {
    fxc_vec3 screen;
    if (!camera->locked_on || !fxc_view3d_project(&camera->view, camera->lock_point, &screen)) {
        return;
    }
    const int32_t x = fxc_to_int(screen.x);
    const int32_t y = fxc_to_int(screen.y);
    for (int32_t side = -1; side <= 1; side += 2) {
        gfx_fill_rect(frame, x + side * LOCK_GAP - 2, y - 1, 5, 3, GFX_COLOUR(GFX_YELLOW, 11));
        gfx_fill_rect(frame, x - 1, y + side * LOCK_GAP - 2, 3, 5, GFX_COLOUR(GFX_YELLOW, 11));
    }
}

static const char *title(const courtyard_camera *camera, char label[LABEL_SIZE]) {
    if (camera->flying) {
        return "Flying a path";
    }
    if (camera->on_terrace) {
        return "Region: fixed camera";
    }
    return camera->locked_on ? "Locked on" : rig_label(camera->kind, label);
}

void courtyard_draw_hud(port_frame *frame, const courtyard_state *scene, bool overlay) {
    const courtyard_camera *camera = &scene->camera;
    draw_arrow(frame, scene);
    draw_lock(frame, camera);
    char label[LABEL_SIZE];
    draw_label(frame, 0, title(camera, label), GFX_WHITE);
    const char *text = hint(scene->chord.held, overlay);
    if (text != NULL) {
        draw_label(frame, GFX_LINE_HEIGHT + 3, text, GFX_COLOUR(GFX_YELLOW, 11));
    }
}
