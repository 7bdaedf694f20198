/* Plays a 2D game, and shows the watcher all that a renderer would take from its views. */
#include "stage2d.h"

#include <string.h>

#define FRAMES_A_TICK 3
#define TILE 16
#define BLINK_BUDGET 30

static const fxc_rect OPEN = {FXC_OPEN_LOW, FXC_OPEN_LOW, FXC_OPEN_HIGH, FXC_OPEN_HIGH};

/* What is watched besides the ticks' views. */
typedef struct renderer {
    watcher frames;
    fxc_view2d last;
    fxc_rect last_bounds;
    /** The last tick with a roll or a change of zoom. */
    uint32_t lens_tick;
    flicker_track layer[2];
} renderer;

static void shift_world(stage2d *stage, renderer *drawn, fxc_vec2 delta) {
    play_note(stage->run, "shift by %.0f, %.0f", real(delta.x), real(delta.y));
    stage->origin = (fxc_vec2){stage->origin.x + delta.x, stage->origin.y + delta.y};
    fxc_camera2d_shift(&stage->camera, delta);
    fxc_rig2d_shift(&stage->second, delta);
    fxc_mixer2d_shift(&stage->mixer, delta);
    fxc_shot2d_shift(&stage->shots[SCENIC], delta);
    fxc_parallax2d_shift(&stage->layer, delta);
    fxc_view2d_shift(&drawn->last, delta);
    if (play_dice(stage->run, WITH_rooms)) {
        fxc_rooms2d_shift(&stage->rooms, delta);
    }
    if (play_dice(stage->run, WITH_regions)) {
        fxc_regions2d_shift(&stage->regions, delta);
    }
    if (play_dice(stage->run, WITH_paths)) {
        fxc_path2d_shift(&stage->path, delta);
    }
    fxc_rect *bounds = &stage->configs[MAIN].bounds.rect;
    if (stage->configs[MAIN].bounds.enabled) {
        *bounds = (fxc_rect){bounds->left + delta.x, bounds->top + delta.y, bounds->right + delta.x,
                             bounds->bottom + delta.y};
    }
}

/* Bounds that shut around the hero, or open on the whole level again. */
static void work_gate(stage2d *stage, fxc_random *dice, watcher_scene *scene) {
    const fxc_vec2 hero = stage->hero.subject.position, corner = stage->origin;
    fxc_bounds2d_config *bounds = &stage->configs[MAIN].bounds;
    bounds->enabled = true;
    bounds->rect = (fxc_rect){corner.x, corner.y, corner.x + FXC_INT(LEVEL_WIDTH),
                              corner.y + FXC_INT(LEVEL_HEIGHT)};
    if (one_in(dice, 2)) {
        bounds->rect.left = hero.x - FXC_INT(20 + (int32_t)below(dice, 200));
        bounds->rect.right = bounds->rect.left + FXC_INT(400);
    }
    play_note(stage->run, "bounds from x %.0f to %.0f", real(bounds->rect.left),
              real(bounds->rect.right));
    play_call(stage->run, fxc_rig2d_set_bounds(&stage->camera.rig, &bounds->rect));
    scene->redirected = true;
    scene->nudged |= stage->gate_ticks != 0; /* a glide that is interrupted sets out at speed */
    stage->gate_ticks = (uint32_t)ceil(real(bounds->ease_time) * stage->run->rate);
}

static void give_level_orders(stage2d *stage, watcher_scene *scene) {
    play *run = stage->run;
    stage->gate_ticks -= stage->gate_ticks != 0 && fxc_mix_live(&stage->studio.mix, MAIN);
    fxc_random *dice = play_event(run, WITH_gates, 3);
    if (dice) {
        work_gate(stage, dice, scene);
    }
    dice = play_event(run, WITH_peeks, 2);
    if (dice) {
        fxc_vec2 *peek = &stage->hero.subject.peek;
        peek->y = peek->y != 0 ? 0 : fixed(uniform(dice, -30, 30));
        play_note(run, "peek by %.1f", real(peek->y));
        scene->nudged = true;
    }
}

