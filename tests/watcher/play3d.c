/* Plays a 3D game under the watcher. */
#include "stage3d.h"

static void shift_world(stage3d *stage, fxc_vec3 delta) {
    play_note(stage->run, "shift");
    stage->origin = (fxc_vec3){stage->origin.x + delta.x, 0, stage->origin.z + delta.z};
    stage->world.origin = (real3){real(stage->origin.x), 0, real(stage->origin.z)};
    fxc_camera3d_shift(&stage->camera, delta);
    fxc_mixer3d_shift(&stage->mixer, delta);
    for (size_t i = 0; i < CAMERA_COUNT; i++) {
        fxc_rig3d_shift(&stage->rigs[i], delta);
    }
    if (play_dice(stage->run, WITH_regions)) {
        fxc_regions3d_shift(&stage->regions, delta);
    }
    if (play_dice(stage->run, WITH_paths)) {
        fxc_path3d_shift(&stage->path, delta);
    }
}

/* What the player does with the right stick. A boom with no half-life follows it at once. */
static void steer(stage3d *stage, watcher_scene *scene) {
    play *run = stage->run;
    fxc_random *dice = play_event(run, WITH_look, 0.7);
    if (dice) {
        const double push = one_in(dice, 2) ? 0 : 1.0 / run->rate;
        stage->look.yaw = fixed_degrees(push * uniform(dice, -150, 150));
        stage->look.pitch = fixed_degrees(push * uniform(dice, -40, 40));
        play_note(run, "look %.2f left, %.2f up", real_degrees(stage->look.yaw),
                  real_degrees(stage->look.pitch));
        scene->nudged = true;
    }
    dice = play_event(run, WITH_zoom, 1);
    stage->look.zoom = dice ? (int32_t)below(dice, 2) * 2 - 1 : 0;
    if (dice) {
        play_note(run, "zoom %+d", stage->look.zoom);
        scene->nudged = true;
    }
}

static void give_orders(stage3d *stage, watcher_scene *scene) {
    play *run = stage->run;
    fxc_rig3d *rig = &stage->rigs[0];
    fxc_random *dice = play_event(run, WITH_shifts, 3);
    if (dice) {
        scene->shift.x = fixed(uniform(dice, -500, 500));
        scene->shift.z = fixed(uniform(dice, -500, 500));
        shift_world(stage, scene->shift);
    }
    dice = play_event(run, WITH_lens, 3);
    if (dice) {
        const fix16_t fov = fixed_degrees(uniform(dice, 45, 80));
        play_note(run, "field of view %.1f", real_degrees(fov));
        play_call(run, fxc_rig3d_set_fov(rig, fov));
        scene->nudged = true;
    }
    if (play_event(run, WITH_first_person, 3)) {
        play_note(run, "first person on or off");
        fxc_rig3d_set_first_person(rig, !fxc_rig3d_is_first_person(rig));
        stage3d_excuse_glide(stage, scene);
        scene->redirected = true;
    }
    dice = play_event(run, WITH_retunes, 2);
    if (dice) {
        const fix16_t fov = stage->configs[0].view.fov;
        stage3d_choose_config(stage, 0, dice);
        if (play_dice(run, WITH_lens)) { /* the field of view is damped, so it sets off at speed */
            scene->nudged = true;
        } else {
            stage->configs[0].view.fov = fov;
        }
        play_call(run, play_dice(run, WITH_regions)
                           ? fxc_regions3d_configure(&stage->regions, rig, &stage->configs[0])
                           : fxc_rig3d_configure(rig, &stage->configs[0]));
        stage3d_excuse_glide(stage, scene);
        scene->redirected = true;
    }
    if (play_event(run, WITH_cuts, 6)) {
        play_note(run, "cut");
        fxc_rig3d_cut(rig);
        scene->asked = true;
    }
    dice = play_event(run, WITH_shake, 6);
    if (dice) {
        play_note(run, "trauma");
        fxc_camera3d_add_trauma(&stage->camera, fixed(uniform(dice, 0.3, 1)));
    }
}

static fxc_view3d film(stage3d *stage, watcher_scene *scene) {
    const fxc_mix *mix = &stage->studio.mix;
    const fxc_vec3 feet = stage->hero.position, chest = {feet.x, feet.y + fixed(CHEST), feet.z};
    for (uint8_t i = 0; i < CAMERA_COUNT; i++) {
        const bool is_path = stage3d_is_path(stage, i);
        if (fxc_mix_woke(mix, i) && is_path) {
            fxc_path_seek(&stage->path.path, 0);
        } else if (fxc_mix_woke(mix, i)) {
            fxc_rig3d_wake(&stage->rigs[i], fxc_mixer3d_shot(&stage->mixer));
        }
        if (i == 0 && play_dice(stage->run, WITH_regions)) {
            fxc_regions3d_step(&stage->regions, &stage->rigs[0], &stage->hero);
            play_regions_moved(stage->run, &stage->regions.common, scene);
        }
        if (fxc_mix_live(mix, i)) {
            stage->shots[i] = is_path ? fxc_path3d_step(&stage->path, &chest)
                                      : fxc_rig3d_step(&stage->rigs[i], &stage->hero, &stage->look,
                                                       &stage->walls);
        }
    }
    const fxc_shot3d shot = fxc_mixer3d_blend(&stage->mixer, mix, stage->shots);
    return fxc_camera3d_show(&stage->camera, &shot, &stage->walls);
}

static void dump_view(const stage3d *stage, const fxc_view3d *view) {
    const fxc_vec3 eye = view->eye, origin = stage->origin;
    fprintf(stage->run->dump, "%u,%.3f,%.3f,%.3f,%.3f,%.3f,%.3f,%.2f,%.2f,%.2f,%.2f\n",
            stage->run->tick, stage->position[0], stage->position[1], stage->position[2],
            real(eye.x - origin.x), real(eye.y), real(eye.z - origin.z),
            real_degrees(view->angles.yaw), real_degrees(view->angles.pitch),
            real_degrees(view->angles.pan), real_degrees(view->lens.fov));
}

static void play_tick(stage3d *stage) {
    play *run = stage->run;
    watcher_scene scene = {.has_subject = true};
    play_director_step(run, &stage->studio, play_event(run, WITH_director, 1.5), &scene);
    stage->blend_nudged = scene.nudged;
    scene.nudged = false;
    give_orders(stage, &scene);
    steer(stage, &scene);
    stage3d_move_hero(stage, &scene);
    const fxc_view3d view = film(stage, &scene);
    stage3d_excuse(stage, &view, &scene);
    scene.subject = stage->hero.position;
    scene.shaking = watcher_is_shaking(&stage->camera.shaker);
    scene.subject_may_leave = scene.shaking;
    if (run->dump) {
        dump_view(stage, &view);
    }
    play_findings(run, &run->eye, watcher_see3d(&run->eye, &view, &scene));
}

static void play3d(play *run) {
    static stage3d stage;
    play_begin(run, play_dice(run, WITH_rates));
    stage3d_init(&stage, run);
    if (run->dump) {
        fputs("tick,subject_x,subject_y,subject_z,eye_x,eye_y,eye_z,yaw,pitch,pan,fov\n",
              run->dump);
    }
    for (; play_goes_on(run); run->tick++) {
        play_tick(&stage);
    }
}

#define FEATURE_NAME(name) #name,
static const char *const FEATURES[] = {FEATURES_3D(FEATURE_NAME)};
const play_game PLAY_3D = {"3d", FEATURES, FEATURE_COUNT, play3d, 0};
