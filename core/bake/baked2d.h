/* The parts that `fixcam bake` builds a camera from. They run the library's own step, merged into
 * the game's code, so that the compiler deletes whatever a constant plan leaves off.
 *
 * A rig is fixed, with its plan in flash, or live, with a plan in RAM that rules can change. */
#ifndef FIXCAM_BAKE_BAKED2D_H
#define FIXCAM_BAKE_BAKED2D_H

#include "fixcam/fixcam.h"
#include "fixcam/tuned_camera.h"

/* The step's local names are no concern of a game that has globals of the same names. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

FXC_BEGIN_DECLS

#include "../2d/rig.h"
#include "../2d/screen.h"
#include "../level/level2d.h"
#include "../setup/setup.h"
#include "../shake/trauma.h"
#include "../tuning/tuned_paths.h"

/* Starts each function of a baked header but its step. A game need not call them all. */
#ifdef __GNUC__
#define FXC_BAKED_CALL static __attribute__((unused))
#else
#define FXC_BAKED_CALL static
#endif

/* Starts a fixed rig that is all zero. `leads` may be null. */
FXC_MERGED void fxc_baked_start_rig(fxc_rig2d_state *state, fxc_rig2d_leads *leads) {
    state->cut = true;
    if (leads != NULL) {
        fxc_ground_lock_reset(&leads->ground);
    }
}

FXC_MERGED void fxc_baked_cut(fxc_rig2d_state *state) {
    state->cut = true;
}

/* Gives a fixed rig and its screen new bounds, or none for null. */
FXC_MERGED fxc_status fxc_baked_set_bounds(const fxc_rig2d_plan *plan, fxc_rig2d_state *rig,
                                           const fxc_screen2d_plan *screen_plan,
                                           fxc_screen2d_state *screen, const fxc_rect *bounds) {
    if (bounds != NULL && !fxc_is_rect(bounds)) {
        return FXC_ERROR_BOUNDS_INVERTED;
    }
    rig->bounds = *(bounds != NULL ? bounds : &fxc_open_bounds);
    fxc_fit_rig(plan, rig);
    fxc_fit_screen(screen_plan, screen, &rig->bounds);
    return FXC_OK;
}

FXC_MERGED void fxc_baked_shift(const fxc_rig2d_plan *plan, fxc_rig2d_state *rig,
                                fxc_rig2d_leads *leads, const fxc_screen2d_plan *screen_plan,
                                fxc_screen2d_state *screen, bool pinned, fxc_vec2 delta) {
    fxc_shift_rig(plan, rig, leads, delta);
    fxc_shift_screen(screen_plan, screen, delta);
    if (!pinned) {
        fxc_rect_shift(&rig->bounds, delta);
    }
    fxc_fit_rig(plan, rig);
    fxc_fit_screen(screen_plan, screen, &rig->bounds);
}

/* Starts a live rig that is all zero. */
FXC_MERGED void fxc_baked_start_live_rig(fxc_rig2d *rig, const fxc_rig2d_plan *plan,
                                         const fxc_rig2d_settings *settings) {
    rig->plan = *plan;
    rig->settings = *settings;
    fxc_baked_start_rig(&rig->state, &rig->leads);
    fxc_rig2d_refit(rig);
}

/* Starts a screen that is all zero, and whose plan is in RAM. */
FXC_MERGED void fxc_baked_start_live_screen(fxc_screen2d *screen, const fxc_screen2d_plan *plan) {
    screen->plan = *plan;
    screen->state.change = FXC_SCREEN_CUT;
    fxc_fit_screen(plan, &screen->state, &screen->bounds);
}

/* Fits a screen with a constant plan to the bounds of a live rig's shot. `fitted` is those that it
 * has. The first shot fits it, whatever they are. */
FXC_MERGED void fxc_baked_meet_bounds(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                                      fxc_rect *fitted, const fxc_shot2d *shot) {
    if (state->change == FXC_SCREEN_CUT || !fxc_same_rect(fitted, fxc_shot_bounds(shot))) {
        *fitted = *fxc_shot_bounds(shot);
        fxc_fit_screen(plan, state, fitted);
    }
}

/* Steps trauma. Returns `shake`, or null if there is none. */
FXC_MERGED const fxc_shake *fxc_baked_shake(const fxc_trauma_plan *plan, fxc_trauma_state *state,
                                            fxc_shake *shake) {
    const bool shakes = state->level != 0;
    if (shakes) {
        fxc_shake_clear(shake);
    }
    fxc_trauma_step(plan, state, shake);
    return shakes ? shake : NULL;
}

FXC_END_DECLS

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif
