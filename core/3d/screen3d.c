#include "fixcam/screen3d.h"

#include "3d/arm3d.h"
#include "3d/body3d.h"
#include "3d/lens3d.h"
#include "3d/pad3d.h"
#include "3d/shot3d.h"
#include "3d/soft_arm3d.h"
#include "fixcam/ease.h"
#include "math/rotation.h"
#include "math/scalar.h"
#include "math/vec3.h"
#include "motion/damper.h"
#include "setup/setup.h"
#include "shake/shaker.h"

/* Walls have no hold on a shot that is less solid than this. */
#define SCREEN3D_LEAST_SOLID (FXC_ONE - FXC_ONE / 8)
/* The share of its hold that a soft arm lets go of in a second, at most. */
#define SCREEN3D_LETTING_GO_RATE 3
/* A shot does not say where the feet are, so its pivot is taken to be the chest, at this share of
 * the height of the eyes. A higher pivot then only has more of the body held in view. */
#define SCREEN3D_CHEST FXC_HUNDREDTHS(75)

static void tune_screen3d(fxc_screen3d *screen, const fxc_camera3d_config *config) {
    screen->orthographic = config->view.orthographic;
    fxc_pad3d_tune(&screen->pad, config->tick_rate);
    fxc_lens3d_tune(&screen->view.lens, &config->view);
    screen->clearance = fxc_lens3d_clearance(&screen->view.lens);
    fxc_damper_tune(&screen->arm_damper, config->spring_arm.half_life, config->tick_rate);
    screen->eye_height = config->framing.eye_height;
    fxc_soft_arm3d_tune(&screen->soft_arm, config);
    /* The rigs have held and raised their own eyes already. */
    screen->soft_arm.hold_ticks = 0;
    screen->soft_arm.rise = 0;
    if (!screen->soft_arm.on) {
        fxc_soft_arm3d_reset(&screen->soft_arm);
        screen->was_solid = false;
    }
}

fxc_status fxc_screen3d_configure(fxc_screen3d *screen, const fxc_camera3d_config *config) {
    const fxc_status status = screen == NULL ? FXC_ERROR_NULL : fxc_camera3d_config_check(config);
    if (status == FXC_OK) {
        const fxc_lens3d *lens = &screen->view.lens;
        if (lens->width != config->view.width || lens->height != config->view.height ||
            screen->orthographic != config->view.orthographic) {
            screen->started = false;
        }
        tune_screen3d(screen, config);
    }
    return status;
}

fxc_status fxc_screen3d_init(fxc_screen3d *screen, const fxc_camera3d_config *config) {
    const fxc_status status = screen == NULL ? FXC_ERROR_NULL : fxc_camera3d_config_check(config);
    if (status == FXC_OK) {
        fxc_clear(screen, sizeof *screen);
        screen->view.pad_reach = FXC_ONE;
        fxc_basis_set(&screen->view.basis, &screen->view.angles);
        tune_screen3d(screen, config);
    }
    return status;
}

static inline fix16_t add_turns(fix16_t a, fix16_t b) {
    return fxc_wrap_angle((fix16_t)((uint32_t)a + (uint32_t)b));
}

/* Yaw is about the world's up and roll about forward, so both just add. Pitch is about the view's
 * right, which a rolled shot shares between pitch and pan. */
FXC_HOT static void shake_angles(fxc_angles *shaken, const fxc_angles *angles,
                                 const fxc_shake *shake) {
    fix16_t pitch = shake->pitch;
    fix16_t pan = 0;
    if (angles->roll != 0) {
        pan = -fxc_mul(pitch, fxc_sin(angles->roll));
        pitch = fxc_mul(pitch, fxc_cos(angles->roll));
    }
    shaken->yaw = add_turns(angles->yaw, shake->yaw);
    shaken->pitch = add_turns(angles->pitch, pitch);
    shaken->pan = add_turns(angles->pan, pan);
    shaken->roll = add_turns(angles->roll, shake->roll);
}

/* How far walls hold the eye. On the way to a camera that passes through them, the hold fades out
 * over the first eighth of the blend, so that neither end of the blend has a step. */
static inline fix16_t wall_hold(const fxc_shot3d *shot) {
    return 8 * (fxc_clamp(shot->solidity, SCREEN3D_LEAST_SOLID, FXC_ONE) - SCREEN3D_LEAST_SOLID);
}

/* The collider, or null if walls have no hold on this shot. */
FXC_MERGED const fxc_collider3d *walls_for(const fxc_shot3d *shot, const fxc_collider3d *collider) {
    return fxc_collider3d_is_set(collider) && shot->solidity > SCREEN3D_LEAST_SOLID ? collider
                                                                                    : NULL;
}

