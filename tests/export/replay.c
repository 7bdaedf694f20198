/* A game on a device, as far as a camera can tell: it runs an exported config through the plain
 * API, and logs a track with hashes. */
#include "exported.h"

#include <fixcam/tuning.h>
#include <inttypes.h>
#include <stdio.h>

#define TICKS 300

static fxc_camera2d camera2d;
static fxc_camera3d camera3d;
static fxc_path2d path2d;
static fxc_path3d path3d;
static fxc_regions2d states;
static fxc_group2d group;
static fxc_parallax2d layer;
static fxc_random dice = {7};
static bool refused;

static void call(fxc_status status) {
    refused = refused || status != FXC_OK;
}

static fix16_t logged(fix16_t value) {
    char text[FXC_TEXT_SIZE];
    printf("%s,", fxc_format_number(value, text));
    return value;
}

static fix16_t logged_angle(fix16_t turns) {
    char text[FXC_TEXT_SIZE];
    printf("%s,", fxc_format_degrees(turns, text));
    return turns;
}

static bool logged_flag(bool flag) {
    printf("%d,", flag);
    return flag;
}

/* Logs a value in one tick, and an empty cell in the others. */
static bool logged_at(bool now, const char *text) {
    printf("%s,", now ? text : "");
    return now;
}

static fix16_t wave(int32_t tick, int32_t size, int32_t pace) {
    return fxc_sin(tick * pace) * size;
}

#define SHAKE_COLUMNS "trauma,force_strength,force_damper,recoil_time,recoil_step,impulse_y,"

static void shake(fxc_shaker *shaker, int32_t tick) {
    fxc_shaker_add_trauma(shaker, logged(tick % 90 == 30 ? FXC_ONE * 3 / 4 : 0));
    logged_at(tick == 50, "2");
    if (logged_at(tick == 50, "0.25")) {
        call(fxc_shaker_add_force(shaker, &(fxc_force){2 * FXC_ONE, FXC_ONE / 4}));
    }
    logged_at(tick == 70, "0.5");
    if (logged_at(tick == 70, "1")) {
        fxc_recoil recoil = exported.camera2d ? (fxc_recoil)FXC_RECOIL2D_DEFAULTS
                                              : (fxc_recoil)FXC_RECOIL3D_DEFAULTS;
        recoil.time = FXC_ONE / 2;
        recoil.step = FXC_ONE;
        call(fxc_shaker_add_recoil(shaker, &recoil));
    }
    if (logged_at(tick == 140, "8")) {
        call(fxc_shaker_add_impulse(shaker, &(fxc_impulse)FXC_IMPULSE2D_DEFAULTS));
    }
}

#define COLUMNS2D                                                                             \
    "shift_x,set_width,set_right,set_zoom,set_roll,cut," SHAKE_COLUMNS                        \
    "blast_strength,absent,x,y,facing_x,facing_y,offset_x,offset_y,force_x,force_y,airborne," \
    "peek_x,peek_y,"

static void control2d(int32_t tick) {
    if (logged_at(tick == 100, "-64")) {
        fxc_camera2d_shift(&camera2d, (fxc_vec2){-64 * FXC_ONE, 0});
        fxc_parallax2d_shift(&layer, (fxc_vec2){-64 * FXC_ONE, 0});
        if (exported.path2d) {
            fxc_path2d_shift(&path2d, (fxc_vec2){-64 * FXC_ONE, 0});
        }
    }
    if (logged_at(tick == 280, "200")) {
        call(fxc_camera2d_resize(&camera2d, 200, exported.camera2d->view.height));
    }
    if (logged_at(tick == 250, "100")) {
        const fxc_rect bounds = {FXC_OPEN_LOW, FXC_OPEN_LOW, 100 * FXC_ONE, FXC_OPEN_HIGH};
        call(fxc_rig2d_set_bounds(&camera2d.rig, &bounds));
    }
    if (logged_at(tick == 160, "1.5")) {
        call(fxc_rig2d_set_zoom(&camera2d.rig, FXC_ONE * 3 / 2));
    }
    if (logged_at(tick == 220, "-7")) {
        fxc_rig2d_set_roll(&camera2d.rig, FXC_DEGREES(-7));
    }
    if (logged_flag(tick == 200)) {
        fxc_camera2d_cut(&camera2d);
    }
    shake(&camera2d.shaker, tick);
    if (logged_at(tick == 5, "12")) {
        call(fxc_camera2d_add_blast(&camera2d, &(fxc_blast)FXC_BLAST2D_DEFAULTS, (fxc_vec2){0, 0}));
    }
}

