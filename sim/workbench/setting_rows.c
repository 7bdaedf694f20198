#include "setting_rows.h"

#include "idle_settings.h"
#include "look.h"
#include "sim/files/names.h"
#include "sim/files/values.h"
#include "units.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define LABEL_WIDTH 150.0F
#define FIELD_WIDTH 66.0F
#define RESET_WIDTH 22.0F
#define GAP 6.0F
#define MOST_WORDS 32
#define ID_SIZE 80

/* A slider reaches this many of a menu's steps from 0, or twice as far until its value is within.
 */
#define SLIDER_STEPS 50

typedef struct row {
    wb_rows *rows;
    fxc_tuning *tuning;
    fxc_item item;
    /* Such as "follow.half_life". */
    char name[ID_SIZE];
    int32_t value;
    /* What is left for its controls. */
    float width;
} row;

static bool is_same_item(fxc_item a, fxc_item b) {
    return a.setting == b.setting && a.key == b.key;
}

static bool is_named(const fxc_setting *setting, const char *section, const char *name) {
    return strcmp(setting->section, section) == 0 && strcmp(setting->name, name) == 0;
}

static const char *control_name(const row *line, const char *shown, const char *part) {
    static char name[2 * ID_SIZE];
    snprintf(name, sizeof name, "%s##%s%s", shown, line->name, part);
    return name;
}

static void note_interest(const row *line) {
    if (gui_is_active() || (gui_is_hovered() && !gui_is_in_use())) {
        line->rows->helped = line->item;
    }
}

/* A menu's step as it is stored. Lengths go by whole pixels, which is finer than a menu's. */
static double notch_of(const fxc_setting *setting) {
    const double step = setting->step / 1000.0;
    if (setting->type == FXC_SETTING_ANGLE) {
        return fmin(step, 1) * FXC_ONE / 360;
    }
    return setting->type == FXC_SETTING_WHOLE ? 1 : fmin(step, 1) * FXC_ONE;
}

static void find_slider_ends(const fxc_setting *setting, int32_t value, int32_t notches[2]) {
    const double notch = notch_of(setting);
    double reach = SLIDER_STEPS * notch * fmax(setting->step / 1000.0, 1);
    while (reach <= fabs((double)value)) {
        reach *= 2;
    }
    notches[0] = (int32_t)round(fmax(setting->low, -reach) / notch);
    notches[1] = (int32_t)round(fmin(setting->high, reach) / notch);
}

static bool slide(row *line) {
    const fxc_setting *setting = line->item.setting;
    wb_rows *rows = line->rows;
    const bool is_open = fxc_setting_word(setting, line->value) != NULL;
    const int32_t value = is_open ? 0 : line->value;
    int32_t ends[2] = {rows->drag_notches[0], rows->drag_notches[1]};
    if (!is_same_item(rows->dragged, line->item)) {
        find_slider_ends(setting, value, ends);
    }
    int32_t notches = (int32_t)round(value / notch_of(setting));
    const bool moved =
        gui_slider(control_name(line, "", ".slider"), line->width - FIELD_WIDTH - GAP, &notches,
                   ends[0], ends[1], setting->unit);
    note_interest(line);
    if (gui_is_active()) {
        rows->dragged = line->item;
        memcpy(rows->drag_notches, ends, sizeof ends);
    }
    if (moved) {
        line->value =
            (int32_t)wb_clamp(round(notches * notch_of(setting)), setting->low, setting->high);
    }
    gui_same_line(0);
    return moved;
}

/* A typed value is read just as a file's is. */
static bool read_typed(row *line, char *text) {
    sim_problem problem = {0};
    int32_t value = 0;
    if (!sim_read_value(line->item.setting, sim_trim(text), &(sim_marks){.point = true}, 0, &value,
                        &problem)) {
        return sim_fail(&line->rows->refusal, 0, "%s", problem.text);
    }
    line->value = value;
    return true;
}

static bool type(row *line, float width) {
    wb_rows *rows = line->rows;
    const bool is_typed_in = is_same_item(rows->typed_in, line->item);
    char shown[sizeof rows->typed];
    char *text =
        is_typed_in ? rows->typed : fxc_setting_text(line->item.setting, line->value, shown);
    const bool ended = gui_text_field(control_name(line, "", ""), width, "", text, sizeof shown);
    note_interest(line);
    if (gui_is_active() && !rows->typed_in.setting) {
        rows->typed_in = line->item;
        snprintf(rows->typed, sizeof rows->typed, "%s", shown);
    } else if (is_typed_in && !gui_is_active()) {
        rows->typed_in = (fxc_item){0};
    }
    return ended && read_typed(line, text);
}

