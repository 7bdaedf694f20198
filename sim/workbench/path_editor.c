#include "path_editor.h"

#include "sim/desk/notice.h"
#include "sim/desk/tunings.h"
#include "sim/files/file_names.h"
#include "sim/files/tuning_file.h"

#include <string.h>

#define SECONDS_BETWEEN_KEYS (2 * FXC_ONE)
#define VIEWS_A_SECOND 0.8
#define METRES_A_SECOND 6
#define HURRY 4
#define ZOOM_STEP 1.125
#define FOV_STEP (5.0 / 360)
#define STEEPEST 0.245
#define SHORTEST_REACH 2
/* A drag that turns the view once round pans it by so many screen pixels. */
#define PIXELS_A_TURN 512

static bool is_flat(const fxc_tuning *tuning) {
    return tuning->config.kind == FXC_KIND_2D;
}

const fxc_tuning *wb_path_tuning(const wb_path_editor *editor, const fxc_tuning *in_use) {
    return in_use->key_count > 0 ? in_use : &editor->draft;
}

/* The free camera */

static sim_point forward_of(const wb_free_camera *camera) {
    const double yaw = camera->yaw * WB_RADIANS_A_TURN, pitch = camera->pitch * WB_RADIANS_A_TURN;
    return (sim_point){-sin(yaw) * cos(pitch), sin(pitch), -cos(yaw) * cos(pitch)};
}

static sim_point target_of(const wb_free_camera *camera) {
    return point_moved(camera->place, forward_of(camera), camera->reach);
}

static void aim(wb_free_camera *camera, sim_point way) {
    camera->yaw = atan2(-way.x, -way.z) / WB_RADIANS_A_TURN;
    camera->pitch = atan2(way.y, hypot(way.x, way.z)) / WB_RADIANS_A_TURN;
}

void wb_path_fly(wb_path_editor *editor, const fxc_tuned_view *view, sim_point subject) {
    wb_free_camera *camera = &editor->camera;
    if (view->is_3d) {
        *camera = (wb_free_camera){.place = point_of3(view->view3d.eye),
                                   .lens = real_of(view->view3d.lens.fov)};
        camera->reach = fmax(point_length(point_sub(subject, camera->place)), SHORTEST_REACH);
        aim(camera, point_of3(view->view3d.basis.forward));
    } else {
        *camera = (wb_free_camera){.place = point_of2(view->view2d.center),
                                   .lens = real_of(view->view2d.zoom)};
    }
    editor->view = *view;
    editor->mode = WB_PATH_FLYING;
}

sim_point wb_path_key_place(const fxc_tuning *path, uint16_t key) {
    return is_flat(path) ? point_of2(path->keys2d[key].center)
                         : point_of3(path->keys3d[key].position);
}

void wb_path_go_to_key(wb_path_editor *editor, const fxc_tuning *path, uint16_t key) {
    wb_free_camera *camera = &editor->camera;
    const fix16_t lens = is_flat(path) ? path->keys2d[key].zoom : path->keys3d[key].fov;
    *camera = (wb_free_camera){
        .place = wb_path_key_place(path, key),
        .roll = real_of(is_flat(path) ? path->keys2d[key].roll : path->keys3d[key].roll),
        .lens = real_of(lens ? lens : wb_setting(path, "view", is_flat(path) ? "zoom" : "fov"))};
    if (!is_flat(path)) {
        const sim_point way = point_sub(point_of3(path->keys3d[key].target), camera->place);
        camera->reach = fmax(point_length(way), SHORTEST_REACH);
        aim(camera, way);
    }
    editor->chosen_key = key;
    editor->mode = WB_PATH_FLYING;
}

static double pushed(const port_input *input, uint32_t less, uint32_t more) {
    const double push = wb_push(input->buttons, less, more);
    return input->buttons & PORT_BUTTON_B ? push * HURRY : push;
}

static void fly2d(wb_free_camera *camera, const port_input *input, double pixels) {
    const double right = pushed(input, PORT_BUTTON_LEFT, PORT_BUTTON_RIGHT) * pixels;
    const double down = pushed(input, PORT_BUTTON_UP, PORT_BUTTON_DOWN) * pixels;
    camera->place.x += (right - real_of(input->look_x) * PIXELS_A_TURN) / camera->lens;
    camera->place.y += (down + real_of(input->look_y) * PIXELS_A_TURN) / camera->lens;
    camera->lens = wb_clamp(camera->lens * pow(ZOOM_STEP, input->zoom_steps), real_of(FXC_MIN_ZOOM),
                            real_of(FXC_MAX_ZOOM));
}