static inline fix16_t eye_radius(const fxc_screen3d *screen, const fxc_shot3d *shot) {
    return fxc_max(shot->radius, screen->clearance);
}

/* Sweeps an arm that no rig has swept, as in a blend. It shortens at once. What it lost grows back
 * by the spring arm's half-life, even after the blend. `collider` is null where nothing collides.
 */
FXC_APART void sweep_unswept_arm(fxc_screen3d *screen, const fxc_shot3d *shot,
                                 const fxc_collider3d *collider) {
    fxc_vec3 *eye = &screen->view.eye;
    fxc_shot3d arm = *shot;
    screen->arm_cut = fxc_damp(&screen->arm_damper, screen->arm_cut, 0);
    const fix16_t pull = screen->arm_cut;
    fxc_vec3_lerp(&arm.eye, &shot->pivot, pull);
    fxc_vec3_lerp(&arm.shoulder, &shot->pivot, pull);
    *eye = arm.eye;
    if (collider == NULL) {
        return;
    }
    const fix16_t wanted = fxc_vec3_distance(eye, &shot->pivot);
    fxc_arm3d_sweep(NULL, collider, fxc_add(eye_radius(screen, shot), FXC_ARM_SCREEN_SKIN), &arm);
    fxc_vec3_lerp(eye, &arm.eye, wall_hold(shot));
    const fix16_t allowed = fxc_vec3_distance(eye, &shot->pivot);
    if (allowed < wanted) {
        const fix16_t kept = fxc_scale(fxc_div(allowed, wanted), FXC_ONE - pull);
        screen->arm_cut = fxc_max(screen->arm_cut, FXC_ONE - kept);
    }
}

FXC_APART void hold_screen_subject(fxc_screen3d *screen, const fxc_angles *boom) {
    const fxc_vec3 *pivot = &screen->softened.pivot;
    const fix16_t feet = fxc_sub(pivot->y, fxc_scale(screen->eye_height, SCREEN3D_CHEST));
    const fix16_t knees = fxc_body3d_knees(feet, screen->eye_height);
    const fxc_soft_subject3d subject = {&screen->view.lens, *pivot, knees, screen->eye_height};
    fxc_soft_arm3d_hold(&screen->soft_arm, &subject, boom, &screen->softened);
}

/* A soft arm in the screen's config takes the place of `sweep_unswept_arm`. It goes on after a
 * blend, until its eye has met the rig's. As the walls' hold fades, less of its work is shown. */
FXC_APART void soften_shot(fxc_screen3d *screen, const fxc_shot3d *wanted,
                           const fxc_collider3d *collider) {
    fxc_soft_arm3d *arm = &screen->soft_arm;
    fxc_shot3d *shot = &screen->softened;
    *shot = *wanted;
    const fix16_t hold = screen->soft_hold;
    if (!arm->started && screen->was_solid) {
        fxc_soft_arm3d_take_over(arm);
    }
    shot->cut = screen->view.cut;
    fxc_soft_arm3d_step(arm, collider, screen->clearance, shot);
    if (wanted->swept && !wanted->out_of_sight && !fxc_soft_arm3d_is_turned(arm) &&
        fxc_vec3_equals(&shot->eye, &wanted->eye)) {
        fxc_soft_arm3d_stand_by(arm);
    }
    screen->view.cut = shot->cut;
    if (hold != FXC_ONE) {
        const fix16_t freed = FXC_ONE - fxc_ease(FXC_EASE_IN_OUT, hold);
        fxc_vec3_lerp(&shot->eye, &wanted->eye, freed);
        const fix16_t turn =
            fxc_scale(fxc_angle_between(wanted->angles.yaw, shot->angles.yaw), freed);
        shot->angles.yaw -= turn;
        shot->pad_turn += turn;
        shot->angles.pitch = fxc_lerp(shot->angles.pitch, wanted->angles.pitch, freed);
        shot->angles.pan = fxc_lerp(shot->angles.pan, wanted->angles.pan, freed);
    }
    if (arm->strays) {
        hold_screen_subject(screen, &wanted->angles);
    }
    shot->swept = true;
}

