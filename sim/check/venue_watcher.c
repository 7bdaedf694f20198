#include "venue_watcher.h"

#include "sim/files/tuning_file.h"

/* After looking elsewhere, the camera has this long to find the subject again. */
#define RETURN_SECONDS 1

void venue_watcher_start(venue_watcher *watch, const fxc_tuning *tuning) {
    watcher_init(&watch->eye, &(watcher_config)WATCHER_DEFAULTS(sim_tick_rate(tuning)));
    watch->away_for = 0;
}

/* A level's path is meant to look elsewhere, as a rail is not. */
static bool is_on_a_path(const sim_venue *venue, const fxc_tuned_camera *camera) {
    const fxc_live_region *live;
    for (size_t rank = 0; (live = sim_venue_live_region(venue, camera, rank)) != NULL; rank++) {
        const sim_object *region = venue->region_objects[live->index];
        if ((region->line_used ? region->line_used : region)->kind == SIM_OBJECT_PATH) {
            return true;
        }
    }
    return false;
}

watcher_scene venue_watcher_scene(venue_watcher *watch, const sim_venue *venue,
                                  const fxc_tuned_camera *camera, const fxc_tick_input *input,
                                  bool is_away) {
    watcher_scene scene = watcher_tuned_scene(&watch->eye, &venue->tuning, camera, input);
    watch->away_for = is_away || is_on_a_path(venue, camera)
                          ? RETURN_SECONDS * sim_tick_rate(&venue->tuning)
                          : watch->away_for - (watch->away_for > 0);
    scene.subject_may_leave |= watch->away_for > 0;
    scene.walls = &venue->walls;
    return scene;
}
