/* Measures a 2D view for the watcher. Pixels come from the library, as a game's do; the unrounded
 * places that they are judged by are worked out here, in doubles. */
#include "frame.h"

#include <math.h>
#include <string.h>

enum { ALONG_X, ALONG_Y, IN_ZOOM, IN_ROLL };
static const char *const WAYS[MOTION_WAYS] = {"along x", "along y", "in zoom", "in roll"};

/* In pixels. An edge that rests on a bound wavers this much while zoom or roll changes. */
#define EDGE_NOISE 0.05
/* In pixels a frame. A camera that is slower has come to rest, as far as a player can tell. */
#define CREEP 0.1
/* A zoom about the subject takes a little off a move that is at the scroll cap. */
#define NEARLY_THE_CAP 0.98
/* Less than half a pixel beyond the bounds draws nothing that lies there. */
#define BOUNDS_TOLERANCE 0.5
/* In world pixels: this much of even a small hero reaches out from his position. */
#define SUBJECT_RADIUS 4
/* A subject is taken to move in whole pixels once it has been on them for this many frames. */
#define WHOLE_FRAMES 3
/* A camera that turns back again sooner than this is dithering, which excuses nothing. */
#define STEADY_SECONDS 0.1

static double on_axis(fxc_vec2 vector, size_t axis) {
    return watcher_real(axis == 0 ? vector.x : vector.y);
}

static int32_t scroll_of(const fxc_view2d *view, size_t axis) {
    return axis == 0 ? view->scroll_x : view->scroll_y;
}

static double roll_of(const fxc_view2d *view) {
    return watcher_real(view->roll) * WATCHER_RADIANS_A_TURN;
}

/* A world point from the middle of the picture, in pixels, with no rounding. */
static void place_on_screen(const fxc_view2d *view, fxc_vec2 world, double place[2]) {
    const double zoom = watcher_real(view->zoom), roll = roll_of(view);
    const double x = (on_axis(world, 0) - on_axis(view->center, 0)) * zoom;
    const double y = (on_axis(world, 1) - on_axis(view->center, 1)) * zoom;
    place[0] = x * cos(roll) + y * sin(roll);
    place[1] = y * cos(roll) - x * sin(roll);
}

static bool is_on_screen(const fxc_view2d *view, fxc_vec2 world, double margin) {
    const fxc_pixel pixel = fxc_view2d_to_screen(view, world);
    const int32_t x = pixel.x - view->viewport_x, y = pixel.y - view->viewport_y;
    return x >= -margin && x < view->width + margin && y >= -margin && y < view->height + margin;
}

/* Notes when the camera turns back on an axis after a steady run the other way. */
static void follow_heading(watcher *eye, size_t axis, double move) {
    watcher_heading *heading = &eye->headings[axis];
    if (move * heading->move < 0) {
        heading->was_steady = eye->frames - heading->turn_frame > STEADY_SECONDS * eye->config.rate;
        heading->turn_frame = eye->frames;
    }
    heading->move = move != 0 ? move : heading->move;
}

bool watcher_camera_turns(const watcher *eye, const fxc_view2d *view, size_t axis) {
    bool turns = false;
    for (size_t i = 0; i < 2; i++) {
        const watcher_heading *heading = &eye->headings[i];
        turns |= (i == axis || view->roll != 0) && heading->was_steady &&
                 eye->frames - heading->turn_frame <= flicker_blink(eye->config.rate);
    }
    return turns;
}

static void watch_point(watcher *eye, watcher_kind kind, const fxc_view2d *view, fxc_vec2 world,
                        double saw, flicker_track tracks[2]) {
    const fxc_pixel pixel = fxc_view2d_to_screen(view, world);
    double place[2];
    place_on_screen(view, world, place);
    for (size_t axis = 0; axis < 2; axis++) {
        const int32_t step = flicker_see(&tracks[axis], axis == 0 ? pixel.x : pixel.y, place[axis],
                                         saw, eye->config.rate);
        /* When the whole map flickers, all that is on it does too. */
        if (step != 0 && !watcher_camera_turns(eye, view, axis) &&
            !(eye->found & WATCHER_BIT(WATCHER_MAP_FLICKER))) {
            watcher_report(eye, kind, WAYS[axis], step);
        }
    }
}

