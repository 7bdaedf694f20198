/* Every boom in a house, with the hero steered by the camera's own pad, under the watcher. */
#include "fixcam/director3d.h"
#include "house.h"
#include "sim/check/watcher.h"

#include <stdlib.h>

#define SECONDS 30
/* In so many walks of each case the watcher may find nothing at all. */
#define CLEAN_WALKS 12
/* What it may find in the further walks of a long run: of all kinds together, a hero who is
 * lost, and among sliding slabs a jump or a cut. */
#define FINDINGS_AN_HOUR 8
#define LOST_AN_HOUR 1
#define JUMPS_AN_HOUR 2
#define SHUT_OUT_AN_HOUR 20
/* A wall snaps an arm when it changes the speed at which that shortens by so many metres a second.
 */
#define SNAP_SPEED 1.0
/* The least leap of the room along an arm, in metres. */
#define SNAP_ROOM 0.3
/* A turn that is smooth, but so fast that the player loses his bearings. */
#define SWING_DEGREES 60
#define SWING_TENTHS 3
/* What the adventure camera may have of them in a case, on average: in the first walks, and on. */
#define SWINGS_AT_FIRST 7
#define SWINGS_AN_HOUR 55

/* Walks for each case. The program's argument sets more, for a long run. */
static uint32_t seeds = CLEAN_WALKS;

enum {
    RECENTERS = 1,
    LOOKS = 2,
    SLIDES = 4,
    TELEPORTS = 8,
    BLENDS = 16,
    ODD_RATES = 32,
    SOFT = 64
};

/* Counts are of ticks, but a spell in which the hero is hidden or off screen counts once. */
typedef struct tally {
    uint32_t ticks, snaps, cuts, teleports, most_sweeps, all_findings, findings[WATCHER_KIND_COUNT];
    /** Spells in which the view has turned by over SWING_DEGREES in SWING_TENTHS of a second. */
    uint32_t swings;
    /** Of the eye against the hero, in metres a second, and of the view, in degrees a second. */
    double top_speed, top_turn;
} tally;

typedef struct walk {
    uint32_t features;
    house home;
    fxc_collider3d walls;
    fxc_camera3d camera;
    fxc_rig3d rigs[2];
    fxc_director director;
    fxc_mixer3d mixer;
    fxc_input3d look;
    watcher eye;
    /** Whether the arm has no top speed; its parts a tick ago, and how fast they grew. */
    bool snaps;
    fxc_arm3d_part parts[2];
    double speeds[2];
    /** How far the last sweep got, in this tick and the one before. */
    double room, last_room;
    /** A ring of the latest facings, and whether they are a swing apart. */
    fxc_vec3 facings[FXC_MAX_TICK_RATE * SWING_TENTHS / 10];
    bool swinging;
} walk;

static walk trip;

static fix16_t sweep_house(void *world, const fxc_ray3d *ray, fix16_t length, fix16_t radius) {
    const fix16_t clear = boxes3d_sweep(world, ray, length, radius);
    trip.room = real(clear);
    return clear;
}

static void start_walk(uint32_t kind, uint32_t features, uint32_t seed) {
    static const uint32_t rates[][3] = {{30, 50, 60}, {20, 25, 120}};
    const uint32_t rate = rates[(features & ODD_RATES) != 0][seed % COUNT_OF(rates[0])];
    trip = (walk){.features = features, .walls = {sweep_house, &trip.home.world}};
    house_init(&trip.home, seed, rate, (features & SLIDES) != 0);
    fxc_camera3d_config config;
    assert_ok(fxc_camera3d_preset(&config, kind, 320, 240, rate));
    if (features & SOFT) {
        config.spring_arm = preset3d(FXC_PRESET3D_ADVENTURE).spring_arm;
        config.spring_arm.max_speed = 3 * config.framing.distance;
    }
    trip.snaps = config.spring_arm.max_speed == 0;
    if (features & RECENTERS) {
        config.recenter = (fxc_recenter3d_config){FXC_ONE, fixed(0.9), true, true};
    }
    assert_ok(fxc_camera3d_init(&trip.camera, &config));
    assert_ok(fxc_rig3d_init(&trip.rigs[0], &config));
    config.framing.distance /= 2;
    assert_ok(fxc_rig3d_init(&trip.rigs[1], &config));
    const fxc_director_config blends = FXC_DIRECTOR_DEFAULTS(2, rate);
    assert_ok(fxc_director_init(&trip.director, &blends));
    assert_ok(fxc_director_choose(&trip.director, 0, NULL));
    fxc_mixer3d_init(&trip.mixer);
    watcher_init(&trip.eye, &(watcher_config)WATCHER_DEFAULTS(rate));
}