static void fly3d(wb_free_camera *camera, const port_input *input, double units) {
    camera->yaw = remainder(camera->yaw - real_of(input->look_x), 1);
    camera->pitch = wb_clamp(camera->pitch + real_of(input->look_y), -STEEPEST, STEEPEST);
    camera->lens = wb_clamp(camera->lens - input->zoom_steps * FOV_STEP, real_of(FXC_MIN_FOV),
                            real_of(FXC_MAX_FOV));
    const double yaw = camera->yaw * WB_RADIANS_A_TURN;
    camera->place = point_moved(camera->place, forward_of(camera),
                                pushed(input, PORT_BUTTON_DOWN, PORT_BUTTON_UP) * units);
    camera->place = point_moved(camera->place, (sim_point){cos(yaw), 0, -sin(yaw)},
                                pushed(input, PORT_BUTTON_LEFT, PORT_BUTTON_RIGHT) * units);
    camera->place.y += pushed(input, PORT_BUTTON_X, PORT_BUTTON_A) * units;
}

/* A new screen each time shows the shot as it is, with no scroll cap. */
static void show2d(wb_path_editor *editor, const fxc_tuning *tuning, const fxc_shot2d *shot) {
    fxc_screen2d screen;
    if (fxc_screen2d_init(&screen, &tuning->config.camera2d) == FXC_OK) {
        editor->view = (fxc_tuned_view){.view2d = fxc_screen2d_step(&screen, shot, NULL)};
    }
}

static void show3d(wb_path_editor *editor, const fxc_tuning *tuning, const fxc_shot3d *shot) {
    fxc_screen3d screen;
    if (fxc_screen3d_init(&screen, &tuning->config.camera3d) == FXC_OK) {
        editor->view =
            (fxc_tuned_view){.is_3d = true, .view3d = fxc_screen3d_step(&screen, shot, NULL, NULL)};
    }
}

static void fly(wb_path_editor *editor, const fxc_tuning *tuning, const port_input *input,
                sim_point subject, double seconds) {
    wb_free_camera *camera = &editor->camera;
    if (is_flat(tuning)) {
        fly2d(camera, input, VIEWS_A_SECOND * tuning->config.camera2d.view.width * seconds);
        fxc_shot2d shot = fxc_shot2d_at(vec2_of(camera->place), fixed_of(camera->lens));
        shot.roll = fixed_of(camera->roll);
        shot.subject = vec2_of(subject);
        show2d(editor, tuning, &shot);
    } else {
        fly3d(camera, input, METRES_A_SECOND * wb_metre(tuning) * seconds);
        fxc_shot3d shot = fxc_shot3d_look_at(vec3_of(camera->place), vec3_of(target_of(camera)),
                                             fixed_of(camera->lens), fixed_of(camera->yaw));
        shot.angles.roll = fixed_of(camera->roll);
        show3d(editor, tuning, &shot);
    }
}

/* The preview */

static fxc_path *path_of(wb_path_editor *editor) {
    return is_flat(&editor->playing) ? &editor->path2d.path : &editor->path3d.path;
}

/* A venue sizes the length table, as it does for `trace` and `export`. */
static bool start_path(wb_path_editor *editor) {
    sim_level_problem problem = {0};
    sim_venue_free(editor->venue);
    editor->venue = NULL;
    fxc_status status = fxc_tuning_check(&editor->playing);
    if (status == FXC_OK) {
        editor->venue = sim_venue_make(NULL, &editor->playing, &problem);
        if (!editor->venue) {
            return sim_fail(&editor->refusal, 0, "%s", problem.problem.text);
        }
    }
    const sim_venue *venue = editor->venue;
    if (venue && is_flat(&venue->tuning)) {
        const fxc_path2d_config config = fxc_tuning_path2d(&venue->tuning, venue->table);
        status = fxc_path2d_init(&editor->path2d, &config);
    } else if (venue) {
        const fxc_path3d_config config = fxc_tuning_path3d(&venue->tuning, venue->table);
        status = fxc_path3d_init(&editor->path3d, &config);
    }
    return status == FXC_OK || sim_fail(&editor->refusal, 0, "%s", fxc_status_text(status));
}