/* Returns the shot to show: the one that is given, or `screen->softened`. */
FXC_HOT static const fxc_shot3d *pass_soft_arm(fxc_screen3d *screen, const fxc_shot3d *shot,
                                               const fxc_collider3d *collider) {
    fxc_soft_arm3d *arm = &screen->soft_arm;
    /* An arm that has the eye lets go gently, even if a retune ends the walls' hold at once. */
    const bool has_eye = arm->started && !screen->view.cut;
    const fix16_t least =
        has_eye ? screen->soft_hold - SCREEN3D_LETTING_GO_RATE * arm->tick_time : 0;
    const fix16_t hold = fxc_max(wall_hold(shot), least);
    /* If walls take hold again at once, the eye that was let go has no way back to the arm's. */
    if (has_eye && hold - screen->soft_hold > FXC_ONE / 2 &&
        fxc_vec3_distance(&screen->view.eye, &arm->eye) > shot->radius) {
        screen->view.cut = true;
    }
    screen->soft_hold = hold;
    const bool collides = fxc_collider3d_is_set(collider) && screen->soft_hold > 0;
    if (collides && (!shot->swept || arm->started)) {
        soften_shot(screen, shot, collider);
        shot = &screen->softened;
    } else {
        fxc_soft_arm3d_watch(arm, shot, screen->view.cut || !screen->was_solid);
    }
    screen->was_solid = collides;
    return shot;
}

/* Moves the eye by the shake, as far as walls allow. */
FXC_APART void shake_eye(fxc_screen3d *screen, const fxc_shot3d *shot, const fxc_shake *shake,
                         const fxc_collider3d *collider) {
    fxc_view3d *view = &screen->view;
    const fxc_vec3 start = view->eye;
    const fxc_vec3 offset = {shake->x, shake->y, shake->z};
    fxc_basis_advance(&view->eye, &view->basis, &offset);
    if (collider != NULL) {
        fxc_vec3 stopped = view->eye;
        fxc_arm3d_sweep_part(NULL, collider, eye_radius(screen, shot), &start, &stopped);
        fxc_vec3_lerp(&view->eye, &stopped, wall_hold(shot));
    }
}

FXC_HOT static void move_eye3d(fxc_screen3d *screen, const fxc_shot3d *shot, const fxc_shake *shake,
                               const fxc_collider3d *collider) {
    fxc_view3d *view = &screen->view;
    const fxc_collider3d *walls = walls_for(shot, collider);
    view->eye = shot->eye;
    if (view->cut) {
        screen->arm_cut = 0;
    }
    if (screen->arm_cut != 0 ||
        (walls != NULL && (!shot->swept || shot->radius < screen->clearance))) {
        sweep_unswept_arm(screen, shot, walls);
    }
    if ((shake->x | shake->y | shake->z) != 0) {
        shake_eye(screen, shot, shake, walls);
    }
    if (!fxc_vec3_is_zero(&screen->debug_offset)) {
        fxc_basis_advance(&view->eye, &view->basis, &screen->debug_offset);
    }
}

/* Shake must not change the scale, so this goes by the shot's own facing. */
FXC_APART fix16_t ortho_depth_of(const fxc_shot3d *shot, const fxc_lens3d *lens) {
    fxc_basis basis;
    fxc_basis_set(&basis, &shot->angles);
    return fxc_max(fxc_shot3d_depth(shot, &basis), lens->near_plane);
}

FXC_HOT fxc_view3d fxc_screen3d_step(fxc_screen3d *screen, const fxc_shot3d *shot,
                                     const fxc_shake *shake, const fxc_collider3d *collider) {
    fxc_view3d *view = &screen->view;
    shake = shake != NULL ? shake : &fxc_no_shake;
    view->cut = shot->cut || !screen->started;
    screen->started = true;
    if (shot->fov != view->lens.fov) {
        fxc_lens3d_set_fov(&view->lens, shot->fov);
        screen->clearance = fxc_lens3d_clearance(&view->lens);
    }
    if (screen->soft_arm.on) {
        shot = pass_soft_arm(screen, shot, collider);
    }
    shake_angles(&view->angles, &shot->angles, shake);
    fxc_basis_set(&view->basis, &view->angles);
    move_eye3d(screen, shot, shake, collider);
    view->lens.ortho_depth = screen->orthographic ? ortho_depth_of(shot, &view->lens) : 0;
    view->pad_reach = shot->pad_reach;
    view->pad_yaw = add_turns(shot->angles.yaw, shot->pad_turn);
    if (screen->pad.held) {
        fxc_pad3d_see(&screen->pad, view, shot);
    }
    /* By members, since a copy of the whole calls `memcpy`, which is slow on small CPUs. */
    return (fxc_view3d){view->eye,       view->basis,   view->angles, view->lens,
                        view->pad_reach, view->pad_yaw, view->cut};
}

void fxc_screen3d_shift(fxc_screen3d *screen, fxc_vec3 delta) {
    fxc_vec3_add(&screen->view.eye, &delta);
    fxc_soft_arm3d_shift(&screen->soft_arm, &delta);
}

void fxc_screen3d_set_debug_offset(fxc_screen3d *screen, fxc_vec3 offset) {
    screen->debug_offset = offset;
}