static fxc_view3d film(void) {
    fxc_shot3d shots[2];
    const fxc_mix mix = fxc_director_step(&trip.director);
    for (uint8_t i = 0; i < 2; i++) {
        if (fxc_mix_woke(&mix, i)) {
            fxc_rig3d_wake(&trip.rigs[i], fxc_mixer3d_shot(&trip.mixer));
        }
        if (fxc_mix_live(&mix, i)) {
            shots[i] = fxc_rig3d_step(&trip.rigs[i], &trip.home.hero, &trip.look, &trip.walls);
        }
    }
    const fxc_shot3d shot = fxc_mixer3d_blend(&trip.mixer, &mix, shots);
    return fxc_camera3d_show(&trip.camera, &shot, &trip.walls);
}

/* Whether a feature that is on acts in this tick, as it does about once in so many seconds. */
static bool happens(uint32_t feature, uint32_t seconds) {
    return (trip.features & feature) != 0 && one_in(&trip.home.random, seconds * trip.home.rate);
}

static watcher_scene play_tick(const fxc_view3d *last, tally *seen) {
    house *home = &trip.home;
    house_step(home, last);
    watcher_scene scene = {.has_subject = true, .walls = &trip.walls, .pad_held = home->pad_held};
    if (happens(LOOKS, 1)) {
        const double push = one_in(&home->random, 2) ? 0 : 1.0 / home->rate;
        trip.look.yaw = fixed_degrees(push * uniform(&home->random, -150, 150));
        trip.look.pitch = fixed_degrees(push * uniform(&home->random, -40, 40));
        scene.nudged = true;
    }
    /* A player who turns the view steers the hero with it, as if he turned the pad. */
    scene.pad_held = scene.pad_held && trip.look.yaw == 0;
    if (happens(TELEPORTS, 3)) {
        house_teleport(home);
        seen->teleports++;
        scene.asked = true;
    }
    if (happens(BLENDS, 2)) {
        assert_ok(fxc_director_choose(&trip.director, (uint8_t)below(&home->random, 2), NULL));
        scene.redirected = true;
    }
    scene.subject = home->hero.position;
    return scene;
}

/* The released presets' arms snap, by design, and only that is excused. A wall may shorten the arm
 * or its shoulder with a jump. The arm may jolt where a wall stops it or lets it go, where the room
 * to grow into leaps, and where it is whole again. It may never jump outwards. */
static bool excuse_snap(watcher_scene *scene) {
    bool snapped = fabs(trip.room - trip.last_room) > SNAP_ROOM;
    trip.last_room = trip.room;
    for (size_t i = 0; i < COUNT_OF(trip.parts); i++) {
        const fxc_arm3d_part *part = &trip.rigs[0].arm[i], *last = &trip.parts[i];
        const double speed = real(part->length - last->length) * trip.home.rate;
        const bool held = part->blocked || last->blocked || (last->shortened && !part->shortened);
        if (held && fabs(speed - trip.speeds[i]) > SNAP_SPEED) {
            snapped = true;
            scene->asked |= part->blocked && speed < fmin(trip.speeds[i], 0);
        }
        trip.parts[i] = *part;
        trip.speeds[i] = speed;
    }
    scene->nudged |= snapped;
    return snapped;
}

