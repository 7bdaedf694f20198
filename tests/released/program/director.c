/* The director, as released. Later changes may only add to this file. */
#include "pins.h"

#include <fixcam/fixcam.h>

STRUCTS(fxc_blend, fxc_blend_rule, fxc_director_config, fxc_mix, fxc_director, fxc_mixer2d);
STRUCTS(fxc_mixer3d);
FIELDS(fxc_blend, fix16_t, time);
FIELDS(fxc_blend, uint8_t, ease);
FIELDS(fxc_blend_rule, uint8_t, from, to);
FIELDS(fxc_blend_rule, fxc_blend, blend);
FIELDS(fxc_director_config, uint32_t, tick_rate);
FIELDS(fxc_director_config, uint8_t, camera_count);
FIELDS(fxc_director_config, fxc_blend, blend);
FIELDS(fxc_director_config, const fxc_blend_rule *, rules);
FIELDS(fxc_director_config, uint16_t, rule_count);
FIELDS(fxc_mix, uint8_t, camera);
FIELDS(fxc_mix, bool, switched);
FIELDS(fxc_mix, uint8_t, went_off);
FIELDS(fxc_mix, bool, cut);
FIELDS(fxc_mix, const char *, reason);
FIELDS(fxc_mix, uint32_t, live, woke);
FIELDS(fxc_mix, uint8_t, layer_count);
FIELDS(fxc_mix, uint8_t[FXC_MAX_LAYERS], layers);

FUNCTION(fxc_status, fxc_director_init, fxc_director *, const fxc_director_config *);
FUNCTION(fxc_status, fxc_director_configure, fxc_director *, const fxc_director_config *);
FUNCTION(fxc_status, fxc_director_choose, fxc_director *, uint8_t, const char *);
FUNCTION(fxc_status, fxc_director_set_priority, fxc_director *, uint8_t, uint8_t, const char *);
FUNCTION(fxc_status, fxc_director_go_back, fxc_director *, const char *);
FUNCTION(void, fxc_director_release, fxc_director *, const char *);
FUNCTION(void, fxc_director_cut, fxc_director *);
FUNCTION(fxc_mix, fxc_director_step, fxc_director *);
FUNCTION(bool, fxc_mix_live, const fxc_mix *, uint8_t);
FUNCTION(bool, fxc_mix_woke, const fxc_mix *, uint8_t);
FUNCTION(bool, fxc_mix_came_on, const fxc_mix *, uint8_t);
FUNCTION(fix16_t, fxc_mix_weight, const fxc_mix *, uint8_t);
FUNCTION(void, fxc_mixer2d_init, fxc_mixer2d *);
FUNCTION(fxc_shot2d, fxc_mixer2d_blend, fxc_mixer2d *, const fxc_mix *, const fxc_shot2d *);
FUNCTION(void, fxc_mixer2d_shift, fxc_mixer2d *, fxc_vec2);
FUNCTION(void, fxc_mixer3d_init, fxc_mixer3d *);
FUNCTION(fxc_shot3d, fxc_mixer3d_blend, fxc_mixer3d *, const fxc_mix *, const fxc_shot3d *);
FUNCTION(const fxc_shot3d *, fxc_mixer3d_shot, const fxc_mixer3d *);
FUNCTION(void, fxc_mixer3d_shift, fxc_mixer3d *, fxc_vec3);

AT_LEAST(FXC_MAX_CAMERAS, 32);
AT_LEAST(FXC_MAX_LIVE_CAMERAS, 4);
AT_LEAST(FXC_MAX_LAYERS, 5);
AT_LEAST(FXC_DIRECTOR_HISTORY, 8);
AT_LEAST(FXC_MAX_BLEND_TIME, FXC_INT(60));
EQUAL(FXC_NO_CAMERA, 255);
EQUAL(FXC_ANY_CAMERA, 254);
EQUAL(FXC_FROZEN_CAMERA, 253);

enum { PLAY, FILM, CAMERAS };

static void use_mixers(const fxc_mix *mix) {
    const fxc_shot2d flat[CAMERAS] = {[FILM] = fxc_shot2d_at((fxc_vec2)FXC_VEC2(7, 0), FXC_ONE)};
    fxc_mixer2d mixer2d;
    fxc_mixer2d_init(&mixer2d);
    fxc_mixer2d_shift(&mixer2d, (fxc_vec2)FXC_VEC2(1, 0));
    CHECK(fxc_mixer2d_blend(&mixer2d, mix, flat).center.x == FXC_INT(7));

    const fxc_vec3 eye = FXC_VEC3(7, 0, 0);
    const fxc_shot3d deep[CAMERAS] = {[FILM] = fxc_shot3d_look_at(eye, eye, FXC_DEGREES(60), 0)};
    fxc_mixer3d mixer3d;
    fxc_mixer3d_init(&mixer3d);
    CHECK(fxc_mixer3d_blend(&mixer3d, mix, deep).eye.x == FXC_INT(7));
    fxc_mixer3d_shift(&mixer3d, eye);
    CHECK(fxc_mixer3d_shot(&mixer3d)->eye.x == FXC_INT(14));
}

void use_director(void) {
    static const fxc_blend_rule rules[] = {{FXC_ANY_CAMERA, FILM, {FXC_ONE, FXC_EASE_OUT}}};
    fxc_director_config config = FXC_DIRECTOR_DEFAULTS(CAMERAS, 50);
    fxc_director director;
    OK(fxc_director_init(&director, &config));
    config.rules = rules;
    config.rule_count = 1;
    OK(fxc_director_configure(&director, &config));
    OK(fxc_director_set_priority(&director, PLAY, 1, "play"));
    OK(fxc_director_choose(&director, FILM, "film"));
    const fxc_mix mix = fxc_director_step(&director);
    CHECK(fxc_mix_came_on(&mix, FILM) && fxc_mix_woke(&mix, FILM) && !fxc_mix_live(&mix, PLAY));
    CHECK(fxc_mix_weight(&mix, FILM) == FXC_ONE);
    use_mixers(&mix);

    OK(fxc_director_go_back(&director, NULL));
    fxc_director_release(&director, NULL);
    fxc_director_cut(&director);
    const fxc_mix after = fxc_director_step(&director);
    CHECK(after.cut && after.camera == PLAY);
}
