/* Turns a tick's plain data into the public calls that a game would make. */
#include "fixcam/tuned_camera.h"

#include "math/inline.h"
#include "tuning/tuned_level.h"

static fxc_status tuned_start_path(fxc_tuned_camera *camera, const fxc_tuning *tuning,
                                   uint32_t *table) {
    if (camera->is_3d) {
        const fxc_path3d_config path = fxc_tuning_path3d(tuning, table);
        return fxc_path3d_init(&camera->path3d, &path);
    }
    const fxc_path2d_config path = fxc_tuning_path2d(tuning, table);
    return fxc_path2d_init(&camera->path2d, &path);
}

fxc_status fxc_tuned_camera_init(fxc_tuned_camera *camera, const fxc_tuning *tuning,
                                 uint32_t *table) {
    const uint8_t kind = tuning->config.kind;
    const fxc_status status = fxc_tuning_check(tuning);
    if (status != FXC_OK) {
        return status;
    }
    camera->is_3d = kind != FXC_KIND_2D;
    camera->in_level3d = false;
    camera->on_path = camera->is_3d ? kind == FXC_KIND_CINEMATIC : tuning->key_count > 0;
    if (camera->is_3d) {
        (void)fxc_camera3d_init(&camera->camera3d, &tuning->config.camera3d);
    } else {
        (void)fxc_camera2d_init(&camera->camera2d, &tuning->config.camera2d);
        fxc_tuned_level_start(&camera->level, tuning);
    }
    return camera->on_path ? tuned_start_path(camera, tuning, table) : FXC_OK;
}

/* Keeps the first refusal of a tick. */
static void tuned_note(fxc_status *first, fxc_status status) {
    *first = *first != FXC_OK ? *first : status;
}

static bool tuned_is_zero(const fxc_vec3 *vector) {
    return (vector->x | vector->y | vector->z) == 0;
}

static void tuned_shake(fxc_shaker *shaker, const fxc_tick_input *input, fxc_status *status) {
    if (input->trauma != 0) {
        fxc_shaker_add_trauma(shaker, input->trauma);
    }
    if (input->force.strength != 0) {
        tuned_note(status, fxc_shaker_add_force(shaker, &input->force));
    }
    if (input->recoil.time != 0) {
        tuned_note(status, fxc_shaker_add_recoil(shaker, &input->recoil));
    }
    if (!tuned_is_zero(&input->impulse.kick)) {
        tuned_note(status, fxc_shaker_add_impulse(shaker, &input->impulse));
    }
}

static void tuned_set_region(fxc_regions *regions, const fxc_tick_input *input,
                             fxc_status *status) {
    if (input->sets_region && regions->count != 0) {
        const uint8_t mode = (uint8_t)input->region_mode;
        tuned_note(status, mode == input->region_mode
                               ? fxc_regions_set(regions, (uint32_t)input->region, mode)
                               : FXC_ERROR_REGIONS);
    }
}

static fxc_status tuned_control2d(fxc_tuned_camera *tuned, const fxc_tick_input *input) {
    fxc_camera2d *camera = &tuned->camera2d;
    fxc_status status = FXC_OK;
    if (input->shift.x != 0 || input->shift.y != 0) {
        fxc_camera2d_shift(camera, fxc_tuned_flat(&input->shift));
        fxc_tuned_level_shift(&tuned->level, fxc_tuned_flat(&input->shift));
        if (tuned->on_path) {
            fxc_path2d_shift(&tuned->path2d, fxc_tuned_flat(&input->shift));
        }
    }
    if (input->width != 0 || input->height != 0) {
        const uint16_t *const size = camera->rig.settings.size;
        tuned_note(&status, fxc_camera2d_resize(camera, input->width != 0 ? input->width : size[0],
                                                input->height != 0 ? input->height : size[1]));
    }
    if (input->sets_bounds) {
        const fxc_rect *rect = &input->bounds;
        const bool open = rect->left == FXC_OPEN_LOW && rect->top == FXC_OPEN_LOW &&
                          rect->right == FXC_OPEN_HIGH && rect->bottom == FXC_OPEN_HIGH;
        tuned_note(&status, fxc_rig2d_set_bounds(&camera->rig, open ? NULL : rect));
    }
    if (input->zoom != 0) {
        tuned_note(&status, fxc_rig2d_set_zoom(&camera->rig, input->zoom));
    }
    if (input->sets_roll) {
        fxc_rig2d_set_roll(&camera->rig, input->roll);
    }
    tuned_set_region(&tuned->level.regions.common, input, &status);
    if (input->cut) {
        fxc_camera2d_cut(camera);
    }
    tuned_shake(&camera->shaker, input, &status);
    if (input->blast.strength != 0) {
        const fxc_vec2 place = fxc_tuned_flat(&input->blast_place);
        tuned_note(&status, fxc_camera2d_add_blast(camera, &input->blast, place));
    }
    return status;
}

