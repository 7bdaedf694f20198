/* Parts stand in tiers, and side by side within a tier. Limbs swing by slanting, so they keep to
 * their own slots, and painting the slots from far to near is exact. */
#include "figure.h"

enum { SHIRT, SLEEVES, TROUSERS, SKIN, HAIR, EYES, MATERIALS };

static const uint8_t CLOTHES[WALKER_COUNT][MATERIALS] = {
    {GFX_COLOUR(GFX_RED, 8), GFX_COLOUR(GFX_RED, 10), GFX_COLOUR(GFX_BLUE, 5),
     GFX_COLOUR(GFX_ORANGE, 12), GFX_COLOUR(GFX_BROWN, 4), GFX_COLOUR(GFX_NIGHT, 3)},
    {GFX_COLOUR(GFX_TEAL, 7), GFX_COLOUR(GFX_TEAL, 9), GFX_COLOUR(GFX_VIOLET, 5),
     GFX_COLOUR(GFX_BROWN, 10), GFX_COLOUR(GFX_YELLOW, 9), GFX_COLOUR(GFX_NIGHT, 3)},
};

enum { LEGS, TRUNK, HEAD, CROWN, TIERS };

static const fix16_t TIER_HEIGHTS[TIERS + 1] = {0, YARD_CM(76), YARD_CM(144), YARD_CM(172),
                                                YARD_CM(184)};

/* As it stands facing north. A part with no depth is painted on the front of the one before. */
typedef struct figure_part {
    yard_box box;
    uint8_t tier, material;
    /* How far its lower end swings. */
    fix16_t swing;
} figure_part;

/* clang-format off */
#define PART(left, right, bottom, top, front, back, tier, material, swing) \
    {{{{YARD_CM(left), YARD_CM(bottom), YARD_CM(front)}},                  \
      {{YARD_CM(right), YARD_CM(top), YARD_CM(back)}}}, tier, material, YARD_CM(swing)}

static const figure_part PARTS[FIGURE_PARTS] = {
    /*  left right bottom top front back */
    PART(-16,  -1,    0,  76,  -7,   7, LEGS,  TROUSERS,  22),
    PART(  1,  16,    0,  76,  -7,   7, LEGS,  TROUSERS, -22),
    PART(-17,  17,   76, 144, -11,  11, TRUNK, SHIRT,      0),
    PART(-27, -17,   84, 141,  -5,   5, TRUNK, SLEEVES,  -15),
    PART( 17,  27,   84, 141,  -5,   5, TRUNK, SLEEVES,   15),
    PART(-14,  14,  144, 172, -14,  14, HEAD,  SKIN,       0),
    PART( -9,  -4,  157, 165, -14, -14, HEAD,  EYES,       0),
    PART(  4,   9,  157, 165, -14, -14, HEAD,  EYES,       0),
    PART(-16,  16,  172, 184, -17,  16, CROWN, HAIR,       0),
};
/* clang-format on */

/* What all parts share: the walker's right in the world, the eye in its frame, and the light. */
typedef struct figure_stance {
    fix16_t right_x, right_z, swing;
    yard_point feet, eye;
    int32_t light[YARD_FACES];
} figure_stance;

static yard_point turned(const figure_stance *stance, fix16_t x, fix16_t y, fix16_t z) {
    return (yard_point){{fxc_mul(x, stance->right_x) - fxc_mul(z, stance->right_z), y,
                         fxc_mul(x, stance->right_z) + fxc_mul(z, stance->right_x)}};
}

/* Shades to add to a wall that faces this way, with the sun in the south-west. */
static int32_t light_on(fix16_t x, fix16_t z) {
    return fxc_to_int(z + z / 2 - x / 2 + FXC_ONE / 2);
}

