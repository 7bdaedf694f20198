/* The courtyard's depth order and near clipping, against rays. */
#include "demo/courtyard/figure.h"
#include "support/courtyard_play.h"
#include "support/courtyard_rays.h"
#include "support/unit.h"

static demo_state demo;

/* Where a corner lies on another block's edge, rounding can let a lone pixel show through. A fault
 * in order or clipping spoils a patch, which the limit for one frame catches. */
static void assert_agrees(const rays_tally *tally) {
    print_message("%u pixels, %u wrong; walkers: %u in front, %u behind; %u clipped\n",
                  tally->pixels, tally->wrong, tally->walker_in_front, tally->walker_behind,
                  tally->clipped);
    assert_in_range(tally->wrong, 0, tally->pixels / 50000);
}

static void compare(rays_tally *tally, const courtyard_state *scene, uint32_t turn,
                    uint32_t stride) {
    const uint32_t before = tally->wrong;
    rays_compare(tally, scene, turn, stride);
    if (tally->wrong - before > 2) {
        fail_msg("%u wrong pixels in frame %u", tally->wrong - before, turn);
    }
}

static void blocks_do_not_overlap_and_decals_lie_on_their_faces(void **state) {
    (void)state;
    assert_true(courtyard_begin(&demo)->has_order);
    for (uint32_t i = 0; i < YARD_BLOCK_COUNT; i++) {
        const yard_block *block = &YARD_BLOCKS[i];
        assert_true(block->colours[YARD_TOP] & YARD_SUNLIT);
        for (uint32_t other = 0; other < i; other++) {
            assert_false(yard_overlap(&block->box, &YARD_BLOCKS[other].box));
        }
        for (uint32_t j = 0; j < block->decal_count; j++) {
            const yard_decal *decal = &block->decals[j];
            const yard_point *side = decal->face % 2 ? &block->box.high : &block->box.low;
            assert_int_equal(yard_faces_towards(&block->box, &decal->box.low), 0);
            assert_int_equal(yard_faces_towards(&block->box, &decal->box.high), 0);
            assert_int_equal(decal->box.low.at[decal->face / 2], side->at[decal->face / 2]);
            assert_int_equal(decal->box.high.at[decal->face / 2], side->at[decal->face / 2]);
        }
    }
}

static void blocks_that_no_plane_can_part_are_refused(void **state) {
    (void)state;
    const yard_block pinwheel[] = {{.box = {{{0, 0, 0}}, {{2, 1, 1}}}},
                                   {.box = {{{2, 0, 0}}, {{3, 1, 2}}}},
                                   {.box = {{{1, 0, 2}}, {{3, 1, 3}}}},
                                   {.box = {{{0, 0, 1}}, {{1, 1, 3}}}}};
    order_tree tree;
    assert_false(order_build(&tree, pinwheel, 4));
    assert_true(order_build(&tree, pinwheel, 3));
}

static void a_figure_stays_inside_its_box_in_any_pose(void **state) {
    (void)state;
    for (int32_t i = 0; i < 64 * 16; i++) {
        const walker_state walker = {.velocity = {{WALKER_SPEED, 0, 0}},
                                     .facing = i % 64 * (FXC_ONE / 64),
                                     .stride = i / 64 * (FXC_ONE / 16)};
        const yard_box box = walker_box(&walker);
        figure_pose pose;
        figure_strike_pose(&pose, &walker, 0, &box.high);
        for (uint32_t j = 0; j < FIGURE_PARTS * 8; j++) {
            const paint_solid *part = &pose.parts[j / 8];
            yard_point corner = part->origin;
            for (uint32_t k = 0; k < 9; k++) {
                corner.at[k % 3] += (j >> (k / 3) & 1U) ? part->edges[k / 3].at[k % 3] : 0;
            }
            assert_int_equal(yard_faces_towards(&box, &corner), 0);
        }
    }
}

static void the_tour_agrees_with_the_rays(void **state) {
    (void)state;
    rays_tally tally = {0};
    const courtyard_state *scene = courtyard_begin(&demo);
    demo_tour_scene(&demo, courtyard_row());
    for (uint32_t tick = 0; tick < COURTYARD_TOUR_TICKS; tick++) {
        demo_tick(&demo, &(port_input){0});
        if (tick % 10 == 0) {
            compare(&tally, scene, tick, 7);
        }
    }
    assert_agrees(&tally);
}

