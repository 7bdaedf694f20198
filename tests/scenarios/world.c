#include "world.h"

#define TURN_TICK 130
#define REST_TICK 200
#define JUMP_TICKS 30

fxc_subject2d world_hero2d(uint32_t tick) {
    const int32_t now = tick < REST_TICK ? (int32_t)tick : REST_TICK;
    const int32_t along = now < TURN_TICK ? now : 2 * TURN_TICK - now;
    const int32_t aloft = now % 50 < JUMP_TICKS ? now % 50 : 0;
    fxc_subject2d hero = {.airborne = aloft != 0};
    hero.position.x = UNITS(40) + along * (UNITS(47) / 10);
    hero.position.y = UNITS(300) - now / 50 * UNITS(37) - aloft * (JUMP_TICKS - aloft) * 17000;
    hero.facing.x = now < TURN_TICK ? FXC_ONE : -FXC_ONE;
    hero.force.x = now % 64 == 20 ? UNITS(30) : 0;
    return hero;
}

fxc_subject3d world_hero3d(uint32_t tick) {
    const fxc_subject2d flat = world_hero2d(tick);
    const int32_t now = tick < REST_TICK ? (int32_t)tick : REST_TICK;
    fxc_subject3d hero = {.airborne = flat.airborne, .facing = now * 211};
    hero.position.x = flat.position.x / 56 - UNITS(6);
    hero.position.y = (UNITS(300) - flat.position.y) / 80;
    hero.position.z = UNITS(5) - now * 3100;
    hero.force.x = flat.force.x / 40;
    return hero;
}

fxc_input3d world_look(uint32_t tick) {
    fxc_input3d look = {0, 0, 0};
    if (tick % 80 < 50) {
        look.yaw = tick < 160 ? 700 : -450;
        look.pitch = tick / 80 == 1 ? 520 : -380;
    }
    if (tick % 6 == 0 && tick < 150) {
        look.zoom = tick < 60 ? -1 : 1;
    }
    return look;
}

static int64_t stop_at_walls(int64_t length, int64_t start, int64_t way, int64_t half_width) {
    if (start > half_width || -start > half_width) {
        return 0;
    }
    if (way == 0) {
        return length;
    }
    const int64_t reach = ((way > 0 ? half_width : -half_width) - start) * FXC_ONE / way;
    return reach < length ? reach : length;
}

fix16_t world_sweep(void *context, const fxc_ray3d *ray, fix16_t length, fix16_t radius) {
    const int64_t half_width = (fix16_t)UNITS(7);
    const int64_t half_height = (fix16_t)UNITS(3);
    int64_t reach = length;
    (void)context;
    reach = stop_at_walls(reach, ray->origin.x, ray->direction.x, half_width - radius);
    reach =
        stop_at_walls(reach, ray->origin.y - half_height, ray->direction.y, half_height - radius);
    reach = stop_at_walls(reach, ray->origin.z, ray->direction.z, half_width - radius);
    return (fix16_t)reach;
}

fix16_t world_raycast(void *context, const fxc_ray3d *ray, fix16_t length) {
    return world_sweep(context, ray, length, 0);
}
