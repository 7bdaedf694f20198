/* What a track's row tells the watcher. */
#include "frame.h"

#include <math.h>

/* A subject that turns this far in a tick has spun round, and a camera behind it may too. */
#define SPIN_TURNS (20.0 / 360)

static bool differ(fxc_vec3 a, fxc_vec3 b) {
    return a.x != b.x || a.y != b.y || a.z != b.z;
}

static bool gives_an_order(const fxc_tick_input *input) {
    return input->cut || input->sets_bounds || input->zoom != 0 || input->fov != 0 ||
           input->sets_distance || input->sets_roll || input->sets_first_person ||
           input->recenter || input->glide || input->look.zoom != 0 || input->width != 0 ||
           input->height != 0;
}

static bool moves_the_goal(const fxc_tick_input *input, const fxc_tick_input *last) {
    const fxc_subject3d *now = &input->subject, *was = &last->subject;
    return differ(now->offset, was->offset) || differ(now->force, (fxc_vec3){0}) ||
           input->peek.x != last->peek.x || input->peek.y != last->peek.y ||
           now->locked_on != was->locked_on || now->looks_back != was->looks_back ||
           now->airborne != was->airborne || now->eye_height != was->eye_height ||
           input->facing2d.x != last->facing2d.x || input->facing2d.y != last->facing2d.y ||
           input->look.yaw != last->look.yaw || input->look.pitch != last->look.pitch ||
           fabs(remainder(watcher_real(now->facing) - watcher_real(was->facing), 1)) > SPIN_TURNS;
}

watcher_scene watcher_input_scene(watcher *eye, const fxc_tick_input *input) {
    const watcher_scene scene = {.has_subject = !input->absent,
                                 .asked =
                                     gives_an_order(input) || moves_the_goal(input, &eye->input),
                                 .subject = input->subject.position,
                                 .subject_height = input->subject.eye_height,
                                 .shift = input->shift};
    eye->input = *input;
    return scene;
}

watcher_scene watcher_tuned_scene(watcher *eye, const fxc_tuning *tuning,
                                  const fxc_tuned_camera *camera, const fxc_tick_input *input) {
    const bool is_2d = tuning->config.kind == FXC_KIND_2D;
    watcher_scene scene = watcher_input_scene(eye, input);
    if (is_2d && camera->level.follows_group) {
        const fxc_vec2 center = camera->level.group.subject.position;
        scene.has_subject = true;
        scene.subject = (fxc_vec3){center.x, center.y, 0};
    }
    scene.subject_may_leave = tuning->key_count > 0 && tuning->config.path.pace != FXC_PACE_RAIL;
    scene.shaking = watcher_is_shaking(is_2d ? &camera->camera2d.shaker : &camera->camera3d.shaker);
    scene.cap = is_2d && !input->sets_bounds ? tuning->config.camera2d.follow.max_step : 0;
    return scene;
}

uint32_t watcher_see(watcher *eye, const fxc_tuned_view *view, const watcher_scene *scene) {
    return view->is_3d ? watcher_see3d(eye, &view->view3d, scene)
                       : watcher_see2d(eye, &view->view2d, scene);
}
