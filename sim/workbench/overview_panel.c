/* The whole level, with the view's box, the camera objects and where the hero has been. */
#include "overlay.h"
#include "panels.h"

#define TRAIL_TICKS 600
#define TRAIL_STRIDE 6
#define ZOOM_STEP 1.4
#define MOST_ZOOM_STEPS 14

/* With no level, it shows so many views around the hero in 2D, or units in 3D. */
#define VIEWS_AROUND 1
#define UNITS_AROUND 16

/* What is too small for the box is centred, and the rest follows `middle` up to its edges. */
static double first_shown(double middle, double shown, double low, double high) {
    return shown >= high - low ? (low + high - shown) / 2
                               : wb_clamp(middle - shown / 2, low, high - shown);
}

static wb_overlay fit(const wb_overview *overview, const wb_bench *bench, gui_box box,
                      const fxc_tuned_view *view) {
    const sim_point middle = point_on_map(
        view->is_3d ? point_of3(view->view3d.eye) : point_of2(view->view2d.center), view->is_3d);
    const double reach = view->is_3d ? UNITS_AROUND : VIEWS_AROUND * fmax(view->view2d.height, 1);
    const sim_box all = bench->scenery ? bench->scenery->map_box
                                       : (sim_box){{middle.x - reach, middle.y - reach, 0},
                                                   {middle.x + reach, middle.y + reach, 0}};
    const double scale = fmax(fmin((box.width - 4) / (all.high.x - all.low.x),
                                   (box.height - 4) / (all.high.y - all.low.y)),
                              1e-6) *
                         pow(ZOOM_STEP, overview->zoom);
    const wb_spot corner = {first_shown(middle.x, box.width / scale, all.low.x, all.high.x),
                            first_shown(middle.y, box.height / scale, all.low.y, all.high.y)};
    return (wb_overlay){.box = box, .scale = scale, .corner = corner, .is_3d = view->is_3d};
}

static void draw_map(wb_overview *overview, const wb_bench *bench, const wb_overlay *overlay) {
    const sim_box all = bench->scenery->map_box;
    if (overview->scenery_count != bench->scenery_count) {
        overview->scenery_count = bench->scenery_count;
        wb_texture_set(&overview->map, &bench->scenery->map, true);
    }
    const gui_box box = {overlay->box.x + (float)((all.low.x - overlay->corner.x) * overlay->scale),
                         overlay->box.y + (float)((all.low.y - overlay->corner.y) * overlay->scale),
                         (float)((all.high.x - all.low.x) * overlay->scale),
                         (float)((all.high.y - all.low.y) * overlay->scale)};
    if (overview->map.texture) {
        gui_draw_texture(box, overview->map.texture);
    }
    gui_draw_box(overlay->box, wb_faint(WB_WELL, 70));
}

/* Back to the last cut or shift of the world, before which places mean something else. */
static void draw_trail(const wb_overlay *overlay, const wb_bench *bench) {
    sim_point last = bench->hero;
    for (uint32_t back = 0; back < TRAIL_TICKS && back <= bench->cursor; back++) {
        const uint32_t tick = bench->cursor - back;
        const fxc_tick_input *input = &bench->take.ticks[tick].input;
        if (tick % TRAIL_STRIDE == 0 && !input->absent) {
            wb_overlay_line(overlay, last, point_of3(input->subject.position),
                            wb_faint(WB_CHANGED, 150), 1);
            last = point_of3(input->subject.position);
        }
        if (input->cut || input->shift.x || input->shift.y || input->shift.z) {
            break;
        }
    }
}

/* A track, or the demo, says what the bounds are as it goes. */
static void draw_given_bounds(const wb_overlay *overlay, const wb_bench *bench) {
    for (uint32_t tick = bench->cursor + 1; tick > 0; tick--) {
        if (bench->take.ticks[tick - 1].input.sets_bounds) {
            wb_overlay_rect(overlay, bench->take.ticks[tick - 1].input.bounds, WB_ROOM);
            return;
        }
    }
}

void wb_show_overview(wb_overview *overview, wb_bench *bench, gui_box box) {
    const gui_mouse mouse = gui_begin_area("overview", box);
    gui_tip(bench->host->put_hero ? "Click to put the hero there. The wheel zooms."
                                  : "The wheel zooms.");
    overview->zoom = wb_clamp(overview->zoom + mouse.wheel, 0, MOST_ZOOM_STEPS);
    const fxc_tuned_view *view =
        bench->path.mode == WB_PATH_IDLE ? &bench->view : &bench->path.view;
    const wb_overlay overlay = fit(overview, bench, box, view);
    gui_draw_box(box, WB_WELL);
    if (bench->scenery) {
        draw_map(overview, bench, &overlay);
    }
    wb_overlay_objects(&overlay, bench);
    if (bench->cursor < bench->take.count) {
        draw_trail(&overlay, bench);
        if (!bench->scenery) {
            draw_given_bounds(&overlay, bench);
        }
    }
    if (wb_bench_ghost(bench)) {
        wb_overlay_view(&overlay, &wb_bench_ghost(bench)->view, WB_GHOST);
    }
    wb_overlay_view(&overlay, view, WB_TEXT);
    wb_overlay_dot(&overlay, bench->hero, WB_CHANGED);
    gui_end_area();
    if (mouse.pressed && bench->host->put_hero) {
        bench->host->put_hero(bench->context,
                              overlay.corner.x + (mouse.at.x - box.x) / overlay.scale,
                              overlay.corner.y + (mouse.at.y - box.y) / overlay.scale);
    }
}
