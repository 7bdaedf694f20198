/* A game in one shaped room, for the suites that test those. */
#ifndef TESTS_UNIT_SHAPED_GAME_H
#define TESTS_UNIT_SHAPED_GAME_H

#include "fixcam/rooms2d.h"
#include "support/polygon2d.h"

/* As in G8, for the rounding of zoom. Where the view fits exactly, it is centred to half a pixel.
 */
#define ROUNDING 0.02
#define CENTRING 0.51

typedef struct game {
    fxc_camera2d camera;
    fxc_rooms2d rooms;
} game;

static game playing;
static fxc_wall2d walls[COUNT_OF(sample_rooms[0].corners)];
static fxc_outline2d outline;
static fxc_room2d list[2];

static inline void build(const fxc_vec2 *corners, size_t count) {
    assert_ok(fxc_outline2d_walls(corners, count, walls));
    outline = (fxc_outline2d)FXC_OUTLINE2D(corners, count, walls);
    fxc_rect area = {corners->x, corners->y, corners->x, corners->y};
    for (size_t i = 1; i < count; i++) {
        area.left = corners[i].x < area.left ? corners[i].x : area.left;
        area.top = corners[i].y < area.top ? corners[i].y : area.top;
        area.right = corners[i].x > area.right ? corners[i].x : area.right;
        area.bottom = corners[i].y > area.bottom ? corners[i].y : area.bottom;
    }
    list[0] = (fxc_room2d){.area = area, .outline = &outline};
}

static inline fxc_status try_rooms(game *which, const fxc_room2d *rooms, size_t count) {
    return fxc_rooms2d_init(&which->rooms,
                            &(fxc_rooms2d_config)FXC_ROOMS2D_DEFAULTS(rooms, count, 60));
}

static inline void start(const fxc_vec2 *corners, size_t count, double zoom) {
    fxc_camera2d_config config = plain2d();
    config.view.zoom = fixed(zoom);
    build(corners, count);
    assert_ok(fxc_camera2d_init(&playing.camera, &config));
    assert_ok(try_rooms(&playing, list, 1));
}

static inline const sample_room *start_sample(size_t index, double zoom) {
    start(sample_rooms[index].corners, sample_rooms[index].corner_count, zoom);
    return &sample_rooms[index];
}

static inline fxc_view2d film(game *which, const fxc_subject2d *subject) {
    const fxc_shot2d shot = fxc_rooms2d_step(&which->rooms, &which->camera.rig, subject);
    return fxc_camera2d_show(&which->camera, &shot);
}

static inline fxc_view2d step(game *which, fxc_vec2 position) {
    return film(which, &(fxc_subject2d){.position = position});
}

static inline fxc_view2d rest(double x, double y, int ticks) {
    fxc_view2d view = step(&playing, fixed2(x, y));
    while (--ticks > 0) {
        view = step(&playing, fixed2(x, y));
    }
    return view;
}

static inline double overhang(const fxc_view2d *view) {
    return real_overhang(outline.corners, outline.corner_count, shown2d(view));
}

/* Pixels from the subject to the nearest edge of the screen. */
static inline double margin(const fxc_view2d *view) {
    const fxc_pixel pixel = subject_pixel2d(view);
    return fmin(fmin(pixel.x, view->width - 1 - pixel.x),
                fmin(pixel.y, view->height - 1 - pixel.y));
}

static inline double way_between(const fxc_view2d *a, const fxc_view2d *b) {
    return hypot(real(a->center.x) - real(b->center.x), real(a->center.y) - real(b->center.y));
}

/* A hall 240 pixels high, with a shaft that rises from it at x = 144. */
static const fxc_vec2 hall_and_shaft[] = {FXC_VEC2(-400, 0),   FXC_VEC2(144, 0),
                                          FXC_VEC2(144, -400), FXC_VEC2(400, -400),
                                          FXC_VEC2(400, 240),  FXC_VEC2(-400, 240)};

#endif
