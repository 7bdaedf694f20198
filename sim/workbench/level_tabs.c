/* The controls that only a level has: its hero, its track, its check and the pace of time. */
#include "boards/sdl/desktop.h"
#include "level_host.h"
#include "look.h"
#include "sim/desk/notice.h"
#include "sim/files/file_names.h"

#include <stdlib.h>
#include <string.h>

#define LABEL_WIDTH 110.0F
#define FIELD_WIDTH 66.0F
#define SLIDER_NOTCHES 100
#define MOST_LAYERS 128
#define MOST_NOTES 20

static void begin_row(const char *label) {
    gui_label(WB_TEXT, label);
    gui_same_line(LABEL_WIDTH);
}

/* The slider goes up to `most`, and a typed number up to ten times that. */
static void show_number(const char *label, double *value, double most) {
    static const double *typed_in;
    static char typed[24];
    char name[64], shown[sizeof typed];
    begin_row(label);
    snprintf(name, sizeof name, "##hero.%s.slider", label);
    int32_t notches = (int32_t)lround(*value / most * SLIDER_NOTCHES);
    if (gui_slider(name, gui_space().width - FIELD_WIDTH - 6, &notches, 1, SLIDER_NOTCHES, "")) {
        *value = most * notches / SLIDER_NOTCHES;
    }
    gui_same_line(0);
    snprintf(name, sizeof name, "##hero.%s", label);
    snprintf(shown, sizeof shown, "%.4g", *value);
    char *text = typed_in == value ? typed : shown;
    if (gui_text_field(name, FIELD_WIDTH, "", text, sizeof typed)) {
        char *end = NULL;
        const double number = strtod(text, &end);
        *value = *end == '\0' && number > 0 ? fmin(number, 10 * most) : *value;
    }
    if (gui_is_active() && !typed_in) {
        typed_in = value;
        memcpy(typed, shown, sizeof typed);
    } else if (!gui_is_active() && typed_in == value) {
        typed_in = NULL;
    }
}

static void show_solid_layer(wb_level_host *host) {
    const sim_level *level = host->level.scenery.level;
    const char *names[MOST_LAYERS] = {"(none)"};
    int32_t count = 1, chosen = 0;
    for (uint32_t i = 0; i < level->layer_count && count < MOST_LAYERS; i++) {
        const sim_layer *layer = &level->layers[i];
        bool is_new = *layer->name && layer->grid_count + layer->outline_count > 0;
        for (int32_t known = 1; known < count && is_new; known++) {
            is_new = strcmp(names[known], layer->name) != 0;
        }
        if (is_new) {
            chosen = strcmp(layer->name, host->hero.solid_layer) == 0 ? count : chosen;
            names[count++] = layer->name;
        }
    }
    begin_row("Solid layer");
    if (gui_choice("##hero.solid", gui_space().width - FIELD_WIDTH - 6, &chosen, names, count)) {
        snprintf(host->hero.solid_layer, sizeof host->hero.solid_layer, "%s",
                 chosen > 0 ? names[chosen] : "");
    }
    gui_same_line(0);
    (void)gui_switch("Show", &host->shows_walls);
}

static void show_hero(wb_level_host *host) {
    static const char *const KINDS[] = {[WB_TOP_DOWN] = "top-down", [WB_PLATFORMER] = "platformer"};
    const sim_level *level = host->level.scenery.level;
    const wb_hero_config usual = host->usual_hero;
    wb_hero_config *hero = &host->hero;
    if (level->is_3d) {
        gui_paragraph(WB_DIM, "A walker, which the level's triangles stop. Lengths are its units.");
    } else {
        int32_t kind = (int32_t)hero->kind;
        begin_row("Kind");
        (void)gui_choice("##hero.kind", gui_space().width, &kind, KINDS, COUNT_OF(KINDS));
        hero->kind = (wb_hero_kind)kind;
        show_solid_layer(host);
    }
    show_number("Speed", &hero->speed, 5 * usual.speed);
    gui_tip("In a second. Shift doubles it.");
    show_number("Height", &hero->height, 5 * usual.height);
    if (hero->kind != WB_TOP_DOWN) {
        show_number("Jump", &hero->jump, 5 * usual.jump);
        (void)gui_switch("Jumps in the air too", &hero->air_jumps);
    }
    char text[96];
    const sim_point at = host->bench.hero;
    snprintf(text, sizeof text, "It is at %.6g, %.6g", at.x, at.y);
    if (level->is_3d) {
        snprintf(text, sizeof text, "It is at %.2f, %.2f, %.2f", at.x, at.y, at.z);
    }
    gui_paragraph(WB_TEXT, text);
    gui_paragraph(WB_DIM, "Click the overview to put it elsewhere.");
}

