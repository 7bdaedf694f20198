/* 2D views, rooms and groups, as released. Later changes may only add to this file. */
#include "pins.h"

#include <fixcam/fixcam.h>

STRUCTS(fxc_view2d, fxc_affine2d, fxc_member2d, fxc_group2d_config, fxc_group2d, fxc_interest2d);
STRUCTS(fxc_parallax2d_config, fxc_parallax2d, fxc_room2d, fxc_rooms2d_config, fxc_rooms2d,
        fxc_tiles);
FIELDS(fxc_view2d, bool, cut);
FIELDS(fxc_view2d, int16_t, width, height, viewport_x, viewport_y);
FIELDS(fxc_view2d, int32_t, scroll_x, scroll_y);
FIELDS(fxc_view2d, fxc_vec2, center, subject);
FIELDS(fxc_view2d, fix16_t, zoom, roll);
FIELDS(fxc_affine2d, fxc_vec2, origin, right, down);
FIELDS(fxc_member2d, fxc_vec2, position);
FIELDS(fxc_member2d, fix16_t, radius, weight);
FIELDS(fxc_group2d_config, fix16_t, min_zoom, max_zoom);
FIELDS(fxc_group2d_config, int32_t, margin);
FIELDS(fxc_interest2d, fxc_vec2, position);
FIELDS(fxc_interest2d, fix16_t, inner_radius, outer_radius, pull);
FIELDS(fxc_parallax2d_config, fix16_t, factor_x, factor_y);
FIELDS(fxc_parallax2d_config, int32_t, repeat_width, repeat_height);
FIELDS(fxc_room2d, fxc_rect, area);
FIELDS(fxc_room2d, fix16_t, zoom);
FIELDS(fxc_room2d, bool, cut, has_bounds);
FIELDS(fxc_room2d, fxc_rect, bounds);
FIELDS(fxc_rooms2d_config, uint32_t, tick_rate);
FIELDS(fxc_rooms2d_config, const fxc_room2d *, rooms);
FIELDS(fxc_rooms2d_config, size_t, room_count);
FIELDS(fxc_rooms2d_config, fix16_t, screen_width, screen_height, hysteresis, slide_time);
FIELDS(fxc_rooms2d_config, uint8_t, ease);
FIELDS(fxc_tiles, int32_t, left, top, right, bottom);

FUNCTION(fxc_pixel, fxc_view2d_to_screen, const fxc_view2d *, fxc_vec2);
FUNCTION(fxc_vec2, fxc_view2d_to_world, const fxc_view2d *, fxc_pixel);
FUNCTION(fxc_rect, fxc_view2d_visible_rect, const fxc_view2d *);
FUNCTION(bool, fxc_view2d_sees_rect, const fxc_view2d *, fxc_rect, fix16_t);
FUNCTION(fxc_affine2d, fxc_view2d_affine, const fxc_view2d *);
FUNCTION(fxc_view2d, fxc_view2d_interpolate, const fxc_view2d *, const fxc_view2d *, fix16_t);
FUNCTION(void, fxc_view2d_shift, fxc_view2d *, fxc_vec2);
FUNCTION(uint32_t, fxc_view2d_hash, const fxc_view2d *);
FUNCTION(fxc_status, fxc_group2d_init, fxc_group2d *, const fxc_group2d_config *);
FUNCTION(const fxc_subject2d *, fxc_group2d_step, fxc_group2d *, fxc_rig2d *, const fxc_member2d *,
         size_t);
FUNCTION(fxc_vec2, fxc_interest2d_offset, const fxc_interest2d *, size_t, fxc_vec2);
FUNCTION(fxc_status, fxc_parallax2d_init, fxc_parallax2d *, const fxc_parallax2d_config *);
FUNCTION(fxc_pixel, fxc_parallax2d_scroll, const fxc_parallax2d *, const fxc_view2d *);
FUNCTION(void, fxc_parallax2d_shift, fxc_parallax2d *, fxc_vec2);
FUNCTION(fxc_status, fxc_rooms2d_init, fxc_rooms2d *, const fxc_rooms2d_config *);
FUNCTION(fxc_status, fxc_rooms2d_configure, fxc_rooms2d *, const fxc_rooms2d_config *);
FUNCTION(fxc_shot2d, fxc_rooms2d_step, fxc_rooms2d *, fxc_rig2d *, const fxc_subject2d *);
FUNCTION(int32_t, fxc_rooms2d_current, const fxc_rooms2d *);
FUNCTION(bool, fxc_rooms2d_sliding, const fxc_rooms2d *);
FUNCTION(void, fxc_rooms2d_shift, fxc_rooms2d *, fxc_vec2);
FUNCTION(fxc_tiles, fxc_view2d_tiles, const fxc_view2d *, int32_t, int32_t);
FUNCTION(size_t, fxc_tiles_exposed, const fxc_tiles *, const fxc_tiles *, fxc_tiles *);

