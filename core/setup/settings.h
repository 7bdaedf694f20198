/* Every setting of a camera, a path, a group or a parallax layer, stated once. The config checks,
 * the tuning files, the menu, `fixcam export` and docs/settings.md are all made from these rows. A
 * setting's default is in its config's public initialiser, such as FXC_CAMERA2D_DEFAULTS.
 * docs/contributing.md has the steps for adding one.
 *
 *     BOTH(kinds, section, name, member, form, check, unit, flag, help)
 *
 * BOTH     The member is in the 2D and the 3D config. IN_2D and IN_3D are for members of only one.
 *          PER(a, b) stands for a in 2D and b in 3D.
 * kinds    The cameras that use it: ALL, FLAT (2D), DEEP (3D), BOOMS, TRACKERS, PATHS or NONE.
 * section, name
 *          Its key in a tuning file, of up to 11 and 17 characters. Keep a section's rows together.
 * form     Its type, its range and a menu's step: one of the FXC_FORM_ macros in forms.h.
 * check    REFUSE(X): a value out of range gets FXC_ERROR_X, with no more code to write.
 *          BY_HAND: the config's check tests it, because it depends on other settings.
 *          ANY_VALUE: there is nothing to check.
 * unit     `px` is a world pixel, unless the help says "on screen".
 * flag     LIVE, NOT_LIVE, TURNS_ON or INHERITS: see `enum fxc_setting_flag`. BESIDE is NOT_LIVE
 *          and TURNS_ON, for what a game runs beside its camera.
 * help     Up to 59 characters. Only core/tuning/ compiles the texts. */
#ifndef FIXCAM_SETUP_SETTINGS_H
#define FIXCAM_SETUP_SETTINGS_H

/* clang-format off */

/* The lists that CHOICE(name) can name: the start of the enumerators' names, the last of them, and
 * the word for each. In upper case, a word is the rest of its enumerator's name. */
#define FXC_CHOICES(LIST) \
    LIST(FOLLOW, FXC_FOLLOW_, VERLET, "locked", "damped", "spring", "verlet") \
    LIST(SCROLL, FXC_SCROLL_, AUTO, "free", "locked", "forward", "backward", "auto") \
    LIST(LOOK_AHEAD, FXC_LOOK_AHEAD_, DUAL_FOCUS, "off", "facing", "velocity", "timed", "dual_focus") \
    LIST(ALIGN, FXC_ALIGN_, END, "auto", "start", "middle", "end") \
    LIST(PACE, FXC_PACE_, RAIL, "timed", "constant", "rail") \
    LIST(TANGENTS, FXC_TANGENTS_, STRAIGHT, "limited", "free", "straight") \
    LIST(EASE, FXC_EASE_, IN_OUT, "linear", "in", "out", "in_out") \
    LIST(MECHANISM, FXC_MECHANISM_, PATH, "boom", "tracker", "path") \
    /* end */