#define GROUP_COLUMNS "member2_x,member2_y,member2_radius,member3_x,member3_y,member3_weight,"
#define LAYER_COLUMNS "layer_x,layer_y,layer_zoom,"

/* The third member comes and goes, and near the end the hero is followed alone. */
static const fxc_subject2d *frame_group(int32_t tick, const fxc_subject2d *hero) {
    static fxc_member2d members[3];
    if (tick >= 260) {
        fputs(",,,,,,", stdout);
        return hero;
    }
    members[0].position = hero ? hero->position : members[0].position;
    members[0].weight = hero ? FXC_ONE : 0;
    members[1].position.x = logged(wave(tick, 100, 120));
    members[1].position.y = logged(wave(tick, 60, 90));
    members[1].radius = logged(20 * FXC_ONE);
    members[1].weight = FXC_ONE;
    members[2].position.x = logged(-150 * FXC_ONE);
    members[2].position.y = logged(80 * FXC_ONE);
    members[2].weight = logged(tick % 80 < 40 ? 0 : 2 * FXC_ONE);
    return fxc_group2d_step(&group, &camera2d.rig, members, 3);
}

static uint32_t tick2d(int32_t tick) {
    control2d(tick);
    const bool absent = logged_flag(tick >= 180 && tick < 190);
    fxc_subject2d hero = {0};
    hero.position.x = logged(wave(tick, 300, 170));
    hero.position.y = logged(wave(tick, 90, 410));
    hero.facing.x = logged(fxc_cos(tick * 170));
    hero.facing.y = logged(fxc_sin(tick * 170));
    hero.offset.x = logged(wave(tick, 5, 300));
    hero.offset.y = logged(wave(tick, 9, 200));
    hero.force.x = logged(fxc_random_spread(&dice, FXC_ONE));
    hero.force.y = logged(fxc_random_spread(&dice, FXC_ONE));
    hero.airborne = logged_flag(tick % 50 > 25);
    hero.peek.x = logged(tick >= 20 && tick < 60 ? 24 * FXC_ONE : 0);
    hero.peek.y = logged(tick >= 40 && tick < 90 ? -40 * FXC_ONE : 0);
    fxc_view2d view;
    if (exported.path2d) {
        const fxc_shot2d shot = fxc_path2d_step(&path2d, absent ? NULL : &hero.position);
        view = fxc_camera2d_show(&camera2d, &shot);
    } else {
        const fxc_subject2d *subject = absent ? NULL : &hero;
        if (exported.group) {
            subject = frame_group(tick, subject);
        }
        if (exported.airborne) {
            subject = fxc_regions2d_step(&states, &camera2d.rig, subject);
        }
        view = fxc_camera2d_step(&camera2d, subject);
    }
    if (exported.layer) {
        const fxc_pixel scroll = fxc_parallax2d_scroll(&layer, &view);
        printf("%" PRId32 ",%" PRId32 ",", scroll.x, scroll.y);
        logged(fxc_parallax2d_zoom(&layer, &view));
    }
    return fxc_view2d_hash(&view);
}

#define COLUMNS3D                                                                    \
    "set_fov,set_distance,set_first_person,recenter,glide,cut," SHAKE_COLUMNS        \
    "yaw,pitch,zoom_steps,absent,x,y,z,facing,eye_height,offset_z,force_z,airborne," \
    "facing_pitch,facing_roll,looks_back,locked_on,lock_x,lock_y,lock_z,"

