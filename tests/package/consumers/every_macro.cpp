// Expands every initialiser macro as a C++17 constant, and has the C library accept each result.
#include <fixcam/fixcam.h>
#include <stdio.h>

namespace {

int failures;

void check(bool holds, const char *what) {
    if (!holds) {
        printf("failed: %s\n", what);
        failures++;
    }
}
#define CHECK(condition) check((condition), #condition)

template <typename Stage, typename Config>
bool starts(fxc_status (*init)(Stage *, const Config *), const Config &config) {
    Stage stage;
    return init(&stage, &config) == FXC_OK;
}

constexpr fxc_camera2d_config camera2d = FXC_CAMERA2D_DEFAULTS(240, 160, 50);
constexpr fxc_shake_config shake = FXC_SHAKE_DEFAULTS;

void check_2d() {
    constexpr fxc_verlet_config verlet = FXC_VERLET_DEFAULTS;
    constexpr fxc_look_ahead_config look_ahead = FXC_LOOK_AHEAD_DEFAULTS;
    constexpr fxc_ground_lock_config ground_lock = FXC_GROUND_LOCK_DEFAULTS;
    constexpr fxc_rect world = FXC_RECT(0, 0, 640, 480);
    constexpr fxc_vec2 flat = FXC_VEC2(3, -4);
    constexpr fxc_vec3 deep = FXC_VEC3(3, -4, 12);
    static_assert(flat.y == -4 * FXC_ONE && deep.z == FXC_INT(12), "whole numbers are scaled");
    fxc_camera2d_config config = camera2d;
    config.follow.verlet = verlet;
    config.look_ahead = look_ahead;
    config.ground_lock = ground_lock;
    config.bounds.enabled = true;
    config.bounds.rect = world;

    fxc_camera2d camera;
    CHECK(fxc_camera2d_init(&camera, &config) == FXC_OK);
    fxc_subject2d hero{};
    hero.position = {F16(600), F16(200)};
    const fxc_view2d view = fxc_camera2d_step(&camera, &hero);
    CHECK(view.scroll_x == 640 - 240 && view.scroll_y == 200 - 80);

    static constexpr fxc_room2d room[] = {FXC_ROOM2D(0, 0, 640, 480, FXC_ONE)};
    constexpr fxc_rooms2d_config rooms = FXC_ROOMS2D_DEFAULTS(room, 1, 50);
    constexpr fxc_group2d_config group = FXC_GROUP2D_DEFAULTS;
    constexpr fxc_parallax2d_config parallax = FXC_PARALLAX2D_DEFAULTS;
    CHECK(starts(fxc_rooms2d_init, rooms));
    CHECK(starts(fxc_group2d_init, group));
    CHECK(starts(fxc_parallax2d_init, parallax));
}

void check_levels() {
    static constexpr fxc_vec2 corners[] = {FXC_VEC2(0, 0), FXC_VEC2(900, 0), FXC_VEC2(0, 900)};
    constexpr fxc_shape2d shapes[] = {FXC_RECT_SHAPE(0, 0, 90, 90), FXC_ELLIPSE_SHAPE(0, 0, 90, 90),
                                      FXC_POLYGON_SHAPE(corners)};
    for (const fxc_shape2d &shape : shapes) {
        fxc_region2d region{};
        region.shape = shape;
        const fxc_regions2d_config regions = FXC_REGIONS2D_DEFAULTS(&region, 1, 50);
        CHECK(starts(fxc_regions2d_init, regions));
    }

    static fxc_wall2d walls[3];
    static constexpr fxc_outline2d outline = FXC_OUTLINE2D(corners, 3, walls);
    fxc_room2d room = FXC_ROOM2D(0, 0, 900, 900, 0);
    room.outline = &outline;
    const fxc_rooms2d_config rooms = FXC_ROOMS2D_DEFAULTS(&room, 1, 50);
    CHECK(fxc_outline2d_walls(corners, 3, walls) == FXC_OK);
    CHECK(starts(fxc_rooms2d_init, rooms));

    static constexpr fxc_camera3d_config camera3d = FXC_CAMERA3D_DEFAULTS(240, 160, 50);
    static constexpr fxc_region3d box{};
    constexpr fxc_regions3d_config boxes = FXC_REGIONS3D_DEFAULTS(&box, 1, &camera3d);
    CHECK(starts(fxc_regions3d_init, boxes));
}

#define PRESET(id, name) FXC_CAMERA3D_##id(240, 160, 50),

void check_3d() {
    static constexpr fxc_camera3d_config presets[] = {
        FXC_CAMERA3D_DEFAULTS(240, 160, 50), FXC_CAMERA3D_FULL_BODY(240, 160, 50),
        FXC_CAMERA3D_OVER_THE_SHOULDER(240, 160, 50), FXC_PRESET3D_TABLE(PRESET)};
    for (const fxc_camera3d_config &preset : presets) {
        CHECK(starts(fxc_camera3d_init, preset));
    }
    constexpr fxc_group3d_config group = FXC_GROUP3D_DEFAULTS;
    CHECK(starts(fxc_group3d_init, group));
}

void check_shake() {
    constexpr fxc_force forces[] = {FXC_FORCE2D_DEFAULTS, FXC_FORCE3D_DEFAULTS};
    constexpr fxc_recoil recoils[] = {FXC_RECOIL2D_DEFAULTS, FXC_RECOIL3D_DEFAULTS};
    constexpr fxc_impulse impulses[] = {FXC_IMPULSE2D_DEFAULTS, FXC_IMPULSE3D_DEFAULTS};
    constexpr fxc_blast blasts[] = {FXC_BLAST2D_DEFAULTS, FXC_BLAST3D_DEFAULTS};
    fxc_shaker shaker;
    CHECK(fxc_shaker_init(&shaker, &shake, 50) == FXC_OK);
    for (size_t i = 0; i < 2; i++) {
        CHECK(fxc_shaker_add_force(&shaker, &forces[i]) == FXC_OK);
        CHECK(fxc_shaker_add_recoil(&shaker, &recoils[i]) == FXC_OK);
        CHECK(fxc_shaker_add_impulse(&shaker, &impulses[i]) == FXC_OK);
        CHECK(fxc_shaker_add_blast(&shaker, &blasts[i], {FXC_ONE, 0, 0}) == FXC_OK);
    }
}

void check_timing() {
    static constexpr fxc_key2d keys2d[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(1000, 100, -50)};
    static constexpr fxc_key3d keys3d[] = {FXC_KEY3D(0, 0, 2, 9, 0, 0, 0),
                                           FXC_KEY3D(1000, 9, 2, 0, 0, 0, 0)};
    constexpr fxc_path2d_config path2d = FXC_PATH2D_DEFAULTS(keys2d, 2, 50);
    constexpr fxc_path3d_config path3d = FXC_PATH3D_DEFAULTS(keys3d, 2, 50);
    constexpr fxc_path_config play = FXC_PATH_DEFAULTS(50);
    fxc_path2d_config replayed = path2d;
    replayed.play = play;
    CHECK(starts(fxc_path2d_init, path2d));
    CHECK(starts(fxc_path2d_init, replayed));
    CHECK(starts(fxc_path3d_init, path3d));

    constexpr fxc_director_config director = FXC_DIRECTOR_DEFAULTS(2, 50);
    constexpr fxc_clock_config clock = FXC_CLOCK_DEFAULTS(50);
    CHECK(starts(fxc_director_init, director));
    CHECK(starts(fxc_clock_init, clock));
}

} // namespace

int main() {
    check_2d();
    check_levels();
    check_3d();
    check_shake();
    check_timing();
    printf("%d checks failed\n", failures);
    return failures;
}