static void give_orders(stage2d *stage, renderer *drawn, watcher_scene *scene) {
    play *run = stage->run;
    fxc_camera2d_config *config = &stage->configs[MAIN];
    fxc_random *dice = play_event(run, WITH_shifts, 3);
    if (dice) {
        scene->shift.x = ((int32_t)below(dice, 17) - 8) * 64 * FXC_ONE;
        scene->shift.y = ((int32_t)below(dice, 17) - 8) * 64 * FXC_ONE;
        shift_world(stage, drawn, (fxc_vec2){scene->shift.x, scene->shift.y});
    }
    give_level_orders(stage, scene);
    dice = play_event(run, WITH_zooming, 3);
    if (dice) {
        config->view.zoom = one_in(dice, 3) ? FXC_ONE : fixed(uniform(dice, 0.6, 2.2));
        play_note(run, "zoom to %.4f", real(config->view.zoom));
        play_call(run, fxc_rig2d_set_zoom(&stage->camera.rig, config->view.zoom));
        stage->hero.rested_ticks = 0; /* a slow follow may need time to find him again */
        scene->nudged = true;
        scene->asked |=
            has_locked_axis(&config->follow) && stage->shots[MAIN].bounded; /* they may let go */
    }
    dice = play_event(run, WITH_rolling, 3);
    if (dice) {
        config->view.roll = one_in(dice, 3) ? 0 : fixed_degrees(uniform(dice, -30, 30));
        play_note(run, "roll to %.2f", real_degrees(config->view.roll));
        fxc_rig2d_set_roll(&stage->camera.rig, config->view.roll);
        scene->nudged = true;
    }
    dice = play_event(run, WITH_retunes, 3);
    if (dice) {
        stage2d_retune(config, dice);
        play_note_tuning(run, "retune", &(fxc_tuning_config){.camera2d = *config});
        play_call(run, fxc_camera2d_configure(&stage->camera, config));
        stage2d_excuse_goal(stage, scene);
    }
    if (play_event(run, WITH_cuts, 6)) {
        play_note(run, "cut");
        fxc_camera2d_cut(&stage->camera);
        scene->asked = true;
    }
    dice = play_event(run, WITH_shake, 6);
    if (dice) {
        play_note(run, "trauma");
        fxc_camera2d_add_trauma(&stage->camera, fixed(uniform(dice, 0.3, 1)));
    }
}

static const fxc_subject2d *main_subject(stage2d *stage) {
    fxc_random *dice = play_dice(stage->run, WITH_group);
    if (!dice) {
        return &stage->hero.subject;
    }
    stage2d_move_hero(stage, &stage->friend, dice);
    const fxc_member2d members[] = {{stage->hero.subject.position, 8 * FXC_ONE, FXC_ONE},
                                    {stage->friend.subject.position, 8 * FXC_ONE, FXC_ONE}};
    return fxc_group2d_step(&stage->group, &stage->camera.rig, members, 2);
}

static fxc_shot2d film_level(stage2d *stage, const fxc_subject2d *subject, watcher_scene *scene) {
    if (play_dice(stage->run, WITH_regions)) {
        subject = fxc_regions2d_step(&stage->regions, &stage->camera.rig, subject);
        play_regions_moved(stage->run, &stage->regions.common, scene);
        stage2d_excuse_regions(stage, scene);
    }
    if (!play_dice(stage->run, WITH_rooms)) {
        return fxc_rig2d_step(&stage->camera.rig, subject);
    }
    const uint8_t ease = stage->rooms_config.ease;
    const int32_t room = fxc_rooms2d_current(&stage->rooms);
    const fxc_rect bounds = stage->shots[MAIN].bounds;
    const bool slid = fxc_rooms2d_sliding(&stage->rooms);
    const fxc_shot2d shot = fxc_rooms2d_step(&stage->rooms, &stage->camera.rig, subject);
    if (room != fxc_rooms2d_current(&stage->rooms) ||
        (fxc_rooms2d_sliding(&stage->rooms) && stage->rooms.slide.age == 1)) {
        play_note(stage->run, "enter room %d", fxc_rooms2d_current(&stage->rooms));
        scene->nudged |= ease == FXC_EASE_LINEAR || ease == FXC_EASE_OUT;
        /* A group zooms to fit the new room, and a damped zoom sets off at speed. */
        scene->nudged |= play_dice(stage->run, WITH_group) != NULL;
    } else if (slid && !fxc_rooms2d_sliding(&stage->rooms)) {
        play_note(stage->run, "the slide ends");
        scene->nudged |= ease == FXC_EASE_LINEAR || ease == FXC_EASE_IN;
    }
    /* A flip by speed takes a single tick where the next screen overlaps this one by all but a
     * step. */
    scene->asked |=
        stage->rooms.slide.span == 1 && memcmp(&bounds, &shot.bounds, sizeof bounds) != 0;
    return shot;
}

static fxc_shot2d film_scenery(stage2d *stage, fxc_vec2 hero) {
    if (play_dice(stage->run, WITH_paths)) {
        if (stage->path_is_anchored) {
            fxc_path2d_set_anchor(&stage->path, hero);
        }
        if (fxc_mix_woke(&stage->studio.mix, SCENIC)) {
            fxc_path_seek(&stage->path.path, 0);
        }
        return fxc_path2d_step(&stage->path, &hero);
    }
    if (fxc_mix_woke(&stage->studio.mix, SCENIC)) {
        return fxc_shot2d_at((fxc_vec2){hero.x + 50 * FXC_ONE, hero.y - 30 * FXC_ONE}, FXC_ONE);
    }
    return stage->shots[SCENIC];
}

