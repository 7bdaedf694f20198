/* 2D regions, shapes and levels. Later changes may only add to this file. */
#include "pins.h"

#include <fixcam/fixcam.h>
#include <fixcam/tuned_camera.h>

AT_LEAST(FXC_VERSION_MINOR, 1);
AT_LEAST(FXC_MAX_CORNERS, 255);
AT_LEAST(FXC_MAX_REGIONS, 1024);
AT_LEAST(FXC_MAX_LIVE_REGIONS, 8);
AT_LEAST(FXC_MAX_REGION_TIME, 60 * FXC_ONE);
AT_LEAST(FXC_MAX_AIRBORNE_OVERRIDES, 8);
AT_LEAST(FXC_MAX_FADING_MEMBERS, 16);
AT_LEAST(FXC_TUNING_MAX_LAYERS, 4);
AT_LEAST(FXC_MAX_TICK_MEMBERS, 8);
EQUAL(FXC_SAME, INT32_MIN);

static const fxc_vec2 corners[] = {FXC_VEC2(0, 0), FXC_VEC2(900, 0), FXC_VEC2(0, 900)};
static const fxc_region2d list[] = {
    {.shape = FXC_RECT_SHAPE(0, 0, 100, 100), .common = {.has_camera = true, .camera = 1}},
    {.shape = FXC_ELLIPSE_SHAPE(200, 0, 300, 100)},
    {.shape = FXC_POLYGON_SHAPE(corners)}};

static void use_regions(void) {
    static fxc_regions2d regions;
    static fxc_rig2d rig;
    static fxc_director director;
    const fxc_regions2d_config config = FXC_REGIONS2D_DEFAULTS(list, 3, 60);
    OK(fxc_regions2d_init(&regions, &config));
    OK(fxc_rig2d_init(&rig, &(fxc_camera2d_config)FXC_CAMERA2D_DEFAULTS(240, 240, 60)));
    OK(fxc_director_init(&director, &(fxc_director_config)FXC_DIRECTOR_DEFAULTS(2, 60)));
    OK(fxc_regions_set(&regions.common, 2, FXC_REGION_OFF));
    fxc_regions2d_shift(&regions, (fxc_vec2)FXC_VEC2(-50, -50));
    CHECK(fxc_regions2d_step(&regions, &rig, &(fxc_subject2d){0})->rules != NULL);
    CHECK(fxc_regions_live(&regions.common, 0)->index == 0);
    OK(fxc_regions_direct(&regions.common, &director, 1));
    CHECK(fxc_director_step(&director).camera == 1);
}

static void use_tuned_level(void) {
    static fxc_tuning tuning;
    static fxc_tuned_camera camera;
    fxc_override2d overrides[FXC_MAX_AIRBORNE_OVERRIDES];
    OK(fxc_tuning_defaults(&tuning, FXC_KIND_2D));
    CHECK(fxc_tuning_airborne(&tuning, overrides).override_count == 0);
    OK(fxc_tuned_camera_init(&camera, &tuning, NULL));
    const fxc_level2d level = {.regions = FXC_REGIONS2D_DEFAULTS(list, 3, 0)};
    OK(fxc_tuned_camera_set_level(&camera, &tuning, &level));
}

static void use_outline(void) {
    static fxc_wall2d walls[3];
    static fxc_rooms2d rooms;
    static const fxc_outline2d outline = FXC_OUTLINE2D(corners, 3, walls);
    static const fxc_room2d room = {.area = FXC_RECT(0, 0, 900, 900), .outline = &outline};
    OK(fxc_outline2d_walls(corners, 3, walls));
    CHECK(walls[0].normal.y == FXC_ONE);
    OK(fxc_rooms2d_init(&rooms, &(fxc_rooms2d_config)FXC_ROOMS2D_DEFAULTS(&room, 1, 60)));
}

void use_level2d(void) {
    fxc_parallax2d layer;
    OK(fxc_parallax2d_init(&layer, &(fxc_parallax2d_config){.zoom_share = FXC_ONE / 2}));
    CHECK(fxc_parallax2d_zoom(&layer, &(fxc_view2d){.zoom = FXC_INT(3)}) == FXC_INT(2));
    use_outline();
    use_regions();
    use_tuned_level();
}
