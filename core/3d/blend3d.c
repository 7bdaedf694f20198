/* Blends between 3D shots: of two, and of all the layers that a director calls for.
 *
 * An eye that goes straight while its facing turns evenly can lose the subject. So a blend mixes
 * where each shot has the subject in its own view, and puts the eye wherever that needs it. The eye
 * then circles the subject, which stays between its two screen positions. */
#include "fixcam/director3d.h"

#include "3d/lens3d.h"
#include "3d/shot3d.h"
#include "director/mixer.h"
#include "fixcam/ease.h"
#include "math/rotation.h"
#include "math/scalar.h"
#include "math/vec3.h"
#include "setup/setup.h"

/* A shot does not know its view's shape, so allow for one this many times as wide as it is high. */
#define BLEND3D_WIDEST_VIEW 2
/* A point counts as shown up to this many half-views from the middle, and fades out by twice as
 * many. */
#define BLEND3D_SHOWN_WITHIN (5 * FXC_ONE / 4)
/* An eye that is within so many of its radii of a subject looks out of it. */
#define BLEND3D_INSIDE_RADII 3
/* Two eyes that are within the subject's depth divided by this are more a pan than a move. */
#define BLEND3D_PAN_RATIO 8

/* One of the two shots of a blend. */
typedef struct blend3d_end {
    const fxc_shot3d *shot;
    fxc_basis basis;
    fix16_t tangent;
    fxc_vec3 subject; /* in its view space */
} blend3d_end;

/* A shot with no subject of its own, such as a path's, takes the other's. */
static inline const fxc_shot3d *subject_owner(const fxc_shot3d *shot, const fxc_shot3d *other) {
    return other->follows && !shot->follows ? other : shot;
}

FXC_HOT static void study_end(blend3d_end *end, const fxc_shot3d *shot, const fxc_shot3d *other) {
    end->shot = shot;
    end->tangent = fxc_fov_tangent(shot->fov);
    fxc_basis_set(&end->basis, &shot->angles);
    fxc_basis_resolve(&end->subject, &end->basis, &subject_owner(shot, other)->pivot, &shot->eye);
}

static inline fix16_t inside_reach(const blend3d_end *end) {
    return fxc_max(fxc_mul(end->shot->radius, FXC_INT(BLEND3D_INSIDE_RADII)), 1);
}

/* 1 if this end shows the other's subject or looks out of it, falling to 0 as that lies further
 * outside its view. */
FXC_HOT static fix16_t shows_subject_of(const blend3d_end *end, const fxc_shot3d *other) {
    if (subject_owner(other, end->shot) != other) {
        return 0;
    }
    fxc_vec3 point;
    fxc_basis_resolve(&point, &end->basis, &other->pivot, &end->shot->eye);
    if (end->shot->follows && !fxc_vec3_is_longer(&point, inside_reach(end))) {
        return FXC_ONE;
    }
    if (point.z <= 0) {
        return 0;
    }
    const fix16_t across = fxc_size_of(point.x) / BLEND3D_WIDEST_VIEW;
    const fix16_t aside = fxc_max(across, fxc_size_of(point.y));
    const fix16_t edge = fxc_mul(end->tangent, BLEND3D_SHOWN_WITHIN);
    return fxc_clamp(2 * FXC_ONE - fxc_div(fxc_div(aside, point.z), edge), 0, FXC_ONE);
}

FXC_HOT static void start_route(fxc_blend3d_route *route, const blend3d_end *from,
                                const blend3d_end *to) {
    const fxc_angles *start = &from->shot->angles;
    const fxc_angles *end = &to->shot->angles;
    const fix16_t flip = fxc_angles_are_nearer_flipped(end, start) ? FXC_HALF_TURN : 0;
    route->rolls[0] = (int16_t)fxc_wrap_angle(start->roll);
    route->rolls[1] = (int16_t)fxc_angle_between(flip, end->roll);
    /* From straight down to straight up is half a turn either way. Go by the horizon. */
    route->pitch_gap = fxc_sub(end->pitch, start->pitch) == FXC_HALF_TURN ? FXC_HALF_TURN : 0;
    route->yaw_gap = route->roll_gap = 0;
    route->circling = fxc_max(shows_subject_of(from, to->shot), shows_subject_of(to, from->shot));
    route->started = true;
}

/* How far the eye circles in this tick. One that only pans or zooms must stay where it is. */
FXC_HOT static fix16_t circling_share(const fxc_blend3d_route *route, const blend3d_end *from,
                                      const blend3d_end *to) {
    const fix16_t travel = fxc_vec3_distance(&from->shot->eye, &to->shot->eye);
    const fix16_t depth = fxc_max(fxc_max(from->subject.z, to->subject.z), 0);
    const fix16_t moves = fxc_div(travel, depth / BLEND3D_PAN_RATIO);
    /* Cameras that have gone round each other can meet, with a whole turn still between them. */
    const uint32_t yaw = fxc_magnitude(route->yaw_gap);
    const uint32_t pitch = fxc_magnitude(route->pitch_gap);
    const uint32_t turn = yaw > pitch ? yaw : pitch;
    const fix16_t winds = turn >= FXC_HALF_TURN ? FXC_ONE : 4 * ((fix16_t)turn - FXC_QUARTER_TURN);
    return fxc_scale(route->circling, fxc_min(fxc_max(moves, winds), FXC_ONE));
}

