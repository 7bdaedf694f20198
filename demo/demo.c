#include "demo.h"

#include "gfx/text.h"
#include "tour.h"

#include <string.h>

#define IDLE_TICKS_BEFORE_TOUR (60 * DEMO_TICK_RATE)
/* The digits, and the keys for the next rig and for a flight. */
#define CAMERA_CHOICE_KEYS ((uint32_t)PORT_KEY_SHAKE - PORT_KEY_1)
#define HELP_TICKS (4 * DEMO_TICK_RATE)

_Static_assert(sizeof(demo_state) <= (size_t)48 * 1024, "the handheld's RAM is mostly frames");

static void *running_state(demo_state *demo) {
    return demo_scene_state(&demo->scenes, demo->scene);
}

static bool is_tuning(const demo_state *demo) {
    return demo->tuner.mode != DEMO_TUNER_CLOSED;
}

static void start_scene(demo_state *demo, uint32_t scene, bool touring) {
    const bool stays_tuning = is_tuning(demo) && scene == demo->scene;
    const uint8_t kind = stays_tuning ? demo_kind_on_show(demo) : demo->held_kind;
    const bool overlay = demo->controls.overlay && (stays_tuning || (!touring && !demo->touring));
    demo->controls = (demo_controls){.overlay = overlay};
    demo->menu.open = false;
    demo->menu.row = scene;
    demo->scene = scene;
    demo->scene_ticks = 0;
    demo->touring = touring;
    demo->tour_tick = 0;
    demo->last_buttons = 0;
    demo->overlay_key_down = false;
    demo->idle_ticks = 0;
    const uint32_t seed = touring ? DEMO_TOUR_SEED : fxc_random_next(&demo->seeds);
    demo->status = demo_scene_at(scene)->start(running_state(demo), seed);
    if (demo->status == FXC_OK && demo_scene_at(scene)->is_3d && kind != FXC_KIND_2D) {
        demo_scene_at(scene)->show_kind(running_state(demo), kind);
    }
}

void demo_init(demo_state *demo, uint32_t seed) {
    memset(demo, 0, sizeof *demo);
    demo->seeds.state = seed;
    demo->tours_when_idle = true;
    for (uint32_t i = 0; i < demo_scene_count(); i++) {
        demo_scene_at(i)->load_defaults(demo_scene_state(&demo->scenes, i));
    }
    start_scene(demo, 0, true);
}

void demo_play_scene(demo_state *demo, uint32_t scene) {
    demo->tours_when_idle = false;
    start_scene(demo, scene, false);
}

void demo_tour_scene(demo_state *demo, uint32_t scene) {
    start_scene(demo, scene, true);
}

fxc_status demo_retune(demo_state *demo) {
    if (demo->status != FXC_OK) {
        start_scene(demo, demo->scene, demo->touring);
        return demo->status;
    }
    return demo_scene_at(demo->scene)->retune(running_state(demo));
}

static port_input next_tour_input(demo_state *demo) {
    if (is_tuning(demo) && demo->tour_tick >= demo_scene_at(demo->scene)->tour_ticks) {
        start_scene(demo, demo->scene, true);
    } else if (demo->tour_tick == demo_tour_part_ticks(demo_scene_at(demo->scene))) {
        start_scene(demo, (demo->scene + 1) % demo_scene_count(), true);
    }
    const demo_scene *scene = demo_scene_at(demo->scene);
    if (demo->tour_tick == scene->tour_ticks) {
        demo->menu.row = demo->scene;
    }
    port_input input = demo_tour_input(scene, running_state(demo), demo->tour_tick++);
    if (is_tuning(demo) || demo->held_kind != FXC_KIND_2D) {
        input.buttons &= ~CAMERA_CHOICE_KEYS;
    }
    demo->tour_ended =
        demo->scene + 1 == demo_scene_count() && demo->tour_tick == demo_tour_part_ticks(scene);
    return input;
}

/* Passes control between the player and the tour, and returns the input of whichever has it. */
static port_input choose_input(demo_state *demo, const port_input *player) {
    const bool active = player->buttons || player->look_x || player->look_y || player->zoom_steps;
    demo->idle_ticks =
        active || demo->paused || demo->menu.open || is_tuning(demo) ? 0 : demo->idle_ticks + 1;
    if (demo->touring && (player->buttons & ~demo->muted_buttons)) {
        start_scene(demo, demo->scene, false);
        demo->menu.actions = (port_actions){0};
    } else if (!demo->touring && demo->tours_when_idle &&
               demo->idle_ticks > IDLE_TICKS_BEFORE_TOUR) {
        start_scene(demo, 0, true);
    }
    return demo->touring ? next_tour_input(demo) : *player;
}

/* Returns the input that is left for the scene, with the key that a command stands for. */
static port_input run_menu(demo_state *demo, port_input input) {
    const bool was_open = demo->menu.open;
    const demo_choice choice =
        demo_menu_tick(&demo->menu, demo_scene_at(demo->scene), input.buttons);
    if (was_open && !demo->touring) {
        demo->muted_buttons = input.buttons;
    }
    if (choice.kind == DEMO_CHOSE_SCENE) {
        start_scene(demo, choice.value, false);
    } else if (choice.kind == DEMO_CHOSE_TOUR) {
        start_scene(demo, 0, true);
        return next_tour_input(demo);
    } else if (choice.kind == DEMO_CHOSE_TUNE_TOUR) {
        demo_tuner_open(demo, DEMO_TUNER_EDITING);
        start_scene(demo, demo->scene, true);
        return next_tour_input(demo);
    } else if (choice.kind == DEMO_CHOSE_TUNE || choice.kind == DEMO_CHOSE_LIST) {
        demo_tuner_open(demo,
                        choice.kind == DEMO_CHOSE_TUNE ? DEMO_TUNER_EDITING : DEMO_TUNER_LISTING);
    }
    demo->asked_to_save = choice.kind == DEMO_CHOSE_SAVE;
    if (was_open) {
        return (port_input){.buttons = choice.kind == DEMO_CHOSE_KEY ? choice.value : 0};
    }
    if (!demo->touring) {
        input.buttons &= ~demo->muted_buttons;
    }
    return input;
}