static figure_stance take_stance(const walker_state *walker, const yard_point *eye) {
    const fix16_t x = fxc_cos(walker->facing);
    const fix16_t z = -fxc_sin(walker->facing);
    const fxc_vec3 feet = walker->position.vec;
    const fix16_t east = eye->vec.x - feet.x;
    const fix16_t south = eye->vec.z - feet.z;
    const fix16_t pace = fxc_length2(walker->velocity.vec.x, walker->velocity.vec.z);
    const fix16_t effort = pace < WALKER_SPEED ? fxc_div(pace, WALKER_SPEED) : FXC_ONE;
    return (figure_stance){
        .right_x = x,
        .right_z = z,
        .swing = walker->airborne ? FXC_ONE : fxc_mul(fxc_sin(walker->stride), effort),
        .feet = walker->position,
        .eye = {{fxc_mul(east, x) + fxc_mul(south, z), eye->vec.y - feet.y,
                 fxc_mul(south, x) - fxc_mul(east, z)}},
        .light = {light_on(-x, -z), light_on(x, z), -3, 3, light_on(z, -x), light_on(-z, x)}};
}

static void pose_part(paint_solid *solid, const figure_part *part, const figure_stance *stance,
                      const uint8_t *clothes) {
    const fxc_vec3 low = part->box.low.vec;
    const fxc_vec3 high = part->box.high.vec;
    const fix16_t swing = fxc_mul(part->swing, stance->swing);
    solid->origin = turned(stance, low.x, low.y, low.z + swing);
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        solid->origin.at[axis] += stance->feet.at[axis];
    }
    solid->edges[YARD_X] = turned(stance, high.x - low.x, 0, 0);
    solid->edges[YARD_Y] = turned(stance, 0, high.y - low.y, -swing);
    solid->edges[YARD_Z] = turned(stance, 0, 0, high.z - low.z);
    paint_find_bounds(solid);

    /* Slanting the eye back leaves an upright box to test it against. */
    yard_point eye = stance->eye;
    if (swing != 0) {
        eye.vec.z -= fxc_mul(high.y - eye.vec.y, fxc_div(swing, high.y - low.y));
    }
    const uint32_t shown = low.z == high.z ? 1U << YARD_NORTH : ~0U;
    solid->faces = (uint8_t)(yard_faces_towards(&part->box, &eye) & shown);
    for (uint32_t face = 0; face < YARD_FACES; face++) {
        const bool is_nape = part->material == SKIN && face == YARD_SOUTH;
        solid->colours[face] =
            (uint8_t)(clothes[is_nape ? HAIR : part->material] + stance->light[face]);
    }
}

static fix16_t gap(fix16_t place, fix16_t low, fix16_t high) {
    if (place < low) {
        return low - place;
    }
    return place > high ? place - high : 0;
}

void figure_strike_pose(figure_pose *pose, const walker_state *walker, uint32_t who,
                        const yard_point *eye) {
    const figure_stance stance = take_stance(walker, eye);
    struct {
        fix16_t above, across;
        const figure_part *part;
    } slots[FIGURE_PARTS], slot = {0, 0, NULL};
    for (uint32_t i = 0; i < FIGURE_PARTS; i++) {
        const figure_part *part = slot.part = &PARTS[i];
        if (part->box.low.vec.z != part->box.high.vec.z) {
            slot.above =
                gap(stance.eye.vec.y, TIER_HEIGHTS[part->tier], TIER_HEIGHTS[part->tier + 1]);
            slot.across = gap(stance.eye.vec.x, part->box.low.vec.x, part->box.high.vec.x);
        }
        uint32_t to = i;
        for (; to > 0 && (slots[to - 1].above == slot.above ? slots[to - 1].across < slot.across
                                                            : slots[to - 1].above < slot.above);
             to--) {
            slots[to] = slots[to - 1];
        }
        slots[to] = slot;
    }
    for (uint32_t i = 0; i < FIGURE_PARTS; i++) {
        pose_part(&pose->parts[i], slots[i].part, &stance, CLOTHES[who]);
    }
}

uint8_t figure_colour(uint32_t who) {
    return CLOTHES[who][SLEEVES];
}
