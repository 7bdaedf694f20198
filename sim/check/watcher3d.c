/* Measures a 3D view for the watcher. The eye's moves become pixels at the subject's distance. */
#include "frame.h"

#include <math.h>

enum { SIDEWAYS, UPWARDS, FORWARDS, IN_YAW, IN_PITCH, IN_ROLL, IN_LENS };
static const char *const WAYS[MOTION_WAYS] = {"sideways", "up or down", "in or out",       "in yaw",
                                              "in pitch", "in roll",    "in field of view"};

#define DEFAULT_HEIGHT 1.7
/* The subject shows if any of these points does, which are spread from its crown to its shins. */
#define BODY_POINTS 8
#define CORNER_STEPS 16
/* In heights of the subject: an eye this close to it looks out of it, and not at it. */
#define FIRST_PERSON_REACH 0.35
/* In first person, or with no subject, the eye's moves show on scenery so many heights off. */
#define SCENERY_DISTANCE 2.0
/* In pixels: the rounding of a basis, seen through a long lens. */
#define STILL 0.02

typedef struct point {
    double x, y, z;
} point;

static point real_point(fxc_vec3 v) {
    return (point){watcher_real(v.x), watcher_real(v.y), watcher_real(v.z)};
}

static fix16_t to_fixed(double value) {
    return (fix16_t)fmax(INT32_MIN, fmin(INT32_MAX, round(value * FXC_ONE)));
}

static fxc_vec3 fixed_point(point a) {
    return (fxc_vec3){to_fixed(a.x), to_fixed(a.y), to_fixed(a.z)};
}

static point scaled(point a, double factor) {
    return (point){a.x * factor, a.y * factor, a.z * factor};
}

