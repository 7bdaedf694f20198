/* The settings of every scene's cameras, as tunings. */
#include "demo.h"

bool demo_has_kind(uint32_t scene, uint8_t kind) {
    return demo_scene_at(scene)->is_3d == (kind != FXC_KIND_2D);
}

uint8_t demo_kind_on_show(const demo_state *demo) {
    const demo_scene *scene = demo_scene_at(demo->scene);
    return scene->is_3d ? scene->kind_on_show(demo_scene_const_state(&demo->scenes, demo->scene))
                        : FXC_KIND_2D;
}

void demo_hold_kind(demo_state *demo, uint8_t kind) {
    const demo_scene *scene = demo_scene_at(demo->scene);
    demo->held_kind = kind;
    if (scene->is_3d && kind != FXC_KIND_2D) {
        scene->show_kind(demo_scene_state(&demo->scenes, demo->scene), kind);
    }
}

void demo_get_tuning(const demo_state *demo, uint32_t scene, uint8_t kind, fxc_tuning *tuning) {
    (void)fxc_tuning_defaults(tuning, kind);
    demo_scene_at(scene)->get_tuning(demo ? demo_scene_const_state(&demo->scenes, scene) : NULL,
                                     tuning);
}

fxc_status demo_set_tuning(demo_state *demo, uint32_t scene, const fxc_tuning *tuning) {
    const bool running = scene == demo->scene && demo->status == FXC_OK;
    fxc_status status = fxc_tuning_check(tuning);
    if (status == FXC_OK) {
        status = demo_scene_at(scene)->set_tuning(demo_scene_state(&demo->scenes, scene), tuning,
                                                  running);
    }
    if (status != FXC_OK) {
        return status;
    }
    demo->tuning_counts[tuning->config.kind]++;
    demo->tuner.loaded = false;
    return scene == demo->scene && !running ? demo_retune(demo) : FXC_OK;
}
