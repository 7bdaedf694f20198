/* Joins the game to its camera. This is all the camera code that such a game needs. */
#include "asteroids.h"

#include "../overlay2d.h"

#define TOUR_TICKS 600
#define TOUR_OVERLAY_FROM 400
#define TOUR_OVERLAY_UNTIL 540

enum { UP, DOWN, LEFT, RIGHT, FIRE, RAM, BLAST };

static const port_action ACTIONS[] = {
    [UP] = PORT_ACTION("up", PORT_BUTTON_UP),
    [DOWN] = PORT_ACTION("down", PORT_BUTTON_DOWN),
    [LEFT] = PORT_ACTION("left", PORT_BUTTON_LEFT),
    [RIGHT] = PORT_ACTION("right", PORT_BUTTON_RIGHT),
    [FIRE] = PORT_ACTION("fire", PORT_BUTTON_A),
    [RAM] = PORT_ACTION("ram", PORT_BUTTON_B),
    [BLAST] = PORT_ACTION("blast", PORT_BUTTON_X),
};

static fxc_camera2d_config default_config(void) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(PORT_WIDTH, PORT_HEIGHT, DEMO_TICK_RATE);
    config.follow.mode = FXC_FOLLOW_VERLET;
    /* Twice the preset's pull, or the ship would outrun its look-ahead. That needs less rattle. */
    config.follow.verlet.pull = FXC_ONE / 4;
    config.follow.verlet.keep = -FXC_HUNDREDTHS(80);
    config.follow.dead_zone_width = config.follow.dead_zone_height = 12 * FXC_ONE;
    config.follow.hard_limit_width = config.follow.hard_limit_height = 130;
    config.look_ahead.mode = FXC_LOOK_AHEAD_FACING;
    config.look_ahead.distance = 60 * FXC_ONE;
    config.bounds.enabled = true;
    config.bounds.rect = (fxc_rect)FXC_RECT(0, 0, FIELD_SIZE, FIELD_SIZE);
    return config;
}

static void load_defaults(void *state) {
    ((asteroids_state *)state)->config = default_config();
}

static void get_tuning(const void *state, fxc_tuning *tuning) {
    const asteroids_state *scene = state;
    tuning->config.camera2d = scene ? scene->config : default_config();
}

static fxc_status start(void *state, uint32_t seed) {
    asteroids_state *scene = state;
    scene->best_score = 0;
    field_start(&scene->field, seed);
    const fxc_status status = asteroids_sky_init(&scene->sky);
    return status == FXC_OK ? fxc_camera2d_init(&scene->camera, &scene->config) : status;
}

static fxc_status retune(void *state) {
    asteroids_state *scene = state;
    return fxc_camera2d_configure(&scene->camera, &scene->config);
}

static fxc_status set_tuning(void *state, const fxc_tuning *tuning, bool running) {
    ((asteroids_state *)state)->config = tuning->config.camera2d;
    return running ? retune(state) : FXC_OK;
}

/* Notes each call in `given`, for a recording. */
static void shake(fxc_camera2d *camera, const field_state *field, fxc_tick_input *given) {
    static const fxc_force crash = FXC_FORCE2D_DEFAULTS;
    static const fxc_force smash = {45 * FXC_ONE, 5 * FXC_ONE};
    const field_events *events = &field->events;
    given->trauma = events->blasted ? FXC_ONE : events->broke * (FXC_ONE / 10);
    fxc_camera2d_add_trauma(camera, given->trauma);
    if (events->crashed || events->smashed) {
        given->force = events->crashed ? crash : smash;
        fxc_shaker_add_force(&camera->shaker, &given->force);
    }
    if (events->fired) {
        fxc_recoil recoil = FXC_RECOIL2D_DEFAULTS;
        recoil.step = 3 * FXC_ONE / 2; /* gentle, since the gun fires seven times a second */
        recoil.aim = field->ship.facing;
        fxc_shaker_add_recoil(&camera->shaker, &recoil);
        given->recoil = recoil;
    }
}

static field_orders read_orders(const port_actions *actions) {
    return (field_orders){.steer_x = port_down(actions, RIGHT) - port_down(actions, LEFT),
                          .steer_y = port_down(actions, DOWN) - port_down(actions, UP),
                          .fire = port_down(actions, FIRE),
                          .ram = port_down(actions, RAM),
                          .blast = port_pressed(actions, BLAST)};
}

static void tick(void *state, const demo_controls *controls, demo_report *report) {
    asteroids_state *scene = state;
    field_state *field = &scene->field;
    if (field->ticks_left < -ASTEROIDS_RESULT_TICKS && port_pressed(&controls->actions, FIRE)) {
        field_start(field, fxc_random_next(&field->random));
        fxc_camera2d_cut(&scene->camera);
        report->given.cut = true;
    }
    const field_orders orders = read_orders(&controls->actions);
    field_tick(field, &orders);
    scene->best_score = field->score > scene->best_score ? field->score : scene->best_score;

    const fxc_subject2d ship = {.position = field->ship.position, .facing = field->ship.facing};
    shake(&scene->camera, field, &report->given);
    /* `fxc_camera2d_step` in two halves, because the overlay wants the shot. */
    scene->shot = fxc_rig2d_step(&scene->camera.rig, &ship);
    scene->view = fxc_camera2d_show(&scene->camera, &scene->shot);

    demo_note_subject2d(&report->given, &ship);
    report->view_hash = fxc_view2d_hash(&scene->view);
    report->rumble = fxc_shaker_rumble(&scene->camera.shaker);
}

static void draw(const void *state, port_frame *frame, bool overlay, int32_t rows) {
    (void)rows; /* there is time for them all */
    const asteroids_state *scene = state;
    asteroids_sky_draw(&scene->sky, frame, &scene->view, scene->field.tick);
    asteroids_draw_field(frame, &scene->view, &scene->field);
    if (overlay) {
        overlay2d_draw(frame, &scene->view, &scene->shot, &scene->camera.rig);
    }
    asteroids_draw_hud(frame, scene);
}

static port_input tour_input(const void *state, uint32_t tour_tick) {
    port_input input = asteroids_pilot(&((const asteroids_state *)state)->field);
    if (tour_tick == TOUR_OVERLAY_FROM || tour_tick == TOUR_OVERLAY_UNTIL) {
        input.buttons |= PORT_KEY_OVERLAY;
    }
    return input;
}

const demo_scene asteroids_scene = {
    .name = "asteroids",
    .title = "Asteroid field",
    .help = "Chase the green crystals for time.\n"
            "Pad steer   A fire   B ram\n"
            "X blast, once its bar is full",
    .actions = ACTIONS,
    .action_count = DEMO_COUNT(ACTIONS),
    .load_defaults = load_defaults,
    .start = start,
    .retune = retune,
    .get_tuning = get_tuning,
    .set_tuning = set_tuning,
    .tick = tick,
    .draw = draw,
    .tour_input = tour_input,
    .tour_ticks = TOUR_TICKS,
};
