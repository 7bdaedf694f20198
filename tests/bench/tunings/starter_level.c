/* The sample platformer baked with levels/starter.tmx: three rooms, one of them shaped, regions, a
 * rail and a point of interest. The hero crosses it from end to end. */
#include "bench/bench.h"
#include "bench/picture2d.h"
#include "tuned.h"

#define SPEED (3 * FXC_ONE / 2)
#define FLOOR FXC_INT(440)
#define SHAFT FXC_INT(776)
#define GALLERY_FLOOR FXC_INT(180)
#define FAR_WALL FXC_INT(1250)

const uint32_t bench_budget = 0;

static baked_camera camera;
static fxc_subject2d hero = {.position = {FXC_INT(56), FLOOR}, .facing = {FXC_ONE, 0}};
static picture2d picture;
static uint32_t rooms_seen;

void bench_set_up(void) {
    baked_init(&camera);
}

void bench_prepare(uint32_t tick) {
    if (tick > 0) {
        rooms_seen |= 1U << fxc_rooms2d_current(&camera.rooms);
    }
    if (hero.position.x >= SHAFT && hero.position.y > GALLERY_FLOOR) {
        hero.position.y -= SPEED;
    } else if (hero.position.x < FAR_WALL) {
        hero.position.x += SPEED;
    }
}

void bench_step(void) {
    picture = picture_of(baked_step(&camera, &hero));
}

void bench_check(void) {
    bench_require(rooms_seen == 7, "the hero to pass through every room");
    bench_require(picture.scroll_x > 1000, "the view to reach the rail's end");
}