/* Sprites stand in each quarter of the picture. Half are on whole world pixels, as tiles are. */
static fxc_vec2 sprite_position(const fxc_view2d *view, size_t index) {
    static const int32_t SIXTEENTHS[WATCHER_SPRITES][2] = {{5, 7}, {11, 3}, {2, 12}, {9, 10}};
    const fxc_pixel pixel = {view->viewport_x + view->width * SIXTEENTHS[index][0] / 16,
                             view->viewport_y + view->height * SIXTEENTHS[index][1] / 16};
    const fxc_vec2 world = fxc_view2d_to_world(view, pixel);
    const fix16_t whole = ~(FXC_ONE - 1);
    return index % 2 == 0 ? (fxc_vec2){world.x & whole, world.y & whole} : world;
}

static void watch_map(watcher *eye, const fxc_view2d *view, bool follows_on) {
    /* The scroll is the map's pixel only while the picture is upright and keeps its size. */
    if (!follows_on || view->zoom != eye->view2d.zoom || view->roll != 0) {
        memset(eye->scroll, 0, sizeof eye->scroll);
    }
    for (size_t axis = 0; axis < 2; axis++) {
        const double place = on_axis(view->center, axis) * watcher_real(view->zoom);
        const int32_t step =
            flicker_see(&eye->scroll[axis], scroll_of(view, axis), place, 0, eye->config.rate);
        if (step != 0 && !watcher_camera_turns(eye, view, axis)) {
            watcher_report(eye, WATCHER_MAP_FLICKER, WAYS[axis], step);
        }
    }
    for (size_t i = 0; i < WATCHER_SPRITES; i++) {
        watcher_sprite *sprite = &eye->sprites[i];
        if (!follows_on || !is_on_screen(view, sprite->position, 0)) {
            *sprite = (watcher_sprite){.position = sprite_position(view, i)};
        }
        watch_point(eye, WATCHER_SPRITE_FLICKER, view, sprite->position, 0, sprite->pixel);
    }
}

/* Half of what the view covers along a world axis, in world pixels. */
static double half_extent(const fxc_view2d *view, size_t axis) {
    const double along = axis == 0 ? view->width : view->height;
    const double across = axis == 0 ? view->height : view->width;
    return (along * fabs(cos(roll_of(view))) + across * fabs(sin(roll_of(view)))) /
           (2 * watcher_real(view->zoom));
}

/* Whether the view reaches a bound on an axis. */
static bool meets_bound(const fxc_view2d *view, const fxc_rect *bounds, size_t axis) {
    const double center = on_axis(view->center, axis);
    const double low = watcher_real(axis == 0 ? bounds->left : bounds->top);
    const double high = watcher_real(axis == 0 ? bounds->right : bounds->bottom);
    return fmin(center - low, high - center) < half_extent(view, axis) + EDGE_NOISE;
}

static void watch_motion(watcher *eye, const fxc_view2d *view, const watcher_scene *scene,
                         double saw) {
    const fxc_view2d *last = &eye->view2d;
    const double zoom = watcher_real(view->zoom), size = fmax(view->width, view->height);
    motion_frame frame = {.saw = saw};
    watcher_subject_move(eye, scene, frame.subject);
    frame.subject[2] = 0;
    for (size_t axis = 0; axis < 2; axis++) {
        const double move = (on_axis(view->center, axis) - on_axis(last->center, axis)) * zoom;
        const double growth = (half_extent(view, axis) - half_extent(last, axis)) * zoom;
        follow_heading(eye, axis, move);
        frame.subject[axis] *= zoom;
        frame.camera[axis] = move;
        frame.may_jolt |= scene->cap != 0 && fabs(move) > scene->cap * NEARLY_THE_CAP - EDGE_NOISE;
        const bool on_bound = growth != 0 && fabs(fabs(move) - fabs(growth)) < EDGE_NOISE;
        frame.held[axis] = fabs(move) < CREEP || move == frame.subject[axis] || on_bound;
        /* A bound also pushes, or lets go, in the frame in which the view meets or leaves it. */
        const bool meets = scene->bounds && (meets_bound(view, scene->bounds, axis) ||
                                             meets_bound(last, scene->bounds, axis));
        frame.push = fmax(frame.push, on_bound || meets ? fabs(growth) : 0);
    }
    /* Zoom and roll are measured by how far they move the picture's edge. */
    frame.camera[IN_ZOOM] = log(zoom / watcher_real(last->zoom)) * size / 2;
    frame.camera[IN_ROLL] =
        remainder(roll_of(view) - roll_of(last), WATCHER_RADIANS_A_TURN) * size / 2;
    frame.held[IN_ZOOM] = view->zoom == last->zoom;
    frame.held[IN_ROLL] = view->roll == last->roll;
    watcher_judge_motion(eye, &frame, scene, WAYS, size);
}

