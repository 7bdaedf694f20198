/* The cinematic rig's loop, the flight that P starts, and the calls that replace them. A path does
 * not collide, so each keeps clear of the blocks by itself. */
#include "../scene.h"
#include "camera.h"

/* clang-format off */
static const fxc_key3d CIRCUIT[] = {
    /*           ms    eye           target, which gives way to the hero */
    FXC_KEY3D(    0,    5, 4,   9,   0, 1, 0),
    FXC_KEY3D( 4000,   11, 6,   1,   0, 1, 0),
    FXC_KEY3D( 8000,    4, 7,  -5,   0, 1, 0),
    FXC_KEY3D(12000,   -5, 6,  -3,   0, 1, 0),
    FXC_KEY3D(16000,   -5, 4,   6,   0, 1, 0),
};

static const fxc_path3d_config OWN_CIRCUIT = {
    .keys = CIRCUIT, .key_count = DEMO_COUNT(CIRCUIT), .fov = FXC_DEGREES(50),
    .play = {.tick_rate = DEMO_TICK_RATE, .pace = FXC_PACE_TIMED, .tangents = FXC_TANGENTS_FREE,
             .ease = FXC_EASE_LINEAR, .loop = true, .return_time = 4 * FXC_ONE, .aim = FXC_ONE}};

static const fxc_key3d FLYOVER[] = {
    /*          ms    eye            target */
    FXC_KEY3D(   0,   -2,  4,   9,    0, 2, -6),
    FXC_KEY3D(1300,    3,  3,   5,    0, 2, -7),
    FXC_KEY3D(2400,    5,  5,  -2,   -6, 2, -4),
    FXC_KEY3D(3400,   11,  9,   4,   -2, 1, -2),
    FXC_KEY3D(4500,    9, 13,  17,    0, 0, -1),
};
/* clang-format on */

static const fxc_path3d_config OWN_FLYOVER =
    FXC_PATH3D_DEFAULTS(FLYOVER, DEMO_COUNT(FLYOVER), DEMO_TICK_RATE);

static const fxc_path3d_config *route_or(const courtyard_camera *camera,
                                         const fxc_path3d_config *own) {
    return camera->route.keys != NULL ? &camera->route : own;
}

const fxc_path3d_config *courtyard_camera_circuit(const courtyard_camera *camera) {
    return camera ? route_or(camera, &OWN_CIRCUIT) : &OWN_CIRCUIT;
}

/* Each path is rewound as it comes on, so a restart need not lay them again. */
void courtyard_camera_lay_paths(courtyard_camera *camera) {
    camera->flight.key_count = 0;
    fxc_path3d_init(&camera->circuit, route_or(camera, &OWN_CIRCUIT));
    fxc_path3d_init(&camera->flight.path, route_or(camera, &OWN_FLYOVER));
}

fxc_status courtyard_camera_set_route(courtyard_camera *camera, const fxc_path3d_config *route) {
    const fxc_status status = fxc_path3d_configure(&camera->circuit, route ? route : &OWN_CIRCUIT);
    if (status != FXC_OK) {
        return status;
    }
    camera->route = route ? *route : (fxc_path3d_config){0};
    if (camera->flight.key_count > 0 && camera->flying) {
        return FXC_OK;
    }
    camera->flight.key_count = 0;
    return fxc_path3d_configure(&camera->flight.path, route_or(camera, &OWN_FLYOVER));
}

static fxc_status take_off(courtyard_camera *camera, const fxc_path3d_config *config) {
    const fxc_status status = fxc_path3d_init(&camera->flight.path, config);
    if (status != FXC_OK) {
        return status;
    }
    camera->flying = true;
    camera->flight.key_count = 0;
    if (camera->flight_is_live) {
        fxc_director_cut(&camera->director);
    }
    return fxc_director_choose(&camera->director, COURTYARD_FLIGHT, "flight");
}

fxc_status courtyard_camera_fly_route(courtyard_camera *camera) {
    return take_off(camera, route_or(camera, &OWN_FLYOVER));
}

static fxc_path3d_config flight_config(const fxc_key3d *keys, uint32_t count, bool loop) {
    fxc_path3d_config config = FXC_PATH3D_DEFAULTS(keys, count, DEMO_TICK_RATE);
    config.play.loop = loop;
    return config;
}

fxc_status courtyard_camera_fly(courtyard_camera *camera, const fxc_key3d *keys, uint32_t count,
                                bool loop) {
    const fxc_path3d_config config = flight_config(keys, count, loop);
    const fxc_status status =
        count > COURTYARD_MOST_KEYS ? FXC_ERROR_PATH_TOO_LONG : take_off(camera, &config);
    if (status == FXC_OK) {
        for (uint32_t i = 0; i < count; i++) {
            camera->flight.keys[i] = keys[i];
        }
        camera->flight.key_count = (uint16_t)count;
        camera->flight.loop = loop;
    }
    return status;
}

/* A path points at its keys, and the state that holds these may have been copied since. */
void courtyard_flight_find_keys(const courtyard_flight *flight, fxc_path3d *path) {
    if (flight->key_count > 0) {
        const fxc_path3d_config config =
            flight_config(flight->keys, flight->key_count, flight->loop);
        fxc_path3d_configure(path, &config);
    }
}

fxc_path3d courtyard_camera_path(const courtyard_camera *camera) {
    if (!camera->flying && courtyard_camera_config(camera)->mechanism == FXC_MECHANISM_PATH) {
        return camera->circuit;
    }
    fxc_path3d path = camera->flight.path;
    courtyard_flight_find_keys(&camera->flight, &path);
    return path;
}
