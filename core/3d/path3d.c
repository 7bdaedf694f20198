#include "fixcam/path3d.h"

#include "3d/shot3d.h"
#include "math/rotation.h"
#include "math/scalar.h"

enum { PATH3D_EYE = 0, PATH3D_TARGET = 3, PATH3D_FOV = 6, PATH3D_ROLL, PATH3D_CHANNELS };

_Static_assert(sizeof(fxc_key3d) == (1 + PATH3D_CHANNELS) * sizeof(fix16_t),
               "a key is a row of its time and its channels");

static inline fxc_vec3 path3d_point(const fix16_t *channels) {
    return (fxc_vec3){channels[0], channels[1], channels[2]};
}

static fxc_status path3d_set_up(fxc_path3d *path, const fxc_path3d_config *config, bool fresh) {
    if (path == NULL || config == NULL) {
        return FXC_ERROR_NULL;
    }
    if (!fxc_in_range(config->fov, FXC_MIN_FOV, FXC_MAX_FOV)) {
        return FXC_ERROR_FOV;
    }
    const fxc_path_keys keys = {config->keys, config->key_count, 3,
                                config->fov,  FXC_MIN_FOV,       FXC_MAX_FOV};
    const fxc_status status = fresh ? fxc_path_init(&path->path, &config->play, &keys)
                                    : fxc_path_configure(&path->path, &config->play, &keys);
    if (status == FXC_OK) {
        path->max_turn = fxc_aim_turn_per_tick(config->play.tick_rate);
        if (fresh) {
            path->angles = (fxc_angles){0, 0, 0, 0};
        }
    }
    return status;
}

fxc_status fxc_path3d_init(fxc_path3d *path, const fxc_path3d_config *config) {
    return path3d_set_up(path, config, true);
}

fxc_status fxc_path3d_configure(fxc_path3d *path, const fxc_path3d_config *config) {
    return path3d_set_up(path, config, false);
}

FXC_HOT fxc_shot3d fxc_path3d_step(fxc_path3d *path, const fxc_vec3 *subject) {
    fix16_t channels[PATH3D_CHANNELS];
    fix16_t point[3];
    if (subject != NULL) {
        point[0] = subject->x;
        point[1] = subject->y;
        point[2] = subject->z;
    }
    const bool cut = fxc_path_step(&path->path, subject != NULL ? point : NULL, channels);
    const fxc_vec3 eye = path3d_point(channels + PATH3D_EYE);
    const fxc_vec3 target = path3d_point(channels + PATH3D_TARGET);
    fxc_angles_aim(&path->angles, &eye, &target, cut ? FXC_HALF_TURN : path->max_turn);
    path->angles.roll = fxc_wrap_angle(channels[PATH3D_ROLL]);
    return fxc_shot3d_free(&eye, &target, channels[PATH3D_FOV], &path->angles, cut);
}

fxc_vec3 fxc_path3d_sample(const fxc_path3d *path, fix16_t share) {
    fix16_t channels[PATH3D_CHANNELS];
    fxc_path_sample(&path->path, share, channels);
    return path3d_point(channels + PATH3D_EYE);
}

void fxc_path3d_set_anchor(fxc_path3d *path, fxc_vec3 anchor) {
    const fix16_t point[] = {anchor.x, anchor.y, anchor.z};
    fxc_path_set_anchor(&path->path, point);
}

void fxc_path3d_shift(fxc_path3d *path, fxc_vec3 delta) {
    const fix16_t offset[] = {delta.x, delta.y, delta.z};
    fxc_path_shift(&path->path, offset);
}
