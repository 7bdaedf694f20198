/* Usage: load LEVEL [PROBES]
 * Loads a level and makes a venue of it, for scaling.sh to count. Then it looks for a wall at so
 * many places. It prints what it found, so that the script can tell that all was read. */
#include "sim/level/venue.h"

#include <stdio.h>
#include <stdlib.h>

/* In 3D it sweeps down. In 2D it tries the first cell of the last map. */
static bool finds_wall(sim_level *level, int32_t i) {
    if (!level->is_3d) {
        const sim_point corner = level->maps[level->map_count - 1].box.low;
        return sim_level_is_solid(level, "a", corner.x + i % 7, corner.y + i % 5);
    }
    const fxc_ray3d ray = {{i % 97 * (FXC_ONE / 10), 5 * FXC_ONE, i % 89 * (FXC_ONE / 10)},
                           {0, -FXC_ONE, 0}};
    return sim_level_sweep(level, &ray, 10 * FXC_ONE, FXC_ONE / 4) < 10 * FXC_ONE;
}

int main(int count, char **words) {
    static fxc_tuning tuning;
    sim_level *level = count > 1 ? sim_level_open(&(sim_level_request){.file = words[1]}) : NULL;
    if (!level) {
        return SIM_BAD_INPUT;
    }
    sim_level_problem problem;
    fxc_tuning_defaults(&tuning, level->is_3d ? FXC_KIND_THIRD_PERSON : FXC_KIND_2D);
    sim_venue *venue = sim_venue_make(level, &tuning, &problem);
    const sim_exit status = venue ? SIM_SUCCESS : sim_report(problem.file, &problem.problem);

    const int32_t probes = count > 2 ? (int32_t)strtol(words[2], NULL, 10) : 0;
    uint32_t hits = 0;
    for (int32_t i = 0; i < probes; i++) {
        hits += finds_wall(level, i);
    }
    printf("%u\n", (unsigned)(probes > 0 ? hits : level->object_count + level->triangle_count));
    sim_venue_free(venue);
    sim_level_free(level);
    return (int)status;
}
