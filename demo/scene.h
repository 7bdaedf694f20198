/* What a scene gives the demo, and what it gets. */
#ifndef DEMO_SCENE_H
#define DEMO_SCENE_H

#include "fixcam/tuned_camera.h"
#include "port/actions.h"
#include "port/demo_keys.h"
#include "port/port.h"

#if PORT_WIDTH != 240 || PORT_HEIGHT != 240
#error "The demo is laid out for a screen of 240x240. The game in template/ runs at other sizes."
#endif

#define DEMO_TICK_RATE 50

#define DEMO_COUNT(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

/** One tick's input. Y belongs to the menu, so a scene has the pad, A, B and X. */
typedef struct demo_controls {
    /** Indexed by the rows of the scene's `actions`. */
    port_actions actions;
    /** The same buttons as bits: those that are down, and those that went down this tick. */
    uint32_t buttons, pressed;
    /** As in `port_input`. */
    int32_t look_x, look_y, zoom_steps;
    bool overlay;
} demo_controls;

/** What a scene gave its camera in one tick, and what came back. It starts each tick as zeros. */
typedef struct demo_report {
    /** As much as a track can carry. */
    fxc_tick_input given;
    uint32_t view_hash;
    /** The shaker's level for the vibration motor, 0 to 1. */
    fix16_t rumble;
} demo_report;

static inline void demo_note_subject2d(fxc_tick_input *given, const fxc_subject2d *subject) {
    given->subject.position = (fxc_vec3){subject->position.x, subject->position.y, 0};
    given->subject.offset = (fxc_vec3){subject->offset.x, subject->offset.y, 0};
    given->subject.force = (fxc_vec3){subject->force.x, subject->force.y, 0};
    given->subject.airborne = subject->airborne;
    given->facing2d = subject->facing;
    given->peek = subject->peek;
}

/** A row of the menu that presses a key for a player who has no such key. */
typedef struct demo_command {
    const char *label;
    uint32_t key;
} demo_command;

/** Each function's `state` is the scene's own struct: plain data that points only at constants. */
typedef struct demo_scene {
    /** One lower-case word, for the log and the command line. */
    const char *name;
    const char *title;
    /** The controls, in up to 4 lines of 36 characters. */
    const char *help;
    const port_action *actions;
    uint32_t action_count;
    const demo_command *commands;
    uint32_t command_count;

    /** Stores the default camera config in the state, once, at start-up. */
    void (*load_defaults)(void *state);
    /** Starts afresh. It keeps the stored config and nothing else, so that tuning survives. */
    fxc_status (*start)(void *state, uint32_t seed);
    /** Applies the stored config to the running camera. */
    fxc_status (*retune)(void *state);

    /** A 2D scene has one camera to tune, and a 3D scene one of each 3D kind. */
    bool is_3d;
    /** Fills in the stored settings of `tuning`'s kind; for a null state, the default ones. */
    void (*get_tuning)(const void *state, fxc_tuning *tuning);
    /** Stores a checked tuning, and applies it if the scene runs. A refusal changes nothing. */
    fxc_status (*set_tuning)(void *state, const fxc_tuning *tuning, bool running);
    /** For a 3D scene: the `fxc_kind` of the rig on show, and a way to pick another. */
    uint8_t (*kind_on_show)(const void *state);
    void (*show_kind)(void *state, uint8_t kind);

    void (*tick)(void *state, const demo_controls *controls, demo_report *report);
    /** Draws every pixel of the top `rows`; the rest will be covered. It is never called before the
     *  first tick. */
    void (*draw)(const void *state, port_frame *frame, bool overlay, int32_t rows);

    /** The input for each tick of this scene's part of the tour, from 0. */
    port_input (*tour_input)(const void *state, uint32_t tick);
    uint32_t tour_ticks;
} demo_scene;

#endif