static void set_up(wb_path_editor *editor, const fxc_tuning *path) {
    editor->playing = *path;
    editor->refusal = (sim_problem){0};
    editor->curve_count = path->key_count >= 2 && start_path(editor) ? WB_CURVE_POINTS : 0;
    for (uint32_t i = 0; i < editor->curve_count; i++) {
        const fix16_t share = (fix16_t)(i * FXC_ONE / (WB_CURVE_POINTS - 1));
        editor->curve[i] = is_flat(path) ? point_of2(fxc_path2d_sample(&editor->path2d, share))
                                         : point_of3(fxc_path3d_sample(&editor->path3d, share));
    }
    editor->duration = editor->curve_count > 0 ? real_of(fxc_path_duration(path_of(editor))) : 0;
    editor->preview_time = 0;
    editor->preview_ticks = 0;
}

void wb_path_preview(wb_path_editor *editor) {
    set_up(editor, &editor->playing);
    editor->mode = editor->curve_count > 0 ? WB_PATH_PREVIEWING : editor->mode;
}

static void preview(wb_path_editor *editor, sim_point subject, double seconds) {
    const fxc_tuning *path = &editor->playing;
    editor->preview_time += seconds;
    for (; editor->preview_ticks <= editor->preview_time * sim_tick_rate(path);
         editor->preview_ticks++) {
        if (is_flat(path)) {
            const fxc_vec2 place = vec2_of(subject);
            const fxc_shot2d shot = fxc_path2d_step(&editor->path2d, &place);
            show2d(editor, path, &shot);
        } else {
            const fxc_vec3 place = vec3_of(subject);
            const fxc_shot3d shot = fxc_path3d_step(&editor->path3d, &place);
            show3d(editor, path, &shot);
        }
    }
    if (fxc_path_finished(path_of(editor))) {
        wb_path_go_to_key(editor, path, path->key_count - 1);
    }
}

/* A draft has its own defaults, but the game's size and rate. */
static void start_draft(wb_path_editor *editor, const fxc_tuning *in_use) {
    static const char *const KEPT[][2] = {{"camera", "tick_rate"}, {"view", "width"},
                                          {"view", "height"},      {"view", "viewport_x"},
                                          {"view", "viewport_y"},  {"view", "near_plane"},
                                          {"view", "far_plane"}};
    fxc_tuning *draft = &editor->draft;
    (void)fxc_tuning_defaults(draft, is_flat(in_use) ? FXC_KIND_2D : FXC_KIND_CINEMATIC);
    draft->key_count = 0;
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) {
        const fxc_item item = {fxc_setting_find(draft->config.kind, KEPT[i][0], KEPT[i][1]), 0};
        if (item.setting) {
            fxc_tuning_set(draft, item, wb_setting(in_use, KEPT[i][0], KEPT[i][1]));
        }
    }
}

void wb_path_update(wb_path_editor *editor, const fxc_tuning *in_use, const port_input *input,
                    sim_point subject, double seconds) {
    if (is_flat(&editor->draft) != is_flat(in_use)) {
        wb_path_close(editor);
    }
    if (editor->draft.key_count == 0) {
        start_draft(editor, in_use);
    }
    const fxc_tuning *path = wb_path_tuning(editor, in_use);
    if (!sim_same_tuning(path, &editor->playing)) {
        set_up(editor, path);
    }
    if (editor->chosen_key >= path->key_count) {
        editor->chosen_key = path->key_count > 0 ? path->key_count - 1 : 0;
    }
    if (editor->mode == WB_PATH_FLYING) {
        fly(editor, in_use, input, subject, seconds);
    } else if (editor->mode == WB_PATH_PREVIEWING && editor->curve_count > 0) {
        preview(editor, subject, seconds);
    }
}

/* Keys */

static fix16_t *time_of(fxc_tuning *path, uint32_t key) {
    return is_flat(path) ? &path->keys2d[key].time : &path->keys3d[key].time;
}

