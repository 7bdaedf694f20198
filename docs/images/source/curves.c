/* Runs the library, and prints what charts.gnuplot draws, as gnuplot's named blocks of data. */
#include "../../examples/check.h"

#define RATE 50
#define COUNT(array) (sizeof(array) / sizeof *(array))

static void begin(const char *name) {
    printf("$%s << END\n", name);
}

static void end(void) {
    puts("END");
}

static double seconds(int tick) {
    return (double)tick / RATE;
}

static void print_point(fxc_vec2 point) {
    printf("%.2f %.2f ", fix16_to_dbl(point.x), fix16_to_dbl(point.y));
}

static fxc_camera2d default_camera(uint8_t mode) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, RATE);
    config.follow.mode = mode;
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));
    return camera;
}

/* Time, and the camera's x. */
static void follow(const char *name, uint8_t mode) {
    fxc_camera2d camera = default_camera(mode);
    begin(name);
    for (int tick = -5; tick <= 70; tick++) {
        const fxc_subject2d hero = {.position = {tick > 0 ? F16(100) : 0, 0}};
        const fxc_view2d view = fxc_camera2d_step(&camera, &hero);
        printf("%.2f %.2f\n", seconds(tick), fix16_to_dbl(view.center.x));
    }
    end();
}

/* Time, and the offset in x and y. */
static void shake(const char *name, fxc_shaker *shaker) {
    begin(name);
    puts("0 0 0");
    for (int tick = 1; tick <= 60; tick++) {
        const fxc_shake offset = fxc_shaker_step(shaker);
        printf("%.2f ", seconds(tick));
        print_point((fxc_vec2){offset.x, offset.y});
        puts("");
    }
    end();
}

static void shakes(void) {
    const fxc_shaker still = default_camera(FXC_FOLLOW_LOCKED).shaker;
    fxc_shaker shakers[] = {still, still, still, still};
    fxc_shaker_add_trauma(&shakers[0], FXC_ONE);
    check(fxc_shaker_add_force(&shakers[1], &(fxc_force)FXC_FORCE2D_DEFAULTS));
    check(fxc_shaker_add_recoil(&shakers[2], &(fxc_recoil)FXC_RECOIL2D_DEFAULTS));
    check(fxc_shaker_add_impulse(&shakers[3], &(fxc_impulse)FXC_IMPULSE2D_DEFAULTS));
    shake("trauma", &shakers[0]);
    shake("force", &shakers[1]);
    shake("recoil", &shakers[2]);
    shake("impulse", &shakers[3]);
}

static void print_keys(const char *name, const fxc_path2d_config *config) {
    begin(name);
    for (int i = 0; i < config->key_count; i++) {
        print_point(config->keys[i].center);
        printf("%.2f\n", fix16_to_dbl(config->keys[i].time));
    }
    end();
}

static fxc_path2d start_path(fxc_path2d_config config) {
    static uint32_t lengths[FXC_PATH_TABLE_SIZE(8, 1024)];
    config.play.table = lengths;
    config.play.table_size = COUNT(lengths);
    fxc_path2d path;
    check(fxc_path2d_init(&path, &config));
    return path;
}

/* The centre and the time, in each tick of a play or a lap. */
static void play(const char *name, fxc_path2d_config config) {
    fxc_path2d path = start_path(config);
    const int ticks = fix16_to_int(fxc_path_duration(&path.path) * RATE);
    begin(name);
    for (int tick = 0; tick <= ticks; tick++) {
        print_point(fxc_path2d_step(&path, NULL).center);
        printf("%.2f\n", seconds(tick));
    }
    end();
}

static void tangents(const char *name, const fxc_key2d keys[4], bool loop) {
    char block[32];
    fxc_path2d_config config = FXC_PATH2D_DEFAULTS(keys, 4, RATE);
    config.play.loop = loop;
    print_keys(name, &config);
    snprintf(block, sizeof block, "%s_limited", name);
    play(block, config);
    config.play.tangents = FXC_TANGENTS_FREE;
    snprintf(block, sizeof block, "%s_free", name);
    play(block, config);
}

static const fxc_key2d STEP[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(1000, 0, 0), FXC_KEY2D(2000, 90, 0),
                                 FXC_KEY2D(3000, 90, 0)};
static const fxc_key2d SQUARE[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(1000, 90, 0),
                                   FXC_KEY2D(2000, 90, 90), FXC_KEY2D(3000, 0, 90)};
static const fxc_key2d HILL[] = {FXC_KEY2D(0, 0, 60), FXC_KEY2D(1000, 60, 50),
                                 FXC_KEY2D(2000, 130, 0), FXC_KEY2D(3000, 400, 60),
                                 FXC_KEY2D(4000, 480, 30)};

static void paces(void) {
    fxc_path2d_config config = FXC_PATH2D_DEFAULTS(HILL, COUNT(HILL), RATE);
    print_keys("hill", &config);
    play("timed", config);
    config.play.pace = FXC_PACE_CONSTANT;
    config.play.speed = F16(128);
    play("constant", config);
}

/* The subject and the camera, in each tick of a winding walk along the hill. */
static void rail(void) {
    fxc_path2d_config config = FXC_PATH2D_DEFAULTS(HILL, COUNT(HILL), RATE);
    config.play.pace = FXC_PACE_RAIL;
    config.play.speed = F16(200);
    fxc_path2d path = start_path(config);
    begin("rail");
    for (int tick = 0; tick <= 560; tick++) {
        const fxc_vec2 hero = {fix16_from_int(tick - 40), F16(40) + 45 * fxc_sin(tick * 190)};
        print_point(hero);
        print_point(fxc_path2d_step(&path, &hero).center);
        puts("");
    }
    end();
}

enum { A, B, C, CAMERA_COUNT };

/* Time and each camera's weight, when `last` is chosen during a blend from A to B. */
static void weights(const char *name, uint8_t last) {
    fxc_director_config config = FXC_DIRECTOR_DEFAULTS(CAMERA_COUNT, RATE);
    config.blend.time = F16(1);
    fxc_director director;
    check(fxc_director_init(&director, &config));
    begin(name);
    for (int tick = 0; tick < 120; tick++) {
        const uint8_t later = tick < 50 ? B : last;
        if (tick == 0 || tick == 20 || tick == 50) {
            check(fxc_director_choose(&director, tick == 0 ? A : later, NULL));
        }
        const fxc_mix mix = fxc_director_step(&director);
        printf("%.2f", seconds(tick + 1));
        for (int camera = 0; camera < CAMERA_COUNT; camera++) {
            printf(" %.4f", fix16_to_dbl(fxc_mix_weight(&mix, (uint8_t)camera)));
        }
        puts("");
    }
    end();
}

int main(void) {
    follow("locked", FXC_FOLLOW_LOCKED);
    follow("damped", FXC_FOLLOW_DAMPED);
    follow("spring", FXC_FOLLOW_SPRING);
    follow("verlet", FXC_FOLLOW_VERLET);
    shakes();
    tangents("step", STEP, false);
    tangents("square", SQUARE, true);
    paces();
    rail();
    weights("interrupted", C);
    weights("reversed", A);
}
