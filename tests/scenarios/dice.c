#include "dice.h"

uint8_t dice_byte(dice *roll) {
    if (roll->left == 0) {
        return 0;
    }
    roll->left--;
    if (roll->bytes != NULL) {
        return *roll->bytes++;
    }
    roll->seed = roll->seed * 747796405U + 2891336453U;
    return (uint8_t)(((roll->seed ^ (roll->seed >> 15)) * 0x85EBCA6BU) >> 24);
}

uint32_t dice_below(dice *roll, uint32_t count) {
    return dice_byte(roll) % count;
}

bool dice_one_in(dice *roll, uint32_t count) {
    return dice_below(roll, count) == count - 1;
}

static uint32_t dice_bits(dice *roll) {
    uint32_t bits = 0;
    for (size_t i = 0; i < 4; i++) {
        bits = bits << 8 | dice_byte(roll);
    }
    return bits;
}

static int32_t wild_value(dice *roll, int32_t low, int32_t high) {
    const uint32_t edges[] = {0x80000000U, 0x7FFFFFFFU, 0x80000001U,       0x40000000U,
                              0,           UINT32_MAX,  (uint32_t)low - 1, (uint32_t)high + 1};
    const uint32_t choice = dice_below(roll, COUNT_OF(edges) + 4);
    return (int32_t)(choice < COUNT_OF(edges) ? edges[choice] : dice_bits(roll));
}

int32_t dice_value(dice *roll, int32_t low, int32_t high) {
    const uint32_t manner = dice_byte(roll);
    const uint32_t span = (uint32_t)high - (uint32_t)low;
    if (manner + roll->wildness > UINT8_MAX) {
        return wild_value(roll, low, high);
    }
    if (span <= UINT8_MAX) {
        return low + (int32_t)dice_below(roll, span + 1);
    }
    if (manner % 16 >= 14) {
        return manner % 2 == 0 ? low : high;
    }
    int32_t value = (int32_t)((uint32_t)low + dice_bits(roll) % span);
    value /= manner % 4 == 3 ? 1 << (manner / 16) : 1;
    value -= manner % 8 == 2 && span > UNITS(4) ? value % FXC_ONE : 0;
    return value < low ? low : value;
}

fxc_vec2 dice_vec2(dice *roll, fix16_t reach) {
    const fix16_t x = dice_value(roll, -reach, reach);
    return (fxc_vec2){x, dice_value(roll, -reach, reach)};
}

fxc_vec3 dice_vec3(dice *roll, fix16_t reach) {
    const fxc_vec2 flat = dice_vec2(roll, reach);
    return (fxc_vec3){flat.x, flat.y, dice_value(roll, -reach, reach)};
}

fxc_rect dice_rect(dice *roll) {
    fxc_rect rect;
    rect.left = dice_value(roll, UNITS(-600), UNITS(20));
    rect.top = dice_value(roll, UNITS(-600), UNITS(20));
    rect.right = dice_value(roll, UNITS(21), UNITS(600));
    rect.bottom = dice_value(roll, UNITS(21), UNITS(600));
    return rect;
}

void dice_change(dice *roll, void *object, const field *fields, size_t count, uint32_t changes) {
    for (; changes > 0; changes--) {
        const field *chosen = &fields[dice_below(roll, (uint32_t)count)];
        const int32_t value = dice_value(roll, chosen->low, chosen->high);
        void *place = (uint8_t *)object + chosen->offset;
        if (chosen->size == 0) {
            *(bool *)place = value != 0;
        } else if (chosen->size == 1) {
            *(uint8_t *)place = (uint8_t)value;
        } else if (chosen->size == 2) {
            *(uint16_t *)place = (uint16_t)value;
        } else {
            *(int32_t *)place = value;
        }
    }
}