#define FXC_CAMERA_SETTINGS(BOTH, IN_2D, IN_3D, PER) \
    BOTH(ALL, camera, tick_rate, tick_rate, TICK_RATE, BY_HAND, "Hz", NOT_LIVE, "Steps a second") \
    IN_3D(NONE, camera, mechanism, mechanism, CHOICE(MECHANISM), BY_HAND, "", NOT_LIVE, "") \
    \
    BOTH(ALL, view, width, view.width, PIXELS(1), REFUSE(VIEW_SIZE), "px", NOT_LIVE, "The view's width on screen") \
    BOTH(ALL, view, height, view.height, PIXELS(1), REFUSE(VIEW_SIZE), "px", NOT_LIVE, "The view's height on screen") \
    BOTH(ALL, view, viewport_x, view.viewport_x, PIXELS(0), REFUSE(VIEWPORT), "px", NOT_LIVE, "The view's left edge on the display") \
    BOTH(ALL, view, viewport_y, view.viewport_y, PIXELS(0), REFUSE(VIEWPORT), "px", NOT_LIVE, "The view's top edge on the display") \
    IN_2D(ALL, view, zoom, view.zoom, NUMBER(FXC_MIN_ZOOM, FXC_MAX_ZOOM, 125), REFUSE(ZOOM), "", LIVE, "2 shows half as much") \
    IN_2D(ALL, view, roll, view.roll, ANY_ANGLE, ANY_VALUE, "deg", LIVE, "How far the camera leans clockwise") \
    IN_2D(ALL, view, zoom_half_life, view.zoom_half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "For a change of zoom to be half done") \
    IN_2D(ALL, view, roll_half_life, view.roll_half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "For a change of roll to be half done") \
    IN_2D(ALL, view, fast_zoom, view.fast_zoom, NUMBER(0, FXC_MAX_ZOOM, 125), BY_HAND, "", LIVE, "The zoom at fast_speed: 1/16 or more, or 0 for off") \
    IN_2D(ALL, view, fast_speed, view.fast_speed, LENGTH(10000), BY_HAND, "px/s", LIVE, "The subject's speed that gives fast_zoom; 1 or more") \
    IN_2D(ALL, view, even_diagonals, view.even_diagonals, SWITCH, ANY_VALUE, "", LIVE, "On a diagonal, both axes step in the same tick") \
    IN_2D(ALL, view, steady_subject, view.steady_subject, SWITCH, ANY_VALUE, "", LIVE, "The subject never blinks, even near a bound or dead zone") \
    IN_3D(ALL, view, fov, view.fov, FOV, REFUSE(FOV), "deg", LIVE, "The vertical field of view") \
    IN_3D(ALL, view, fov_half_life, view.fov_half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "For a change of fov to be half done") \
    IN_3D(ALL, view, near_plane, view.near_plane, NUMBER(FXC_ONE / 256, 256 * FXC_ONE, 25), REFUSE(CLIP_PLANES), "units", LIVE, "The nearest depth that shows") \
    IN_3D(ALL, view, far_plane, view.far_plane, NUMBER(FXC_ONE / 256 + 1, INT32_MAX, 50000), BY_HAND, "units", LIVE, "The furthest; beyond the near plane") \
    IN_3D(ALL, view, fit_height, view.fit_height, DISTANCE(500), REFUSE(DISTANCE), "units", LIVE, "The fov keeps this much in view at the subject; 0 is off") \
    IN_3D(ALL, view, min_fov, view.min_fov, FOV, REFUSE(FOV), "deg", LIVE, "The narrowest fov of such a fit") \
    IN_3D(ALL, view, max_fov, view.max_fov, FOV, REFUSE(FOV), "deg", LIVE, "The widest fov of such a fit") \
    IN_3D(ALL, view, orthographic, view.orthographic, SWITCH, ANY_VALUE, "", LIVE, "No perspective; sizes are as at the followed point") \
    \
    BOTH(ALL, follow, mode, follow.mode, CHOICE(FOLLOW), BY_HAND, "", LIVE, "How the camera chases its goal") \
    BOTH(ALL, follow, half_life, follow.half_life, HALF_LIFE, BY_HAND, "s", LIVE, "To close half the gap; more is calmer but lags") \
    BOTH(ALL, follow, separate_y, follow.separate_y, SWITCH, ANY_VALUE, "", LIVE, "The y axis takes mode_y and half_life_y") \
    BOTH(ALL, follow, mode_y, follow.mode_y, CHOICE(FOLLOW), BY_HAND, "", INHERITS, "The mode of the y axis") \
    BOTH(ALL, follow, half_life_y, follow.half_life_y, HALF_LIFE, BY_HAND, "s", INHERITS, "The half-life of the y axis") \
    BOTH(ALL, follow, dead_zone_width, follow.dead_zone_width, LENGTH(PER(4000, 100)), REFUSE(DEAD_ZONE), PER("px", "units"), LIVE, "The subject moves this far with the camera at rest") \
    BOTH(ALL, follow, dead_zone_height, follow.dead_zone_height, LENGTH(PER(4000, 100)), REFUSE(DEAD_ZONE), PER("px", "units"), LIVE, "The same, up and down") \
    BOTH(ALL, follow, hard_limit_width, follow.hard_limit_width, WHOLE(0, FXC_MAX_VIEW_SIZE, 8), REFUSE(HARD_LIMITS), "px", LIVE, "A box on screen that the subject never leaves; 0 is off") \
    BOTH(ALL, follow, hard_limit_height, follow.hard_limit_height, WHOLE(0, FXC_MAX_VIEW_SIZE, 8), REFUSE(HARD_LIMITS), "px", LIVE, "The height of that box; 0 is off") \
    IN_2D(ALL, follow, scroll_mode_x, follow.scroll_mode_x, CHOICE(SCROLL), BY_HAND, "", LIVE, "Follows, stays, goes one way, or moves by itself") \
    IN_2D(ALL, follow, scroll_mode_y, follow.scroll_mode_y, CHOICE(SCROLL), BY_HAND, "", LIVE, "The same for y, where forward is down") \
    IN_2D(ALL, follow, auto_speed_x, follow.auto_speed_x, SIGNED(5000), ANY_VALUE, "px/s", LIVE, "The speed of x when it scrolls by itself") \
    IN_2D(ALL, follow, auto_speed_y, follow.auto_speed_y, SIGNED(5000), ANY_VALUE, "px/s", LIVE, "The speed of y when it scrolls by itself") \
    IN_2D(ALL, follow, max_step, follow.max_step, PIXELS(0), REFUSE(SCROLL_CAP), "px/tick", LIVE, "The scroll cap, on screen; 0 is off") \
    IN_2D(ALL, follow, max_speed_x, follow.max_speed_x, LENGTH(30000), REFUSE(SPEED), "px/s", LIVE, "The top speed of the follow across; 0 is off") \
    IN_2D(ALL, follow, max_speed_y, follow.max_speed_y, LENGTH(30000), REFUSE(SPEED), "px/s", LIVE, "The same, up and down") \
    IN_2D(ALL, follow, screen_dead_zone, follow.screen_dead_zone, SWITCH, ANY_VALUE, "", LIVE, "The dead zone is in pixels on screen, at any zoom") \
    IN_2D(ALL, follow, peek_half_life, follow.peek_half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "For the view to go half the way of a peek") \
    IN_3D(ALL, follow, glide_half_life, follow.glide_half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "For a glide to new settings or another subject") \
    IN_3D(ALL, follow, max_lag, follow.max_lag, SHARE, REFUSE(RIG_SETTING), "", LIVE, "The longest lag, as a share of the distance; 0 is off") \
    \
    BOTH(ALL, verlet, pull, follow.verlet.pull, NUMBER(1, INT32_MAX, 5), BY_HAND, "", LIVE, PER("Force for each pixel from the goal", "Force for each unit from the goal")) \
    BOTH(ALL, verlet, gain, follow.verlet.gain, NUMBER(1, INT32_MAX, 8), BY_HAND, "", LIVE, PER("Pixels a tick that a force of 1 adds", "Units a tick that a force of 1 adds")) \
    BOTH(ALL, verlet, keep, follow.verlet.keep, NUMBER(1 - FXC_ONE, FXC_ONE - 1, 20), BY_HAND, "", LIVE, "Velocity kept a tick; below 0 rattles, above swings") \
    BOTH(ALL, verlet, constant_pull, follow.verlet.constant_pull, LENGTH(PER(250, 25)), BY_HAND, "", LIVE, "A pull of one size at any distance; 0 is off") \
    \
    BOTH(ALL, framing, screen_x, framing.screen_x, SHARE, REFUSE(SCREEN_POINT), "", LIVE, PER("The subject's place on screen, from the left", "The followed point's place on screen, from the left")) \
    BOTH(ALL, framing, screen_y, framing.screen_y, SHARE, REFUSE(SCREEN_POINT), "", LIVE, PER("The subject's place on screen, from the top", "The followed point's place on screen, from the top")) \
    IN_3D(ALL, framing, distance, framing.distance, DISTANCE(250), REFUSE(DISTANCE), "units", LIVE, "Its depth; at 0 a tracker stays at its offset") \
    IN_3D(ALL, framing, height, framing.height, DISTANCE(100), REFUSE(DISTANCE), "units", LIVE, "Its height above the subject's feet") \
    IN_3D(ALL, framing, eye_height, framing.eye_height, DISTANCE(50), REFUSE(DISTANCE), "units", LIVE, "The eyes of a subject that gives none") \
    IN_3D(ALL, framing, at_eyes, framing.at_eyes, SWITCH, ANY_VALUE, "", LIVE, "Follows the eyes, and not height") \
    IN_3D(ALL, framing, span, framing.span, DISTANCE(50), REFUSE(DISTANCE), "units", LIVE, "Sets the distance so that half the view is this high") \
    IN_3D(ALL, framing, dead_zone_width, framing.dead_zone_width, WHOLE(0, FXC_MAX_VIEW_SIZE, 8), REFUSE(DEAD_ZONE), "px", LIVE, "A box on screen to move in with the camera at rest") \
    IN_3D(ALL, framing, dead_zone_height, framing.dead_zone_height, WHOLE(0, FXC_MAX_VIEW_SIZE, 8), REFUSE(DEAD_ZONE), "px", LIVE, "The height of that box on screen") \
    IN_3D(ALL, framing, eye_half_life, framing.eye_half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "For half of a change in eye height, as in a crouch") \
    \
    BOTH(ALL, look_ahead, mode, look_ahead.mode, CHOICE(LOOK_AHEAD), BY_HAND, "", LIVE, "What the camera leads the subject by") \
    BOTH(ALL, look_ahead, distance, look_ahead.distance, LENGTH(PER(4000, 100)), BY_HAND, PER("px", "units"), LIVE, "The longest lead") \
    BOTH(ALL, look_ahead, in_screens, look_ahead.in_screens, SWITCH, ANY_VALUE, "", LIVE, "The distance is a share of the screen's width") \
    BOTH(FLAT, look_ahead, horizontal_only, look_ahead.horizontal_only, SWITCH, ANY_VALUE, "", LIVE, "Leads left and right only") \
    BOTH(ALL, look_ahead, blend, look_ahead.blend, NUMBER(0, FXC_ONE - 1, 10), BY_HAND, "", LIVE, "Facing: the share of its gap closed a tick at full speed") \
    BOTH(ALL, look_ahead, min_move, look_ahead.min_move, LENGTH(PER(125, 2)), BY_HAND, PER("px/tick", "units/tick"), LIVE, "Facing: a slower subject leaves the camera still") \
    BOTH(ALL, look_ahead, start_move, look_ahead.start_move, LENGTH(PER(125, 2)), BY_HAND, PER("px/tick", "units/tick"), LIVE, "Facing: the same from rest; at least min_move") \
    BOTH(ALL, look_ahead, max_move, look_ahead.max_move, NUMBER(1, INT32_MAX, PER(250, 10)), BY_HAND, PER("px/tick", "units/tick"), LIVE, "Facing: full speed; above start_move") \
    BOTH(ALL, look_ahead, time, look_ahead.time, NUMBER(0, FXC_MAX_HALF_LIFE, 50), BY_HAND, "s", LIVE, "Velocity: how far ahead to look") \
    BOTH(ALL, look_ahead, half_life, look_ahead.half_life, HALF_LIFE, BY_HAND, "s", LIVE, "Velocity: for the lead to close half its gap") \
    BOTH(ALL, look_ahead, speed, look_ahead.speed, LENGTH(PER(10000, 250)), BY_HAND, PER("px/s", "units/s"), LIVE, "Timed and dual focus: how fast the lead moves") \
    BOTH(ALL, look_ahead, threshold, look_ahead.threshold, LENGTH(PER(4000, 100)), BY_HAND, PER("px", "units"), LIVE, "Dual focus: the subject goes this far before the lead turns") \
    \
    BOTH(ALL, ground_lock, enabled, ground_lock.enabled, SWITCH, ANY_VALUE, "", LIVE, "A jump leaves the camera at the ground's height") \
    BOTH(ALL, ground_lock, max_rise, ground_lock.max_rise, LENGTH(PER(8000, 250)), REFUSE(GROUND_LOCK), PER("px", "units"), LIVE, "The highest such jump; 0 is any") \
    \
    BOTH(ALL, bounds, enabled, bounds.enabled, SWITCH, ANY_VALUE, "", LIVE, PER("The view stays within the four sides", "The eye stays within the six sides")) \
    IN_2D(ALL, bounds, left, bounds.rect.left, LOW_SIDE(8000), BY_HAND, "px", TURNS_ON, "Nothing to the left of this is shown") \
    IN_2D(ALL, bounds, top, bounds.rect.top, LOW_SIDE(8000), BY_HAND, "px", TURNS_ON, "Nothing above this is shown") \
    IN_2D(ALL, bounds, right, bounds.rect.right, HIGH_SIDE(8000), BY_HAND, "px", TURNS_ON, "Nothing from here to the right is shown") \
    IN_2D(ALL, bounds, bottom, bounds.rect.bottom, HIGH_SIDE(8000), BY_HAND, "px", TURNS_ON, "Nothing from here down is shown") \
    IN_3D(ALL, bounds, min_x, bounds.min.x, LOW_SIDE(1000), BY_HAND, "units", TURNS_ON, "The least x of the eye") \
    IN_3D(ALL, bounds, min_y, bounds.min.y, LOW_SIDE(1000), BY_HAND, "units", TURNS_ON, "The least y of the eye") \
    IN_3D(ALL, bounds, min_z, bounds.min.z, LOW_SIDE(1000), BY_HAND, "units", TURNS_ON, "The least z of the eye") \
    IN_3D(ALL, bounds, max_x, bounds.max.x, HIGH_SIDE(1000), BY_HAND, "units", TURNS_ON, "The greatest x of the eye") \
    IN_3D(ALL, bounds, max_y, bounds.max.y, HIGH_SIDE(1000), BY_HAND, "units", TURNS_ON, "The greatest y of the eye") \
    IN_3D(ALL, bounds, max_z, bounds.max.z, HIGH_SIDE(1000), BY_HAND, "units", TURNS_ON, "The greatest z of the eye") \
    IN_2D(ALL, bounds, pinned, bounds.pinned, SWITCH, ANY_VALUE, "", LIVE, "A shift of the origin leaves the bounds in place") \
    IN_2D(ALL, bounds, align_x, bounds.align_x, CHOICE(ALIGN), REFUSE(ALIGN), "", LIVE, "Where bounds that are narrower than the view show") \
    IN_2D(ALL, bounds, align_y, bounds.align_y, CHOICE(ALIGN), REFUSE(ALIGN), "", LIVE, "Where bounds that are lower than the view show") \
    IN_2D(ALL, bounds, ease_time, bounds.ease_time, NUMBER(0, 10 * FXC_ONE, 100), REFUSE(DURATION), "s", LIVE, "For the view to glide into new bounds; 0 is at once") \
    \
    IN_3D(BOOMS, boom, yaw, boom.yaw, ANGLE(-FXC_ONE, FXC_ONE, 5000), BY_HAND, "deg", LIVE, "The yaw to start at, left of the subject's facing") \
    IN_3D(BOOMS, boom, pitch, boom.pitch, PITCH, BY_HAND, "deg", LIVE, "The pitch to start at; below 0 looks down") \
    IN_3D(BOOMS, boom, min_pitch, boom.min_pitch, PITCH, BY_HAND, "deg", LIVE, "The furthest that it looks down") \
    IN_3D(BOOMS, boom, max_pitch, boom.max_pitch, PITCH, BY_HAND, "deg", LIVE, "The furthest that it looks up") \
    IN_3D(BOOMS, boom, half_life, boom.half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "For the orbit to make half of a turn asked for") \
    IN_3D(BOOMS, boom, aim_lag, boom.aim_lag, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "Added to that for the aim alone") \
    IN_3D(BOOMS, boom, view_offset_x, boom.view_offset.x, OFFSET, BY_HAND, "units", LIVE, "Moves the eye right before it aims") \
    IN_3D(BOOMS, boom, view_offset_y, boom.view_offset.y, OFFSET, BY_HAND, "units", LIVE, "Moves the eye up before it aims") \
    IN_3D(BOOMS, boom, view_offset_z, boom.view_offset.z, OFFSET, BY_HAND, "units", LIVE, "Moves the eye forward before it aims") \
    IN_3D(BOOMS, boom, aim_offset_x, boom.aim_offset.x, OFFSET, BY_HAND, "units", LIVE, "Moves the eye right after it aims: the shoulder") \
    IN_3D(BOOMS, boom, aim_offset_y, boom.aim_offset.y, OFFSET, BY_HAND, "units", LIVE, "Moves the eye up after it aims") \
    IN_3D(BOOMS, boom, aim_offset_z, boom.aim_offset.z, OFFSET, BY_HAND, "units", LIVE, "Moves the eye forward after it aims") \
    IN_3D(BOOMS, boom, reverse_tilt, boom.reverse_tilt, SHARE, REFUSE(RIG_SETTING), "", LIVE, "The share of the pitch by which the view tilts back") \
    IN_3D(BOOMS, boom, lock_yaw, boom.lock_yaw, SWITCH, ANY_VALUE, "", LIVE, "Yaw follows the subject's facing, not the look input") \
    IN_3D(BOOMS, boom, min_yaw, boom.min_yaw, ANGLE(-FXC_ONE, FXC_ONE, 5000), REFUSE(YAW_LIMITS), "deg", LIVE, "The furthest that it turns right; both 0 is off") \
    IN_3D(BOOMS, boom, max_yaw, boom.max_yaw, ANGLE(-FXC_ONE, FXC_ONE, 5000), REFUSE(YAW_LIMITS), "deg", LIVE, "The furthest left; under lock_yaw, from the facing") \
    IN_3D(BOOMS, boom, pitch_share, boom.pitch_share, SHARE, REFUSE(RIG_SETTING), "", LIVE, "The share of a vehicle's pitch that it follows") \
    IN_3D(BOOMS, boom, roll_share, boom.roll_share, SHARE, REFUSE(RIG_SETTING), "", LIVE, "The share of a vehicle's roll that it banks by") \
    \
    IN_3D(TRACKERS, tracker, offset_x, tracker.offset.x, SIGNED(500), BY_HAND, "units", LIVE, "The eye from the subject's feet, within 4096") \
    IN_3D(TRACKERS, tracker, offset_y, tracker.offset.y, SIGNED(500), BY_HAND, "units", LIVE, "The same, upwards") \
    IN_3D(TRACKERS, tracker, offset_z, tracker.offset.z, SIGNED(500), BY_HAND, "units", LIVE, "The same, along z") \
    IN_3D(TRACKERS, tracker, fixed, tracker.fixed, SWITCH, ANY_VALUE, "", LIVE, "The offset is a place in the world, at any distance") \
    IN_3D(TRACKERS, tracker, sideways_only, tracker.sideways_only, SWITCH, ANY_VALUE, "", LIVE, "Ignores up and down on the pad, for side-on games") \
    \
    IN_3D(BOOMS, recenter, delay, recenter.delay, NUMBER(0, 60 * FXC_ONE, 250), REFUSE(DURATION), "s", LIVE, "Idle time before it swings behind; 0 is on request") \
    IN_3D(BOOMS, recenter, half_life, recenter.half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "For half of that swing") \
    IN_3D(BOOMS, recenter, to_start, recenter.to_start, SWITCH, ANY_VALUE, "", LIVE, "Swings to the starting yaw and pitch") \
    IN_3D(BOOMS, recenter, while_moving, recenter.while_moving, SWITCH, ANY_VALUE, "", LIVE, "Swings by itself only while the subject moves") \
    \
    IN_3D(ALL, zoom, min, zoom.min, LEVEL, REFUSE(ZOOM), "", LIVE, "The nearest level") \
    IN_3D(ALL, zoom, start, zoom.start, LEVEL, BY_HAND, "", LIVE, "The level at framing's distance; from min to max") \
    IN_3D(ALL, zoom, max, zoom.max, LEVEL, REFUSE(ZOOM), "", LIVE, "The furthest level; distance goes with its square") \
    IN_3D(ALL, zoom, half_life, zoom.half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "For a change of distance to be half done") \
    IN_3D(BOOMS, zoom, to_first_person, zoom.to_first_person, SWITCH, ANY_VALUE, "", LIVE, "A step inside min enters first person") \
    IN_3D(BOOMS, zoom, face_on_entry, zoom.face_on_entry, SWITCH, ANY_VALUE, "", LIVE, "First person starts at the subject's facing") \
    IN_3D(BOOMS, zoom, leave_distance, zoom.leave_distance, DISTANCE(250), REFUSE(DISTANCE), "units", LIVE, "A step out leaves a distance of 0 for this; 0 is off") \
    \
    IN_3D(ALL, spring_arm, enabled, spring_arm.enabled, SWITCH, ANY_VALUE, "", LIVE, "Keeps the eye out of walls") \
    IN_3D(ALL, spring_arm, radius, spring_arm.radius, NUMBER(0, 256 * FXC_ONE, 50), REFUSE(SPRING_ARM), "units", LIVE, "The room kept about the eye") \
    IN_3D(ALL, spring_arm, height, spring_arm.height, DISTANCE(100), REFUSE(SPRING_ARM), "units", LIVE, "The arm starts no lower than this above the feet") \
    IN_3D(ALL, spring_arm, half_life, spring_arm.half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "To grow half way back") \
    IN_3D(ALL, spring_arm, max_speed, spring_arm.max_speed, DISTANCE(1000), REFUSE(SPRING_ARM), "units/s", LIVE, "The eye travels in, and follows through doors; 0 snaps") \
    IN_3D(ALL, spring_arm, wait, spring_arm.wait, NUMBER(0, FXC_MAX_HALF_LIFE, 50), REFUSE(SPRING_ARM), "s", LIVE, "How long a passing post may hide the subject") \
    IN_3D(ALL, spring_arm, hold, spring_arm.hold, NUMBER(0, FXC_MAX_HALF_LIFE, 50), REFUSE(SPRING_ARM), "s", LIVE, "Before it starts to grow back") \
    IN_3D(ALL, spring_arm, rise, spring_arm.rise, DISTANCE(100), REFUSE(SPRING_ARM), "units", LIVE, "Nearer than this the eye rises instead; 0 is off") \
    \
    IN_3D(BOOMS, lock_on, turn_rate, lock_on.turn_rate, ANGLE(0, 4 * FXC_ONE, 10000), REFUSE(RIG_SETTING), "deg/s", LIVE, "The fastest turn to the locked point; 0 is none") \
    IN_3D(ALL, lock_on, half_life, lock_on.half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "For half of that turn, and of the eye's move") \
    IN_3D(BOOMS, lock_on, side_angle, lock_on.side_angle, ANGLE(0, FXC_ONE / 4, 5000), REFUSE(RIG_SETTING), "deg", LIVE, "Stands aside so that the subject does not hide it") \
    IN_3D(ALL, lock_on, pull_back, lock_on.pull_back, DISTANCE(500), REFUSE(DISTANCE), "units", LIVE, "The furthest that it backs away to show both; 0 is off") \
    /* end */