/* Whether an end's eye is at the head, with the subject to one side and so perhaps out of view. */
static inline bool is_beside_head(const blend3d_end *end) {
    return end->shot->follows && end->shot->depth < inside_reach(end) && end->subject.x != 0;
}

/* The share of that offset which it keeps, as the blend takes the subject out to a `depth`. */
FXC_HOT static fix16_t share_kept_aside(const blend3d_end *end, fix16_t depth) {
    if (!is_beside_head(end)) {
        return FXC_ONE;
    }
    const fix16_t reach = inside_reach(end);
    const fix16_t own = end->shot->depth;
    const fix16_t inside = fxc_ease(FXC_EASE_OUT, FXC_ONE - fxc_div(own, reach));
    const fix16_t away = fxc_ease(FXC_EASE_IN_OUT, fxc_div(fxc_sub(depth, own), reach));
    return FXC_ONE - fxc_scale(inside, away);
}

/* Where an end has the subject, drawn in far enough to be in view through a narrower lens, and at
 * the blend's `depth`. */
FXC_HOT static fxc_vec3 subject_through(const blend3d_end *end, fix16_t tangent, fix16_t depth) {
    const fix16_t shrink = tangent < end->tangent ? fxc_div(tangent, end->tangent) : FXC_ONE;
    const fix16_t x = fxc_scale(end->subject.x, share_kept_aside(end, depth));
    return (fxc_vec3){fxc_scale(x, shrink), fxc_scale(end->subject.y, shrink), end->subject.z};
}

/* Moves the eye of `mixed`, which has gone straight, by `circling` of the way to the circle. */
FXC_APART void circle_subject(fxc_shot3d *mixed, const blend3d_end *from, const blend3d_end *to,
                              fix16_t share, fix16_t circling) {
    const fix16_t tangent = fxc_fov_tangent(mixed->fov);
    const fxc_vec3 goal = subject_through(to, tangent, mixed->depth);
    fxc_vec3 subject = subject_through(from, tangent, mixed->depth);
    fxc_vec3_lerp(&subject, &goal, share);

    fxc_basis basis;
    fxc_vec3 eye = {0, 0, 0};
    fxc_basis_set(&basis, &mixed->angles);
    fxc_basis_advance(&eye, &basis, &subject);
    fxc_vec3_sub(&eye, &mixed->pivot, &eye);
    fxc_vec3_lerp(&mixed->eye, &eye, circling);
}

/* Of the two sets of angles for a shot's facing, takes the one whose roll is nearer the last tick's
 * `roll`. Returns the pad's turn from that set. */
FXC_HOT static fix16_t steady_angles(fxc_angles *angles, const fxc_shot3d *shot, int16_t *roll) {
    const bool flips =
        fxc_magnitude(fxc_angle_between(*roll, shot->angles.roll)) > FXC_QUARTER_TURN;
    *angles = shot->angles;
    if (flips) {
        fxc_angles_flip(angles);
    }
    *roll = (int16_t)fxc_wrap_angle(angles->roll);
    return fxc_angle_between(flips ? FXC_HALF_TURN : 0, shot->pad_turn);
}

FXC_HOT static void mix_facing(fxc_shot3d *mixed, const fxc_shot3d *from, const fxc_shot3d *to,
                               fix16_t share, fxc_blend3d_route *route) {
    fxc_angles start;
    fxc_angles end;
    const fix16_t pad_start = steady_angles(&start, from, &route->rolls[0]);
    const fix16_t pad_end = steady_angles(&end, to, &route->rolls[1]);
    fix16_t pad_gap = 0;
    mixed->pad_turn = fxc_turn_across_gap(pad_start, pad_end, share, &pad_gap);
    mixed->angles.yaw = fxc_turn_across_gap(start.yaw, end.yaw, share, &route->yaw_gap);
    mixed->angles.pitch = fxc_turn_across_gap(start.pitch, end.pitch, share, &route->pitch_gap);
    mixed->angles.pan = fxc_lerp(start.pan, end.pan, share);
    mixed->angles.roll = fxc_turn_across_gap(start.roll, end.roll, share, &route->roll_gap);
}

