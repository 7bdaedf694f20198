#include "record.h"

/* Each step can be undone, so one changed value always changes the hash. */
void record_bits(record *log, uint32_t bits) {
    uint32_t hash = (log->hash ^ bits) * 0x9E3779B1U + 1;
    hash = (hash ^ (hash >> 15)) * 0x85EBCA6BU;
    log->hash = hash ^ (hash >> 13);
}

void record_value(record *log, int32_t value) {
    record_bits(log, (uint32_t)value);
}

#define RECORD_VALUES(log, ...)                         \
    do {                                                \
        const int32_t values[] = {__VA_ARGS__};         \
        for (size_t n = 0; n < COUNT_OF(values); n++) { \
            record_value(log, values[n]);               \
        }                                               \
    } while (0)

void record_end_tick(record *log) {
    if (log->on_tick != NULL) {
        log->on_tick(log, log->context);
    }
    log->tick++;
}

void record_expect(record *log, bool holds, const char *expectation) {
    if (!holds && log->unmet == NULL) {
        log->unmet = expectation;
        log->unmet_tick = log->tick;
    }
}

void record_ok(record *log, fxc_status status) {
    record_expect(log, status == FXC_OK, "a call to be accepted");
}

void record_vec2(record *log, fxc_vec2 vector) {
    RECORD_VALUES(log, vector.x, vector.y);
}

void record_vec3(record *log, fxc_vec3 vector) {
    RECORD_VALUES(log, vector.x, vector.y, vector.z);
}

void record_rect(record *log, fxc_rect rect) {
    RECORD_VALUES(log, rect.left, rect.top, rect.right, rect.bottom);
}

static void record_angles(record *log, fxc_angles angles) {
    RECORD_VALUES(log, angles.yaw, angles.pitch, angles.pan, angles.roll);
}

void record_shot2d(record *log, const fxc_shot2d *shot) {
    RECORD_VALUES(log, shot->cut, shot->bounded, shot->steady_x, shot->steady_y, shot->zoom,
                  shot->roll);
    record_vec2(log, shot->center);
    record_vec2(log, shot->lag);
    record_vec2(log, shot->subject);
    if (shot->bounded) {
        record_rect(log, shot->bounds);
    }
}

void record_shot3d(record *log, const fxc_shot3d *shot) {
    RECORD_VALUES(log, shot->fov, shot->radius, shot->solidity, shot->pad_reach, shot->pad_turn,
                  shot->swept, shot->steered, shot->cut);
    record_vec3(log, shot->eye);
    record_vec3(log, shot->pivot);
    record_vec3(log, shot->shoulder);
    record_angles(log, shot->angles);
}

void record_view2d(record *log, const fxc_view2d *view) {
    RECORD_VALUES(log, view->cut, view->width, view->height, view->viewport_x, view->viewport_y,
                  view->scroll_x, view->scroll_y, view->zoom, view->roll);
    record_vec2(log, view->center);
    record_vec2(log, view->subject);
    record_bits(log, fxc_view2d_hash(view));
}

void record_view3d(record *log, const fxc_view3d *view) {
    const fxc_lens3d *lens = &view->lens;
    RECORD_VALUES(log, lens->width, lens->height, lens->viewport_x, lens->viewport_y,
                  lens->near_plane, lens->far_plane, lens->fov, lens->tan_x, lens->tan_y,
                  lens->focal_length, view->pad_reach, view->pad_yaw, view->cut);
    record_vec3(log, view->eye);
    record_vec3(log, view->basis.right);
    record_vec3(log, view->basis.up);
    record_vec3(log, view->basis.forward);
    record_angles(log, view->angles);
    record_bits(log, fxc_view3d_hash(view));
}

void record_rig2d(record *log, const fxc_rig2d *rig) {
    const fxc_zones2d zones = fxc_rig2d_zones(rig);
    record_vec2(log, zones.place);
    record_vec2(log, zones.look_ahead);
    record_rect(log, zones.dead_zone);
    record_rect(log, zones.hard_limits);
}

void record_rig3d(record *log, const fxc_rig3d *rig) {
    record_angles(log, fxc_rig3d_look(rig));
    record_vec3(log, fxc_rig3d_target(rig));
    record_shot3d(log, fxc_rig3d_shot(rig));
    RECORD_VALUES(log, fxc_rig3d_arm_length(rig), fxc_rig3d_is_first_person(rig));
}

