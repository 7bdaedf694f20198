#include "track_columns.h"

#define AT(member) offsetof(fxc_tick_input, member)
#define FORM(called, member, form, least, most)                                            \
    {                                                                                      \
        .name = #called, .type = FXC_SETTING_##form, .offset = AT(member), .low = (least), \
        .high = (most)                                                                     \
    }
#define RANGE(kinds, name, member, type, low, high) \
    { .form = FORM(name, member, type, low, high), .use = SIM_IN_##kinds }
#define COLUMN(kinds, name, member, type) RANGE(kinds, name, member, type, INT32_MIN, INT32_MAX)
#define RAISES(kinds, name, member, type, low, high, raised, partner_step)                      \
    {                                                                                           \
        .form = FORM(name, member, type, low, high), .use = SIM_IN_##kinds, .flag = AT(raised), \
        .partner = (partner_step)                                                               \
    }
#define SETTER(kinds, name, member, type, raised) \
    RAISES(kinds, name, member, type, INT32_MIN, INT32_MAX, raised, 0)

/* A member is in a row if its place is. Its radius and weight alone do not bring it in, so that
 * they can be columns of constants. */
#define MEMBER(number, index)                                                                   \
    RAISES(2D, member##number##_x, members[index].position.x, NUMBER, INT32_MIN, INT32_MAX,     \
           has_member[index], +1),                                                              \
        RAISES(2D, member##number##_y, members[index].position.y, NUMBER, INT32_MIN, INT32_MAX, \
               has_member[index], -1),                                                          \
        RANGE(2D, member##number##_radius, members[index].radius, NUMBER, 0, INT32_MAX),        \
        RANGE(2D, member##number##_weight, members[index].weight, NUMBER, 0, INT32_MAX)

const sim_column sim_columns[] = {
    COLUMN(BOTH, x, subject.position.x, NUMBER),
    COLUMN(BOTH, y, subject.position.y, NUMBER),
    COLUMN(3D, z, subject.position.z, NUMBER),
    COLUMN(3D, yaw, look.yaw, ANGLE),
    COLUMN(3D, pitch, look.pitch, ANGLE),
    COLUMN(3D, zoom_steps, look.zoom, WHOLE),
    RANGE(BOTH, trauma, trauma, NUMBER, -FXC_ONE, FXC_ONE),
    COLUMN(BOTH, cut, cut, SWITCH),
    COLUMN(BOTH, absent, absent, SWITCH),
    COLUMN(BOTH, airborne, subject.airborne, SWITCH),
    COLUMN(2D, facing_x, facing2d.x, NUMBER),
    COLUMN(2D, facing_y, facing2d.y, NUMBER),
    COLUMN(3D, facing, subject.facing, ANGLE),
    COLUMN(3D, eye_height, subject.eye_height, NUMBER),
    COLUMN(BOTH, offset_x, subject.offset.x, NUMBER),
    COLUMN(BOTH, offset_y, subject.offset.y, NUMBER),
    COLUMN(3D, offset_z, subject.offset.z, NUMBER),
    COLUMN(2D, peek_x, peek.x, NUMBER),
    COLUMN(2D, peek_y, peek.y, NUMBER),
    COLUMN(BOTH, force_x, subject.force.x, NUMBER),
    COLUMN(BOTH, force_y, subject.force.y, NUMBER),
    COLUMN(3D, force_z, subject.force.z, NUMBER),
    COLUMN(BOTH, shift_x, shift.x, NUMBER),
    COLUMN(BOTH, shift_y, shift.y, NUMBER),
    COLUMN(3D, shift_z, shift.z, NUMBER),
    SETTER(2D, set_left, bounds.left, LOW_SIDE, sets_bounds),
    SETTER(2D, set_top, bounds.top, LOW_SIDE, sets_bounds),
    SETTER(2D, set_right, bounds.right, HIGH_SIDE, sets_bounds),
    SETTER(2D, set_bottom, bounds.bottom, HIGH_SIDE, sets_bounds),
    COLUMN(2D, set_zoom, zoom, NUMBER),
    SETTER(2D, set_roll, roll, ANGLE, sets_roll),
    COLUMN(3D, set_fov, fov, ANGLE),
    SETTER(3D, set_distance, distance, NUMBER, sets_distance),
    SETTER(3D, set_first_person, first_person, SWITCH, sets_first_person),
    COLUMN(3D, recenter, recenter, SWITCH),
    COLUMN(3D, glide, glide, SWITCH),
    COLUMN(BOTH, force_strength, force.strength, NUMBER),
    COLUMN(BOTH, force_damper, force.damper, NUMBER),
    COLUMN(BOTH, recoil_time, recoil.time, NUMBER),
    COLUMN(BOTH, recoil_step, recoil.step, NUMBER),
    COLUMN(BOTH, recoil_aim_x, recoil.aim.x, NUMBER),
    COLUMN(BOTH, recoil_aim_y, recoil.aim.y, NUMBER),
    COLUMN(BOTH, recoil_zoom_step, recoil.zoom_step, NUMBER),
    COLUMN(BOTH, impulse_x, impulse.kick.x, NUMBER),
    COLUMN(BOTH, impulse_y, impulse.kick.y, NUMBER),
    COLUMN(BOTH, impulse_z, impulse.kick.z, NUMBER),
    COLUMN(BOTH, impulse_attack, impulse.attack, NUMBER),
    COLUMN(BOTH, impulse_decay, impulse.decay, NUMBER),
    COLUMN(BOTH, blast_strength, blast.strength, NUMBER),
    COLUMN(BOTH, blast_x, blast_place.x, NUMBER),
    COLUMN(BOTH, blast_y, blast_place.y, NUMBER),
    COLUMN(3D, blast_z, blast_place.z, NUMBER),
    COLUMN(BOTH, blast_radius, blast.radius, NUMBER),
    COLUMN(BOTH, blast_attack, blast.attack, NUMBER),
    COLUMN(BOTH, blast_decay, blast.decay, NUMBER),
    COLUMN(3D, facing_pitch, subject.pitch, ANGLE),
    COLUMN(3D, facing_roll, subject.roll, ANGLE),
    COLUMN(3D, looks_back, subject.looks_back, SWITCH),
    COLUMN(3D, locked_on, subject.locked_on, SWITCH),
    COLUMN(3D, lock_x, subject.lock_point.x, NUMBER),
    COLUMN(3D, lock_y, subject.lock_point.y, NUMBER),
    COLUMN(3D, lock_z, subject.lock_point.z, NUMBER),
    RAISES(BOTH, set_region, region, WHOLE, 0, FXC_MAX_REGIONS - 1, sets_region, 0),
    RANGE(BOTH, region_mode, region_mode, WHOLE, FXC_REGION_AUTO, FXC_REGION_ON),
    RANGE(2D, set_width, width, WHOLE, 0, FXC_MAX_VIEW_SIZE),
    RANGE(2D, set_height, height, WHOLE, 0, FXC_MAX_VIEW_SIZE),
    RAISES(2D, member1_radius, members[0].radius, NUMBER, 0, INT32_MAX, has_member[0], 0),
    RAISES(2D, member1_weight, members[0].weight, NUMBER, 0, INT32_MAX, has_member[0], 0),
    MEMBER(2, 1),
    MEMBER(3, 2),
    MEMBER(4, 3),
    MEMBER(5, 4),
    MEMBER(6, 5),
    MEMBER(7, 6),
    MEMBER(8, 7),
};
const uint32_t sim_column_count = sizeof sim_columns / sizeof sim_columns[0];

bool sim_column_applies(const sim_column *column, bool is_3d) {
    return (column->use & (is_3d ? SIM_IN_3D : SIM_IN_2D)) != 0;
}

fxc_tick_input sim_empty_row(bool is_3d) {
    static const fxc_tick_input FLAT = {
        .bounds = {FXC_OPEN_LOW, FXC_OPEN_LOW, FXC_OPEN_HIGH, FXC_OPEN_HIGH},
        .force = FXC_FORCE2D_DEFAULTS,
        .recoil = FXC_RECOIL2D_DEFAULTS,
        .impulse = FXC_IMPULSE2D_DEFAULTS,
        .blast = FXC_BLAST2D_DEFAULTS};
    static const fxc_tick_input DEEP = {.force = FXC_FORCE3D_DEFAULTS,
                                        .recoil = FXC_RECOIL3D_DEFAULTS,
                                        .impulse = FXC_IMPULSE3D_DEFAULTS,
                                        .blast = FXC_BLAST3D_DEFAULTS};
    fxc_tick_input row = is_3d ? DEEP : FLAT;
    row.force.strength = 0;
    row.recoil.time = 0;
    row.impulse.kick = (fxc_vec3){0, 0, 0};
    row.blast.strength = 0;
    for (size_t i = 0; i < FXC_MAX_TICK_MEMBERS; i++) {
        row.members[i].weight = FXC_ONE;
    }
    return row;
}

bool sim_row_has_members(const fxc_tick_input *input) {
    for (size_t i = 0; i < FXC_MAX_TICK_MEMBERS; i++) {
        if (input->has_member[i]) {
            return true;
        }
    }
    return false;
}

int32_t sim_column_get(const sim_column *column, const fxc_tick_input *input) {
    const void *field = (const char *)input + column->form.offset;
    return column->form.type == FXC_SETTING_SWITCH ? *(const bool *)field : *(const int32_t *)field;
}

void sim_column_set(const sim_column *column, fxc_tick_input *input, int32_t value) {
    void *field = (char *)input + column->form.offset;
    if (column->form.type == FXC_SETTING_SWITCH) {
        *(bool *)field = value != 0;
    } else {
        *(int32_t *)field = value;
    }
    if (column->flag != 0) {
        *((bool *)input + column->flag) = true;
    }
}