/* Mixes all but the facing and the depth, with the eye on a straight line. */
FXC_HOT static void mix_straight(fxc_shot3d *shot, const fxc_shot3d *from, const fxc_shot3d *to,
                                 fix16_t share) {
    shot->pivot = subject_owner(from, to)->pivot;
    shot->shoulder = subject_owner(from, to)->shoulder;
    fxc_vec3_lerp(&shot->pivot, &subject_owner(to, from)->pivot, share);
    fxc_vec3_lerp(&shot->shoulder, &subject_owner(to, from)->shoulder, share);
    shot->eye = from->eye;
    fxc_vec3_lerp(&shot->eye, &to->eye, share);
    shot->fov = fxc_lerp(from->fov, to->fov, share);
    shot->radius = fxc_lerp(from->radius, to->radius, share);
    shot->solidity = fxc_lerp(from->solidity, to->solidity, share);
    shot->pad_reach = fxc_lerp(from->pad_reach, to->pad_reach, share);
    shot->swept = share == FXC_ONE ? to->swept : share == 0 && from->swept;
    shot->steered = share < FXC_ONE / 2 ? from->steered : to->steered;
    shot->cut = from->cut || to->cut;
    shot->follows = from->follows || to->follows;
    shot->blending = true;
    shot->out_of_sight = from->out_of_sight || to->out_of_sight;
}

/* Blends by a share from 0 to 1. `route` lasts as long as the blend. */
FXC_APART void mix_shots3d(fxc_shot3d *mixed, const fxc_shot3d *from, const fxc_shot3d *to,
                           fix16_t share, fxc_blend3d_route *route) {
    blend3d_end start;
    blend3d_end end;
    study_end(&start, from, to);
    study_end(&end, to, from);
    if (!route->started) {
        start_route(route, &start, &end);
    }
    mix_straight(mixed, from, to, share);
    mix_facing(mixed, from, to, share, route);
    mixed->depth =
        fxc_lerp(fxc_shot3d_depth(from, &start.basis), fxc_shot3d_depth(to, &end.basis), share);
    const bool turns = !fxc_angles_equal(&from->angles, &to->angles) || from->fov != to->fov ||
                       (route->yaw_gap | route->pitch_gap) != 0;
    if ((turns || is_beside_head(&start) || is_beside_head(&end)) && route->circling != 0 &&
        fxc_in_range(share, 1, FXC_ONE - 1)) {
        circle_subject(mixed, &start, &end, share, circling_share(route, &start, &end));
    }
}

FXC_HOT fxc_shot3d fxc_shot3d_blend(const fxc_shot3d *from, const fxc_shot3d *to, fix16_t share) {
    if (!fxc_in_range(share, 1, FXC_ONE - 1)) {
        return share > 0 ? *to : *from;
    }
    fxc_shot3d mixed;
    fxc_blend3d_route route;
    route.started = false;
    mix_shots3d(&mixed, from, to, share, &route);
    return mixed;
}

void fxc_mixer3d_init(fxc_mixer3d *mixer) {
    fxc_clear(mixer, sizeof *mixer);
    mixer->last.fov = FXC_DEGREES(60);
    mixer->last.pad_reach = FXC_ONE;
}

/* Each route stays with its layer through a merge, and a layer that is yet to come has none. */
FXC_HOT static void carry_routes(fxc_mixer3d *mixer, const fxc_mix *mix) {
    const uint32_t merged = mix->freeze_merged ? mix->freeze_layer : 0;
    for (uint32_t i = 1; i < FXC_MAX_LAYERS; i++) {
        if (i + merged >= mix->layer_count) {
            mixer->routes[i].started = false;
        } else if (merged != 0) {
            mixer->routes[i] = mixer->routes[i + merged];
        }
    }
}

FXC_HOT fxc_shot3d fxc_mixer3d_blend(fxc_mixer3d *mixer, const fxc_mix *mix,
                                     const fxc_shot3d *shots) {
    fxc_shot3d *mixed = &mixer->last;
    bool cut = mix->cut;
    /* Walls may move into a shot that is held or frozen, so the screen must sweep those. */
    mixed->swept = false;
    for (uint32_t i = 0; i < mix->layer_count; i++) {
        const uint8_t camera = mix->layers[i];
        const fxc_shot3d *shot = camera == FXC_FROZEN_CAMERA ? &mixer->frozen : &shots[camera];
        if (i == 0) {
            *mixed = *shot;
        } else {
            const fxc_shot3d so_far = *mixed;
            mix_shots3d(mixed, &so_far, shot, mix->shares[i], &mixer->routes[i]);
        }
        cut = cut || (shot->cut && fxc_mix_shows_cut(mix, camera));
        if (i == mix->freeze_layer) {
            mixer->frozen = *(mix->freeze_merged ? mixed : shot);
            mixer->frozen.swept = false;
        }
    }
    carry_routes(mixer, mix);
    mixed->cut = cut;
    return *mixed;
}

const fxc_shot3d *fxc_mixer3d_shot(const fxc_mixer3d *mixer) {
    return &mixer->last;
}

void fxc_mixer3d_shift(fxc_mixer3d *mixer, fxc_vec3 delta) {
    fxc_shot3d_shift(&mixer->frozen, delta);
    fxc_shot3d_shift(&mixer->last, delta);
}