static point minus(point a, point b) {
    return (point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static double dot(point a, point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static double along(point way, fxc_vec3 axis) {
    return dot(way, real_point(axis));
}

static double height_of(const watcher_scene *scene) {
    return scene->subject_height > 0 ? watcher_real(scene->subject_height) : DEFAULT_HEIGHT;
}

/* From the eye to a point on the subject, where 0 is its crown. */
static point way_to_body(const fxc_view3d *view, const watcher_scene *scene, double index) {
    point body = real_point(scene->subject);
    body.y += height_of(scene) * (BODY_POINTS - index) / BODY_POINTS;
    return minus(body, real_point(view->eye));
}

static bool is_orthographic(const fxc_view3d *view) {
    return view->lens.ortho_depth != 0;
}

static bool is_in_picture(const fxc_view3d *view, point way) {
    const double depth = along(way, view->basis.forward);
    const double size_depth = is_orthographic(view) ? watcher_real(view->lens.ortho_depth) : depth;
    return depth >= watcher_real(view->lens.near_plane) &&
           depth <= watcher_real(view->lens.far_plane) &&
           fabs(along(way, view->basis.right)) <= size_depth * watcher_real(view->lens.tan_x) &&
           fabs(along(way, view->basis.up)) <= size_depth * watcher_real(view->lens.tan_y);
}

static bool is_blocked(const fxc_view3d *view, point way, const fxc_collider3d *walls) {
    if (!walls || !walls->sweep) {
        return false;
    }
    fxc_ray3d ray = {view->eye, view->basis.forward};
    double length = along(way, view->basis.forward);
    if (is_orthographic(view)) { /* the line of sight starts beside the eye */
        const point aside = minus(way, scaled(real_point(ray.direction), length));
        ray.origin = fixed_point(minus(real_point(view->eye), scaled(aside, -1)));
    } else {
        length = sqrt(dot(way, way));
        ray.direction = fixed_point(scaled(way, 1 / length));
    }
    return walls->sweep(walls->context, &ray, to_fixed(length), 0) < to_fixed(length);
}

/* The distance at which the eye's moves are turned into pixels. */
static double scene_distance(const fxc_view3d *view, const watcher_scene *scene) {
    if (is_orthographic(view)) {
        return watcher_real(view->lens.ortho_depth);
    }
    const point way = way_to_body(view, scene, BODY_POINTS / 4.0);
    return fmax(SCENERY_DISTANCE * height_of(scene), scene->has_subject ? sqrt(dot(way, way)) : 0);
}

static double magnification(const fxc_view3d *view) {
    return (double)view->lens.focal_length /
           (is_orthographic(view) ? view->lens.ortho_depth : FXC_ONE);
}

/* A close subject can cross a corner of the picture between two of its points. */
static bool crosses_corner(const fxc_view3d *view, const watcher_scene *scene) {
    bool in_picture = false;
    for (uint32_t i = 0; i < (BODY_POINTS - 1) * CORNER_STEPS && !in_picture; i++) {
        in_picture = is_in_picture(view, way_to_body(view, scene, (double)i / CORNER_STEPS));
    }
    return in_picture;
}

static void look_for_subject(const fxc_view3d *view, const watcher_scene *scene, bool *off_screen,
                             bool *hidden) {
    bool in_picture = false, seen = false;
    for (uint32_t i = 0; i < BODY_POINTS && !seen; i++) {
        const point way = way_to_body(view, scene, i);
        if (sqrt(dot(way, way)) <= FIRST_PERSON_REACH * height_of(scene)) {
            in_picture = seen = true;
        } else if (is_in_picture(view, way)) {
            in_picture = true;
            seen = !is_blocked(view, way, scene->walls);
        }
    }
    *off_screen = !in_picture && !crosses_corner(view, scene);
    *hidden = in_picture && !seen;
}

/* How far the view has turned right, up and anticlockwise, in radians. A turn about one axis alone
 * counts for nothing about the others, however large it is. */
static point turn_between(const fxc_basis *was, const fxc_basis *now) {
    const point right = real_point(now->right), up = real_point(now->up);
    const point forward = real_point(now->forward);
    const point sines = {along(forward, was->right) - along(right, was->forward),
                         along(forward, was->up) - along(up, was->forward),
                         along(right, was->up) - along(up, was->right)};
    const double sine = sqrt(dot(sines, sines));
    const double cosine =
        along(right, was->right) + along(up, was->up) + along(forward, was->forward) - 1;
    if (sine == 0) {
        return (point){atan2(0, cosine), 0, 0};
    }
    return scaled(sines, atan2(sine, cosine) / sine);
}

/* A move along an axis that turned meanwhile. An eye that circles is so neither in nor out. */
static double along_both(point move, fxc_vec3 was, fxc_vec3 now) {
    return (along(move, was) + along(move, now)) / 2;
}

static void watch_motion(watcher *eye, const fxc_view3d *view, const watcher_scene *scene) {
    const fxc_view3d *last = &eye->view3d;
    const fxc_basis *was = &last->basis;
    const double size = fmax(view->lens.width, view->lens.height);
    const double focal = watcher_real(view->lens.focal_length);
    const double distance = scene_distance(view, scene);
    const point move =
        minus(minus(real_point(view->eye), real_point(last->eye)), real_point(scene->shift));
    const fxc_basis *now = &view->basis;
    const point turn = turn_between(was, now);

    motion_frame frame = {0};
    frame.camera[SIDEWAYS] = along_both(move, was->right, now->right) * focal / distance;
    frame.camera[UPWARDS] = along_both(move, was->up, now->up) * focal / distance;
    frame.camera[IN_YAW] = turn.x * focal;
    frame.camera[IN_PITCH] = turn.y * focal;
    /* The rest are measured by how far they move the picture's edge. */
    frame.camera[FORWARDS] =
        is_orthographic(view) ? 0
                              : along_both(move, was->forward, now->forward) / distance * size / 2;
    frame.camera[IN_ROLL] = turn.z * size / 2;
    frame.camera[IN_LENS] = log(magnification(view) / magnification(last)) * size / 2;
    for (size_t way = 0; way < MOTION_WAYS; way++) {
        frame.held[way] = fabs(frame.camera[way]) < STILL;
    }
    watcher_subject_move(eye, scene, frame.subject);
    if (view->angles.pitch == last->angles.pitch) { /* as it is at a boom's limit */
        frame.held[IN_PITCH] = true;
        frame.held[UPWARDS] |= fabs(move.y - frame.subject[1]) * focal / distance < STILL;
    }
    for (size_t axis = 0; axis < 3; axis++) {
        frame.subject[axis] *= fmax(focal, size / 2) / distance;
    }
    watcher_judge_motion(eye, &frame, scene, WAYS, size);
}

uint32_t watcher_see3d(watcher *eye, const fxc_view3d *view, const watcher_scene *scene) {
    if (watcher_begin(eye, view->cut, scene)) {
        watch_motion(eye, view, scene);
    }
    bool off_screen = false, hidden = false;
    if (scene->has_subject) {
        look_for_subject(view, scene, &off_screen, &hidden);
    }
    eye->view3d = *view;
    return watcher_end(eye, scene, off_screen, hidden);
}
