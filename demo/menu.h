/* The pause menu: the scenes, the tour, the overlay, tuning and the running scene's commands. */
#ifndef DEMO_MENU_H
#define DEMO_MENU_H

#include "scene.h"

/** The rows between the scenes and the running scene's commands. */
enum {
    DEMO_TOUR_ROW,
    DEMO_OVERLAY_ROW,
    DEMO_TUNE_ROW,
    DEMO_TUNE_TOUR_ROW,
    DEMO_LIST_ROW,
    DEMO_FIXED_ROWS
};

typedef struct demo_menu {
    port_actions actions;
    /** The rows start with the scenes, so a scene's index is also its row. */
    uint32_t row;
    bool open;
    /** There are files, so it ends with a row that saves the tuning. */
    bool can_save;
} demo_menu;

typedef struct demo_choice {
    enum {
        DEMO_CHOSE_NOTHING,
        DEMO_CHOSE_SCENE,
        DEMO_CHOSE_TOUR,
        DEMO_CHOSE_KEY,
        DEMO_CHOSE_TUNE,
        DEMO_CHOSE_TUNE_TOUR,
        DEMO_CHOSE_LIST,
        DEMO_CHOSE_SAVE
    } kind;
    /** The scene's index, or the key's bit. */
    uint32_t value;
} demo_choice;

/** Call it every tick, open or not. A choice closes the menu. */
demo_choice demo_menu_tick(demo_menu *menu, const demo_scene *scene, uint32_t buttons);

/** Whether it leaves only a thin border of the scene. */
bool demo_menu_fills_screen(const demo_menu *menu, const demo_scene *scene);

void demo_menu_draw(const demo_menu *menu, const demo_scene *scene, bool overlay,
                    port_frame *frame);

#endif