static bool choose(row *line) {
    const fxc_setting *setting = line->item.setting;
    const char *words[MOST_WORDS];
    /* A level is flat or it is not, so of the kinds only the 3D ones are a choice. */
    const int32_t first = is_named(setting, "camera", "kind") ? FXC_KIND_2D + 1 : 0;
    int32_t count = 0, chosen = line->value - first;
    for (; first + count <= setting->high && count < MOST_WORDS; count++) {
        words[count] = fxc_setting_word(setting, first + count);
    }
    const bool changed = gui_choice(control_name(line, "", ""), line->width, &chosen, words, count);
    note_interest(line);
    line->value = first + chosen;
    return changed;
}

static bool show_controls(row *line) {
    const uint8_t form = line->item.setting->type;
    if (form == FXC_SETTING_SWITCH) {
        bool on = line->value != 0;
        const bool changed = gui_switch(control_name(line, "", ""), &on);
        note_interest(line);
        line->value = on;
        return changed;
    }
    if (form == FXC_SETTING_CHOICE) {
        return choose(line);
    }
    /* A size or a rate is typed, since a drag would start the game afresh at each notch. */
    if (line->item.setting->flags == FXC_SETTING_NOT_LIVE) {
        return type(line, line->width);
    }
    const bool moved = slide(line);
    return type(line, FIELD_WIDTH) || moved;
}

/* Another kind brings its own preset. What describes the game and its display stays. */
static void change_kind(fxc_tuning *tuning, uint8_t kind) {
    const fxc_tuning old = *tuning;
    (void)fxc_tuning_defaults(tuning, kind);
    for (fxc_item item = {0}; fxc_tuning_next(tuning, &item);) {
        if ((item.setting->flags & FXC_SETTING_NOT_LIVE) &&
            !is_named(item.setting, "camera", "kind") &&
            fxc_setting_applies(item.setting, old.config.kind)) {
            fxc_tuning_set(tuning, item, fxc_tuning_get(&old, item));
        }
    }
}

/* As in a file, naming a setting turns on its switch, whose heirs start from their parents. */
static void store(fxc_tuning *tuning, fxc_item item, int32_t value) {
    const fxc_item toggle = {fxc_setting_switch(item.setting), 0};
    if (toggle.setting && !fxc_tuning_get(tuning, toggle)) {
        fxc_tuning_set(tuning, toggle, 1);
        for (fxc_item heir = {0}; fxc_tuning_next(tuning, &heir);) {
            const fxc_item parent = {fxc_setting_parent(heir.setting), 0};
            if (parent.setting && fxc_setting_switch(heir.setting) == toggle.setting) {
                fxc_tuning_set(tuning, heir, fxc_tuning_get(tuning, parent));
            }
        }
    }
    if (is_named(item.setting, "camera", "kind")) {
        change_kind(tuning, (uint8_t)value);
    } else {
        fxc_tuning_set(tuning, item, value);
    }
}

static bool show_row(wb_rows *rows, fxc_tuning *tuning, const fxc_tuning *saved, fxc_item item) {
    const fxc_setting *setting = item.setting;
    const float width = gui_space().width;
    row line = {rows,
                tuning,
                item,
                "",
                fxc_tuning_get(tuning, item),
                width - LABEL_WIDTH - RESET_WIDTH - GAP};
    snprintf(line.name, sizeof line.name, "%s.%s", setting->section, setting->name);
    const bool is_new_key =
        (setting->flags & FXC_SETTING_OF_KEY) && (!saved || saved->key_count != tuning->key_count);
    const bool differs = !is_new_key && saved && fxc_tuning_changed(tuning, saved, item);
    const uint32_t plain = wb_why_idle(tuning, setting, rows->in_rooms) ? WB_DIM : WB_TEXT;
    gui_label(differs ? WB_CHANGED : plain, setting->name);
    note_interest(&line);
    gui_same_line(LABEL_WIDTH);
    if (show_controls(&line)) {
        store(tuning, item, line.value);
        return true;
    }
    if (!differs) {
        return false;
    }
    gui_same_line(width - RESET_WIDTH);
    const bool resets = gui_button(control_name(&line, "<", ".reset"), RESET_WIDTH);
    gui_tip("Back to the saved value");
    if (resets) {
        fxc_tuning_set(tuning, item, fxc_tuning_base(tuning, saved, item));
    }
    return resets;
}

/* Lower case, with spaces between the words of a name. */
static void make_plain(char *text) {
    for (; *text; text++) {
        *text =
            (char)(*text == '_' || *text == '.' || *text == '-' ? ' ' : tolower((uint8_t)*text));
    }
}

/* Each word that is sought must be in the section, the name or the help. */
static bool is_sought(const wb_rows *rows, const fxc_setting *setting) {
    char about[256], words[sizeof rows->search], *rest = NULL;
    snprintf(about, sizeof about, "%s %s %s", setting->section, setting->name, setting->help);
    snprintf(words, sizeof words, "%s", rows->search);
    make_plain(about);
    make_plain(words);
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (!strstr(about, word)) {
            return false;
        }
    }
    return true;
}

