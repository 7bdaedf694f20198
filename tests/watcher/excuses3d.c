/* What the 3D game tells the watcher that its own configs ask for. docs/guarantees.md states each
 * as a limit. All but the snap of an arm excuse a jolt in one tick, and no jump. */
#include "stage3d.h"

/* A glide is at full speed within half of its half-life. Under these, that is no time to see. */
#define BRISK_GLIDE_SECONDS 0.2
#define BRISK_GLIDE_TICKS 10
/* A glide with a half-life of so many ticks is over within four of them. */
#define HURRIED_GLIDE_TICKS 3.1
/* A blend that moves a weight by this much in a tick takes about twelve. */
#define HURRIED_BLEND_PACE 0.12

/* Jolts go unreported for so many ticks, and until the watcher has judged the last of them. */
static void hurry(stage3d *stage, double ticks) {
    const uint32_t until = stage->run->tick + (uint32_t)ticks + 2 * WATCHER_DELAY;
    stage->hurried_until = until > stage->hurried_until ? until : stage->hurried_until;
}

void stage3d_excuse_glide(stage3d *stage, watcher_scene *scene) {
    const double half_life = real(stage->configs[0].follow.glide_half_life);
    const double ticks = half_life * stage->run->rate;
    scene->nudged |= (half_life < BRISK_GLIDE_SECONDS || ticks < BRISK_GLIDE_TICKS);
    if (ticks < HURRIED_GLIDE_TICKS) {
        hurry(stage, 4 * ticks);
    }
}

/* The look stops at once at a limit of its pitch. */
static bool meets_pitch_limit(stage3d *stage, size_t camera) {
    const fxc_boom3d_config *boom = &stage->configs[camera].boom;
    const fix16_t pitch = fxc_rig3d_look(&stage->rigs[camera]).pitch, last = stage->pitches[camera];
    stage->pitches[camera] = pitch;
    return stage->look.pitch != 0 && pitch != last &&
           (pitch == boom->min_pitch || pitch == boom->max_pitch);
}

/* Under locked follow, a side of a dead zone takes up or lets go of the subject's speed at once. */
static bool meets_dead_zone(stage3d *stage, size_t camera) {
    const fxc_follow3d_config *follow = &stage->configs[camera].follow;
    const real3 target =
        real3_along(real3_of(fxc_rig3d_target(&stage->rigs[camera])), real3_of(stage->origin), -1);
    const real3 move = real3_along(target, stage->targets[camera], -1);
    const real3 last = stage->target_moves[camera];
    stage->targets[camera] = target;
    stage->target_moves[camera] = move;
    return follow->mode == FXC_FOLLOW_LOCKED && follow->dead_zone_width != 0 &&
           ((move.x == 0) != (last.x == 0) || (move.z == 0) != (last.z == 0));
}

/* Recentring is damped, so it sets off at speed when its delay is over. */
static bool ends_recenter_delay(stage3d *stage, size_t camera) {
    const fxc_camera3d_config *config = &stage->configs[camera];
    const bool looks = (stage->look.yaw | stage->look.pitch) != 0;
    uint32_t *idle = &stage->idle_ticks[camera];
    *idle = fxc_mix_woke(&stage->studio.mix, (uint8_t)camera) ? 0 : *idle;
    if (config->mechanism == FXC_MECHANISM_BOOM) { /* a tracker ignores the look, and never waits */
        *idle = looks ? 0 : *idle + 1;
    }
    return config->recenter.delay != 0 && config->mechanism == FXC_MECHANISM_BOOM &&
           *idle == lround(real(config->recenter.delay) * stage->run->rate) + 1;
}

/* A spring arm shortens at once, by design, but it may only grow smoothly. */
static void excuse_walls(stage3d *stage, const fxc_view3d *view, watcher_scene *scene) {
    const fxc_vec3 eye = view->eye, feet = stage->hero.position;
    const double distance =
        hypot(hypot(real(eye.x - feet.x), real(eye.z - feet.z)), real(eye.y - feet.y) - CHEST);
    scene->nudged |= stage->touches_wall;
    scene->asked |= stage->touches_wall && distance < stage->distance;
    stage->touches_wall = false;
    stage->distance = distance;
}

void stage3d_excuse(stage3d *stage, const fxc_view3d *view, watcher_scene *scene) {
    const bool touches_wall = stage->touches_wall;
    for (uint8_t i = 0; i < CAMERA_COUNT; i++) {
        if (fxc_mix_live(&stage->studio.mix, i) && !stage3d_is_path(stage, i)) {
            scene->nudged |= ends_recenter_delay(stage, i);
            scene->nudged |= meets_pitch_limit(stage, i);
            scene->nudged |= meets_dead_zone(stage, i);
        }
    }
    /* The watcher counts changes of speed by ticks, so it would take a blend's and a rig's for one.
     */
    const bool owed = stage->owes_nudge;
    stage->owes_nudge = stage->blend_nudged && scene->nudged;
    scene->nudged |= stage->blend_nudged || owed;
    excuse_walls(stage, view, scene);
    if (stage->studio.pace > HURRIED_BLEND_PACE) {
        hurry(stage, 2);
    }
    const bool hurried = stage->run->tick < stage->hurried_until;
    /* One tick of such a curve passes for a jump if a cut hides its start, or a wall ends it. */
    scene->asked |= hurried && (stage->was_cut || touches_wall);
    stage->was_cut = view->cut;
    stage->run->eye.config.ignored = hurried ? WATCHER_BIT(WATCHER_JOLT) : 0;
}
