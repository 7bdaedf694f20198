/* The whole 2D camera. A tick is the rig's (rig.h), then the shaker's, then the screen's
 * (screen_step.h). */
#include "2d/rig.h"
#include "2d/screen.h"
#include "fixcam/camera2d.h"
#include "setup/setup.h"
#include "shake/shaker.h"

static void tune_shaker_and_screen(fxc_camera2d *camera, const fxc_camera2d_config *config) {
    fxc_shaker_tune(&camera->shaker, &config->shake, config->tick_rate);
    fxc_screen2d_tune(&camera->screen, config);
}

fxc_status fxc_camera2d_init(fxc_camera2d *camera, const fxc_camera2d_config *config) {
    const fxc_status status = camera != NULL ? fxc_camera2d_config_check(config) : FXC_ERROR_NULL;
    if (status == FXC_OK) {
        fxc_clear(camera, sizeof *camera);
        fxc_rig2d_start(&camera->rig, config);
        fxc_shaker_start(&camera->shaker, config->shake.seed);
        tune_shaker_and_screen(camera, config);
    }
    return status;
}

fxc_status fxc_camera2d_configure(fxc_camera2d *camera, const fxc_camera2d_config *config) {
    const fxc_status status = camera != NULL ? fxc_camera2d_config_check(config) : FXC_ERROR_NULL;
    if (status == FXC_OK) {
        fxc_rig2d_retune(&camera->rig, config);
        tune_shaker_and_screen(camera, config);
    }
    return status;
}

fxc_status fxc_camera2d_resize(fxc_camera2d *camera, int32_t width, int32_t height) {
    const fxc_status status =
        camera != NULL ? fxc_rig2d_resize(&camera->rig, width, height) : FXC_ERROR_NULL;
    return status == FXC_OK ? fxc_screen2d_resize(&camera->screen, width, height) : status;
}

FXC_HOT fxc_view2d fxc_camera2d_show(fxc_camera2d *camera, const fxc_shot2d *shot) {
    fxc_shake shake;
    return fxc_screen2d_step(&camera->screen, shot,
                             fxc_shaker_advance_if_busy(&camera->shaker, &shake));
}

FXC_MERGED void follow_and_frame(fxc_camera2d *camera, const fxc_subject2d *subject) {
    fxc_shot2d shot;
    fxc_rig2d_advance(&camera->rig, subject, subject != NULL ? subject->rules : NULL, &shot);
    fxc_screen2d_frame(&camera->screen, &shot);
}

/* The rig's and the screen's own code for an axis, compiled again with every option off. It has no
 * state or logic of its own, so it cannot come to differ from them. */
FXC_APART void follow_and_frame_plain_axis(const fxc_rig2d_axis_plan *plan,
                                           fxc_rig2d_axis_state *rig,
                                           fxc_screen2d_axis_state *screen, fix16_t subject) {
    const fxc_screen2d_plan plain_screen = {.zoom = FXC_ONE};
    fxc_rig_tick plain_tick = {0};
    const fix16_t lag = fxc_follow_axis(plan, rig, subject, &plain_tick);
    rig->subject = subject;
    fxc_axis_shot shot = {rig->follower.position, lag, subject, rig->steady, FXC_SCREEN_SAME};
    fxc_frame_axis(&plain_screen, screen, &shot);
}

FXC_MERGED bool is_plain_tick(const fxc_camera2d *camera, const fxc_subject2d *subject) {
    const fxc_rig2d_state *const rig = &camera->rig.state;
    return camera->rig.plan.uses == 0 && subject != NULL && subject->rules == NULL &&
           (subject->offset.x | subject->offset.y | rig->cut | rig->just_cut | rig->changing) ==
               0 &&
           !fxc_is_peeking(rig, subject) &&
           fxc_screen2d_is_plain(&camera->screen, &camera->rig.state.bounds);
}

FXC_HOT fxc_view2d fxc_camera2d_step(fxc_camera2d *camera, const fxc_subject2d *subject) {
    if (is_plain_tick(camera, subject)) {
        fxc_rig2d *const rig = &camera->rig;
        fxc_screen2d_axis_state *const screen = camera->screen.state.axes;
        follow_and_frame_plain_axis(&rig->plan.axes[0], &rig->state.axes[0], &screen[0],
                                    subject->position.x);
        follow_and_frame_plain_axis(&rig->plan.axes[1], &rig->state.axes[1], &screen[1],
                                    subject->position.y);
    } else {
        follow_and_frame(camera, subject);
    }
    fxc_shake shake;
    return fxc_screen2d_view(&camera->screen, fxc_shaker_advance_if_busy(&camera->shaker, &shake));
}

void fxc_camera2d_cut(fxc_camera2d *camera) {
    fxc_rig2d_cut(&camera->rig);
}

void fxc_camera2d_shift(fxc_camera2d *camera, fxc_vec2 delta) {
    fxc_rig2d_shift(&camera->rig, delta);
    fxc_screen2d_shift(&camera->screen, delta);
}

void fxc_camera2d_add_trauma(fxc_camera2d *camera, fix16_t trauma) {
    fxc_shaker_add_trauma(&camera->shaker, trauma);
}

fxc_status fxc_camera2d_add_blast(fxc_camera2d *camera, const fxc_blast *blast, fxc_vec2 place) {
    if (camera == NULL) {
        return FXC_ERROR_NULL;
    }
    const fxc_screen2d_axis_state *const axes = camera->screen.state.axes;
    const fxc_vec3 seen = {fxc_sub(place.x, axes[0].center), fxc_sub(place.y, axes[1].center), 0};
    return fxc_shaker_add_blast(&camera->shaker, blast, seen);
}
