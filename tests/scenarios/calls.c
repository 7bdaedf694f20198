/* What the parts of the random calls share, and their scenarios. */
#include "calls.h"

#include "scenarios.h"

#define SEEDED_BYTES 4096
#define GOLDEN_SEEDS 6

void calls_play(record *log, uint32_t part, dice roll) {
#define CALLS_FUNCTION(name) calls_of_##name,
    void (*const parts[])(record *, dice *) = {CALLS_TABLE(CALLS_FUNCTION)};
    static const uint8_t wildness[] = {0, 2, 12, 80};
    roll.wildness = wildness[dice_below(&roll, COUNT_OF(wildness))];
    parts[part](log, &roll);
}

dice calls_seeded(uint32_t seed) {
    return (dice){NULL, SEEDED_BYTES, seed * 0x9E3779B1U, 0};
}

void calls_copy(void *to, const void *from, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
    }
}

bool calls_judge(record *log, fxc_status status, const void *state, const void *before,
                 size_t size) {
    uint32_t changed = 0;
    for (size_t i = 0; i < size && status != FXC_OK; i++) {
        changed |= (uint32_t)(((const uint8_t *)state)[i] ^ ((const uint8_t *)before)[i]);
    }
    record_expect(log, changed == 0, "a refused call to change nothing");
    record_bits(log, status);
    return status == FXC_OK;
}

fxc_blast calls_blast(dice *roll, fix16_t size) {
    fxc_blast blast;
    blast.strength = dice_value(roll, 0, size);
    blast.radius = dice_value(roll, 1, 30 * size);
    blast.attack = dice_value(roll, 0, FXC_ONE / 4);
    blast.decay = dice_value(roll, 0, UNITS(5));
    return blast;
}

static fxc_status add_shake(dice *roll, fxc_shaker *shaker, fix16_t size) {
    const fxc_blast blast = calls_blast(roll, size);
    const fxc_vec3 way = dice_vec3(roll, size);
    const fix16_t share = dice_value(roll, 0, FXC_ONE - 1);
    const fxc_force force = {blast.strength, share};
    const fxc_recoil recoil = {blast.decay, blast.strength, {way.x, way.y}, way.z > 0 ? share : 0};
    const fxc_impulse impulse = {way, blast.attack, blast.decay};
    switch (dice_below(roll, 4)) {
    case 0:
        return fxc_shaker_add_force(shaker, &force);
    case 1:
        return fxc_shaker_add_recoil(shaker, &recoil);
    case 2:
        return fxc_shaker_add_impulse(shaker, &impulse);
    default:
        return fxc_shaker_add_blast(shaker, &blast, way);
    }
}

void calls_shake(record *log, dice *roll, fxc_shaker *shaker, fix16_t size) {
    const uint32_t choice = dice_below(roll, 8);
    bool accepted = false;
    if (choice < 3) {
        fxc_shaker_add_trauma(shaker, dice_value(roll, -FXC_ONE / 4, FXC_ONE));
    } else if (choice == 3) {
        fxc_shaker_stop(shaker);
    } else {
        CALLS_TRY(log, accepted, *shaker, add_shake(roll, shaker, size));
    }
    record_value(log, accepted);
}

static bool has_dot(fxc_vec3 a, fxc_vec3 b, int64_t expected) {
    const int64_t dot = (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z;
    const int64_t error = dot / FXC_ONE - expected;
    return error <= FXC_ONE / 1000 && -error <= FXC_ONE / 1000;
}

void calls_view3d(record *log, const fxc_view3d *view) {
    const fxc_vec3 axes[] = {view->basis.right, view->basis.up, view->basis.forward};
    record_view3d(log, view);
    for (size_t i = 0; i < 3; i++) {
        record_expect(log,
                      has_dot(axes[i], axes[i], FXC_ONE) && has_dot(axes[i], axes[(i + 1) % 3], 0),
                      "an orthonormal basis");
    }
}

static void play_calls(record *log, uint32_t part) {
    for (uint32_t seed = 0; seed < GOLDEN_SEEDS; seed++) {
        calls_play(log, part, calls_seeded(seed));
    }
}

#define CALLS_SCENARIO(name) {"random_" #name, play_calls, CALLS_##name},
const scenario scenarios_of_calls[] = {CALLS_TABLE(CALLS_SCENARIO){NULL, NULL, 0}};
