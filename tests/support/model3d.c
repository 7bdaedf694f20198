#include "support/model3d.h"

static double radians_of(fix16_t turns) {
    return real(turns) * TURN_RADIANS;
}

static double eased(const model3d *model, double value, double goal, fix16_t half_life) {
    if (!model->started || half_life == 0) {
        return goal;
    }
    return goal + (value - goal) * exp2(-1 / (real(half_life) * model->config.tick_rate));
}

static real3 direction_of(double yaw, double pitch) {
    return (real3){-sin(yaw) * cos(pitch), sin(pitch), -cos(yaw) * cos(pitch)};
}

model3d_view model3d_look_at(real3 eye, real3 target) {
    model3d_view view = {.eye = eye};
    const real3 way = real3_along(target, eye, -1);
    view.depth = sqrt(real3_dot(way, way));
    view.forward = real3_unit(way);
    view.right = real3_unit(real3_cross(view.forward, (real3){0, 1, 0}));
    view.up = real3_cross(view.right, view.forward);
    return view;
}

static model3d_view facing(real3 eye, real3 direction) {
    return model3d_look_at(eye, real3_along(eye, direction, 1));
}

static real3 moved_in(const model3d_view *view, real3 point, real3 offset) {
    return real3_along(real3_along(real3_along(point, view->right, offset.x), view->up, offset.y),
                       view->forward, offset.z);
}

void model3d_init(model3d *model, const fxc_camera3d_config *config) {
    *model = (model3d){.config = *config, .level = config->zoom.start};
}

static void lead_by_facing(model3d *model, const fxc_subject3d *subject) {
    const fxc_look_ahead_config *config = &model->config.look_ahead;
    real3 moved = real3_along(real3_of(subject->position), model->subject, -1);
    moved.y = 0;
    const double move = hypot(moved.x, moved.z);
    const double least = real(model->moving ? config->min_move : config->start_move);
    const double distance = real(config->distance);
    model->moving = move >= least;
    if (model->moving) {
        const double share =
            real(config->blend) * fmin((move - least) / (real(config->max_move) - least), 1);
        model->lead = real3_along(real3_along(model->lead, model->lead, -share),
                                  direction_of(radians_of(subject->facing), 0), distance * share);
    } else {
        model->lead = real3_along(model->lead, moved, -1);
    }
    if (hypot(model->lead.x, model->lead.z) > distance) {
        model->lead = real3_along((real3){0, 0, 0}, real3_unit(model->lead), distance);
    }
}

static void follow_feet(model3d *model, const fxc_subject3d *subject) {
    const fxc_camera3d_config *config = &model->config;
    if (model->started && config->look_ahead.mode == FXC_LOOK_AHEAD_FACING) {
        lead_by_facing(model, subject);
    }
    model->subject = real3_of(subject->position);
    real3 goal = real3_along(model->subject, model->lead, 1);
    if (!subject->airborne) {
        model->ground = goal.y;
        model->grounded = config->ground_lock.enabled;
    }
    model->grounded = model->grounded && goal.y >= model->ground &&
                      goal.y - model->ground <= real(config->ground_lock.max_rise);
    goal.y = model->grounded ? model->ground : goal.y;
    const fix16_t half_life =
        config->follow.mode == FXC_FOLLOW_LOCKED ? 0 : config->follow.half_life;
    model->feet = (real3){eased(model, model->feet.x, goal.x, half_life),
                          eased(model, model->feet.y, goal.y, half_life),
                          eased(model, model->feet.z, goal.z, half_life)};
}

static void turn_and_zoom(model3d *model, const fxc_input3d *input) {
    const fxc_boom3d_config *boom = &model->config.boom;
    const fxc_zoom3d_config *zoom = &model->config.zoom;
    model->yaw += radians_of(input->yaw);
    model->pitch = fmin(fmax(model->pitch + radians_of(input->pitch), radians_of(boom->min_pitch)),
                        radians_of(boom->max_pitch));
    model->orbit_yaw = eased(model, model->orbit_yaw, model->yaw, boom->half_life);
    model->orbit_pitch = eased(model, model->orbit_pitch, model->pitch, boom->half_life);
    model->aim_yaw = eased(model, model->aim_yaw, model->yaw, boom->half_life + boom->aim_lag);
    model->aim_pitch =
        eased(model, model->aim_pitch, model->pitch, boom->half_life + boom->aim_lag);
    model->level = fmin(fmax(model->level + input->zoom, zoom->min), zoom->max);
    model->smooth_level = eased(model, model->smooth_level, model->level, zoom->half_life);
}

