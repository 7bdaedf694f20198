#include "camera.h"

#include "../scene.h"

/* Less than the over-the-shoulder preset's 61 cm. */
#define HIDING_RADIUS YARD_CM(50)
#define HIDING_MARGIN YARD_CM(35)

#define FIRST_KIND FXC_PRESET3D_ADVENTURE

static const fxc_collider3d WALLS = {yard_sweep, NULL};

static const fxc_blend_rule BLENDS[] = {
    {FXC_ANY_CAMERA, COURTYARD_FLIGHT, {FXC_ONE, FXC_EASE_IN_OUT}},
    {COURTYARD_FLIGHT, FXC_ANY_CAMERA, {FXC_ONE, FXC_EASE_IN_OUT}},
    {FXC_ANY_CAMERA, COURTYARD_TERRACE, {0, FXC_EASE_LINEAR}},
    {COURTYARD_TERRACE, FXC_ANY_CAMERA, {0, FXC_EASE_LINEAR}},
};

/* The first kind is on by its priority, so that a region can outbid it. The others are chosen. */
enum { FIRST_KIND_PRIORITY = 1, REGION_PRIORITY };

static const fxc_region3d REGIONS[] = {
    {.common = {.has_camera = true, .camera = COURTYARD_TERRACE, .least_time = FXC_ONE / 2},
     .center = {0, YARD_CM(300), YARD_CM(-815)},
     .half_size = {YARD_CM(500), YARD_CM(150), YARD_CM(185)}},
};

static const fxc_camera3d_config FIXED =
    FXC_CAMERA3D_FIXED(PORT_WIDTH, PORT_HEIGHT, DEMO_TICK_RATE);

/* It hangs in the porch and looks back at the stairs: a reverse angle. It cuts whenever it comes
 * on, so a restart can leave it alone. */
static void hang_terrace_camera(courtyard_camera *camera) {
    fxc_camera3d_config config = FIXED;
    config.tracker.offset = (fxc_vec3){YARD_CM(-110), YARD_CM(410), YARD_CM(-970)};
    config.view.fov = FXC_DEGREES(70);
    fxc_rig3d_init(&camera->terrace, &config);
}

static fxc_status start_regions(courtyard_camera *camera) {
    const fxc_regions3d_config regions =
        FXC_REGIONS3D_DEFAULTS(REGIONS, DEMO_COUNT(REGIONS), &FIXED);
    camera->on_terrace = false;
    return fxc_regions3d_init(&camera->regions, &regions);
}

void courtyard_camera_default_config(fxc_camera3d_config *config, uint32_t kind) {
    fxc_camera3d_preset(config, kind, PORT_WIDTH, PORT_HEIGHT, DEMO_TICK_RATE);
    if (kind == FXC_PRESET3D_FIRST_PERSON) {
        /* A walker takes each stair in one tick, which would jolt an eye that is locked to it. */
        config->follow.separate_y = true;
        config->follow.half_life_y = FXC_HUNDREDTHS(5);
    } else if (kind == FXC_PRESET3D_FIXED) {
        config->tracker.offset = (fxc_vec3){3 * FXC_ONE, 6 * FXC_ONE, 11 * FXC_ONE};
    } else if (kind == FXC_PRESET3D_CINEMATIC) {
        config->view.fov = courtyard_camera_circuit(NULL)->fov;
    } else if (kind == FXC_PRESET3D_FRAMED) {
        config->recenter.delay = 2 * FXC_ONE;
        config->recenter.half_life = FXC_HUNDREDTHS(60);
    } else if (kind == FXC_PRESET3D_ADVENTURE) {
        /* With no second stick, it gets behind the hero as he walks. */
        config->recenter.delay = FXC_ONE;
        config->recenter.half_life = FXC_HUNDREDTHS(90);
        config->recenter.to_start = config->recenter.while_moving = true;
    }
}

void courtyard_camera_load_defaults(courtyard_camera *camera) {
    camera->route.keys = NULL;
    hang_terrace_camera(camera);
    courtyard_camera_lay_paths(camera);
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        courtyard_camera_default_config(&camera->configs[kind], kind);
        fxc_rig3d_init(&camera->rigs[kind], &camera->configs[kind]);
    }
}

