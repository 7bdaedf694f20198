#include "track_writer.h"

#include "track_columns.h"

#include <inttypes.h>

void sim_track_write_header(FILE *stream, bool is_3d) {
    for (uint32_t index = 0; index < sim_column_count; index++) {
        if (sim_column_applies(&sim_columns[index], is_3d)) {
            fprintf(stream, "%s,", sim_columns[index].form.name);
        }
    }
    fputs(SIM_RATE_COLUMN ",hash\n", stream);
}

/* The same input to a camera, with nothing left over from idle shakes or absent members. */
static fxc_tick_input tidied(const fxc_tick_input *input, const fxc_tick_input *empty) {
    fxc_tick_input row = *input;
    const fxc_vec3 kick = row.impulse.kick;
    row.force = row.force.strength != 0 ? row.force : empty->force;
    row.recoil = row.recoil.time != 0 ? row.recoil : empty->recoil;
    row.impulse = (kick.x | kick.y | kick.z) != 0 ? row.impulse : empty->impulse;
    row.blast = row.blast.strength != 0 ? row.blast : empty->blast;
    for (size_t i = 0; i < FXC_MAX_TICK_MEMBERS; i++) {
        row.members[i] = row.has_member[i] ? row.members[i] : empty->members[i];
    }
    row.trauma = fix16_clamp(row.trauma, -FXC_ONE, FXC_ONE);
    return row;
}

void sim_track_write_row(FILE *stream, bool is_3d, const fxc_tick_input *input,
                         const uint32_t *hash, uint32_t rate) {
    const fxc_tick_input empty = sim_empty_row(is_3d);
    const fxc_tick_input row = tidied(input, &empty);
    for (uint32_t index = 0; index < sim_column_count; index++) {
        const sim_column *column = &sim_columns[index];
        if (!sim_column_applies(column, is_3d)) {
            continue;
        }
        const int32_t value = sim_column_get(column, &row);
        const bool is_position = index < 3;
        const bool said = column->flag != 0
                              ? *((const bool *)&row + column->flag)
                              : is_position || value != sim_column_get(column, &empty);
        char text[FXC_TEXT_SIZE];
        if (said && column->form.type == FXC_SETTING_SWITCH) {
            fputc('0' + value, stream);
        } else if (said) {
            fputs(fxc_setting_text(&column->form, value, text), stream);
        }
        fputc(',', stream);
    }
    if (rate != 0) {
        fprintf(stream, "%" PRIu32, rate);
    }
    fputc(',', stream);
    if (hash) {
        fprintf(stream, "%08" PRIx32, *hash);
    }
    fputc('\n', stream);
}