static fxc_shot2d film(stage2d *stage, const fxc_subject2d *subject, watcher_scene *scene) {
    const fxc_mix *mix = &stage->studio.mix;
    if (fxc_mix_woke(mix, MAIN)) {
        fxc_rig2d_cut(&stage->camera.rig);
    }
    if (fxc_mix_woke(mix, SECOND)) {
        fxc_rig2d_cut(&stage->second);
    }
    if (fxc_mix_live(mix, MAIN)) {
        stage->shots[MAIN] = film_level(stage, subject, scene);
        stage2d_excuse_ties(stage, MAIN, scene);
    }
    if (fxc_mix_live(mix, SECOND)) {
        stage->shots[SECOND] = fxc_rig2d_step(&stage->second, subject);
        stage2d_excuse_ties(stage, SECOND, scene);
    }
    if (fxc_mix_live(mix, SCENIC)) {
        stage->shots[SCENIC] = film_scenery(stage, subject->position);
    }
    return fxc_mixer2d_blend(&stage->mixer, mix, stage->shots);
}

static bool view_fits(const fxc_view2d *view, const fxc_rect *bounds) {
    const fxc_rect seen = fxc_view2d_visible_rect(view);
    return real(seen.right - seen.left) <= real(bounds->right) - real(bounds->left) &&
           real(seen.bottom - seen.top) <= real(bounds->bottom) - real(bounds->top);
}

static void draw_frames(stage2d *stage, renderer *drawn, const fxc_view2d *view,
                        watcher_scene scene) {
    /* Bounds that move lie somewhere between the two ticks' own. */
    const fxc_rect was = drawn->last_bounds, now = scene.bounds ? *scene.bounds : OPEN;
    const fxc_rect either = {was.left < now.left ? was.left : now.left,
                             was.top < now.top ? was.top : now.top,
                             was.right > now.right ? was.right : now.right,
                             was.bottom > now.bottom ? was.bottom : now.bottom};
    drawn->last_bounds = now;
    const bool fits = view_fits(&drawn->last, &was) && view_fits(view, &now);
    scene.bounds = fits && (scene.shift.x | scene.shift.y) == 0 ? &either : NULL;
    scene.subject_may_leave = true;
    /* A shift moves the picture by up to a pixel, unless it is a whole number of them. */
    scene.shaking |= (scene.shift.x | scene.shift.y) != 0 && view->zoom % (FXC_ONE / 2) != 0;
    for (int32_t frame = 1; frame <= FRAMES_A_TICK; frame++) {
        const fxc_view2d shown =
            fxc_view2d_interpolate(&drawn->last, view, frame * FXC_ONE / FRAMES_A_TICK);
        const fxc_pixel pixel = fxc_view2d_to_screen(&shown, shown.subject);
        scene.subject = (fxc_vec3){shown.subject.x, shown.subject.y, 0};
        play_note(stage->run, "frame %d: scroll %d, %d; subject on %d, %d", frame, shown.scroll_x,
                  shown.scroll_y, pixel.x, pixel.y);
        play_findings(stage->run, &drawn->frames, watcher_see2d(&drawn->frames, &shown, &scene));
        scene.shift = (fxc_vec3){0};
    }
}

static void draw_layers(stage2d *stage, renderer *drawn, const fxc_view2d *view,
                        const watcher_scene *scene) {
    const fxc_pixel layer = fxc_parallax2d_scroll(&stage->layer, view);
    const fxc_tiles tiles = fxc_view2d_tiles(view, TILE, TILE);
    const double rate = stage->run->rate;
    if (view->cut || scene->shaking || stage->run->eye.config.ignored != 0) {
        memset(drawn->layer, 0, sizeof drawn->layer);
    }
    const double x = real(view->center.x - stage->origin.x) * real(stage->layer_config.factor_x);
    const double y = real(view->center.y - stage->origin.y) * real(stage->layer_config.factor_y);
    for (size_t axis = 0; axis < 2; axis++) {
        if (flicker_see(&drawn->layer[axis], axis == 0 ? layer.x : layer.y, axis == 0 ? x : y, 0,
                        rate) > 0 &&
            !watcher_camera_turns(&stage->run->eye, view, axis)) {
            play_blink(stage->run, "layer flicker", "a parallax layer steps to and fro");
        }
    }
    for (int32_t corner = 0; corner < 4; corner++) {
        const fxc_pixel pixel = {corner % 2 * (view->width - 1), corner / 2 * (view->height - 1)};
        const fxc_vec2 world = fxc_view2d_to_world(view, pixel);
        const double column = floor(real(world.x) / TILE), row = floor(real(world.y) / TILE);
        if (column < tiles.left || column >= tiles.right || row < tiles.top ||
            row >= tiles.bottom) {
            play_fault(stage->run, "missing tile", "a corner of the view is outside its tiles");
        }
    }
}

