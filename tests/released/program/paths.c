/* Paths, as released. Later changes may only add to this file. */
#include "pins.h"

#include <fixcam/fixcam.h>

STRUCTS(fxc_path_config, fxc_path, fxc_key2d, fxc_path2d_config, fxc_path2d, fxc_key3d);
STRUCTS(fxc_path3d_config, fxc_path3d);
FIELDS(fxc_path_config, uint32_t, tick_rate);
FIELDS(fxc_path_config, uint8_t, pace, tangents, ease);
FIELDS(fxc_path_config, bool, loop);
FIELDS(fxc_path_config, fix16_t, return_time, speed, half_life, aim);
FIELDS(fxc_path_config, uint32_t *, table);
FIELDS(fxc_path_config, uint32_t, table_size);
FIELDS(fxc_key2d, fix16_t, time);
FIELDS(fxc_key2d, fxc_vec2, center);
FIELDS(fxc_key2d, fix16_t, zoom, roll);
FIELDS(fxc_path2d_config, const fxc_key2d *, keys);
FIELDS(fxc_path2d_config, uint16_t, key_count);
FIELDS(fxc_path2d_config, fix16_t, zoom);
FIELDS(fxc_path2d_config, fxc_path_config, play);
FIELDS(fxc_path2d_config, bool, bounded);
FIELDS(fxc_path2d_config, fxc_rect, bounds);
FIELDS(fxc_path2d, fxc_path, path);
FIELDS(fxc_key3d, fix16_t, time);
FIELDS(fxc_key3d, fxc_vec3, position, target);
FIELDS(fxc_key3d, fix16_t, fov, roll);
FIELDS(fxc_path3d_config, const fxc_key3d *, keys);
FIELDS(fxc_path3d_config, uint16_t, key_count);
FIELDS(fxc_path3d_config, fix16_t, fov);
FIELDS(fxc_path3d_config, fxc_path_config, play);
FIELDS(fxc_path3d, fxc_path, path);

ENUM(enum fxc_tangents, 0, FXC_TANGENTS_LIMITED, FXC_TANGENTS_FREE);
ENUM(enum fxc_pace, 0, FXC_PACE_TIMED, FXC_PACE_CONSTANT, FXC_PACE_RAIL);

FUNCTION(void, fxc_path_seek, fxc_path *, fix16_t);
FUNCTION(fix16_t, fxc_path_duration, const fxc_path *);
FUNCTION(bool, fxc_path_finished, const fxc_path *);
FUNCTION(uint32_t, fxc_path_key, const fxc_path *);
FUNCTION(bool, fxc_path_passed, const fxc_path *, uint32_t);
FUNCTION(fxc_status, fxc_path2d_init, fxc_path2d *, const fxc_path2d_config *);
FUNCTION(fxc_status, fxc_path2d_configure, fxc_path2d *, const fxc_path2d_config *);
FUNCTION(fxc_shot2d, fxc_path2d_step, fxc_path2d *, const fxc_vec2 *);
FUNCTION(fxc_vec2, fxc_path2d_sample, const fxc_path2d *, fix16_t);
FUNCTION(void, fxc_path2d_set_anchor, fxc_path2d *, fxc_vec2);
FUNCTION(void, fxc_path2d_shift, fxc_path2d *, fxc_vec2);
FUNCTION(fxc_status, fxc_path3d_init, fxc_path3d *, const fxc_path3d_config *);
FUNCTION(fxc_status, fxc_path3d_configure, fxc_path3d *, const fxc_path3d_config *);
FUNCTION(fxc_shot3d, fxc_path3d_step, fxc_path3d *, const fxc_vec3 *);
FUNCTION(fxc_vec3, fxc_path3d_sample, const fxc_path3d *, fix16_t);
FUNCTION(void, fxc_path3d_set_anchor, fxc_path3d *, fxc_vec3);
FUNCTION(void, fxc_path3d_shift, fxc_path3d *, fxc_vec3);

AT_LEAST(FXC_MAX_PATH_TIME, FXC_INT(3600));
AT_LEAST(FXC_MAX_KEY_GAP, FXC_INT(8000));

static void use_flight(void) {
    static const fxc_key3d keys[] = {FXC_KEY3D(0, 0, 2, 9, 0, 1, 0),
                                     FXC_KEY3D(2000, 8, 2, 9, 0, 1, 0)};
    static uint32_t table[FXC_PATH_TABLE_SIZE(2, 64)];
    fxc_path3d_config config = FXC_PATH3D_DEFAULTS(keys, 2, 50);
    fxc_path3d flight;
    OK(fxc_path3d_init(&flight, &config));
    config.play = (fxc_path_config)FXC_PATH_DEFAULTS(60);
    config.play.pace = FXC_PACE_CONSTANT;
    config.play.speed = FXC_INT(4);
    config.play.table = table;
    config.play.table_size = sizeof table / sizeof table[0];
    OK(fxc_path3d_configure(&flight, &config));
    CHECK(fxc_path3d_sample(&flight, FXC_ONE).x == FXC_INT(8));
    fxc_path3d_set_anchor(&flight, (fxc_vec3)FXC_VEC3(10, 0, 0));
    fxc_path3d_shift(&flight, (fxc_vec3)FXC_VEC3(1, 0, 0));
    CHECK(fxc_path3d_step(&flight, NULL).eye.x == FXC_INT(11));
}

void use_paths(void) {
    static const fxc_key2d keys[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(2000, 300, 40)};
    const fxc_path2d_config config = FXC_PATH2D_DEFAULTS(keys, 2, 50);
    fxc_path2d pan;
    OK(fxc_path2d_init(&pan, &config));
    OK(fxc_path2d_configure(&pan, &config));
    CHECK(fxc_path2d_sample(&pan, FXC_ONE).x == FXC_INT(300));
    fxc_path2d_set_anchor(&pan, (fxc_vec2)FXC_VEC2(10, 0));
    fxc_path2d_shift(&pan, (fxc_vec2)FXC_VEC2(1, 0));
    fxc_path_seek(&pan.path, fxc_path_duration(&pan.path));
    CHECK(fxc_path2d_step(&pan, NULL).center.x == FXC_INT(311));
    CHECK(fxc_path_finished(&pan.path) && fxc_path_key(&pan.path) == 1);
    CHECK(fxc_path_passed(&pan.path, 1));
    use_flight();
}
