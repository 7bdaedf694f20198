/* The game's picture, at a whole-number scale, with the overlay and the ghost. */
#include "boards/sdl/native.h"
#include "overlay.h"
#include "panels.h"

#include <stdio.h>
#include <string.h>

#define GAP 8.0F

void wb_texture_set(wb_texture *texture, const wb_canvas *canvas, bool smooth) {
    if (texture->width != canvas->width || texture->height != canvas->height) {
        if (texture->texture) {
            SDL_DestroyTexture(texture->texture);
        }
        *texture = (wb_texture){SDL_CreateTexture(desktop_renderer(), SDL_PIXELFORMAT_RGB888,
                                                  SDL_TEXTUREACCESS_STREAMING, canvas->width,
                                                  canvas->height),
                                canvas->width, canvas->height};
    }
    if (texture->texture) {
        SDL_SetTextureScaleMode(texture->texture,
                                smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        SDL_UpdateTexture(texture->texture, NULL, canvas->pixels,
                          canvas->width * (int)sizeof *canvas->pixels);
    }
}

/* Draws the canvas in the middle of `space`, and returns how its view lies on the window. */
static wb_overlay show_canvas(const wb_canvas *canvas, wb_texture *texture, gui_box space,
                              const fxc_tuned_view *view) {
    const float fit = fminf(space.width / (float)SDL_max(canvas->width, 1),
                            space.height / (float)SDL_max(canvas->height, 1));
    const float scale = fit >= 1 ? floorf(fit) : fit;
    gui_box box = {.width = (float)canvas->width * scale, .height = (float)canvas->height * scale};
    box.x = floorf(space.x + (space.width - box.width) / 2);
    box.y = floorf(space.y + (space.height - box.height) / 2);
    wb_texture_set(texture, canvas, scale < 1);
    if (texture->texture) {
        gui_draw_texture(box, texture->texture);
    }
    return (wb_overlay){.box = box, .view = view, .scale = scale, .is_3d = view->is_3d};
}

static void draw_zones(const wb_overlay *overlay, const wb_frame *frame) {
    const sim_point subject = point_of2(frame->view.view2d.subject);
    const sim_point lead = point_moved(subject, point_of2(frame->zones.look_ahead), 1);
    wb_overlay_rect(overlay, frame->zones.hard_limits, WB_BAD);
    wb_overlay_rect(overlay, frame->zones.dead_zone, WB_TEXT);
    wb_overlay_line(overlay, subject, lead, WB_GOOD, 2);
    wb_overlay_dot(overlay, lead, WB_GOOD);
}

/* Its view's box, and where on screen it has the hero. */
static void draw_ghost(const wb_overlay *overlay, const wb_frame *ghost, sim_point hero) {
    wb_overlay through_ghost = *overlay;
    through_ghost.view = &ghost->view;
    if (!ghost->view.is_3d) {
        wb_overlay_view(overlay, &ghost->view, wb_faint(WB_GHOST, 200));
    }
    wb_overlay_dot(&through_ghost, hero, WB_GHOST);
}

/* What a region sets is why a slider may seem to do nothing there. */
static void list_regions(gui_point corner, const wb_frame *frame) {
    for (size_t rank = 0; rank < WB_REGIONS_SHOWN && frame->regions[rank]; rank++) {
        const sim_object *region = frame->regions[rank];
        char text[200];
        size_t used = (size_t)snprintf(text, sizeof text, "%.80s %.0f%%",
                                       *region->name ? region->name : region->label,
                                       100 * real_of(frame->weights[rank]));
        const char *mark = ":";
        for (uint32_t i = 0; i < region->property_count && used < sizeof text; i++) {
            if (sim_property_is_effect(&region->properties[i])) {
                used += (size_t)snprintf(text + used, sizeof text - used, "%s %s", mark,
                                         region->properties[i].name);
                mark = ",";
            }
        }
        wb_draw_tag(corner, WB_REGION, text);
        corner.y += gui_text_size(text).y + 4;
    }
}

static void draw_over(const wb_overlay *overlay, const wb_bench *bench, bool with_ghost) {
    const wb_frame *frame = wb_lane_frame(&bench->lane, bench->cursor);
    const gui_point corner = {overlay->box.x + 4, overlay->box.y + 4};
    if (bench->shows_overlay || bench->path.mode == WB_PATH_FLYING) {
        wb_overlay_objects(overlay, bench);
    }
    if (bench->path.mode != WB_PATH_IDLE) {
        wb_draw_tag(corner, WB_PATH,
                    bench->path.mode == WB_PATH_FLYING ? "Free camera" : "Preview of the path");
        return;
    }
    if (bench->shows_overlay && frame && frame->has_zones) {
        draw_zones(overlay, frame);
    }
    if (bench->shows_overlay && frame) {
        list_regions(corner, frame);
    }
    if (with_ghost) {
        draw_ghost(overlay, wb_bench_ghost(bench), bench->hero);
    }
}

void wb_show_picture(wb_picture *picture, wb_bench *bench, gui_box box) {
    const bool on_path = bench->path.mode != WB_PATH_IDLE;
    const wb_frame *ghost = on_path ? NULL : wb_bench_ghost(bench);
    gui_box space = box;
    if (ghost && bench->side_by_side) {
        space.width = (box.width - GAP) / 2;
        const gui_box right = {box.x + space.width + GAP, box.y, space.width, box.height};
        bench->host->draw(bench->context, &ghost->view, &picture->canvas);
        const wb_overlay shown =
            show_canvas(&picture->canvas, &picture->textures[1], right, &ghost->view);
        wb_draw_tag((gui_point){shown.box.x + 4, shown.box.y + 4}, WB_GHOST, "Ghost");
    }
    bench->host->draw(bench->context, on_path ? &bench->path.view : NULL, &picture->canvas);
    const wb_overlay overlay = show_canvas(&picture->canvas, &picture->textures[0], space,
                                           on_path ? &bench->path.view : &bench->view);
    picture->mouse = gui_begin_area("picture", overlay.box);
    draw_over(&overlay, bench, ghost && !bench->side_by_side);
    gui_end_area();
}
