/* The first part of the rig's tick: ground lock and look-ahead turn the subject into an aim. */
#ifndef FIXCAM_2D_RIG_LEADS_H
#define FIXCAM_2D_RIG_LEADS_H

#include "../motion/ground_lock.h"
#include "../motion/look_ahead.h"
#include "fixcam/rig2d.h"
#include "lens.h"

/* A subject on whole pixels moves in uneven steps, so a lead that comes from its velocity ripples.
 * Keeping such a lead at its peak, for as much as two pixels, makes it still. */
FXC_APART fix16_t fxc_lead_at_peak(int16_t *held, fix16_t before, fix16_t lead) {
    const int32_t pixel = FXC_ONE >> 4;
    const int32_t most = fxc_clamp(lead / 16, -2 * pixel, 2 * pixel);
    *held = (int16_t)fxc_clamp_between(*held + (before >> 4) - (lead >> 4), 0, most);
    return fxc_add(lead, *held * 16);
}

FXC_MERGED void fxc_reset_leads(fxc_rig2d_leads *leads) {
    fxc_lead_reset(&leads->lead);
    fxc_ground_lock_reset(&leads->ground);
    leads->held[0] = leads->held[1] = 0;
}

/* Steps look-ahead, and gives the lead. */
FXC_APART void fxc_look_ahead2d(const fxc_lead_plan *plan, const fxc_rig2d_state *state,
                                fxc_rig2d_leads *leads, const fxc_subject2d *subject,
                                bool ignores_y, fxc_vec2 *lead) {
    const fxc_vec2 before = leads->lead.offset;
    fxc_vec2 moved = {fxc_sub(subject->position.x, state->axes[0].subject), 0};
    fxc_vec2 facing = {subject->facing.x, 0};
    if (!plan->horizontal_only && !ignores_y) {
        moved.y = fxc_sub(subject->position.y, state->axes[1].subject);
        facing.y = subject->facing.y;
    }
    fxc_lead_step(plan, &leads->lead, &moved, &facing, plan->distance);
    *lead = leads->lead.offset;
    for (size_t i = 0; plan->mode == FXC_LOOK_AHEAD_VELOCITY && i < 2; i++) {
        fix16_t *const along = fxc_axis_of(lead, i);
        if (fxc_are_whole(fxc_on_axis(&subject->position, i), state->axes[i].subject)) {
            *along = fxc_lead_at_peak(&leads->held[i], fxc_on_axis(&before, i), *along);
        } else {
            leads->held[i] = 0;
        }
    }
}

/* Steps ground lock and look-ahead. Gives the lead, and returns the y to follow. Ground lock counts
 * heights upwards, and `~y` mirrors y without overflow. */
FXC_MERGED fix16_t fxc_step_leads(const fxc_rig2d_plan *plan, const fxc_rig2d_state *state,
                                  fxc_rig2d_leads *leads, const fxc_subject2d *subject,
                                  fxc_vec2 *lead) {
    if (state->cut) {
        fxc_reset_leads(leads);
    }
    const bool was_locked = ~state->axes[1].subject > leads->ground;
    const fix16_t y = ~fxc_ground_lock_step(plan->max_rise, &leads->ground, ~subject->position.y,
                                            subject->airborne);
    if (state->cut) {
        if (plan->lead.mode == FXC_LOOK_AHEAD_DUAL_FOCUS && !state->placed) {
            lead->x = leads->lead.offset.x = plan->lead.distance;
        }
    } else if (plan->lead.mode != FXC_LOOK_AHEAD_OFF) {
        /* Ignore vertical motion while ground lock holds, including the tick of landing. */
        fxc_look_ahead2d(&plan->lead, state, leads, subject, was_locked || y != subject->position.y,
                         lead);
    }
    return y;
}

#endif