/* These follow a camera's other settings. They stand apart because a shaker can be set up alone. */
#define FXC_SHAKE_SETTINGS(BOTH, PER) \
    BOTH(ALL, shake, max_offset, shake.max_offset, SHAKE_LENGTH(PER(1000, 25)), REFUSE(SHAKE), PER("px", "units"), LIVE, PER("The offset on screen at full trauma", "The eye's offset at full trauma")) \
    BOTH(ALL, shake, max_roll, shake.max_roll, SHAKE_ANGLE, REFUSE(SHAKE), "deg", LIVE, "The roll at full trauma") \
    BOTH(DEEP, shake, max_yaw, shake.max_yaw, SHAKE_ANGLE, REFUSE(SHAKE), "deg", LIVE, "The yaw at full trauma") \
    BOTH(DEEP, shake, max_pitch, shake.max_pitch, SHAKE_ANGLE, REFUSE(SHAKE), "deg", LIVE, "The pitch at full trauma") \
    BOTH(ALL, shake, decay, shake.decay, NUMBER(0, 100 * FXC_ONE, 100), REFUSE(SHAKE), "1/s", LIVE, "Trauma lost each second") \
    BOTH(ALL, shake, frequency, shake.frequency, NUMBER(0, 8 * FXC_ONE, 100), REFUSE(SHAKE), "", LIVE, "The speed of trauma's waves; 1 is 3 to 10 Hz") \
    BOTH(ALL, shake, scale, shake.scale, SHARE, REFUSE(SHAKE), "", LIVE, "Turns all shake down, for comfort") \
    BOTH(FLAT, shake, overscan, shake.overscan, SHAKE_LENGTH(1000), REFUSE(SHAKE), "px", LIVE, "How far past the bounds shake may show") \
    BOTH(ALL, shake, full_rumble, shake.full_rumble, SHAKE_LENGTH(PER(1000, 50)), REFUSE(SHAKE), PER("px", "units"), LIVE, "A kick of this size runs the motor flat out") \
    BOTH(ALL, shake, seed, shake.seed, SEED, ANY_VALUE, "", NOT_LIVE, "Picks the waves' start and the random numbers") \
    BOTH(ALL, shake, coarse_waves, shake.coarse_waves, SWITCH, ANY_VALUE, "", LIVE, "Quicker trauma from a small table, within 3%") \
    /* end */

