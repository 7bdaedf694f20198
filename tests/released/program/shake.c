/* Shake, as released. Later changes may only add to this file. */
#include "pins.h"

#include <fixcam/fixcam.h>

STRUCTS(fxc_shake_config, fxc_shake, fxc_force, fxc_recoil, fxc_impulse, fxc_blast);
STRUCTS(fxc_shaker);
FIELDS(fxc_shake_config, fix16_t, max_offset, max_roll, max_yaw, max_pitch, decay, frequency);
FIELDS(fxc_shake_config, fix16_t, scale, overscan, full_rumble);
FIELDS(fxc_shake_config, uint32_t, seed);
FIELDS(fxc_shake, fix16_t, x, y, z, yaw, pitch, roll);
FIELDS(fxc_force, fix16_t, strength, damper);
FIELDS(fxc_recoil, fix16_t, time, step);
FIELDS(fxc_recoil, fxc_vec2, aim);
FIELDS(fxc_recoil, fix16_t, zoom_step);
FIELDS(fxc_impulse, fxc_vec3, kick);
FIELDS(fxc_impulse, fix16_t, attack, decay);
FIELDS(fxc_blast, fix16_t, strength, radius, attack, decay);

FUNCTION(fxc_status, fxc_shaker_init, fxc_shaker *, const fxc_shake_config *, uint32_t);
FUNCTION(fxc_status, fxc_shaker_configure, fxc_shaker *, const fxc_shake_config *, uint32_t);
FUNCTION(void, fxc_shaker_add_trauma, fxc_shaker *, fix16_t);
FUNCTION(fxc_status, fxc_shaker_add_force, fxc_shaker *, const fxc_force *);
FUNCTION(fxc_status, fxc_shaker_add_recoil, fxc_shaker *, const fxc_recoil *);
FUNCTION(fxc_status, fxc_shaker_add_impulse, fxc_shaker *, const fxc_impulse *);
FUNCTION(fxc_status, fxc_shaker_add_blast, fxc_shaker *, const fxc_blast *, fxc_vec3);
FUNCTION(void, fxc_shaker_stop, fxc_shaker *);
FUNCTION(fxc_shake, fxc_shaker_step, fxc_shaker *);
FUNCTION(fix16_t, fxc_shaker_trauma, const fxc_shaker *);
FUNCTION(fix16_t, fxc_shaker_rumble, const fxc_shaker *);

AT_LEAST(FXC_SHAKE_POOL, 4);
AT_LEAST(FXC_MAX_SHAKE_OFFSET, FXC_INT(1024));
AT_LEAST(FXC_MAX_SHAKE_ANGLE, FXC_DEGREES(45));

void use_shake(void) {
    static const fxc_shake_config config = FXC_SHAKE_DEFAULTS;
    static const fxc_force forces[] = {FXC_FORCE2D_DEFAULTS, FXC_FORCE3D_DEFAULTS};
    static const fxc_recoil recoils[] = {FXC_RECOIL2D_DEFAULTS, FXC_RECOIL3D_DEFAULTS};
    static const fxc_impulse impulses[] = {FXC_IMPULSE2D_DEFAULTS, FXC_IMPULSE3D_DEFAULTS};
    static const fxc_blast blasts[] = {FXC_BLAST2D_DEFAULTS, FXC_BLAST3D_DEFAULTS};
    fxc_shaker shaker;
    OK(fxc_shaker_init(&shaker, &config, 50));
    OK(fxc_shaker_configure(&shaker, &config, 60));
    for (size_t i = 0; i < 2; i++) {
        OK(fxc_shaker_add_force(&shaker, &forces[i]));
        OK(fxc_shaker_add_recoil(&shaker, &recoils[i]));
        OK(fxc_shaker_add_impulse(&shaker, &impulses[i]));
        OK(fxc_shaker_add_blast(&shaker, &blasts[i], (fxc_vec3)FXC_VEC3(1, 0, 0)));
    }
    fxc_shaker_add_trauma(&shaker, FXC_ONE / 2);
    CHECK(fxc_shaker_trauma(&shaker) == FXC_ONE / 2 && fxc_shaker_rumble(&shaker) > 0);
    CHECK(fxc_shaker_step(&shaker).x != 0);
    fxc_shaker_stop(&shaker);
    CHECK(fxc_shaker_step(&shaker).x == 0);
}