static void put_on(courtyard_camera *camera, uint32_t kind) {
    if (!(camera->rigs_used >> kind & 1U)) {
        fxc_rig3d_init(&camera->rigs[kind], &camera->configs[kind]);
        camera->rigs_used |= 1U << kind;
    }
    if (kind == FIRST_KIND) {
        fxc_director_set_priority(&camera->director, FIRST_KIND, FIRST_KIND_PRIORITY, "picked");
        fxc_director_release(&camera->director, "picked");
    } else {
        fxc_director_choose(&camera->director, (uint8_t)kind, "picked");
    }
    camera->kind = (uint8_t)kind;
    camera->flying = false;
}

/* This is the scene's slowest frame, so nothing is checked or set up twice. */
fxc_status courtyard_camera_start(courtyard_camera *camera) {
    const fxc_camera3d_config *first = &camera->configs[FIRST_KIND];
    fxc_director_config directing = FXC_DIRECTOR_DEFAULTS(COURTYARD_CAMERAS, DEMO_TICK_RATE);
    directing.rules = BLENDS;
    directing.rule_count = DEMO_COUNT(BLENDS);
    fxc_status status = fxc_director_init(&camera->director, &directing);
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT && status == FXC_OK; kind++) {
        status = kind == FIRST_KIND ? FXC_OK : fxc_camera3d_config_check(&camera->configs[kind]);
    }
    camera->rigs_used = 0;
    status = status ? status : fxc_screen3d_init(&camera->screen, first);
    camera->flight_is_live = false;
    if (camera->flight.key_count > 0) { /* a script's keys do not last */
        courtyard_camera_lay_paths(camera);
    }
    status = status ? status : start_regions(camera);
    status = status ? status : fxc_shaker_init(&camera->shaker, &first->shake, DEMO_TICK_RATE);
    fxc_mixer3d_init(&camera->mixer);
    camera->trauma = 0;
    camera->locked_on = false;
    camera->view = (fxc_view3d){0};
    if (status == FXC_OK) {
        put_on(camera, FIRST_KIND);
    }
    return status;
}

/* The shaker and the screen serve every rig, with the settings of the one that is picked. */
fxc_status courtyard_camera_pick(courtyard_camera *camera, uint32_t kind) {
    if (kind >= FXC_PRESET3D_COUNT) {
        return FXC_ERROR_RIG_KIND;
    }
    const fxc_camera3d_config *config = &camera->configs[kind];
    const fxc_status status = fxc_screen3d_configure(&camera->screen, config);
    if (status == FXC_OK) {
        fxc_shaker_configure(&camera->shaker, &config->shake, DEMO_TICK_RATE);
        put_on(camera, kind);
    }
    return status;
}

static void leave_the_eyes(courtyard_camera *camera) {
    courtyard_camera_pick(camera, FIRST_KIND);
    fxc_rig3d_set_first_person(&camera->rigs[FIRST_KIND], false);
}

/* Steps the cameras that the director has on screen. The others cost nothing. */
static void take_shots(courtyard_camera *camera, const fxc_mix *mix, const fxc_subject3d *subject,
                       const fxc_input3d *input, fxc_shot3d *shots) {
    const fxc_shot3d *circuit = NULL;
    for (uint8_t kind = 0; kind < (uint8_t)FXC_PRESET3D_COUNT; kind++) {
        fxc_rig3d *rig = &camera->rigs[kind];
        if (!fxc_mix_live(mix, kind)) {
            continue;
        }
        if (fxc_mix_woke(mix, kind)) {
            fxc_rig3d_wake(rig, fxc_mixer3d_shot(&camera->mixer));
        }
        shots[kind] = fxc_rig3d_step(rig, subject, kind == mix->camera ? input : NULL, &WALLS);
        if (camera->configs[kind].mechanism == FXC_MECHANISM_PATH) {
            if (fxc_mix_woke(mix, kind)) {
                fxc_path_seek(&camera->circuit.path, 0);
            }
            /* The rig only lends the path its smoothed aim. */
            const fxc_vec3 target = fxc_rig3d_target(rig);
            shots[kind] = circuit ? *circuit : fxc_path3d_step(&camera->circuit, &target);
            circuit = &shots[kind];
        }
    }
    camera->on_terrace = mix->camera == COURTYARD_TERRACE;
    if (fxc_mix_woke(mix, COURTYARD_TERRACE)) {
        fxc_rig3d_cut(&camera->terrace);
    }
    if (fxc_mix_live(mix, COURTYARD_TERRACE)) {
        shots[COURTYARD_TERRACE] = fxc_rig3d_step(&camera->terrace, subject, NULL, NULL);
    }
    camera->flight_is_live = fxc_mix_live(mix, COURTYARD_FLIGHT);
    if (camera->flight_is_live) {
        courtyard_flight_find_keys(&camera->flight, &camera->flight.path);
        shots[COURTYARD_FLIGHT] = fxc_path3d_step(&camera->flight.path, NULL);
    }
}