static void run_scene(demo_state *demo, const port_input *input) {
    const demo_scene *scene = demo_scene_at(demo->scene);
    demo_controls *controls = &demo->controls;
    controls->buttons = input->buttons;
    controls->pressed = input->buttons & ~demo->last_buttons;
    controls->look_x = input->look_x;
    controls->look_y = input->look_y;
    controls->zoom_steps = input->zoom_steps;
    port_actions_update(&controls->actions, scene->actions, scene->action_count, input->buttons,
                        DEMO_TICK_RATE);
    scene->tick(running_state(demo), controls, &demo->report);
    demo->scene_ticks++;
}

static void toggle_overlay(demo_state *demo, uint32_t buttons) {
    const bool down = (buttons & PORT_KEY_OVERLAY) != 0;
    demo->controls.overlay = demo->controls.overlay != (down && !demo->overlay_key_down);
    demo->overlay_key_down = down;
}

void demo_tick(demo_state *demo, const port_input *input) {
    demo->scene_ticked = demo->tour_ended = demo->tuned = demo->asked_to_save = false;
    demo->report = (demo_report){0};
    demo->muted_buttons &= input->buttons;

    port_input player = *input;
    player.buttons = demo_tuner_tick(demo, input->buttons);
    /* The overlay's key does not end a tour that is being studied, and no key ends a paused one. */
    const bool studied = demo->touring && (demo->paused || is_tuning(demo));
    const uint32_t overlay_key = studied ? player.buttons & PORT_KEY_OVERLAY : 0;
    player.buttons &= demo->paused && demo->touring ? 0 : ~overlay_key;
    if (demo->paused && demo->touring && demo->scene_ticks > 0) {
        toggle_overlay(demo, overlay_key);
        return;
    }

    const port_input for_scene = run_menu(demo, choose_input(demo, &player));
    toggle_overlay(demo, studied ? overlay_key : for_scene.buttons);
    const bool waits = demo->menu.open || demo->paused || demo->tuner.mode == DEMO_TUNER_LISTING;
    /* A scene has no view to draw before its first tick, so that one never waits. */
    demo->scene_ticked = demo->status == FXC_OK && (!waits || demo->scene_ticks == 0);
    if (demo->scene_ticked) {
        run_scene(demo, &for_scene);
    }
    demo->last_buttons = for_scene.buttons & (demo->scene_ticked ? UINT32_MAX : demo->last_buttons);
}

static void draw_footer(port_frame *frame, const char *help, const char *last_line, bool opaque) {
    int32_t lines = *help ? 2 : 1;
    for (const char *at = help; *at; at++) {
        lines += *at == '\n';
    }
    const int32_t top = PORT_HEIGHT - lines * GFX_LINE_HEIGHT;
    if (opaque) {
        gfx_fill_rect(frame, 0, top - 3, PORT_WIDTH, PORT_HEIGHT, GFX_BLACK);
    } else {
        gfx_dim_rect(frame, 0, top - 3, PORT_WIDTH, PORT_HEIGHT);
    }
    gfx_text(frame, 12, top, help, GFX_COLOUR(GFX_SLATE, 13));
    gfx_title(frame, PORT_HEIGHT - GFX_LINE_HEIGHT, last_line, 1, GFX_COLOUR(GFX_YELLOW, 11));
}

/* The handheld has no time to draw what a panel then covers. */
static int32_t rows_in_sight(const demo_state *demo) {
    if (demo->menu.open) {
        return demo_menu_fills_screen(&demo->menu, demo_scene_at(demo->scene)) ? 0 : PORT_HEIGHT;
    }
    const demo_band panel = demo_tuner_band(&demo->tuner);
    return panel.bottom == PORT_HEIGHT ? panel.top : PORT_HEIGHT;
}

void demo_draw(const demo_state *demo, port_frame *frame) {
    const demo_scene *scene = demo_scene_at(demo->scene);
    const int32_t rows = rows_in_sight(demo);
    gfx_load_palette(frame);
    if (rows == 0) {
        gfx_clear(frame, GFX_COLOUR(GFX_NIGHT, 2));
    } else if (demo->status == FXC_OK) {
        scene->draw(demo_scene_const_state(&demo->scenes, demo->scene), frame,
                    demo->controls.overlay, rows);
    } else {
        gfx_clear(frame, GFX_COLOUR(GFX_RED, 2));
        gfx_title(frame, 100, "The camera's config was refused:", 1, GFX_WHITE);
        gfx_title(frame, 116, fxc_status_name(demo->status), 1, GFX_WHITE);
    }
    if (demo->menu.open) {
        demo_menu_draw(&demo->menu, scene, demo->controls.overlay, frame);
    } else if (is_tuning(demo)) {
        demo_tuner_draw(&demo->tuner, frame);
    } else if (demo->touring) {
        draw_footer(frame, "", "Tour: press any button to play", false);
    } else if (demo->scene_ticks < HELP_TICKS) {
        /* The overlay's key lies under the help, and would show through. */
        draw_footer(frame, scene->help, "Y menu", demo->controls.overlay);
    }
}