EQUAL(FXC_NO_ROOM + 1, 0);
EQUAL(FXC_MAX_EXPOSED, 4);

static const fxc_subject2d hero = {.position = FXC_VEC2(120, 80)};
static const fxc_vec2 delta = FXC_VEC2(16, 0);

static void use_view(const fxc_view2d *view) {
    const fxc_pixel pixel = fxc_view2d_to_screen(view, hero.position);
    CHECK(pixel.x == 120 && fxc_to_int(fxc_view2d_to_world(view, pixel).y) == 80);
    CHECK(fxc_view2d_visible_rect(view).right == FXC_INT(240));
    CHECK(fxc_view2d_sees_rect(view, (fxc_rect)FXC_RECT(250, 0, 260, 10), FXC_INT(16)));
    CHECK(fxc_view2d_affine(view).right.x == FXC_ONE);

    fxc_view2d moved = *view;
    fxc_view2d_shift(&moved, delta);
    CHECK(fxc_view2d_hash(&moved) != fxc_view2d_hash(view));
    CHECK(fxc_view2d_interpolate(view, &moved, FXC_ONE).scroll_x == 16);

    const fxc_tiles loaded = fxc_view2d_tiles(view, 16, 16);
    const fxc_tiles current = fxc_view2d_tiles(&moved, 16, 16);
    fxc_tiles strips[FXC_MAX_EXPOSED];
    CHECK(fxc_tiles_exposed(&loaded, &current, strips) == 1 && strips[0].left == 15);

    fxc_parallax2d hills;
    OK(fxc_parallax2d_init(&hills, &(fxc_parallax2d_config)FXC_PARALLAX2D_DEFAULTS));
    const fxc_pixel before = fxc_parallax2d_scroll(&hills, view);
    fxc_parallax2d_shift(&hills, delta);
    CHECK(fxc_parallax2d_scroll(&hills, &moved).x == before.x);
}

void use_world2d(void) {
    static const fxc_room2d list[] = {FXC_ROOM2D(0, 0, 240, 160, 0)};
    const fxc_rooms2d_config config = FXC_ROOMS2D_DEFAULTS(list, 1, 50);
    fxc_camera2d camera;
    fxc_rooms2d rooms;
    OK(fxc_camera2d_init(&camera, &(fxc_camera2d_config)FXC_CAMERA2D_DEFAULTS(240, 160, 50)));
    OK(fxc_rooms2d_init(&rooms, &config));
    OK(fxc_rooms2d_configure(&rooms, &config));
    const fxc_shot2d shot = fxc_rooms2d_step(&rooms, &camera.rig, &hero);
    fxc_rooms2d_shift(&rooms, delta);
    CHECK(fxc_rooms2d_current(&rooms) == 0 && !fxc_rooms2d_sliding(&rooms));
    const fxc_view2d view = fxc_camera2d_show(&camera, &shot);
    use_view(&view);

    const fxc_member2d pair[] = {{.position = FXC_VEC2(0, 0), .weight = FXC_ONE},
                                 {.position = FXC_VEC2(100, 0), .weight = FXC_ONE}};
    fxc_group2d group;
    OK(fxc_group2d_init(&group, &(fxc_group2d_config)FXC_GROUP2D_DEFAULTS));
    CHECK(fxc_group2d_step(&group, &camera.rig, pair, 2)->position.x == FXC_INT(50));

    const fxc_interest2d chest = {.position = FXC_VEC2(140, 80),
                                  .inner_radius = FXC_INT(50),
                                  .outer_radius = FXC_INT(90),
                                  .pull = FXC_ONE / 2};
    CHECK(fxc_interest2d_offset(&chest, 1, hero.position).x == FXC_INT(10));
}
