/* The table of settings. Include it with these two defined; it has no guard.
 *
 *   SETTING(kinds, section, name, member of fxc_tuning_config, form, unit, flags, help)
 *   KEY(kinds, key type, name, member, form, unit, help)
 *
 * A form gives the type, the range and a menu's step in thousandths. Rows of one section stay
 * together, and every field of a config has one: `fixcam export` is written from them. A row for no
 * kind is a field that its config does not use, or that the kind sets. */
/* clang-format off */
SETTING(ANY, camera, kind, kind, CHOICE(KIND), "", NOT_LIVE, "2D, or a 3D rig, which brings its own preset")

#include "rows2d.h"
#include "rows3d.h"

SETTING(PATHS, path, pace, path.pace, CHOICE(PACE), "", 0, "By the keys' times, at one speed, or near the subject")
SETTING(PATHS, path, tangents, path.tangents, CHOICE(TANGENTS), "", 0, "Free is rounder, but may swing past a key")
SETTING(PATHS, path, ease, path.ease, CHOICE(EASE), "", 0, "Over each play or lap; a loop takes linear or in_out")
SETTING(PATHS, path, loop, path.loop, SWITCH, "", 0, "Goes round for ever")
SETTING(PATHS, path, return_time, path.return_time, NUMBER(0, FXC_MAX_PATH_TIME, 100), "s", 0, "From a loop's last key back to its first")
SETTING(PATHS, path, speed, path.speed, NUMBER(0, INT32_MAX, 1000), "units/s", 0, "Of a constant-speed path, and the top speed of a rail")
SETTING(PATHS, path, half_life, path.half_life, HALF_LIFE, "s", 0, "For a rail to close half its gap")
SETTING(PATHS, path, aim, path.aim, SHARE, "", 0, "How far the target is drawn to the subject")
SETTING(PATHS, path, samples, path_samples, WHOLE(4, 4096, 4), "", NOT_LIVE, "Length samples a segment; 4 bytes of RAM each")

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
KEY(CINEMA, fxc_key3d, fov, fov, ANGLE(0, FXC_MAX_FOV, 10000), "deg", "10 or more, or 0 for the view's")
KEY(CINEMA, fxc_key3d, roll, roll, ANY_ANGLE, "deg", "Clockwise; it turns the short way")
/* clang-format on */
