/* The rows of the public table, in order: those of setup/settings.h, and the ones that only a
 * tuning has. Include setup/settings.h, define these two, and then include this file, which has no
 * guard.
 *
 *   SETTING(mask, kinds, section, name, member of fxc_tuning_config, form, unit, flag, help)
 *   KEY(kinds, key type, name, member, form, unit, help)
 *
 * A setting applies to the kinds that are in both `mask` and `kinds`. Every field of a config has a
 * row, even one that no kind uses, because `fixcam export` is written from them. */
/* clang-format off */
#define ROW_OF_2D(kinds, section, name, member, form, check, ...) SETTING(FLAT, kinds, section, name, camera2d.member, form, __VA_ARGS__)
#define ROW_OF_3D(kinds, section, name, member, form, check, ...) SETTING(DEEP, kinds, section, name, camera3d.member, form, __VA_ARGS__)
#define ROW_OF_TUNING(kinds, section, name, member, form, check, ...) SETTING(ALL, kinds, section, name, member, form, __VA_ARGS__)
#define ROWS_OF_LAYER(section, index) \
    SETTING(FLAT, ALL, section, enabled, has_parallax[index], SWITCH, "", NOT_LIVE, "The game has this layer") \
    FXC_PARALLAX_SETTINGS(ROW_OF_TUNING, section, parallax[index])

SETTING(ALL, ALL, camera, kind, kind, CHOICE(KIND), "", NOT_LIVE, "2D, or a 3D rig, which brings its own preset")

FXC_SETTINGS_2D(ROW_OF_2D)

/* The optional rows are in the order of `airborne_overrides`, in airborne.c. */
SETTING(FLAT, ALL, airborne, enabled, airborne.enabled, SWITCH, "", NOT_LIVE, "The settings below hold while the subject is airborne")
SETTING(FLAT, ALL, airborne, time, airborne.time, NUMBER(0, FXC_MAX_REGION_TIME, 50), "s", BESIDE, "To ease to them, and back")
SETTING(FLAT, ALL, airborne, zoom, airborne.zoom, OPTIONAL(view, zoom, 125), "", BESIDE, "The zoom in the air")
SETTING(FLAT, ALL, airborne, screen_x, airborne.screen_x, OPTIONAL(framing, screen_x, 25), "", BESIDE, "The subject's place on screen, from the left")
SETTING(FLAT, ALL, airborne, screen_y, airborne.screen_y, OPTIONAL(framing, screen_y, 25), "", BESIDE, "The subject's place on screen, from the top")
SETTING(FLAT, ALL, airborne, dead_zone_width, airborne.dead_zone_width, OPTIONAL(follow, dead_zone_width, 4000), "px", BESIDE, "The dead zone's width in the air")
SETTING(FLAT, ALL, airborne, dead_zone_height, airborne.dead_zone_height, OPTIONAL(follow, dead_zone_height, 4000), "px", BESIDE, "The dead zone's height in the air")
SETTING(FLAT, ALL, airborne, half_life, airborne.half_life, OPTIONAL(follow, half_life, 10), "s", BESIDE, "The follow's half-life in the air")
SETTING(FLAT, ALL, airborne, half_life_y, airborne.half_life_y, OPTIONAL(follow, half_life_y, 10), "s", BESIDE, "The same for the y axis alone")
SETTING(FLAT, ALL, airborne, look_ahead, airborne.look_ahead, OPTIONAL(look_ahead, distance, 4000), "px", BESIDE, "The longest lead in the air")
SETTING(FLAT, ALL, airborne, max_speed_x, airborne.max_speed_x, OPTIONAL(follow, max_speed_x, 30000), "px/s", BESIDE, "The follow's top speed across, in the air")
SETTING(FLAT, ALL, airborne, max_speed_y, airborne.max_speed_y, OPTIONAL(follow, max_speed_y, 30000), "px/s", BESIDE, "The same, up and down")

FXC_SHAKE_SETTINGS(ROW_OF_2D, FXC_PER_2D)

SETTING(FLAT, ALL, group, enabled, has_group, SWITCH, "", NOT_LIVE, "The camera frames a track's members together")
FXC_GROUP_SETTINGS(ROW_OF_TUNING)

ROWS_OF_LAYER(parallax_1, 0)
ROWS_OF_LAYER(parallax_2, 1)
ROWS_OF_LAYER(parallax_3, 2)
ROWS_OF_LAYER(parallax_4, 3)

FXC_SETTINGS_3D(ROW_OF_3D)
FXC_SHAKE_SETTINGS(ROW_OF_3D, FXC_PER_3D)

FXC_PATH_SETTINGS(ROW_OF_TUNING)
SETTING(ALL, PATHS, path, samples, path_samples, WHOLE(4, 4096, 4), "", NOT_LIVE, "Length samples a segment, at least; 4 bytes each")

KEY(FLAT, fxc_key2d, time, time, SIGNED(100), "s", "Later than the key before")
KEY(FLAT, fxc_key2d, x, center.x, SIGNED(8000), "px", "The world point in the middle of the view")
KEY(FLAT, fxc_key2d, y, center.y, SIGNED(8000), "px", "The same, downwards")
KEY(FLAT, fxc_key2d, zoom, zoom, NUMBER(0, FXC_MAX_ZOOM, 125), "", "1/16 or more, or 0 for the view's")
KEY(FLAT, fxc_key2d, roll, roll, ANY_ANGLE, "deg", "Clockwise; it turns the short way")

KEY(CINEMA, fxc_key3d, time, time, SIGNED(100), "s", "Later than the key before")
KEY(CINEMA, fxc_key3d, x, position.x, SIGNED(500), "units", "The eye")
KEY(CINEMA, fxc_key3d, y, position.y, SIGNED(500), "units", "The eye's height")
KEY(CINEMA, fxc_key3d, z, position.z, SIGNED(500), "units", "The eye, along z")
KEY(CINEMA, fxc_key3d, target_x, target.x, SIGNED(500), "units", "What it looks at")
KEY(CINEMA, fxc_key3d, target_y, target.y, SIGNED(500), "units", "The target's height")
KEY(CINEMA, fxc_key3d, target_z, target.z, SIGNED(500), "units", "The target, along z")
KEY(CINEMA, fxc_key3d, fov, fov, ANGLE(0, FXC_MAX_FOV, 10000), "deg", "2 or more, or 0 for the view's")
KEY(CINEMA, fxc_key3d, roll, roll, ANY_ANGLE, "deg", "Clockwise; it turns the short way")
/* clang-format on */
