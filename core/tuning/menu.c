/* The model of a menu of settings. */
#include "math/scalar.h"
#include "tuning/table.h"

#define MENU_MAX_STEPS 1000
#define MENU_MAX_SKIPS 40
/* The most rows that inherit under one switch. */
#define MENU_MAX_HEIRS 4
#define MENU_THOUSAND 1000
/* The value that an open right or bottom side takes at its first step. */
#define MENU_FAR_SIDE (1024 * FXC_ONE)

static bool menu_next(const fxc_tuning *tuning, fxc_item *item) {
    fxc_item next = *item;
    while (fxc_tuning_next(tuning, &next)) {
        if ((next.setting->flags & FXC_SETTING_NOT_LIVE) == 0) {
            *item = next;
            return true;
        }
    }
    return false;
}

uint32_t fxc_menu_row_count(const fxc_tuning *tuning) {
    uint32_t count = 0;
    for (fxc_item item = {0}; menu_next(tuning, &item);) {
        count++;
    }
    return count;
}

fxc_item fxc_menu_item(const fxc_tuning *tuning, uint32_t row) {
    fxc_item item = {fxc_setting_at(0), 0};
    while (menu_next(tuning, &item) && row > 0) {
        row--;
    }
    return item;
}

static int32_t menu_wrap(int32_t from, int32_t by, int32_t count) {
    return (from + by % count + count) % count;
}

void fxc_menu_move(fxc_menu *menu, const fxc_tuning *tuning, int32_t rows) {
    const int32_t count = fxc_max((int32_t)fxc_menu_row_count(tuning), 1);
    menu->row = (uint16_t)menu_wrap(fxc_min(menu->row, count - 1), rows, count);
}

void fxc_menu_jump(fxc_menu *menu, const fxc_tuning *tuning, bool forward) {
    uint16_t next = 0, own = 0, before = 0, last = 0, row = 0;
    fxc_item above = {0};
    for (fxc_item item = {0}; menu_next(tuning, &item); above = item, row++) {
        if (fxc_items_share_section(above, item)) {
            continue;
        }
        if (row <= menu->row) {
            before = own;
            own = row;
        } else if (next == 0) {
            next = row;
        }
        last = row;
    }
    const uint16_t back = own == 0 ? last : before;
    menu->row = forward ? next : back;
}

static int64_t menu_nearest(int64_t dividend, int64_t divisor) {
    return (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
}

/* Counts in steps, so that 0.1 and one step of 0.01 is the 0.11 that a file would give. */
static int32_t menu_stepped_number(const fxc_setting *setting, int32_t value, int32_t steps) {
    const int64_t step =
        (int64_t)setting->step * (setting->type == FXC_SETTING_WHOLE ? 1 : FXC_ONE);
    const int64_t unit = setting->type == FXC_SETTING_ANGLE ? 360 * MENU_THOUSAND : MENU_THOUSAND;
    const int64_t notch = menu_nearest(value * unit, step);
    const int64_t round = menu_nearest(notch * step, unit);
    if (steps > 0 && round > value) {
        steps--;
    } else if (steps < 0 && round < value) {
        steps++;
    }
    const int64_t moved = menu_nearest((notch + steps) * step, unit);
    if (moved < setting->low) {
        return setting->low;
    }
    return moved > setting->high ? setting->high : (int32_t)moved;
}

static int32_t menu_stepped(const fxc_setting *setting, int32_t value, int32_t steps) {
    if (fxc_setting_has_words(setting)) {
        return menu_wrap(value, steps, setting->high + 1);
    }
    if (fxc_setting_word(setting, value) != NULL) {
        return setting->type == FXC_SETTING_LOW_SIDE ? 0 : MENU_FAR_SIDE;
    }
    return menu_stepped_number(setting, value, fxc_clamp(steps, -MENU_MAX_STEPS, MENU_MAX_STEPS));
}

static fxc_status menu_try(fxc_tuning *tuning, fxc_item item, int32_t value) {
    const int32_t before = fxc_tuning_get(tuning, item);
    fxc_tuning_set(tuning, item, value);
    const fxc_status status = fxc_tuning_check(tuning);
    if (status != FXC_OK) {
        fxc_tuning_set(tuning, item, before);
    }
    return status;
}

/* A switch and the rows that inherit under it, with their values from before it was turned on. */
typedef struct menu_undo {
    const fxc_setting *toggle;
    uint32_t count;
    int32_t values[1 + MENU_MAX_HEIRS];
} menu_undo;

/* Turns on the switch that an item needs. Rows such as `mode_y` first take the value that they
 * inherit, so that the camera behaves as before. */
static void menu_turn_on(fxc_tuning *tuning, const fxc_setting *toggle, menu_undo *undo) {
    undo->toggle = toggle;
    undo->count = 0;
    if (toggle == NULL || fxc_tuning_get(tuning, (fxc_item){toggle, 0}) != 0) {
        return;
    }
    undo->values[undo->count++] = 0;
    fxc_tuning_set(tuning, (fxc_item){toggle, 0}, 1);
    for (const fxc_setting *heir = toggle + 1;
         undo->count <= MENU_MAX_HEIRS && fxc_setting_parent(heir) != NULL; heir++) {
        const int32_t value = fxc_tuning_get(tuning, (fxc_item){fxc_setting_parent(heir), 0});
        undo->values[undo->count++] = fxc_tuning_get(tuning, (fxc_item){heir, 0});
        fxc_tuning_set(tuning, (fxc_item){heir, 0}, value);
    }
}

fxc_status fxc_menu_step(const fxc_menu *menu, fxc_tuning *tuning, int32_t steps) {
    if (steps == 0) {
        return FXC_OK;
    }
    const fxc_item item = fxc_menu_item(tuning, menu->row);
    menu_undo undo;
    menu_turn_on(tuning, fxc_setting_switch(item.setting), &undo);
    const int32_t value = fxc_tuning_get(tuning, item);
    fxc_status status = menu_try(tuning, item, menu_stepped(item.setting, value, steps));

    /* A value that is refused must not hide those beyond it: a hard limit goes from off to the
     * dead zone's width. Words wrap round, so their search stops short of the first one. */
    const int32_t reach =
        fxc_setting_has_words(item.setting) ? item.setting->high - 1 : MENU_MAX_SKIPS;
    for (int32_t skipped = 1; status != FXC_OK && skipped <= reach; skipped++) {
        const int32_t further = fxc_add(steps, steps > 0 ? skipped : -skipped);
        status = menu_try(tuning, item, menu_stepped(item.setting, value, further));
    }
    for (uint32_t i = 0; status != FXC_OK && i < undo.count; i++) {
        fxc_tuning_set(tuning, (fxc_item){undo.toggle + i, 0}, undo.values[i]);
    }
    return status;
}

fxc_status fxc_menu_reset(const fxc_menu *menu, fxc_tuning *tuning, const fxc_tuning *base) {
    const fxc_item item = fxc_menu_item(tuning, menu->row);
    return menu_try(tuning, item, fxc_tuning_base(tuning, base, item));
}