fxc_subject3d courtyard_camera_subject(const courtyard_camera *camera, const walker_state *hero) {
    return (fxc_subject3d){.position = hero->position.vec,
                           .facing = hero->facing,
                           .airborne = hero->airborne,
                           .locked_on = camera->locked_on,
                           .lock_point =
                               camera->locked_on ? camera->lock_point : (fxc_vec3){0, 0, 0}};
}

void courtyard_camera_step(courtyard_camera *camera, const walker_state *hero,
                           const fxc_input3d *input) {
    const fxc_subject3d subject = courtyard_camera_subject(camera, hero);
    if (camera->flying && fxc_path_finished(&camera->flight.path.path)) {
        courtyard_camera_pick(camera, camera->kind);
    } else if (!camera->flying && camera->kind == FXC_PRESET3D_FIRST_PERSON && input->zoom > 0) {
        leave_the_eyes(camera);
    }
    fxc_regions3d_step(&camera->regions, &camera->rigs[FIRST_KIND], &subject);
    fxc_regions_direct(&camera->regions.common, &camera->director, REGION_PRIORITY);
    fxc_shot3d shots[COURTYARD_CAMERAS];
    const fxc_mix mix = fxc_director_step(&camera->director);
    take_shots(camera, &mix, &subject, input, shots);
    const fxc_shot3d shot = fxc_mixer3d_blend(&camera->mixer, &mix, shots);
    const fxc_shake shake = fxc_shaker_step(&camera->shaker);
    camera->view = fxc_screen3d_step(&camera->screen, &shot, &shake, &WALLS);
    camera->trauma = 0;
}

void courtyard_camera_add_trauma(courtyard_camera *camera, fix16_t trauma) {
    const fix16_t before = fxc_shaker_trauma(&camera->shaker);
    fxc_shaker_add_trauma(&camera->shaker, trauma);
    camera->trauma += fxc_shaker_trauma(&camera->shaker) - before;
}

/* A boom with a length glides in and out by itself; other rigs give way to one that can. */
void courtyard_camera_toggle_person(courtyard_camera *camera) {
    fxc_rig3d *rig = &camera->rigs[camera->kind];
    if (camera->kind == FXC_PRESET3D_FIRST_PERSON) {
        leave_the_eyes(camera);
    } else if (camera->configs[camera->kind].mechanism == FXC_MECHANISM_BOOM) {
        fxc_rig3d_set_first_person(rig, !fxc_rig3d_is_first_person(rig));
    } else {
        courtyard_camera_pick(camera, FXC_PRESET3D_FIRST_PERSON);
    }
}

void courtyard_camera_change_hero(courtyard_camera *camera) {
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        fxc_rig3d_glide(&camera->rigs[kind]);
    }
}

/* It asks the view and not one rig's arm, so that it holds in a blend and for the other walker. */
bool courtyard_camera_shows(const courtyard_camera *camera, const walker_state *walker) {
    const fxc_vec3 eye = camera->view.eye;
    const fxc_vec3 feet = walker->position.vec;
    const yard_box body = walker_box(walker);
    const yard_box near = yard_grown(&body, HIDING_MARGIN);
    return yard_faces_towards(&near, &(yard_point){.vec = eye}) != 0 ||
           fxc_length2(eye.x - feet.x, eye.z - feet.z) > HIDING_RADIUS;
}