static real3 framing_offset(const fxc_camera3d_config *config, double tan_y, double depth) {
    const double tan_x = tan_y * config->view.width / config->view.height;
    return (real3){-depth * (2 * real(config->framing.screen_x) - 1) * tan_x,
                   -depth * (1 - 2 * real(config->framing.screen_y)) * tan_y, 0};
}

static model3d_view boom_view(const model3d *model, real3 target, double tan_y, double depth) {
    const fxc_boom3d_config *boom = &model->config.boom;
    model3d_view view = facing(target, direction_of(model->orbit_yaw, model->orbit_pitch));
    view.eye =
        moved_in(&view, real3_along(target, view.forward, -depth), real3_of(boom->view_offset));
    if (depth > 0) {
        view = model3d_look_at(view.eye, target);
    }
    view.eye = moved_in(&view, view.eye, framing_offset(&model->config, tan_y, depth));
    view.eye = moved_in(&view, view.eye, real3_of(boom->aim_offset));
    const double yaw = atan2(-view.forward.x, -view.forward.z) + model->aim_yaw - model->orbit_yaw;
    const double pitch = asin(view.forward.y) + model->aim_pitch -
                         model->orbit_pitch * (1 + real(boom->reverse_tilt));
    view = facing(view.eye, direction_of(yaw, pitch));
    view.depth = depth > 0 ? depth : 2;
    return view;
}

model3d_view model3d_step(model3d *model, const fxc_subject3d *subject, const fxc_input3d *input) {
    const fxc_camera3d_config *config = &model->config;
    const fxc_framing3d_config *framing = &config->framing;
    if (!model->started) {
        model->yaw = radians_of(subject->facing + config->boom.yaw);
        model->pitch = radians_of(config->boom.pitch);
    }
    follow_feet(model, subject);
    turn_and_zoom(model, input);
    model->started = true;

    const fix16_t eyes = subject->eye_height > 0 ? subject->eye_height : framing->eye_height;
    const real3 target =
        real3_along(model->feet, (real3){0, 1, 0}, real(framing->at_eyes ? eyes : framing->height));
    const double tan_y = tan(radians_of(config->view.fov) / 2);
    const double zoom = pow(model->smooth_level / config->zoom.start, 2);
    const double distance =
        framing->span != 0 ? real(framing->span) / tan_y : real(framing->distance);
    const real3 offset = real3_of(config->tracker.offset);
    model3d_view view;
    if (config->mechanism == FXC_MECHANISM_BOOM) {
        view = boom_view(model, target, tan_y, distance * zoom);
    } else if (config->tracker.fixed) {
        view = model3d_look_at(offset, target);
    } else {
        view = model3d_look_at(real3_along(model->feet, offset, 1), target);
        view.depth = (distance > 0 ? distance : view.depth) * zoom;
        view.eye = moved_in(&view, real3_along(target, view.forward, -view.depth),
                            framing_offset(config, tan_y, view.depth));
    }
    view.tan_y = tan_y;
    view.tan_x = tan_y * config->view.width / config->view.height;
    return view;
}

double model3d_pixel_error(const model3d_view *model, const fxc_view3d *view) {
    static const double places[][2] = {{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    double worst = 0;
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
        const real3 local = {places[i][0] * model->tan_x * model->depth,
                             places[i][1] * model->tan_y * model->depth, model->depth};
        const real3 world = moved_in(model, model->eye, local);
        const real3 pixel = pixel3d(view, fixed3(world.x, world.y, world.z));
        const double error = hypot(pixel.x - (1 + places[i][0]) * view->lens.width / 2,
                                   pixel.y - (1 - places[i][1]) * view->lens.height / 2);
        assert_true(isfinite(world.x + world.y + world.z + error));
        worst = fmax(worst, error);
    }
    return worst;
}