static fxc_status tuned_control3d(fxc_tuned_camera *tuned, const fxc_tick_input *input) {
    fxc_camera3d *camera = &tuned->camera3d;
    fxc_status status = FXC_OK;
    if (!tuned_is_zero(&input->shift)) {
        fxc_camera3d_shift(camera, input->shift);
        if (tuned->in_level3d) {
            fxc_tuned_level3d_shift(&tuned->level3d, input->shift);
        }
        if (tuned->on_path) {
            fxc_path3d_shift(&tuned->path3d, input->shift);
        }
    }
    if (input->fov != 0) {
        tuned_note(&status, fxc_rig3d_set_fov(&camera->rig, input->fov));
    }
    if (input->sets_distance) {
        tuned_note(&status, fxc_rig3d_set_distance(&camera->rig, input->distance));
    }
    if (input->sets_first_person) {
        fxc_rig3d_set_first_person(&camera->rig, input->first_person);
    }
    if (input->recenter) {
        fxc_rig3d_recenter(&camera->rig);
    }
    if (input->glide) {
        fxc_rig3d_glide(&camera->rig);
    }
    if (tuned->in_level3d) {
        tuned_set_region(&tuned->level3d.regions.common, input, &status);
    }
    if (input->cut) {
        fxc_camera3d_cut(camera);
    }
    tuned_shake(&camera->shaker, input, &status);
    if (input->blast.strength != 0) {
        tuned_note(&status, fxc_camera3d_add_blast(camera, &input->blast, input->blast_place));
    }
    return status;
}

/* The two steps are kept apart so that their shots and views are not on the stack under the other
 * calls. */
FXC_APART void tuned_step2d(fxc_tuned_camera *tuned, const fxc_tick_input *input,
                            fxc_view2d *view) {
    if (tuned->on_path) {
        const fxc_vec2 position = fxc_tuned_flat(&input->subject.position);
        const fxc_shot2d shot = fxc_path2d_step(&tuned->path2d, input->absent ? NULL : &position);
        *view = fxc_camera2d_show(&tuned->camera2d, &shot);
    } else {
        *view = fxc_tuned_level_step(&tuned->level, &tuned->camera2d, input);
    }
}

FXC_APART void tuned_step3d(fxc_tuned_camera *tuned, const fxc_tick_input *input,
                            fxc_view3d *view) {
    const fxc_subject3d *subject = input->absent ? NULL : &input->subject;
    if (tuned->on_path) {
        const fxc_shot3d shot =
            fxc_path3d_step(&tuned->path3d, subject ? &subject->position : NULL);
        *view = fxc_camera3d_show(&tuned->camera3d, &shot, input->walls);
    } else if (tuned->in_level3d) {
        *view = fxc_tuned_level3d_step(&tuned->level3d, &tuned->camera3d, input);
    } else {
        *view = fxc_camera3d_step(&tuned->camera3d, subject, &input->look, input->walls);
    }
}

fxc_status fxc_tuned_camera_step(fxc_tuned_camera *camera, const fxc_tick_input *input,
                                 fxc_tuned_view *view) {
    view->is_3d = camera->is_3d;
    if (camera->is_3d) {
        const fxc_status status = tuned_control3d(camera, input);
        tuned_step3d(camera, input, &view->view3d);
        view->hash = fxc_view3d_hash(&view->view3d);
        return status;
    }
    const fxc_status status = tuned_control2d(camera, input);
    tuned_step2d(camera, input, &view->view2d);
    view->hash = fxc_view2d_hash(&view->view2d);
    return status;
}