void record_shaker(record *log, const fxc_shaker *shaker) {
    RECORD_VALUES(log, fxc_shaker_trauma(shaker), fxc_shaker_rumble(shaker));
}

void record_path(record *log, const fxc_path *path, uint32_t key_count) {
    RECORD_VALUES(log, fxc_path_duration(path), fxc_path_finished(path));
    record_bits(log, fxc_path_key(path));
    for (uint32_t key = 0; key <= key_count; key++) {
        record_value(log, fxc_path_passed(path, key));
    }
}

void record_mix(record *log, const fxc_mix *mix, uint8_t camera_count) {
    RECORD_VALUES(log, mix->camera, mix->switched, mix->went_off, mix->cut, mix->layer_count,
                  (uint8_t)mix->reason[0]);
    for (uint8_t camera = 0; camera < camera_count; camera++) {
        RECORD_VALUES(log, fxc_mix_live(mix, camera), fxc_mix_woke(mix, camera),
                      fxc_mix_weight(mix, camera));
    }
}

static void record_tiles(record *log, const fxc_tiles *tiles) {
    RECORD_VALUES(log, tiles->left, tiles->top, tiles->right, tiles->bottom);
}

void record_helpers2d(record *log, const fxc_view2d *view, const fxc_view2d *before,
                      const fxc_vec2 points[2], fix16_t size) {
    const fxc_pixel pixel = fxc_view2d_to_screen(view, points[0]);
    const fxc_rect rect = {points[0].x, points[0].y, points[1].x, points[1].y};
    RECORD_VALUES(log, pixel.x, pixel.y, fxc_view2d_sees_rect(view, rect, size));
    record_vec2(log, fxc_view2d_to_world(view, pixel));
    record_rect(log, fxc_view2d_visible_rect(view));
    const fxc_affine2d affine = fxc_view2d_affine(view);
    record_vec2(log, affine.origin);
    record_vec2(log, affine.right);
    record_vec2(log, affine.down);

    fxc_view2d between = fxc_view2d_interpolate(before, view, size);
    record_view2d(log, &between);
    fxc_view2d_shift(&between, points[1]);
    record_view2d(log, &between);

    const fxc_tiles loaded = fxc_view2d_tiles(before, 16, size / 4096);
    const fxc_tiles shown = fxc_view2d_tiles(view, 16, size / 4096);
    fxc_tiles strips[FXC_MAX_EXPOSED];
    const size_t count = fxc_tiles_exposed(&loaded, &shown, strips);
    record_tiles(log, &shown);
    for (size_t i = 0; i < count; i++) {
        record_tiles(log, &strips[i]);
    }
}

static void record_matrices(record *log, const fxc_view3d *view) {
    fix16_t placing[16];
    fix16_t projecting[16];
    fxc_view3d_view_matrix(view, placing);
    fxc_view3d_projection_matrix(view, projecting);
    for (size_t i = 0; i < 16; i++) {
        RECORD_VALUES(log, placing[i], projecting[i]);
    }
}

void record_helpers3d(record *log, const fxc_view3d *view, const fxc_view3d *before,
                      const fxc_vec3 points[2], fix16_t size) {
    fxc_vec3 screen;
    record_value(log, fxc_view3d_project(view, points[0], &screen));
    record_vec3(log, screen);
    record_vec3(log, fxc_view3d_unproject(view, screen));
    record_vec3(log, fxc_view3d_ray(view, screen.x, screen.y).direction);
    record_vec3(log, fxc_view3d_aim_ray(view).direction);
    record_vec3(log, fxc_view3d_pad(view, size, FXC_ONE / 2));
    record_vec3(log, fxc_view3d_frame(view, points[0], (fxc_vec2){size, size / 2}, points[1].z));
    RECORD_VALUES(log, fxc_view3d_sees_sphere(view, points[1], size),
                  fxc_view3d_sees_box(view, points[0], points[1]));
    record_matrices(log, view);

    fxc_vec3 from = fxc_view3d_to_view_space(view, points[0]);
    fxc_vec3 to = fxc_view3d_to_view_space(view, points[1]);
    if (fxc_view3d_clip_segment(view, &from, &to)) {
        record_vec3(log, from);
        record_value(log, fxc_view3d_project_view_space(view, to, &screen));
        record_vec3(log, screen);
    }
    fxc_view3d between = fxc_view3d_interpolate(before, view, size);
    fxc_view3d_shift(&between, points[1]);
    record_view3d(log, &between);
}
