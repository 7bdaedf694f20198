/* Making a path: a free camera, keys where it stands, and a preview. */
#ifndef SIM_WORKBENCH_PATH_EDITOR_H
#define SIM_WORKBENCH_PATH_EDITOR_H

#include "port/port.h"
#include "sim/level/venue.h"
#include "units.h"

#define WB_CURVE_POINTS 257

/** In 2D `place` is the middle of the view and `lens` the zoom; in 3D, the eye and the field of
 *  view. Angles are turns. */
typedef struct wb_free_camera {
    sim_point place;
    double yaw, pitch, roll, lens;
    /** 3D: how far ahead its target is. */
    double reach;
} wb_free_camera;

typedef enum wb_path_mode { WB_PATH_IDLE, WB_PATH_FLYING, WB_PATH_PREVIEWING } wb_path_mode;

/** All zeros is the start. */
typedef struct wb_path_editor {
    wb_path_mode mode;
    wb_free_camera camera;
    /** What is on screen, unless the mode is idle. */
    fxc_tuned_view view;
    uint16_t chosen_key;

    /** The keys go here unless the tuning in use is a path, since keys would make a follow camera
     *  into one. `draft_name` is empty until it has been saved. */
    fxc_tuning draft;
    bool draft_unsaved;
    char draft_name[PATH_MAX + 64];

    /** The path as last set up; why it cannot play, or an empty text; and its curve, with no points
     * if it cannot. */
    fxc_tuning playing;
    sim_problem refusal;
    sim_point curve[WB_CURVE_POINTS];
    uint32_t curve_count;
    double duration, preview_time;

    /** Private. */
    fxc_path2d path2d;
    fxc_path3d path3d;
    sim_venue *venue;
    uint32_t preview_ticks;
} wb_path_editor;

/** The tuning that holds the keys: `in_use`, or the draft. */
const fxc_tuning *wb_path_tuning(const wb_path_editor *editor, const fxc_tuning *in_use);

/** Frees the camera from where `view` has it, with its target as far off as `subject`. */
void wb_path_fly(wb_path_editor *editor, const fxc_tuned_view *view, sim_point subject);
void wb_path_go_to_key(wb_path_editor *editor, const fxc_tuning *path, uint16_t key);
void wb_path_preview(wb_path_editor *editor);

/** Call it once a frame. It flies by `input`, or previews with a subject that stands still. */
void wb_path_update(wb_path_editor *editor, const fxc_tuning *in_use, const port_input *input,
                    sim_point subject, double seconds);

/** The path with the free camera as a key after the chosen one, or in its place; and without the
 *  chosen one. Each returns false if that cannot be. */
bool wb_path_with_key_added(wb_path_editor *editor, const fxc_tuning *in_use, fxc_tuning *path);
bool wb_path_with_key_moved(const wb_path_editor *editor, const fxc_tuning *in_use,
                            fxc_tuning *path);
bool wb_path_with_key_removed(wb_path_editor *editor, const fxc_tuning *in_use, fxc_tuning *path);

/** Where a key puts the eye, or the middle of the view. */
sim_point wb_path_key_place(const fxc_tuning *path, uint16_t key);

/** To a new file the first time, and then to that. It says how it went. */
void wb_path_save_draft(wb_path_editor *editor);

/** Saves a draft that has changed. */
void wb_path_close(wb_path_editor *editor);

#endif