static void copy_key(fxc_tuning *path, uint32_t to, uint32_t from) {
    if (is_flat(path)) {
        path->keys2d[to] = path->keys2d[from];
    } else {
        path->keys3d[to] = path->keys3d[from];
    }
}

/* Places are rounded, so that the file is pleasant to read and to edit. */
static sim_point rounded(sim_point place, double parts) {
    return (sim_point){round(place.x * parts) / parts, round(place.y * parts) / parts,
                       round(place.z * parts) / parts};
}

static void store_camera(fxc_tuning *path, uint32_t key, const wb_free_camera *camera) {
    const fix16_t time = *time_of(path, key), roll = fixed_of(camera->roll);
    if (is_flat(path)) {
        path->keys2d[key] = (fxc_key2d){time, vec2_of(rounded(camera->place, 1)),
                                        fixed_of(round(camera->lens * 1024) / 1024), roll};
    } else {
        path->keys3d[key] = (fxc_key3d){time, vec3_of(rounded(camera->place, 100)),
                                        vec3_of(rounded(target_of(camera), 100)),
                                        FXC_DEGREES((int32_t)round(camera->lens * 360)), roll};
    }
}

bool wb_path_with_key_added(wb_path_editor *editor, const fxc_tuning *in_use, fxc_tuning *path) {
    *path = *wb_path_tuning(editor, in_use);
    if (path->key_count == FXC_TUNING_MAX_KEYS) {
        return false;
    }
    const uint16_t key = path->key_count > 0 ? editor->chosen_key + 1 : 0;
    *time_of(path, path->key_count) = 0;
    for (uint32_t later = path->key_count; later >= key && later > 0; later--) {
        copy_key(path, later, later - 1);
        *time_of(path, later) =
            fixed_of(real_of(*time_of(path, later)) + real_of(SECONDS_BETWEEN_KEYS));
    }
    path->key_count++;
    store_camera(path, key, &editor->camera);
    editor->chosen_key = key;
    return true;
}

bool wb_path_with_key_moved(const wb_path_editor *editor, const fxc_tuning *in_use,
                            fxc_tuning *path) {
    *path = *wb_path_tuning(editor, in_use);
    if (editor->chosen_key < path->key_count) {
        store_camera(path, editor->chosen_key, &editor->camera);
    }
    return editor->chosen_key < path->key_count;
}

bool wb_path_with_key_removed(wb_path_editor *editor, const fxc_tuning *in_use, fxc_tuning *path) {
    *path = *wb_path_tuning(editor, in_use);
    if (path->key_count == 0) {
        return false;
    }
    path->key_count--;
    for (uint32_t key = editor->chosen_key; key < path->key_count; key++) {
        copy_key(path, key, key + 1);
    }
    if (editor->chosen_key > 0) {
        editor->chosen_key--;
    }
    return true;
}

/* Files */

static bool save_as(wb_path_editor *editor, const char *name) {
    sim_problem problem = {0};
    if (editor->draft.key_count < 2) {
        sim_notice(SIM_NOTICE_ERROR, "The path was not saved: it needs two keys");
    } else if (!sim_tuning_save(name, &editor->draft, &problem)) {
        sim_notice(SIM_NOTICE_ERROR, "The path was not saved: %s: %s", name, problem.text);
    } else {
        sim_notice(SIM_NOTICE_INFO, "Saved the path as %s", name);
        editor->draft_unsaved = false;
    }
    return !editor->draft_unsaved;
}

void wb_path_save_draft(wb_path_editor *editor) {
    sim_file_name name = sim_unused_name("path.ini");
    if (*editor->draft_name) {
        snprintf(name.text, sizeof name.text, "%s", editor->draft_name);
    }
    editor->draft_unsaved = true;
    if (save_as(editor, name.text)) {
        snprintf(editor->draft_name, sizeof editor->draft_name, "%s", name.text);
    }
}

void wb_path_close(wb_path_editor *editor) {
    if (editor->draft_unsaved && editor->draft.key_count > 0 &&
        (*editor->refusal.text || !save_as(editor, sim_unused_name("path-unsaved.ini").text))) {
        fputs("; This path was not saved:\n", stderr);
        sim_print_tuning(stderr, &editor->draft);
    }
    sim_venue_free(editor->venue);
    memset(editor, 0, sizeof *editor);
}
