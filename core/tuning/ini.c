/* Writes a tuning as INI, a line at a time. */
#include "tuning/table.h"

#define INI_LINE_SIZE 96
#define INI_QUOTE(text) #text
#define INI_VERSION_LINE(version) "version = " INI_QUOTE(version)

static bool ini_keys_changed(const fxc_tuning *tuning, const fxc_tuning *base) {
    uint16_t count = 0;
    if (base != NULL && base->config.kind == tuning->config.kind) {
        count = base->key_count;
    } else {
        (void)fxc_kind_keys(tuning->config.kind, &count);
    }
    bool changed = count != tuning->key_count;
    for (fxc_item item = {0}; !changed && fxc_tuning_next(tuning, &item);) {
        changed = fxc_setting_is_of_key(item.setting) && fxc_tuning_changed(tuning, base, item);
    }
    return changed;
}

/* Whether a reader needs this line to arrive at the same tuning. */
static bool ini_is_needed(const fxc_tuning *tuning, const fxc_tuning *base, fxc_item item,
                          bool keys_changed) {
    const fxc_setting *setting = item.setting;
    const int32_t value = fxc_tuning_get(tuning, item);
    if (fxc_setting_is_of_key(setting)) {
        /* A file's keys replace all others, and start from zeros. The first row is the time. */
        return keys_changed && (value != 0 || setting->offset == 0);
    }
    if (setting == fxc_setting_at(0)) {
        return value != (base != NULL ? base->config.kind : FXC_KIND_2D);
    }
    bool needed = fxc_tuning_changed(tuning, base, item);
    if (setting->type == FXC_SETTING_SWITCH && value == 0) {
        for (const fxc_setting *row = setting + 1; fxc_setting_switch(row) == setting; row++) {
            needed = needed || fxc_tuning_changed(tuning, base, (fxc_item){row, 0});
        }
    }
    return needed || (fxc_setting_parent(setting) != NULL &&
                      fxc_tuning_get(tuning, (fxc_item){fxc_setting_switch(setting), 0}) != 0);
}

static const char *ini_heading(fxc_item item, char *line) {
    char section[FXC_TEXT_SIZE];
    char *end = fxc_append_text(fxc_append_text(line, "["), fxc_item_section(item, section));
    fxc_append_text(end, "]");
    return line;
}

static const char *ini_help(const fxc_setting *setting, char *line) {
    char *end = fxc_append_text(fxc_append_text(line, "; "), setting->help);
    if (setting->unit[0] != '\0') {
        fxc_append_text(fxc_append_text(fxc_append_text(end, " ("), setting->unit), ")");
    }
    return line;
}

static const char *ini_assignment(const fxc_tuning *tuning, fxc_item item, char *line) {
    char *end = fxc_append_text(fxc_append_text(line, item.setting->name), " = ");
    fxc_setting_text(item.setting, fxc_tuning_get(tuning, item), end);
    return line;
}

void fxc_tuning_write(const fxc_tuning *tuning, const fxc_tuning *base, uint32_t flags,
                      fxc_line_sink sink, void *context) {
    const bool bare = (flags & FXC_WRITE_BARE) != 0;
    const bool all = (flags & FXC_WRITE_CHANGED) == 0;
    const bool keys_changed = ini_keys_changed(tuning, base);
    char line[INI_LINE_SIZE];
    fxc_item written = {0};
    if (!bare) {
        written.setting = fxc_setting_at(0);
        sink(context, ini_heading(written, line));
        sink(context, INI_VERSION_LINE(FXC_TUNING_VERSION));
    }
    for (fxc_item item = {0}; fxc_tuning_next(tuning, &item);) {
        if (!all && !ini_is_needed(tuning, base, item, keys_changed)) {
            continue;
        }
        if (!fxc_items_share_section(written, item)) {
            if (!bare) {
                sink(context, "");
            }
            sink(context, ini_heading(item, line));
        }
        if ((flags & FXC_WRITE_HELP) != 0 && item.key == 0) {
            sink(context, ini_help(item.setting, line));
        }
        sink(context, ini_assignment(tuning, item, line));
        written = item;
    }
}