static void measure(tally *seen, const fxc_view3d *view, const fxc_view3d *last, real3 hero_move) {
    const real3 move = real3_along(real3_of(view->eye), real3_of(last->eye), -1);
    const real3 against = real3_along(move, hero_move, -1);
    const double turn = fmax(degrees_apart(view->basis.forward, last->basis.forward),
                             degrees_apart(view->basis.up, last->basis.up));
    seen->top_speed = fmax(seen->top_speed, sqrt(real3_dot(against, against)) * trip.home.rate);
    seen->top_turn = fmax(seen->top_turn, turn * trip.home.rate);
}

static void count_swings(tally *seen, const fxc_view3d *view, uint32_t tick) {
    const uint32_t span = trip.home.rate * SWING_TENTHS / 10;
    fxc_vec3 *earlier = &trip.facings[tick % span];
    const bool swings =
        tick >= span && degrees_apart(view->basis.forward, *earlier) > SWING_DEGREES;
    seen->swings += swings && !trip.swinging;
    trip.swinging = swings;
    *earlier = view->basis.forward;
}

/* What a rate comes to over the walks of a case that need not be clean. */
static double an_hour(double count) {
    return seeds > CLEAN_WALKS ? ceil(count * (seeds - CLEAN_WALKS) * SECONDS / 3600) : 0;
}

static void count_findings(tally *seen, uint32_t found, uint32_t seed) {
    for (watcher_kind kind = 0; kind < WATCHER_KIND_COUNT; kind++) {
        if (found & WATCHER_BIT(kind)) {
            char text[WATCHER_TEXT_SIZE];
            print_message("    walk %u, tick %u: %s\n", seed, trip.eye.latest[kind].frame,
                          watcher_describe(&trip.eye.latest[kind], text));
            assert_holds(seed >= CLEAN_WALKS);
            seen->findings[kind]++;
            seen->all_findings++;
        }
    }
}

static void take_walk(tally *seen, uint32_t seed) {
    fxc_view3d last = film();
    uint32_t found = 0;
    for (uint32_t tick = 0; tick < SECONDS * trip.home.rate; tick++) {
        const real3 feet = trip.home.feet;
        watcher_scene scene = play_tick(&last, seen);
        trip.home.world.sweeps = 0;
        const fxc_view3d view = film();
        seen->most_sweeps = (uint32_t)fmax(seen->most_sweeps, trip.home.world.sweeps);
        assert_holds(boxes3d_clear_of(&trip.home.world, &view));
        seen->snaps += trip.snaps && excuse_snap(&scene);
        seen->ticks++;
        const uint32_t old = found;
        found = watcher_see3d(&trip.eye, &view, &scene);
        count_findings(seen, found & ~old, seed);
        count_swings(seen, &view, tick);
        seen->cuts += view.cut;
        if (!view.cut) {
            assert_holds(!house_blocks(&trip.home, last.eye, view.eye));
            measure(seen, &view, &last, real3_along(trip.home.feet, feet, -1));
        }
        last = view;
    }
}

/* No walk may put the near plane in a wall, or the eye through one. */
static tally walk_the_house(uint32_t kind, uint32_t features) {
    tally seen = {0};
    print_message("kind %u, features %u, %u s\n", kind, features, seeds * SECONDS);
    for (uint32_t seed = 0; seed < seeds; seed++) {
        start_walk(kind, features, seed);
        take_walk(&seen, seed);
    }
    print_message("    %u jumps, %u jolts, %u oscillations, %u times lost, %u cuts; %.0f m/s, %.0f "
                  "deg/s; snaps in %.1f%% of ticks\n",
                  seen.findings[WATCHER_JUMP], seen.findings[WATCHER_JOLT],
                  seen.findings[WATCHER_OSCILLATION],
                  seen.findings[WATCHER_OFF_SCREEN] + seen.findings[WATCHER_HIDDEN], seen.cuts,
                  seen.top_speed, seen.top_turn, 100.0 * seen.snaps / seen.ticks);
    print_message("    %u swings\n", seen.swings);
    assert_within(seen.all_findings, 0, an_hour(FINDINGS_AN_HOUR));
    assert_within(seen.findings[WATCHER_OFF_SCREEN] + seen.findings[WATCHER_HIDDEN], 0,
                  an_hour(LOST_AN_HOUR));
    assert_within(seen.findings[WATCHER_JUMP], 0, features & SLIDES ? an_hour(JUMPS_AN_HOUR) : 0);
    /* A blend has two rigs and the screen. */
    assert_within(seen.most_sweeps, kind != FXC_PRESET3D_FIRST_PERSON, features & BLENDS ? 15 : 5);
    return seen;
}

