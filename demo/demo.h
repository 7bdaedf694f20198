/* The showcase game: a tick function and a draw function over one state. Neither calls the board,
 * so the same state runs on the handheld, in a window or with no display at all. */
#ifndef DEMO_DEMO_H
#define DEMO_DEMO_H

#include "fixcam/math.h"
#include "menu.h"
#include "scenes.h"
#include "tuner.h"

/** Plain data: a copy is a complete snapshot. */
typedef struct demo_state {
    demo_scene_states scenes;
    /** The running scene's row in the table. */
    uint32_t scene;
    /** Ticks that the scene has run since it started. */
    uint32_t scene_ticks;
    /** How its start went. A scene whose config is refused shows why, and does not run. */
    fxc_status status;
    demo_controls controls;
    demo_menu menu;
    demo_tuner tuner;
    fxc_random seeds;
    /** The menus work, but the scene and the tour stand still. */
    bool paused;
    uint8_t held_kind;
    /** For each kind, how often its settings have been set. */
    uint32_t tuning_counts[FXC_KIND_COUNT];

    uint32_t last_buttons;
    bool overlay_key_down;
    /** Buttons that closed the menu, which the scene must not see until they are released. */
    uint32_t muted_buttons;

    bool touring;
    /** Ticks into the running scene's part of the tour. */
    uint32_t tour_tick;
    bool tours_when_idle;
    uint32_t idle_ticks;

    /** What the last tick did. `report` is zeros unless `scene_ticked`, as under the menu. */
    bool scene_ticked, tour_ended;
    /** The panel changed `tuner.tuning`; the menu asked for it to be saved. */
    bool tuned, asked_to_save;
    demo_report report;
} demo_state;

/** Starts on the tour. `seed` varies free play; the tour has a fixed one. */
void demo_init(demo_state *demo, uint32_t seed);

/** Leaves the tour for good, and starts a scene for the player. */
void demo_play_scene(demo_state *demo, uint32_t scene);

/** Starts the tour at a scene's part, which plays the same however it is reached. */
void demo_tour_scene(demo_state *demo, uint32_t scene);

void demo_tick(demo_state *demo, const port_input *input);

/** Draws the whole frame, palette included. Call it only after the first tick. */
void demo_draw(const demo_state *demo, port_frame *frame);

/** Applies the config in the running scene's state to its camera, with no jump. */
fxc_status demo_retune(demo_state *demo);

bool demo_has_kind(uint32_t scene, uint8_t kind);

/** The `fxc_kind` of the running scene's camera. */
uint8_t demo_kind_on_show(const demo_state *demo);

/** Has the 3D scene show its rig of this kind: now, at each start, and all through the tour.
 *  FXC_KIND_2D ends that. */
void demo_hold_kind(demo_state *demo, uint8_t kind);

/** The settings of a scene's camera of a kind that it has; for a null demo, its default ones. */
void demo_get_tuning(const demo_state *demo, uint32_t scene, uint8_t kind, fxc_tuning *tuning);

/** Stores them, and retunes the scene if it is running. A refusal changes nothing. */
fxc_status demo_set_tuning(demo_state *demo, uint32_t scene, const fxc_tuning *tuning);

/** Tells the board of the last tick: sets the rumble, and logs `scene NAME` and `tour done`. */
void demo_announce(const demo_state *demo);

#endif
