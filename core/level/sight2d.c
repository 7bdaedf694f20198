/* Keeps the subject in sight in a shaped room, and all of it if it is a group. That outranks the
 * guides. It outranks the walls too, once they have hidden the subject for too long: a rescue. */
#include "level/outline2d.h"

/* In shares of half a view from the centre: where a rescue puts the subject, */
#define RESCUE_REACH (FXC_ONE / 16 * 15)
/* how far out guides may take a group's members, */
#define MEMBER_REACH (FXC_ONE / 8 * 7)
/* and within which a subject beside a slope needs no more help. */
#define SLOPE_REACH (FXC_ONE / 4 * 3)
/* A spread that no view could hold counts as less, by this many times its excess. */
#define EXCESS_FADE FXC_INT(3)
/* In world pixels: a centre that is this near to where a rescue holds it is held there. */
#define RESCUE_NOISE (FXC_ONE / 8)

/* The clearance that the centre needs from a line through the subject, to have it within a share of
 * half a view, or as near as the rig has it. */
FXC_APART fix16_t clearance_to_show(const fxc_outline_fit *fit, const fxc_line *line,
                                    const fxc_rect *spread, fix16_t share) {
    const fix16_t reach = fxc_mul(fxc_box_reach(fit->view_half, line->normal), share);
    fix16_t beyond = 0;
    if (spread != NULL) {
        const fxc_vec2 corner = {line->normal.x > 0 ? spread->right : spread->left,
                                 line->normal.y > 0 ? spread->bottom : spread->top};
        beyond = fxc_size_of(line->normal.x != 0 ? corner.x : corner.y);
        const fix16_t excess =
            fxc_max(fxc_sub(beyond, fxc_box_reach(fit->view_half, line->normal)), 0);
        beyond = fxc_max(fxc_sub(beyond, fxc_mul(excess, EXCESS_FADE)), 0);
    }
    return fxc_min(fxc_sub(beyond, reach), fxc_clearance(line, fit->wanted));
}

FXC_APART void keep_within_view(const fxc_outline_fit *fit, fxc_convex *allowed,
                                const fxc_vec2 *point, const fxc_rect *spread, fix16_t share) {
    for (size_t side = 0; side < FXC_UPRIGHT_WAYS; side++) {
        const fxc_line line = {fxc_upright_normals[side], *point};
        fxc_convex_narrow(allowed, &line, clearance_to_show(fit, &line, spread, share));
    }
}

FXC_HOT void fxc_narrow_to_rescue(const fxc_outline_fit *fit, fxc_convex *allowed) {
    if (fxc_rescues(fit)) {
        keep_within_view(fit, allowed, &fit->subject, fit->spread, RESCUE_REACH);
    }
}

/* The subject's elbow room, less what a slope's margin takes. */
FXC_APART fix16_t elbow_room_by_slope(const fxc_outline_fit *fit, const fxc_line *slope,
                                      fix16_t elbow_room) {
    return fxc_sub(elbow_room,
                   fxc_div(fxc_slope_margin(fit), fxc_box_reach(fit->view_half, slope->normal)));
}

/* A slope pushes the view along its normal, which can leave the subject off to one side. This
 * slides the view along it, until the subject has half of the elbow room that is left. A subject
 * that the slope hides is left just off the view's corner. */
FXC_MERGED void keep_subject_by_slopes(const fxc_outline_fit *fit, fxc_convex *allowed) {
    fix16_t elbow_room = INT32_MAX;
    for (const fxc_line *line = fit->held; line != fit->held + fit->held_count; line++) {
        if (fxc_is_sloped(line->normal)) {
            const fix16_t whole = fxc_elbow_room(fit, &(fxc_limit2d){*line, INT32_MAX});
            elbow_room = fxc_min(elbow_room, elbow_room_by_slope(fit, line, whole));
        }
    }
    for (const fxc_guide2d *guide = fit->guides; guide != fit->guides + fit->guide_count; guide++) {
        if (fxc_is_sloped(guide->line.normal)) {
            elbow_room =
                fxc_min(elbow_room, elbow_room_by_slope(fit, &guide->line, guide->elbow_room));
        }
    }
    const fix16_t kept =
        fxc_clamp(fxc_min(elbow_room, elbow_room / 2), -FXC_ONE, FXC_ONE - SLOPE_REACH);
    if (elbow_room != INT32_MAX) {
        keep_within_view(fit, allowed, &fit->focus, NULL, FXC_ONE - kept);
    }
}

FXC_HOT void fxc_narrow_to_sight(const fxc_outline_fit *fit, fxc_convex *allowed) {
    if (fit->spread != NULL) {
        keep_within_view(fit, allowed, &fit->subject, fit->spread, MEMBER_REACH);
    }
    keep_subject_by_slopes(fit, allowed);
}

FXC_HOT bool fxc_hides_subject(const fxc_outline_fit *fit, fxc_vec2 center) {
    const bool rescues = fxc_rescues(fit);
    bool hides = false;
    for (size_t side = 0; side < FXC_UPRIGHT_WAYS; side++) {
        const fxc_line line = {fxc_upright_normals[side], fit->subject};
        const fix16_t needed =
            clearance_to_show(fit, &line, fit->spread, rescues ? RESCUE_REACH : FXC_ONE);
        hides |= fxc_clearance(&line, center) < fxc_add(needed, rescues ? RESCUE_NOISE : 0);
    }
    return hides;
}