static void control3d(int32_t tick) {
    if (logged_at(tick == 40, "80")) {
        call(fxc_rig3d_set_fov(&camera3d.rig, FXC_DEGREES(80)));
    }
    if (logged_at(tick == 150, "7")) {
        call(fxc_rig3d_set_distance(&camera3d.rig, 7 * FXC_ONE));
    }
    if (logged_at(tick == 270, "1")) {
        fxc_rig3d_set_first_person(&camera3d.rig, true);
    }
    if (logged_flag(tick == 110)) {
        fxc_rig3d_recenter(&camera3d.rig);
    }
    if (logged_flag(tick == 230)) {
        fxc_rig3d_glide(&camera3d.rig);
    }
    if (logged_flag(tick == 200)) {
        fxc_camera3d_cut(&camera3d);
    }
    shake(&camera3d.shaker, tick);
}

static uint32_t tick3d(int32_t tick) {
    control3d(tick);
    fxc_input3d look = {0};
    look.yaw = logged_angle(tick < 100 ? fxc_random_spread(&dice, 900) : 0);
    look.pitch = logged_angle(tick < 100 ? fxc_random_spread(&dice, 500) : 0);
    look.zoom = logged_flag(tick % 80 == 20);
    const bool absent = logged_flag(tick >= 180 && tick < 190);
    fxc_subject3d hero = {0};
    hero.position.x = logged(wave(tick, 9, 170));
    hero.position.y = logged(wave(tick, 1, 410));
    hero.position.z = logged(wave(tick, 6, 230));
    hero.facing = logged_angle(tick * 300);
    hero.eye_height = logged(tick < 150 ? 0 : FXC_ONE);
    hero.offset.z = logged(wave(tick, 1, 200));
    hero.force.z = logged(fxc_random_spread(&dice, FXC_ONE / 16));
    hero.airborne = logged_flag(tick % 50 > 25);
    hero.pitch = logged_angle(wave(tick, 1, 250) / 8);
    hero.roll = logged_angle(wave(tick, 1, 330) / 12);
    hero.looks_back = logged_flag(tick >= 60 && tick < 85);
    hero.locked_on = logged_flag(tick >= 120 && tick < 170);
    hero.lock_point.x = logged(wave(tick, 4, 90));
    hero.lock_point.y = logged(FXC_ONE);
    hero.lock_point.z = logged(-8 * FXC_ONE);
    fxc_view3d view;
    if (exported.path3d) {
        const fxc_shot3d shot = fxc_path3d_step(&path3d, absent ? NULL : &hero.position);
        view = fxc_camera3d_show(&camera3d, &shot, NULL);
    } else {
        view = fxc_camera3d_step(&camera3d, absent ? NULL : &hero, &look, NULL);
    }
    return fxc_view3d_hash(&view);
}

int main(void) {
    call(exported.camera2d ? fxc_camera2d_init(&camera2d, exported.camera2d)
                           : fxc_camera3d_init(&camera3d, exported.camera3d));
    call(exported.path2d ? fxc_path2d_init(&path2d, exported.path2d) : FXC_OK);
    call(exported.path3d ? fxc_path3d_init(&path3d, exported.path3d) : FXC_OK);
    if (exported.camera2d && exported.airborne) {
        const fxc_regions2d_config config =
            FXC_REGIONS2D_DEFAULTS(exported.airborne, 1, exported.camera2d->tick_rate);
        call(fxc_regions2d_init(&states, &config));
    }
    call(exported.group ? fxc_group2d_init(&group, exported.group) : FXC_OK);
    call(exported.layer ? fxc_parallax2d_init(&layer, exported.layer) : FXC_OK);
    printf("%s%s%shash\n", exported.camera2d ? COLUMNS2D : COLUMNS3D,
           exported.group ? GROUP_COLUMNS : "", exported.layer ? LAYER_COLUMNS : "");
    for (int32_t tick = 0; tick < TICKS && !refused; tick++) {
        printf("%08" PRIx32 "\n", exported.camera2d ? tick2d(tick) : tick3d(tick));
    }
    return refused ? 1 : 0;
}