static void watch_cap(watcher *eye, const fxc_view2d *view, int32_t cap) {
    const fxc_view2d *last = &eye->view2d;
    if (cap == 0 || view->zoom != last->zoom || view->roll != last->roll) {
        return;
    }
    for (size_t axis = 0; axis < 2; axis++) {
        const double step = fabs((double)scroll_of(view, axis) - scroll_of(last, axis));
        if (step > cap) {
            watcher_report(eye, WATCHER_OVER_CAP, WAYS[axis], step - cap);
        }
    }
}

static void watch_bounds(watcher *eye, const fxc_view2d *view, const fxc_rect *bounds) {
    const fxc_rect shown = fxc_view2d_visible_rect(view);
    const double past[2][2] = {
        {(double)bounds->left - shown.left, (double)shown.right - bounds->right},
        {(double)bounds->top - shown.top, (double)shown.bottom - bounds->bottom}};
    for (size_t axis = 0; axis < 2; axis++) {
        /* A view that cannot fit has to show half of its excess on each side. */
        const double unavoidable = fmax(0, (past[axis][0] + past[axis][1]) / 2);
        const double pixels =
            (fmax(past[axis][0], past[axis][1]) - unavoidable) / FXC_ONE * watcher_real(view->zoom);
        if (pixels > BOUNDS_TOLERANCE + EDGE_NOISE) {
            watcher_report(eye, WATCHER_PAST_BOUNDS, WAYS[axis], pixels);
        }
    }
}

uint32_t watcher_see2d(watcher *eye, const fxc_view2d *view, const watcher_scene *scene) {
    const fxc_vec2 subject = {scene->subject.x, scene->subject.y};
    const bool shifted = (scene->shift.x | scene->shift.y) != 0;
    const bool follows_on = watcher_begin(eye, view->cut, scene);
    const bool is_whole = scene->has_subject && ((subject.x | subject.y) & (FXC_ONE - 1)) == 0;
    eye->whole_for = is_whole ? eye->whole_for + 1 : 0;
    const double saw = eye->whole_for >= WHOLE_FRAMES ? watcher_real(view->zoom) : 0;

    if (shifted) {
        fxc_view2d_shift(&eye->view2d, (fxc_vec2){scene->shift.x, scene->shift.y});
    }
    if (follows_on) {
        watch_motion(eye, view, scene, saw);
        watch_cap(eye, view, scene->cap);
    }
    if (scene->bounds) {
        watch_bounds(eye, view, scene->bounds);
    }

    const bool pixels_follow_on = follows_on && !shifted && watcher_is_calm(eye);
    const bool shows = scene->has_subject &&
                       is_on_screen(view, subject, SUBJECT_RADIUS * watcher_real(view->zoom));
    watch_map(eye, view, pixels_follow_on);
    if (!pixels_follow_on || !shows) {
        memset(eye->subject_pixel, 0, sizeof eye->subject_pixel);
    }
    if (shows) {
        watch_point(eye, WATCHER_SUBJECT_FLICKER, view, subject, saw, eye->subject_pixel);
    }
    eye->view2d = *view;
    return watcher_end(eye, scene, !shows, false);
}