static void every_rig_agrees_with_the_rays_on_a_ramble(void **state) {
    (void)state;
    static const uint32_t KEYS[] = {PORT_KEY_SHAKE, PORT_BUTTON_B, PORT_BUTTON_A};
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        rays_tally tally = {0};
        courtyard_rambler rambler = {.random = {kind}};
        courtyard_state *scene = courtyard_begin(&demo);
        courtyard_camera_pick(&scene->camera, kind);
        for (uint32_t tick = 0; tick < 3000; tick++) {
            port_input input = courtyard_ramble(&rambler, scene, KEYS, DEMO_COUNT(KEYS));
            input.zoom_steps = kind == FXC_PRESET3D_FIRST_PERSON ? 0 : input.zoom_steps;
            demo_tick(&demo, &input);
            if (tick % 75 == 0) {
                compare(&tally, scene, tick, 11);
            }
        }
        assert_int_equal(scene->camera.kind, kind);
        assert_agrees(&tally);
        assert_true(tally.walker_in_front > 0);
    }
}

static bool has_room(const walker_state *walker, const walker_state *other) {
    const yard_box box = walker_box(walker);
    const yard_box others = walker_box(other);
    bool room = !yard_overlap(&box, &others);
    for (uint32_t i = 0; i < YARD_BLOCK_COUNT; i++) {
        room = room && !yard_overlap(&box, &YARD_BLOCKS[i].box);
    }
    return room;
}

static fxc_vec3 near_block(fxc_random *random, const yard_box *box, fix16_t margin) {
    yard_point point;
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        const fix16_t half = (box->high.at[axis] - box->low.at[axis]) / 2;
        point.at[axis] = box->low.at[axis] + half + fxc_random_spread(random, half + margin);
    }
    return point.vec;
}

/* Puts the walkers on either side of each block, and the eye anywhere near, even inside it. */
static void any_eye_and_any_two_walkers_agree_with_the_rays(void **state) {
    (void)state;
    rays_tally tally = {0};
    fxc_random random = {4};
    courtyard_state *scene = courtyard_begin(&demo);
    for (uint32_t turn = 0; turn < 12 * YARD_BLOCK_COUNT; turn++) {
        const yard_box *box = &YARD_BLOCKS[turn / 12].box;
        for (uint32_t who = 0; who < WALKER_COUNT; who++) {
            walker_state *walker = &scene->walkers[who];
            do {
                walker->position.vec = near_block(&random, box, FXC_ONE * 5 / 4);
                walker->position.vec.y = walker->position.vec.y < 0 ? 0 : walker->position.vec.y;
            } while (!has_room(walker, &scene->walkers[who ^ 1U]));
            walker->facing = fxc_random_spread(&random, FXC_ONE);
            walker->airborne = turn % 2;
        }
        fxc_vec3 eye = near_block(&random, box, turn % 3 ? 4 * FXC_ONE : FXC_ONE / 4);
        eye.y = eye.y < FXC_ONE ? FXC_ONE : eye.y;
        fxc_vec3 target = scene->walkers[0].position.vec;
        target.y += FXC_ONE;
        const fix16_t fov = FXC_DEGREES(65) + fxc_random_spread(&random, FXC_DEGREES(55));
        fxc_shot3d shot = fxc_shot3d_look_at(eye, target, fov, 0);
        shot.angles.roll = fxc_random_spread(&random, FXC_ONE / 2);
        scene->camera.view = fxc_screen3d_step(&scene->camera.screen, &shot, NULL, NULL);
        compare(&tally, scene, turn, 13);
    }
    assert_agrees(&tally);
    assert_true(tally.walker_in_front > 20000 && tally.walker_behind > 20000);
    assert_true(tally.clipped > 5000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_do_not_overlap_and_decals_lie_on_their_faces),
        cmocka_unit_test(blocks_that_no_plane_can_part_are_refused),
        cmocka_unit_test(a_figure_stays_inside_its_box_in_any_pose),
        cmocka_unit_test(the_tour_agrees_with_the_rays),
        cmocka_unit_test(every_rig_agrees_with_the_rays_on_a_ramble),
        cmocka_unit_test(any_eye_and_any_two_walkers_agree_with_the_rays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