static void every_boom_passes_as_it_comes_but_for_its_snap(void **state) {
    (void)state;
    for (uint32_t kind = 0; kind < FXC_PRESET3D_ADVENTURE; kind++) {
        if (preset3d(kind).mechanism == FXC_MECHANISM_BOOM) {
            const tally seen = walk_the_house(kind, RECENTERS);
            assert_exactly(seen.cuts, 0);
            /* An excuse that was always at hand would hide everything. */
            assert_within(seen.snaps, 0, seen.ticks / 12.0);
        }
    }
}

static void with_the_soft_arms_settings_every_boom_passes_with_no_excuse(void **state) {
    (void)state;
    for (uint32_t kind = 0; kind < FXC_PRESET3D_ADVENTURE; kind++) {
        if (preset3d(kind).mechanism == FXC_MECHANISM_BOOM) {
            assert_exactly(walk_the_house(kind, RECENTERS | SOFT).cuts, 0);
        }
    }
}

static void the_adventure_camera_never_jumps_or_cuts_among_still_walls(void **state) {
    (void)state;
    static const uint32_t cases[] = {0, RECENTERS, RECENTERS | LOOKS, RECENTERS | BLENDS,
                                     RECENTERS | ODD_RATES};
    double swings = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const tally seen = walk_the_house(FXC_PRESET3D_ADVENTURE, cases[i]);
        swings += seen.swings;
        assert_within(seen.cuts, 0, cases[i] & BLENDS ? an_hour(1) : 0);
        /* Its own 12 m/s, the boom's swing, and a hero who turns back at 5. */
        assert_within(seen.top_speed, 0, 20);
        /* An hour meets the turn that holds a hero in view, of three turns a second more. */
        assert_within(seen.top_turn, 0, an_hour(1) > 0 ? 750 + 1080 : 750);
    }
    const size_t count = COUNT_OF(cases);
    assert_within(swings / (double)count, 0, SWINGS_AT_FIRST + an_hour(SWINGS_AN_HOUR));
}

/* In these walks the screen's arm takes over a fast eye on a short boom, and once leapt. */
static void a_blend_that_starts_on_the_way_through_a_door_does_not_jump(void **state) {
    (void)state;
    static const uint32_t walks[] = {44, 470};
    for (size_t i = 0; i < COUNT_OF(walks); i++) {
        tally seen = {0};
        start_walk(FXC_PRESET3D_ADVENTURE, RECENTERS | BLENDS, walks[i]);
        take_walk(&seen, walks[i]);
        assert_exactly(seen.findings[WATCHER_JUMP], 0);
    }
}

static void it_cuts_only_when_a_moving_wall_or_a_teleport_leaves_no_way(void **state) {
    (void)state;
    assert_within(walk_the_house(FXC_PRESET3D_ADVENTURE, RECENTERS | SLIDES).cuts, 0,
                  SHUT_OUT_AN_HOUR * seeds * SECONDS / 3600.0);
    const tally seen = walk_the_house(FXC_PRESET3D_ADVENTURE, RECENTERS | TELEPORTS);
    assert_within(seen.cuts, seen.teleports * 0.9, seen.teleports);
}

int main(int count, char **arguments) {
    seeds = count > 1 ? (uint32_t)strtoul(arguments[1], NULL, 10) : seeds;
    if (seeds == 0) {
        print_error("usage: test_walls [walks of 30 s for each case]\n");
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_boom_passes_as_it_comes_but_for_its_snap),
        cmocka_unit_test(with_the_soft_arms_settings_every_boom_passes_with_no_excuse),
        cmocka_unit_test(the_adventure_camera_never_jumps_or_cuts_among_still_walls),
        cmocka_unit_test(a_blend_that_starts_on_the_way_through_a_door_does_not_jump),
        cmocka_unit_test(it_cuts_only_when_a_moving_wall_or_a_teleport_leaves_no_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