static void dump_view(const play *run, const fxc_view2d *view, fxc_vec2 subject) {
    const fxc_pixel pixel = fxc_view2d_to_screen(view, subject);
    fprintf(run->dump, "%u,%.3f,%.3f,%.3f,%.3f,%.4f,%.2f,%d,%d,%d,%d,%.3f,%.3f\n", run->tick,
            real(subject.x), real(subject.y), real(view->center.x), real(view->center.y),
            real(view->zoom), real_degrees(view->roll), view->scroll_x, view->scroll_y, pixel.x,
            pixel.y, real(fxc_view2d_phase(view).x), real(fxc_view2d_phase(view).y));
}

/* A hero on whole pixels moves in jerks. If he is to stand still on screen the world must take
 * them, and beside a smooth zoom or roll that steps some sprites to and fro. G15 states the limit.
 */
static void excuse_jerks(stage2d *stage, renderer *drawn, const fxc_view2d *view) {
    play *run = stage->run;
    const fxc_vec2 phase = fxc_view2d_phase(view);
    if (view->roll != 0 || view->zoom != drawn->last.zoom || (phase.x | phase.y) != 0) {
        drawn->lens_tick = run->tick;
    }
    const bool jerks = play_dice(run, WITH_whole_pixels) &&
                       run->tick - drawn->lens_tick <= flicker_blink(run->rate);
    run->eye.config.ignored = jerks ? WATCHER_FLICKERS : 0;
    drawn->frames.config.ignored = run->eye.config.ignored | WATCHER_MOTIONS;
}

static void play_tick(stage2d *stage, renderer *drawn) {
    play *run = stage->run;
    watcher_scene scene = {.has_subject = true, .cap = stage->configs[MAIN].follow.max_step};
    const fxc_subject2d before = stage->hero.subject;
    stage->was_blending = stage->studio.mix.layer_count > 1;
    play_director_step(run, &stage->studio, play_event(run, WITH_director, 1.5), &scene);
    give_orders(stage, drawn, &scene);
    stage2d_move_hero(stage, &stage->hero, &run->common);
    const fxc_subject2d *hero = &stage->hero.subject, *subject = main_subject(stage);
    const bool turns = hero->facing.x != before.facing.x || hero->facing.y != before.facing.y;
    if ((turns && play_dice(run, WITH_look_ahead)) || hero->airborne != before.airborne) {
        stage2d_excuse_goal(stage, &scene);
    }

    const fxc_shot2d shot = film(stage, subject, &scene);
    const fxc_view2d view = fxc_camera2d_show(&stage->camera, &shot);
    /* With even diagonals a game draws its hero where the view says. */
    const fxc_vec2 drawn_at = play_dice(run, WITH_diagonals) ? view.subject : subject->position;
    scene.subject = (fxc_vec3){drawn_at.x, drawn_at.y, 0};
    scene.shaking = watcher_is_shaking(&stage->camera.shaker);
    scene.subject_may_leave = scene.shaking || !stage2d_must_show(stage, subject->position);
    scene.bounds = shot.bounded ? &shot.bounds : NULL;
    stage2d_excuse_bounds(stage, &shot, &drawn->last, &view, &scene);
    excuse_jerks(stage, drawn, &view);
    if (run->dump) {
        dump_view(run, &view, subject->position);
    }
    play_findings(run, &run->eye, watcher_see2d(&run->eye, &view, &scene));
    if (play_dice(run, WITH_frames)) {
        draw_frames(stage, drawn, &view, scene);
    }
    if (play_dice(run, WITH_layers)) {
        draw_layers(stage, drawn, &view, &scene);
    }
    drawn->last = view;
}

static void play2d(play *run) {
    static stage2d stage;
    renderer drawn = {.last_bounds = OPEN};
    play_begin(run, play_dice(run, WITH_rates));
    watcher_init(&drawn.frames, &(watcher_config)WATCHER_DEFAULTS(FRAMES_A_TICK * run->rate));
    stage2d_init(&stage, run);
    if (run->dump) {
        fputs("tick,subject_x,subject_y,x,y,zoom,roll,scroll_x,scroll_y,pixel_x,pixel_y,phase_x,"
              "phase_y\n",
              run->dump);
    }
    for (; play_goes_on(run); run->tick++) {
        play_tick(&stage, &drawn);
    }
}

#define FEATURE_NAME(name) #name,
static const char *const FEATURES[] = {FEATURES_2D(FEATURE_NAME)};
const play_game PLAY_2D = {"2d", FEATURES, FEATURE_COUNT, play2d, BLINK_BUDGET};