/* The game would switch these on, for a boss or a gate, so here the user does. */
static void show_switches(wb_level_host *host) {
    const wb_bench *bench = &host->bench;
    const sim_venue *venue = bench->lane.venue;
    bool is_on[FXC_MAX_REGIONS] = {false};
    for (uint32_t tick = 0; tick <= bench->cursor; tick++) {
        const fxc_tick_input *input = &bench->take.ticks[tick].input;
        if (input->sets_region) {
            is_on[input->region] = input->region_mode != FXC_REGION_OFF;
        }
    }
    for (size_t i = 0; i < sim_venue_region_count(venue); i++) {
        const sim_object *region = venue->region_objects[i];
        if (sim_object_is_enabled(region)) {
            continue;
        }
        char name[32];
        snprintf(name, sizeof name, "##region %zu", i);
        if (gui_switch(name, &is_on[i])) {
            wb_level_switch_region(host, i, is_on[i]);
        }
        gui_tip("It starts off. This switches it on from this tick, as your game would.");
        gui_same_line(0);
        gui_label(WB_REGION, region->label);
    }
}

static void save_track(wb_level_host *host) {
    const sim_file_name name = sim_unused_name("run.csv");
    sim_output output;
    if (sim_output_open(&output, name.text) != SIM_SUCCESS) {
        sim_notice_saved(false, name.text);
    } else if (wb_level_write_track(host, &output) == SIM_SUCCESS) {
        snprintf(host->track_name, sizeof host->track_name, "%.*s", PATH_MAX - 1, name.text);
    }
}

static void show_track(wb_level_host *host) {
    begin_row("Track");
    (void)gui_text_field("##track", gui_space().width - FIELD_WIDTH - 6, "run.csv",
                         host->track_name, sizeof host->track_name);
    gui_same_line(0);
    gui_begin_disabled(host->is_recorded || !*host->track_name || !strcmp(host->track_name, "-"));
    if (gui_button("Replay", FIELD_WIDTH)) {
        (void)wb_level_load_track(host, host->track_name);
    }
    gui_end_disabled();
    gui_tip(host->is_recorded ? "It would replace what is being recorded"
                              : "Puts that track on the timeline, in place of what is there");
    if (gui_button("Save the timeline as a track", 0)) {
        save_track(host);
    }
    gui_paragraph(WB_DIM, "Play replays what lies ahead on the timeline. Move the hero to take "
                          "over from there.");
}

static void show_notes(const char *const *notes, uint32_t count) {
    for (uint32_t i = 0; i < count && i < MOST_NOTES; i++) {
        gui_paragraph(WB_REGION, notes[i]);
    }
}

void wb_level_show_tabs(void *context) {
    wb_level_host *host = context;
    if (gui_begin_tab("Hero", false)) {
        gui_begin_list("hero", 0);
        show_hero(host);
        show_switches(host);
        gui_separator();
        show_track(host);
        gui_separator();
        const sim_venue *venue = host->bench.lane.venue;
        show_notes(venue->level->notes, venue->level->note_count);
        show_notes(venue->notes, venue->note_count);
        gui_end_list();
        gui_end_tab();
    }
    if (gui_begin_tab("Check", false)) {
        const check_finding *clicked =
            wb_check_show(&host->check, &host->bench, host->hero.solid_layer);
        if (clicked) {
            host->bench.has_pin = true;
            host->bench.pin = clicked->place;
            wb_level_move_hero(host, clicked->place);
        }
        gui_end_tab();
    }
}

void wb_level_show_time_controls(void *context) {
    static const char *const SPEEDS[] = {"1x", "1/2", "1/4", "1/8"};
    wb_level_host *host = context;
    gui_same_line(0);
    (void)gui_choice("##speed", 56, &host->slowness, SPEEDS, COUNT_OF(SPEEDS));
    gui_same_line(0);
    (void)gui_switch("Loop", &host->loops);
    gui_tip("At the end of the timeline, start it again");
    const uint32_t rate = sim_tick_rate(&host->tuning.current), display = desktop_refresh_rate();
    if (rate != display || host->slowness > 0 || host->interpolates) {
        char tip[200];
        snprintf(tip, sizeof tip,
                 "The game runs at %u Hz and this display at %u Hz. This draws frames between the "
                 "ticks, which your game shows only if it does the same.",
                 (unsigned)rate, (unsigned)display);
        gui_same_line(0);
        (void)gui_switch("Interpolate", &host->interpolates);
        gui_tip(tip);
    }
}
