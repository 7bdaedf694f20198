#include "tuning/tuned_paths.h"

#include "2d/rig.h"
#include "math/inline.h"

#define TUNED_RIG_PRIORITY 1

fxc_status fxc_tuned_director_start(fxc_director *director, const fxc_director_config *blends,
                                    uint32_t tick_rate) {
    fxc_director_config config = *blends;
    config.tick_rate = tick_rate;
    const fxc_status status = fxc_director_init(director, &config);
    return status == FXC_OK
               ? fxc_director_set_priority(director, FXC_TUNED_RIG, TUNED_RIG_PRIORITY, NULL)
               : status;
}

static fxc_status tuned_start_player(fxc_path2d *player, const fxc_path2d_config *path,
                                     uint32_t tick_rate) {
    fxc_path2d_config config = *path;
    config.play.tick_rate = tick_rate;
    return fxc_path2d_init(player, &config);
}

fxc_status fxc_tuned_paths_check(const fxc_level2d *level, uint32_t tick_rate) {
    if (level->path_count == 0) {
        return FXC_OK;
    }
    if (level->paths == NULL) {
        return FXC_ERROR_NULL;
    }
    union {
        fxc_director director;
        fxc_path2d player;
    } trial;
    fxc_status status = fxc_tuned_director_start(&trial.director, &level->director, tick_rate);
    for (size_t i = 0; i < level->path_count && status == FXC_OK; i++) {
        status = tuned_start_player(&trial.player, &level->paths[i], tick_rate);
    }
    return status;
}

void fxc_tuned_paths_start(fxc_tuned_paths *paths, const fxc_path2d_config *list, size_t count,
                           const fxc_director_config *director, uint32_t tick_rate) {
    paths->list = list;
    paths->count = count;
    paths->origin = (fxc_vec2){0, 0};
    for (size_t i = 0; i < FXC_MAX_LIVE_CAMERAS; i++) {
        paths->cameras[i] = FXC_NO_CAMERA;
    }
    fxc_mixer2d_init(&paths->mixer);
    if (paths->count != 0) {
        (void)fxc_tuned_director_start(&paths->director, director, tick_rate);
    }
}

void fxc_tuned_paths_shift(fxc_tuned_paths *paths, fxc_path2d *players, fxc_vec2 delta) {
    for (size_t i = 0; i < FXC_MAX_LIVE_CAMERAS && paths->count != 0; i++) {
        if (paths->cameras[i] != FXC_NO_CAMERA) {
            fxc_path2d_shift(&players[i], delta);
        }
    }
    fxc_add_axes(&paths->origin, &delta, 2);
    fxc_mixer2d_shift(&paths->mixer, delta);
}

size_t fxc_tuned_find_player(uint8_t cameras[FXC_MAX_LIVE_CAMERAS], const fxc_mix *mix,
                             uint8_t camera) {
    size_t found = 0;
    for (size_t i = FXC_MAX_LIVE_CAMERAS; i-- > 0;) {
        if (cameras[i] == camera) {
            return i;
        }
        if (!fxc_mix_live(mix, cameras[i])) {
            found = i;
        }
    }
    cameras[found] = camera;
    return found;
}

FXC_APART void tuned_step_path(fxc_tuned_paths *paths, fxc_path2d *players, fxc_shot2d *shots,
                               const fxc_mix *mix, uint8_t camera, const fxc_subject2d *subject) {
    const fxc_path2d_config *const config = &paths->list[camera - 1];
    fxc_path2d *const player = &players[fxc_tuned_find_player(paths->cameras, mix, camera)];
    if (fxc_tuned_path_restarts(mix, camera, &config->play)) {
        (void)tuned_start_player(player, config, paths->director.config.tick_rate);
        fxc_path2d_shift(player, paths->origin);
    }
    shots[camera] = fxc_path2d_step(player, subject != NULL ? &subject->position : NULL);
}

void fxc_tuned_paths_blend(fxc_tuned_paths *paths, fxc_path2d *players, fxc_shot2d *shots,
                           fxc_regions *regions, bool cut, const fxc_subject2d *subject,
                           fxc_shot2d *shot) {
    if (cut) {
        fxc_director_cut(&paths->director);
    }
    if (regions != NULL) {
        (void)fxc_regions_direct(regions, &paths->director, FXC_TUNED_REGION_PRIORITY);
    }
    const fxc_mix mix = fxc_director_step(&paths->director);
    shots[FXC_TUNED_RIG] = *shot;
    for (uint8_t id = FXC_TUNED_RIG + 1; id < paths->director.config.camera_count; id++) {
        if (id > paths->count) {
            shots[id] = shots[FXC_TUNED_RIG];
        } else if (fxc_mix_live(&mix, id)) {
            tuned_step_path(paths, players, shots, &mix, id, subject);
        }
    }
    *shot = fxc_mixer2d_blend(&paths->mixer, &mix, shots);
}
