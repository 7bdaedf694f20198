/* The field and the unit of each key and column, written apart from the readers' own tables. Later
 * changes may only add to this file. */
#include "meanings.h"

#include <fixcam/tuned_camera.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and members */
#define ROW(owner, section, name, member, ...) \
    { section, name, offsetof(owner, member), sizeof(((owner *)0)->member), __VA_ARGS__ }
#define AT(owner, section, name, member, form) ROW(owner, section, name, member, form, NULL, NULL)
#define KEY(owner, section, name, form) ROW(owner, #section, #name, section.name, form, NULL, NULL)

/* These bring their own sample, which must differ from the default. `kind` is a camera's kind, and
 * may go on with more lines that the key needs: "orbit\n[look_ahead]\nmode = facing". */
#define NEW_KEY(owner, section, name, form, kind, sample) \
    ROW(owner, #section, #name, section.name, form, kind, sample)
/* `tracks` is "2d", "3d" or "2d 3d". */
#define NEW_COLUMN(name, member, form, tracks, sample) \
    ROW(fxc_tick_input, "", #name, member, form, tracks, sample)
/* NOLINTEND(bugprone-macro-parentheses) */

#define WORDS(...) 1, (const char *const[]){__VA_ARGS__, NULL}, 0
#define WHOLE 1, NULL, 0
#define NUMBER 65536, NULL, 0
#define ANGLE 65536.0 / 360, NULL, 0
#define LOW_SIDE 65536, NULL, INT32_MIN
#define HIGH_SIDE 65536, NULL, INT32_MAX
#define SWITCH WORDS("false", "true")
#define MODES WORDS("locked", "damped", "spring", "verlet")
#define SCROLLS WORDS("free", "locked", "forward", "backward", "auto")
#define LEADS WORDS("off", "facing", "velocity", "timed", "dual_focus")
#define ALIGNS WORDS("auto", "start", "middle", "end")
#define PACES WORDS("timed", "constant", "rail")
#define TANGENTS WORDS("limited", "free", "straight")
#define EASES WORDS("linear", "in", "out", "in_out")
#define KINDS                                                                                \
    WORDS("2d", "first_person", "third_person", "orbit", "top_down", "isometric", "side_on", \
          "fixed", "cinematic", "framed", "action", "adventure")

#define LAYER(section, i)                                                                         \
    ROW(fxc_tuning_config, section, "enabled", has_parallax[i], SWITCH, "2d", "true"),            \
        ROW(fxc_tuning_config, section, "factor_x", parallax[i].factor_x, NUMBER, "2d", "0.25"),  \
        ROW(fxc_tuning_config, section, "factor_y", parallax[i].factor_y, NUMBER, "2d", "-1.5"),  \
        ROW(fxc_tuning_config, section, "repeat_width", parallax[i].repeat_width, WHOLE, "2d",    \
            "320"),                                                                               \
        ROW(fxc_tuning_config, section, "repeat_height", parallax[i].repeat_height, WHOLE, "2d",  \
            "200"),                                                                               \
        ROW(fxc_tuning_config, section, "origin_x", parallax[i].origin.x, NUMBER, "2d", "12.5"),  \
        ROW(fxc_tuning_config, section, "origin_y", parallax[i].origin.y, NUMBER, "2d", "-7.25"), \
        ROW(fxc_tuning_config, section, "zoom_share", parallax[i].zoom_share, NUMBER, "2d",       \
            "0.75")

/* A member's place takes both of its columns, so samples/version1_group_2d.csv holds these. */
#define MEMBER(name, i)                                                    \
    AT(fxc_tick_input, "", name "_x", members[i].position.x, NUMBER),      \
        AT(fxc_tick_input, "", name "_y", members[i].position.y, NUMBER),  \
        AT(fxc_tick_input, "", name "_radius", members[i].radius, NUMBER), \
        AT(fxc_tick_input, "", name "_weight", members[i].weight, NUMBER)

typedef fxc_camera2d_config flat;
typedef fxc_camera3d_config deep;

const meaning tuning_meanings[] = {
    AT(fxc_tuning_config, "camera", "kind", kind, KINDS),
    KEY(fxc_tuning_config, path, pace, PACES),
    NEW_KEY(fxc_tuning_config, airborne, enabled, SWITCH, "2d", "true"),
    NEW_KEY(fxc_tuning_config, airborne, time, NUMBER, "2d", "0.75"),
    NEW_KEY(fxc_tuning_config, airborne, zoom, NUMBER, "2d", "0.75"),
    NEW_KEY(fxc_tuning_config, airborne, screen_x, NUMBER, "2d", "0.75"),
    NEW_KEY(fxc_tuning_config, airborne, screen_y, NUMBER, "2d", "0.75"),
    NEW_KEY(fxc_tuning_config, airborne, dead_zone_width, NUMBER, "2d", "0.75"),
    NEW_KEY(fxc_tuning_config, airborne, dead_zone_height, NUMBER, "2d", "0.75"),
    NEW_KEY(fxc_tuning_config, airborne, half_life, NUMBER, "2d", "0.75"),
    NEW_KEY(fxc_tuning_config, airborne, half_life_y, NUMBER, "2d", "0.75"),
    NEW_KEY(fxc_tuning_config, airborne, look_ahead, NUMBER, "2d", "0.75"),
    NEW_KEY(fxc_tuning_config, airborne, max_speed_x, NUMBER, "2d", "300.5"),
    NEW_KEY(fxc_tuning_config, airborne, max_speed_y, NUMBER, "2d", "960.5"),
    ROW(fxc_tuning_config, "group", "enabled", has_group, SWITCH, "2d", "true"),
    NEW_KEY(fxc_tuning_config, group, min_zoom, NUMBER, "2d", "0.25"),
    NEW_KEY(fxc_tuning_config, group, max_zoom, NUMBER, "2d", "2.5"),
    NEW_KEY(fxc_tuning_config, group, margin, WHOLE, "2d", "9"),
    NEW_KEY(fxc_tuning_config, group, centers_on_box, SWITCH, "2d", "true"),
    NEW_KEY(fxc_tuning_config, group, zooms_by_rule, SWITCH, "2d", "true"),
    NEW_KEY(fxc_tuning_config, group, fade_time, NUMBER, "2d", "0.75"),
    ROW(fxc_tuning_config, "group", "in_half_life", group.zoom_in_half_life, NUMBER, "2d", "0.75"),
    ROW(fxc_tuning_config, "group", "out_half_life", group.zoom_out_half_life, NUMBER, "2d",
        "0.75"),
    LAYER("parallax_1", 0),
    LAYER("parallax_2", 1),
    LAYER("parallax_3", 2),
    LAYER("parallax_4", 3),
    KEY(fxc_tuning_config, path, tangents, TANGENTS),
    KEY(fxc_tuning_config, path, ease, EASES),
    KEY(fxc_tuning_config, path, loop, SWITCH),
    KEY(fxc_tuning_config, path, return_time, NUMBER),
    KEY(fxc_tuning_config, path, speed, NUMBER),
    KEY(fxc_tuning_config, path, half_life, NUMBER),
    KEY(fxc_tuning_config, path, aim, NUMBER),
    NEW_KEY(fxc_tuning_config, path, cuts, SWITCH, "cinematic", "true"),
    AT(fxc_tuning_config, "path", "samples", path_samples, WHOLE),
    {0},
};

const meaning camera2d_meanings[] = {
    AT(flat, "camera", "tick_rate", tick_rate, WHOLE),
    AT(flat, "verlet", "pull", follow.verlet.pull, NUMBER),
    AT(flat, "verlet", "gain", follow.verlet.gain, NUMBER),
    AT(flat, "verlet", "keep", follow.verlet.keep, NUMBER),
    AT(flat, "verlet", "constant_pull", follow.verlet.constant_pull, NUMBER),
    KEY(flat, framing, screen_x, NUMBER),
    KEY(flat, framing, screen_y, NUMBER),
    KEY(flat, look_ahead, mode, LEADS),
    KEY(flat, look_ahead, distance, NUMBER),
    KEY(flat, look_ahead, in_screens, SWITCH),
    KEY(flat, look_ahead, blend, NUMBER),
    KEY(flat, look_ahead, min_move, NUMBER),
    KEY(flat, look_ahead, start_move, NUMBER),
    KEY(flat, look_ahead, max_move, NUMBER),
    KEY(flat, look_ahead, time, NUMBER),
    KEY(flat, look_ahead, half_life, NUMBER),
    KEY(flat, ground_lock, enabled, SWITCH),
    KEY(flat, ground_lock, max_rise, NUMBER),
    KEY(flat, shake, max_offset, NUMBER),
    KEY(flat, shake, max_roll, ANGLE),
    KEY(flat, shake, decay, NUMBER),
    KEY(flat, shake, frequency, NUMBER),
    KEY(flat, shake, scale, NUMBER),
    KEY(flat, shake, full_rumble, NUMBER),
    KEY(flat, shake, seed, WHOLE),
    KEY(flat, view, width, WHOLE),
    KEY(flat, view, height, WHOLE),
    KEY(flat, view, viewport_x, WHOLE),
    KEY(flat, view, viewport_y, WHOLE),
    KEY(flat, view, zoom, NUMBER),
    KEY(flat, view, roll, ANGLE),
    KEY(flat, view, zoom_half_life, NUMBER),
    KEY(flat, view, roll_half_life, NUMBER),
    KEY(flat, follow, mode, MODES),
    KEY(flat, follow, half_life, NUMBER),
    KEY(flat, follow, separate_y, SWITCH),
    KEY(flat, follow, mode_y, MODES),
    KEY(flat, follow, half_life_y, NUMBER),
    KEY(flat, follow, dead_zone_width, NUMBER),
    KEY(flat, follow, dead_zone_height, NUMBER),
    KEY(flat, follow, hard_limit_width, WHOLE),
    KEY(flat, follow, hard_limit_height, WHOLE),
    KEY(flat, follow, scroll_mode_x, SCROLLS),
    KEY(flat, follow, scroll_mode_y, SCROLLS),
    KEY(flat, follow, auto_speed_x, NUMBER),
    KEY(flat, follow, auto_speed_y, NUMBER),
    KEY(flat, follow, max_step, WHOLE),
    KEY(flat, look_ahead, horizontal_only, SWITCH),
    KEY(flat, bounds, enabled, SWITCH),
    AT(flat, "bounds", "left", bounds.rect.left, LOW_SIDE),
    AT(flat, "bounds", "top", bounds.rect.top, LOW_SIDE),
    AT(flat, "bounds", "right", bounds.rect.right, HIGH_SIDE),
    AT(flat, "bounds", "bottom", bounds.rect.bottom, HIGH_SIDE),
    KEY(flat, bounds, pinned, SWITCH),
    KEY(flat, shake, overscan, NUMBER),
    NEW_KEY(flat, view, fast_zoom, NUMBER, "2d\n[view]\nfast_speed = 90", "0.75"),
    NEW_KEY(flat, view, fast_speed, NUMBER, "2d\n[view]\nfast_zoom = 0.5", "123.5"),
    NEW_KEY(flat, view, even_diagonals, SWITCH, "2d", "true"),
    NEW_KEY(flat, view, steady_subject, SWITCH, "2d", "true"),
    NEW_KEY(flat, shake, coarse_waves, SWITCH, "2d", "true"),
    NEW_KEY(flat, follow, max_speed_x, NUMBER, "2d", "240.5"),
    NEW_KEY(flat, follow, max_speed_y, NUMBER, "2d", "180.5"),
    NEW_KEY(flat, follow, screen_dead_zone, SWITCH, "2d", "true"),
    NEW_KEY(flat, follow, peek_half_life, NUMBER, "2d", "0.375"),
    NEW_KEY(flat, look_ahead, speed, NUMBER, "2d", "33.5"),
    NEW_KEY(flat, look_ahead, threshold, NUMBER, "2d", "21.5"),
    NEW_KEY(flat, bounds, align_x, ALIGNS, "2d", "end"),
    NEW_KEY(flat, bounds, align_y, ALIGNS, "2d", "start"),
    NEW_KEY(flat, bounds, ease_time, NUMBER, "2d", "0.25"),
    {0},
};

const meaning camera3d_meanings[] = {
    AT(deep, "camera", "tick_rate", tick_rate, WHOLE),
    AT(deep, "verlet", "pull", follow.verlet.pull, NUMBER),
    AT(deep, "verlet", "gain", follow.verlet.gain, NUMBER),
    AT(deep, "verlet", "keep", follow.verlet.keep, NUMBER),
    AT(deep, "verlet", "constant_pull", follow.verlet.constant_pull, NUMBER),
    KEY(deep, framing, screen_x, NUMBER),
    KEY(deep, framing, screen_y, NUMBER),
    KEY(deep, look_ahead, mode, LEADS),
    KEY(deep, look_ahead, distance, NUMBER),
    KEY(deep, look_ahead, in_screens, SWITCH),
    KEY(deep, look_ahead, blend, NUMBER),
    KEY(deep, look_ahead, min_move, NUMBER),
    KEY(deep, look_ahead, start_move, NUMBER),
    KEY(deep, look_ahead, max_move, NUMBER),
    KEY(deep, look_ahead, time, NUMBER),
    KEY(deep, look_ahead, half_life, NUMBER),
    KEY(deep, ground_lock, enabled, SWITCH),
    KEY(deep, ground_lock, max_rise, NUMBER),
    KEY(deep, shake, max_offset, NUMBER),
    KEY(deep, shake, max_roll, ANGLE),
    KEY(deep, shake, decay, NUMBER),
    KEY(deep, shake, frequency, NUMBER),
    KEY(deep, shake, scale, NUMBER),
    KEY(deep, shake, full_rumble, NUMBER),
    KEY(deep, shake, seed, WHOLE),
    KEY(deep, view, width, WHOLE),
    KEY(deep, view, height, WHOLE),
    KEY(deep, view, viewport_x, WHOLE),
    KEY(deep, view, viewport_y, WHOLE),
    KEY(deep, view, fov, ANGLE),
    KEY(deep, view, fov_half_life, NUMBER),
    KEY(deep, view, near_plane, NUMBER),
    KEY(deep, view, far_plane, NUMBER),
    KEY(deep, view, fit_height, NUMBER),
    KEY(deep, view, min_fov, ANGLE),
    KEY(deep, view, max_fov, ANGLE),
    NEW_KEY(deep, view, orthographic, SWITCH, "isometric", "true"),
    KEY(deep, follow, mode, MODES),
    KEY(deep, follow, half_life, NUMBER),
    KEY(deep, follow, separate_y, SWITCH),
    KEY(deep, follow, mode_y, MODES),
    KEY(deep, follow, half_life_y, NUMBER),
    KEY(deep, follow, dead_zone_width, NUMBER),
    KEY(deep, follow, dead_zone_height, NUMBER),
    KEY(deep, follow, glide_half_life, NUMBER),
    KEY(deep, framing, distance, NUMBER),
    KEY(deep, framing, height, NUMBER),
    KEY(deep, framing, eye_height, NUMBER),
    KEY(deep, framing, at_eyes, SWITCH),
    KEY(deep, framing, span, NUMBER),
    KEY(deep, boom, yaw, ANGLE),
    KEY(deep, boom, pitch, ANGLE),
    KEY(deep, boom, min_pitch, ANGLE),
    KEY(deep, boom, max_pitch, ANGLE),
    KEY(deep, boom, half_life, NUMBER),
    KEY(deep, boom, aim_lag, NUMBER),
    AT(deep, "boom", "view_offset_x", boom.view_offset.x, NUMBER),
    AT(deep, "boom", "view_offset_y", boom.view_offset.y, NUMBER),
    AT(deep, "boom", "view_offset_z", boom.view_offset.z, NUMBER),
    AT(deep, "boom", "aim_offset_x", boom.aim_offset.x, NUMBER),
    AT(deep, "boom", "aim_offset_y", boom.aim_offset.y, NUMBER),
    AT(deep, "boom", "aim_offset_z", boom.aim_offset.z, NUMBER),
    KEY(deep, boom, reverse_tilt, NUMBER),
    KEY(deep, boom, lock_yaw, SWITCH),
    AT(deep, "tracker", "offset_x", tracker.offset.x, NUMBER),
    AT(deep, "tracker", "offset_y", tracker.offset.y, NUMBER),
    AT(deep, "tracker", "offset_z", tracker.offset.z, NUMBER),
    KEY(deep, tracker, fixed, SWITCH),
    KEY(deep, tracker, sideways_only, SWITCH),
    KEY(deep, recenter, delay, NUMBER),
    KEY(deep, recenter, half_life, NUMBER),
    KEY(deep, zoom, min, WHOLE),
    KEY(deep, zoom, start, WHOLE),
    KEY(deep, zoom, max, WHOLE),
    KEY(deep, zoom, half_life, NUMBER),
    KEY(deep, zoom, to_first_person, SWITCH),
    KEY(deep, spring_arm, enabled, SWITCH),
    KEY(deep, spring_arm, radius, NUMBER),
    KEY(deep, spring_arm, height, NUMBER),
    KEY(deep, spring_arm, half_life, NUMBER),
    KEY(deep, shake, max_yaw, ANGLE),
    KEY(deep, shake, max_pitch, ANGLE),
    NEW_KEY(deep, look_ahead, speed, NUMBER, "orbit", "3.5"),
    NEW_KEY(deep, look_ahead, threshold, NUMBER, "orbit", "1.75"),
    NEW_KEY(deep, follow, hard_limit_width, WHOLE, "orbit", "100"),
    NEW_KEY(deep, follow, hard_limit_height, WHOLE, "orbit", "90"),
    NEW_KEY(deep, follow, max_lag, NUMBER, "orbit", "0.5"),
    NEW_KEY(deep, framing, dead_zone_width, WHOLE, "orbit", "40"),
    NEW_KEY(deep, framing, dead_zone_height, WHOLE, "orbit", "30"),
    NEW_KEY(deep, framing, eye_half_life, NUMBER, "orbit", "0.25"),
    NEW_KEY(deep, shake, coarse_waves, SWITCH, "orbit", "true"),
    NEW_KEY(deep, bounds, enabled, SWITCH, "orbit", "true"),
    NEW_KEY(deep, boom, min_yaw, ANGLE, "orbit", "-45"),
    NEW_KEY(deep, boom, max_yaw, ANGLE, "orbit", "45"),
    NEW_KEY(deep, boom, pitch_share, NUMBER, "orbit", "0.5"),
    NEW_KEY(deep, boom, roll_share, NUMBER, "orbit", "0.25"),
    NEW_KEY(deep, recenter, to_start, SWITCH, "orbit", "true"),
    NEW_KEY(deep, recenter, while_moving, SWITCH, "orbit", "true"),
    NEW_KEY(deep, zoom, face_on_entry, SWITCH, "orbit", "true"),
    NEW_KEY(deep, zoom, leave_distance, NUMBER, "orbit", "3"),
    NEW_KEY(deep, spring_arm, max_speed, NUMBER, "orbit", "9"),
    NEW_KEY(deep, spring_arm, wait, NUMBER, "orbit", "0.5"),
    NEW_KEY(deep, spring_arm, hold, NUMBER, "orbit", "0.25"),
    NEW_KEY(deep, spring_arm, rise, NUMBER, "orbit", "2"),
    NEW_KEY(deep, lock_on, turn_rate, ANGLE, "orbit", "90"),
    NEW_KEY(deep, lock_on, half_life, NUMBER, "orbit", "0.5"),
    NEW_KEY(deep, lock_on, side_angle, ANGLE, "orbit", "45"),
    NEW_KEY(deep, lock_on, pull_back, NUMBER, "orbit", "3"),
    ROW(deep, "bounds", "min_x", bounds.min.x, LOW_SIDE, "orbit", "-8"),
    ROW(deep, "bounds", "min_y", bounds.min.y, LOW_SIDE, "orbit", "-8"),
    ROW(deep, "bounds", "min_z", bounds.min.z, LOW_SIDE, "orbit", "-8"),
    ROW(deep, "bounds", "max_x", bounds.max.x, HIGH_SIDE, "orbit", "8"),
    ROW(deep, "bounds", "max_y", bounds.max.y, HIGH_SIDE, "orbit", "8"),
    ROW(deep, "bounds", "max_z", bounds.max.z, HIGH_SIDE, "orbit", "8"),
    {0},
};

const meaning key2d_meanings[] = {
    AT(fxc_key2d, "key", "time", time, NUMBER),  AT(fxc_key2d, "key", "x", center.x, NUMBER),
    AT(fxc_key2d, "key", "y", center.y, NUMBER), AT(fxc_key2d, "key", "zoom", zoom, NUMBER),
    AT(fxc_key2d, "key", "roll", roll, ANGLE),   {0},
};

const meaning key3d_meanings[] = {
    AT(fxc_key3d, "key", "time", time, NUMBER),
    AT(fxc_key3d, "key", "x", position.x, NUMBER),
    AT(fxc_key3d, "key", "y", position.y, NUMBER),
    AT(fxc_key3d, "key", "z", position.z, NUMBER),
    AT(fxc_key3d, "key", "target_x", target.x, NUMBER),
    AT(fxc_key3d, "key", "target_y", target.y, NUMBER),
    AT(fxc_key3d, "key", "target_z", target.z, NUMBER),
    AT(fxc_key3d, "key", "fov", fov, ANGLE),
    AT(fxc_key3d, "key", "roll", roll, ANGLE),
    {0},
};

const meaning column_meanings[] = {
    AT(fxc_tick_input, "", "x", subject.position.x, NUMBER),
    AT(fxc_tick_input, "", "y", subject.position.y, NUMBER),
    AT(fxc_tick_input, "", "z", subject.position.z, NUMBER),
    AT(fxc_tick_input, "", "offset_x", subject.offset.x, NUMBER),
    AT(fxc_tick_input, "", "offset_y", subject.offset.y, NUMBER),
    AT(fxc_tick_input, "", "offset_z", subject.offset.z, NUMBER),
    AT(fxc_tick_input, "", "force_x", subject.force.x, NUMBER),
    AT(fxc_tick_input, "", "force_y", subject.force.y, NUMBER),
    AT(fxc_tick_input, "", "force_z", subject.force.z, NUMBER),
    AT(fxc_tick_input, "", "shift_x", shift.x, NUMBER),
    AT(fxc_tick_input, "", "shift_y", shift.y, NUMBER),
    AT(fxc_tick_input, "", "shift_z", shift.z, NUMBER),
    AT(fxc_tick_input, "", "facing_x", facing2d.x, NUMBER),
    AT(fxc_tick_input, "", "facing_y", facing2d.y, NUMBER),
    AT(fxc_tick_input, "", "recoil_aim_x", recoil.aim.x, NUMBER),
    AT(fxc_tick_input, "", "recoil_aim_y", recoil.aim.y, NUMBER),
    AT(fxc_tick_input, "", "impulse_x", impulse.kick.x, NUMBER),
    AT(fxc_tick_input, "", "impulse_y", impulse.kick.y, NUMBER),
    AT(fxc_tick_input, "", "impulse_z", impulse.kick.z, NUMBER),
    AT(fxc_tick_input, "", "blast_x", blast_place.x, NUMBER),
    AT(fxc_tick_input, "", "blast_y", blast_place.y, NUMBER),
    AT(fxc_tick_input, "", "blast_z", blast_place.z, NUMBER),
    AT(fxc_tick_input, "", "yaw", look.yaw, ANGLE),
    AT(fxc_tick_input, "", "pitch", look.pitch, ANGLE),
    AT(fxc_tick_input, "", "zoom_steps", look.zoom, WHOLE),
    AT(fxc_tick_input, "", "trauma", trauma, NUMBER),
    AT(fxc_tick_input, "", "cut", cut, SWITCH),
    AT(fxc_tick_input, "", "absent", absent, SWITCH),
    AT(fxc_tick_input, "", "airborne", subject.airborne, SWITCH),
    AT(fxc_tick_input, "", "facing", subject.facing, ANGLE),
    NEW_COLUMN(facing_pitch, subject.pitch, ANGLE, "3d", "45"),
    NEW_COLUMN(facing_roll, subject.roll, ANGLE, "3d", "90"),
    NEW_COLUMN(looks_back, subject.looks_back, SWITCH, "3d", "true"),
    NEW_COLUMN(locked_on, subject.locked_on, SWITCH, "3d", "true"),
    NEW_COLUMN(lock_x, subject.lock_point.x, NUMBER, "3d", "2.5"),
    NEW_COLUMN(lock_y, subject.lock_point.y, NUMBER, "3d", "2.5"),
    NEW_COLUMN(lock_z, subject.lock_point.z, NUMBER, "3d", "2.5"),
    AT(fxc_tick_input, "", "eye_height", subject.eye_height, NUMBER),
    AT(fxc_tick_input, "", "set_left", bounds.left, LOW_SIDE),
    AT(fxc_tick_input, "", "set_top", bounds.top, LOW_SIDE),
    AT(fxc_tick_input, "", "set_right", bounds.right, HIGH_SIDE),
    AT(fxc_tick_input, "", "set_bottom", bounds.bottom, HIGH_SIDE),
    AT(fxc_tick_input, "", "set_zoom", zoom, NUMBER),
    AT(fxc_tick_input, "", "set_roll", roll, ANGLE),
    AT(fxc_tick_input, "", "set_fov", fov, ANGLE),
    AT(fxc_tick_input, "", "set_distance", distance, NUMBER),
    AT(fxc_tick_input, "", "set_first_person", first_person, SWITCH),
    AT(fxc_tick_input, "", "recenter", recenter, SWITCH),
    AT(fxc_tick_input, "", "glide", glide, SWITCH),
    AT(fxc_tick_input, "", "force_strength", force.strength, NUMBER),
    AT(fxc_tick_input, "", "force_damper", force.damper, NUMBER),
    AT(fxc_tick_input, "", "recoil_time", recoil.time, NUMBER),
    AT(fxc_tick_input, "", "recoil_step", recoil.step, NUMBER),
    AT(fxc_tick_input, "", "recoil_zoom_step", recoil.zoom_step, NUMBER),
    AT(fxc_tick_input, "", "impulse_attack", impulse.attack, NUMBER),
    AT(fxc_tick_input, "", "impulse_decay", impulse.decay, NUMBER),
    AT(fxc_tick_input, "", "blast_strength", blast.strength, NUMBER),
    AT(fxc_tick_input, "", "blast_radius", blast.radius, NUMBER),
    AT(fxc_tick_input, "", "blast_attack", blast.attack, NUMBER),
    AT(fxc_tick_input, "", "blast_decay", blast.decay, NUMBER),
    NEW_COLUMN(peek_x, peek.x, NUMBER, "2d", "12.5"),
    NEW_COLUMN(peek_y, peek.y, NUMBER, "2d", "-30.25"),
    NEW_COLUMN(set_region, region, WHOLE, "2d 3d", "7"),
    NEW_COLUMN(region_mode, region_mode, WHOLE, "2d 3d", "2"),
    NEW_COLUMN(set_width, width, WHOLE, "2d", "320"),
    NEW_COLUMN(set_height, height, WHOLE, "2d", "200"),
    NEW_COLUMN(member1_radius, members[0].radius, NUMBER, "2d", "12.5"),
    NEW_COLUMN(member1_weight, members[0].weight, NUMBER, "2d", "0.75"),
    MEMBER("member2", 1),
    MEMBER("member3", 2),
    MEMBER("member4", 3),
    MEMBER("member5", 4),
    MEMBER("member6", 5),
    MEMBER("member7", 6),
    MEMBER("member8", 7),
    {0},
};