static bool is_of_path(const fxc_setting *setting) {
    return (setting->flags & FXC_SETTING_OF_KEY) || strcmp(setting->section, "path") == 0;
}

static bool is_offered(const wb_rows *rows, const fxc_tuning *tuning, const fxc_setting *setting) {
    const bool is_fixed =
        (rows->live_only && (setting->flags & FXC_SETTING_NOT_LIVE)) ||
        (tuning->config.kind == FXC_KIND_2D && is_named(setting, "camera", "kind"));
    if (is_fixed || is_of_path(setting)) {
        return false;
    }
    return *rows->search ? is_sought(rows, setting)
                         : rows->shows_idle || !wb_why_idle(tuning, setting, rows->in_rooms);
}

static void show_search(wb_rows *rows) {
    if (rows->asks_for_search) {
        gui_focus_next();
        rows->asks_for_search = false;
    }
    (void)gui_text_field("##search", gui_space().width - 90, "Search names and help ( / )",
                         rows->search, sizeof rows->search);
    gui_same_line(0);
    (void)gui_switch("Idle too", &rows->shows_idle);
    gui_tip("Also list the settings that do nothing as the others stand");
}

bool wb_rows_of_camera(wb_rows *rows, fxc_tuning *tuning, const fxc_tuning *saved) {
    show_search(rows);
    gui_begin_list("settings", WB_HELP_HEIGHT);
    const fxc_tuning before = *tuning;
    const char *section = NULL;
    bool changed = false, unfolded = false;
    for (fxc_item item = {0}; fxc_tuning_next(&before, &item);) {
        if (!is_offered(rows, &before, item.setting)) {
            continue;
        }
        if (!section || strcmp(section, item.setting->section) != 0) {
            char heading[ID_SIZE];
            section = item.setting->section;
            snprintf(heading, sizeof heading, "%s##%s%s", section, section,
                     *rows->search ? ".found" : "");
            unfolded = gui_heading(heading, strcmp(section, "view") != 0, *rows->search != '\0');
        }
        if (unfolded && tuning->config.kind == before.config.kind) {
            changed = show_row(rows, tuning, saved, item) || changed;
        }
    }
    if (!section) {
        gui_paragraph(WB_DIM, "No setting of this camera has those words.");
    }
    gui_end_list();
    return changed;
}

bool wb_rows_of_path(wb_rows *rows, fxc_tuning *tuning, const fxc_tuning *saved) {
    bool changed = false;
    for (fxc_item item = {0}; fxc_tuning_next(tuning, &item);) {
        if (strcmp(item.setting->section, "path") == 0 &&
            !wb_why_idle(tuning, item.setting, false)) {
            changed = show_row(rows, tuning, saved, item) || changed;
        }
    }
    return changed;
}

bool wb_rows_of_key(wb_rows *rows, fxc_tuning *tuning, const fxc_tuning *saved, uint16_t key) {
    bool changed = false;
    for (fxc_item item = {0}; fxc_tuning_next(tuning, &item);) {
        if ((item.setting->flags & FXC_SETTING_OF_KEY) && item.key == key) {
            changed = show_row(rows, tuning, saved, item) || changed;
        }
    }
    return changed;
}

void wb_rows_help(const wb_rows *rows, const fxc_tuning *tuning, const fxc_tuning *saved) {
    const fxc_setting *setting = rows->helped.setting;
    gui_separator();
    if (*rows->refusal.text) {
        gui_paragraph(WB_BAD, rows->refusal.text);
    }
    if (!setting || !fxc_setting_applies(setting, tuning->config.kind)) {
        gui_paragraph(WB_DIM, "Point at a setting for its help. Drag its slider, or click its "
                              "value, type, and press Enter.");
        return;
    }
    char text[512], range[SIM_RANGE_SIZE], value[FXC_TEXT_SIZE];
    snprintf(text, sizeof text, "%s.%s: %s.", setting->section, setting->name, setting->help);
    gui_paragraph(WB_TEXT, text);
    const char *why_idle = wb_why_idle(tuning, setting, rows->in_rooms);
    if (why_idle) {
        snprintf(text, sizeof text, "It does nothing now, since %s.", why_idle);
        gui_paragraph(WB_REGION, text);
    }
    snprintf(text, sizeof text, "Takes %s%s%s. Saved: %s.", sim_range_text(setting, "", range),
             *setting->unit ? " " : "", setting->unit,
             fxc_setting_text(setting, fxc_tuning_base(tuning, saved, rows->helped), value));
    gui_paragraph(WB_DIM, text);
}

void wb_rows_end_frame(wb_rows *rows) {
    rows->typed_in = gui_is_typing() ? rows->typed_in : (fxc_item){0};
    rows->dragged = gui_is_in_use() ? rows->dragged : (fxc_item){0};
}
