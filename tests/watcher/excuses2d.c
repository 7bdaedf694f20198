/* What the 2D game tells the watcher that its own configs ask for. docs/guarantees.md states each
 * as a limit. */
#include "stage2d.h"
#include "support/polygon2d.h"

#include <stdlib.h>

/* A shot shows the hero if he is this far inside it, which leaves room for the scroll's rounding.
 */
#define SHOWN_MARGIN 4
/* Seconds in which the slowest camera of the play catches up with a hero at rest. */
#define SETTLE_SECONDS 3
/* In world pixels. */
#define ROUNDING 0.01

/* Locked follow and hard limits pass on a change of the goal at once. */
void stage2d_excuse_goal(const stage2d *stage, watcher_scene *scene) {
    scene->nudged = true;
    for (size_t i = 0; i < 2; i++) {
        const fxc_camera2d_config *config = &stage->configs[i];
        scene->asked |= fxc_mix_live(&stage->studio.mix, (uint8_t)i) &&
                        (has_locked_axis(&config->follow) || config->follow.hard_limit_width != 0);
    }
}

/* A weight that goes by depth turns at once where another edge becomes the nearest. G16 states that
 * limit, and that a confinement in full outranks the cap. */
void stage2d_excuse_regions(stage2d *stage, watcher_scene *scene) {
    fix16_t weights[REGION_COUNT] = {0};
    const fxc_live_region *live;
    for (size_t rank = 0; (live = fxc_regions_live(&stage->regions.common, rank)); rank++) {
        weights[live->index] = live->weight;
    }
    for (size_t i = 0; i < REGION_COUNT; i++) {
        const fxc_region2d *region = &stage->region_list[i];
        const fix16_t step = weights[i] - stage->weights[i], before = stage->weight_steps[i];
        scene->nudged |= region->common.fade != 0 && abs(before) > FXC_ONE / 256 &&
                         abs(step - before) > abs(before) / 3 && weights[i] % FXC_ONE != 0;
        if (region->confine && scene->cap != 0 && step != 0 && weights[i] == FXC_ONE) {
            scene->cap = 0;
            scene->asked = true;
        }
        stage->weights[i] = weights[i];
        stage->weight_steps[i] = step;
    }
}

/* Locked follow and hard limits take up the subject's speed at once, and drop it so. */
void stage2d_excuse_ties(stage2d *stage, size_t camera, watcher_scene *scene) {
    const fxc_follow2d_config *follow = &stage->configs[camera].follow;
    const fxc_shot2d *shot = &stage->shots[camera];
    const fxc_rig2d *rig = camera == MAIN ? &stage->camera.rig : &stage->second;
    const fxc_rect limits = fxc_rig2d_zones(rig).hard_limits;
    const uint8_t modes[2] = {follow->mode, follow->separate_y ? follow->mode_y : follow->mode};
    const uint8_t steady[2] = {rig->state.axes[0].steady, rig->state.axes[1].steady};
    const double slack[2] = {
        fmin(real(shot->subject.x) - real(limits.left), real(limits.right) - real(shot->subject.x)),
        fmin(real(shot->subject.y) - real(limits.top),
             real(limits.bottom) - real(shot->subject.y))};
    for (size_t axis = 0; axis < 2; axis++) {
        const bool locked_on = modes[axis] == FXC_FOLLOW_LOCKED && steady[axis] != FXC_STEADY_GOAL;
        const int32_t tied = locked_on + 2 * (fabs(slack[axis]) < ROUNDING);
        scene->nudged |= tied != stage->tied[camera][axis];
        stage->tied[camera][axis] = tied;
    }
}

static bool touches_bounds(const fxc_view2d *view, const fxc_rect *bounds) {
    const fxc_rect seen = fxc_view2d_visible_rect(view);
    const double across =
        fmin(real(seen.left) - real(bounds->left), real(bounds->right) - real(seen.right));
    const double down =
        fmin(real(seen.top) - real(bounds->top), real(bounds->bottom) - real(seen.bottom));
    return fmin(across, down) * real(view->zoom) < SHOWN_MARGIN / 2.0;
}

void stage2d_excuse_bounds(const stage2d *stage, const fxc_shot2d *shot, const fxc_view2d *last,
                           const fxc_view2d *view, watcher_scene *scene) {
    /* A view on a bound is widest askew, so it turns back sharply as its roll passes through 0. */
    scene->nudged |=
        shot->bounded && view->roll != last->roll && (int64_t)view->roll * last->roll <= 0;
    /* Bounds outrank the cap, so a blend into them does not wait for a view that the cap holds up.
     */
    if (scene->cap != 0 && stage->was_blending && shot->bounded &&
        touches_bounds(view, &shot->bounds)) {
        scene->cap = 0;
        scene->asked = true;
    }
}

static bool shot_shows(const stage2d *stage, const fxc_shot2d *shot, fxc_vec2 subject) {
    fxc_screen2d screen;
    fxc_screen2d_init(&screen, &stage->configs[MAIN]);
    const fxc_view2d view = fxc_screen2d_step(&screen, shot, NULL);
    const fxc_pixel pixel = fxc_view2d_to_screen(&view, subject);
    return pixel.x >= SHOWN_MARGIN && pixel.x < view.width - SHOWN_MARGIN &&
           pixel.y >= SHOWN_MARGIN && pixel.y < view.height - SHOWN_MARGIN;
}

/* A hero who has just gone through a wall is still counted in its room, whose view stays inside. */
static bool is_in_a_wall(const stage2d *stage, fxc_vec2 subject) {
    const double depth =
        real_polygon_depth(stage->outline.corners, stage->outline.corner_count,
                           real(subject.x - stage->origin.x), real(subject.y - stage->origin.y));
    return depth < ROUNDING && fxc_rooms2d_current(&stage->rooms) == 0;
}

/* G14: a blend shows what all of its shots show, and a free rig shows a hero who rests. */
bool stage2d_must_show(stage2d *stage, fxc_vec2 subject) {
    play *run = stage->run;
    const fxc_mix *mix = &stage->studio.mix;
    if (mix->layer_count == 1) {
        /* A view that rolls within bounds cannot reach their corners. */
        const bool rolls = play_dice(run, WITH_roll) || play_dice(run, WITH_rolling);
        return mix->camera != SCENIC && !play_dice(run, WITH_scroll_modes) &&
               !play_dice(run, WITH_group) && !(rolls && stage->shots[mix->camera].bounded) &&
               !play_dice(run, WITH_director) && !play_dice(run, WITH_regions) &&
               !play_dice(run, WITH_gates) && !play_dice(run, WITH_flips) &&
               !(stage->outline.corners && is_in_a_wall(stage, subject)) &&
               !play_dice(run, WITH_peeks) && stage->hero.rested_ticks > SETTLE_SECONDS * run->rate;
    }
    bool all_show = stage->configs[MAIN].follow.max_step == 0;
    for (size_t i = 0; i < mix->layer_count; i++) {
        all_show = all_show && mix->layers[i] != FXC_FROZEN_CAMERA &&
                   shot_shows(stage, &stage->shots[mix->layers[i]], subject);
    }
    return all_show;
}