#define FXC_PATH_SETTINGS(ROW) \
    ROW(PATHS, path, pace, path.pace, CHOICE(PACE), REFUSE(PATH_SETTING), "", LIVE, "By the keys' times, at one speed, or near the subject") \
    ROW(PATHS, path, tangents, path.tangents, CHOICE(TANGENTS), REFUSE(PATH_SETTING), "", LIVE, "Free may swing past a key; straight has corners") \
    ROW(PATHS, path, ease, path.ease, CHOICE(EASE), REFUSE(EASE), "", LIVE, "Over each play or lap; a loop takes linear or in_out") \
    ROW(PATHS, path, loop, path.loop, SWITCH, ANY_VALUE, "", LIVE, "Goes round for ever") \
    ROW(PATHS, path, return_time, path.return_time, NUMBER(0, FXC_MAX_PATH_TIME, 100), REFUSE(DURATION), "s", LIVE, "From a loop's last key back to its first") \
    ROW(PATHS, path, speed, path.speed, NUMBER(0, INT32_MAX, 1000), REFUSE(PATH_SETTING), "units/s", LIVE, "Of a constant-speed path, and the top speed of a rail") \
    ROW(PATHS, path, half_life, path.half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", LIVE, "For a rail to close half its gap") \
    ROW(PATHS, path, aim, path.aim, SHARE, REFUSE(PATH_SETTING), "", LIVE, "How far the target is drawn to the subject") \
    ROW(PATHS, path, cuts, path.cuts, SWITCH, ANY_VALUE, "", LIVE, "Two keys at the same time are a cut; not for rails") \
    /* end */

#define FXC_GROUP_SETTINGS(ROW) \
    ROW(FLAT, group, min_zoom, group.min_zoom, NUMBER(FXC_MIN_ZOOM, FXC_MAX_ZOOM, 125), REFUSE(ZOOM), "", BESIDE, "The widest zoom") \
    ROW(FLAT, group, max_zoom, group.max_zoom, NUMBER(FXC_MIN_ZOOM, FXC_MAX_ZOOM, 125), REFUSE(ZOOM), "", BESIDE, "The closest zoom; at least min_zoom") \
    ROW(FLAT, group, margin, group.margin, PIXELS(0), REFUSE(GROUP), "px", BESIDE, "Kept clear at each edge, on screen") \
    ROW(FLAT, group, centers_on_box, group.centers_on_box, SWITCH, ANY_VALUE, "", BESIDE, "Centres on the box around the members, not by weight") \
    ROW(FLAT, group, zooms_by_rule, group.zooms_by_rule, SWITCH, ANY_VALUE, "", BESIDE, "The zoom ends with the group, and outranks a room's") \
    ROW(FLAT, group, in_half_life, group.zoom_in_half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", BESIDE, "For half of a zoom in; 0 is the view's zoom_half_life") \
    ROW(FLAT, group, out_half_life, group.zoom_out_half_life, HALF_LIFE, REFUSE(HALF_LIFE), "s", BESIDE, "The same for a zoom out") \
    ROW(FLAT, group, fade_time, group.fade_time, NUMBER(0, 10 * FXC_ONE, 100), REFUSE(DURATION), "s", BESIDE, "For a member to fade in or out; 0 is at once") \
    /* end */

/* A tuning has these once for each layer, so the section and the member's start are arguments. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member cannot stand in brackets */
#define FXC_PARALLAX_SETTINGS(ROW, section, layer) \
    ROW(FLAT, section, factor_x, layer.factor_x, NUMBER(-16 * FXC_ONE, 16 * FXC_ONE, 25), REFUSE(PARALLAX), "", BESIDE, "Its pace across: 0 is the sky and 1 is the map") \
    ROW(FLAT, section, factor_y, layer.factor_y, NUMBER(-16 * FXC_ONE, 16 * FXC_ONE, 25), REFUSE(PARALLAX), "", BESIDE, "The same, up and down") \
    ROW(FLAT, section, repeat_width, layer.repeat_width, WHOLE(0, INT16_MAX, 8), REFUSE(PARALLAX), "px", BESIDE, "It repeats after this width; 0 is never") \
    ROW(FLAT, section, repeat_height, layer.repeat_height, WHOLE(0, INT16_MAX, 8), REFUSE(PARALLAX), "px", BESIDE, "It repeats after this height; 0 is never") \
    ROW(FLAT, section, origin_x, layer.origin.x, SIGNED(8000), ANY_VALUE, "px", BESIDE, "It lines up with the map when the view's left is here") \
    ROW(FLAT, section, origin_y, layer.origin.y, SIGNED(8000), ANY_VALUE, "px", BESIDE, "The same for the view's top") \
    ROW(FLAT, section, zoom_share, layer.zoom_share, SHARE, REFUSE(PARALLAX), "", BESIDE, "How much of the view's zoom it takes on") \
    /* end */
/* NOLINTEND(bugprone-macro-parentheses) */

/* clang-format on */

#define FXC_SKIP_ROW(...)
#define FXC_PER_2D(flat, deep) flat
#define FXC_PER_3D(flat, deep) deep

/* The rows of one camera, without its shake's. */
#define FXC_SETTINGS_2D(ROW) FXC_CAMERA_SETTINGS(ROW, ROW, FXC_SKIP_ROW, FXC_PER_2D)
#define FXC_SETTINGS_3D(ROW) FXC_CAMERA_SETTINGS(ROW, FXC_SKIP_ROW, ROW, FXC_PER_3D)

#endif
