/* Paints the cells of the order's tree from far to near. A walker who stands in several cells is
 * cut up, and each piece is painted with its cell, so the order is exact for walkers too. */
#include "courtyard.h"
#include "figure.h"
#include "ground.h"

/* A walker's pieces overlap by this much, so that no crack shows between them. */
#define SEAM (FXC_ONE / 128)

typedef struct draw_job {
    paint_canvas canvas;
    /* The walkers that show, with the further one first. */
    uint32_t count;
    struct {
        const walker_state *state;
        yard_box box;
        figure_pose pose;
    } walkers[WALKER_COUNT];
} draw_job;

/* Whether a face of `box` has both the eye and all of `other` in front of it. For boxes that do
 * not overlap, `box` can hide some of `other` only if this is false. */
static bool is_in_front(const yard_box *other, const yard_box *box, const yard_point *eye) {
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        const fix16_t low = box->low.at[axis];
        const fix16_t high = box->high.at[axis];
        if ((other->high.at[axis] <= low && eye->at[axis] <= low) ||
            (other->low.at[axis] >= high && eye->at[axis] >= high)) {
            return true;
        }
    }
    return false;
}

static void pose_walkers(draw_job *job, const courtyard_state *scene) {
    const yard_box boxes[] = {walker_box(&scene->walkers[0]), walker_box(&scene->walkers[1])};
    const uint32_t further = is_in_front(&boxes[0], &boxes[1], &job->canvas.eye);
    job->count = 0;
    for (uint32_t i = 0; i < WALKER_COUNT; i++) {
        const uint32_t who = i ^ further;
        const walker_state *walker = &scene->walkers[who];
        if (courtyard_camera_shows(&scene->camera, walker) &&
            fxc_view3d_sees_box(job->canvas.view, boxes[who].low.vec, boxes[who].high.vec)) {
            job->walkers[job->count].state = walker;
            job->walkers[job->count].box = boxes[who];
            figure_strike_pose(&job->walkers[job->count++].pose, walker, who, &job->canvas.eye);
        }
    }
}

static void draw_walkers(const draw_job *job, const yard_box *cell) {
    for (uint32_t i = 0; i < job->count; i++) {
        if (yard_overlap(&job->walkers[i].box, cell)) {
            const yard_box seamed = yard_grown(cell, SEAM);
            for (uint32_t part = 0; part < FIGURE_PARTS; part++) {
                paint_solid_within(&job->canvas, &job->walkers[i].pose.parts[part], &seamed);
            }
        }
    }
}

static void draw_spots(const draw_job *job, const yard_box *box, fix16_t level) {
    for (uint32_t i = 0; i < job->count && job->canvas.eye.vec.y > level; i++) {
        ground_draw_spot(&job->canvas, job->walkers[i].state, box, level);
    }
}

static void draw_block(const draw_job *job, const yard_block *block, uint32_t faces) {
    if (paint_may_show(&job->canvas, &block->box)) {
        paint_box(&job->canvas, &block->box, faces, block->colours);
        ground_draw_decals(&job->canvas, block, faces);
    }
    draw_spots(job, &block->box, block->box.high.vec.y);
}

/* With a walker on either side of the block, its faces cut the cell up further. */
static void draw_shared_cell(const draw_job *job, const yard_block *block, uint32_t faces,
                             yard_box behind) {
    yard_box fronts[YARD_AXES];
    uint32_t count = 0;
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        fronts[count] = behind;
        if (faces >> (2 * axis) & 1U) {
            fronts[count++].high.at[axis] = behind.low.at[axis] = block->box.low.at[axis];
        } else if (faces >> (2 * axis + 1) & 1U) {
            fronts[count++].low.at[axis] = behind.high.at[axis] = block->box.high.at[axis];
        }
    }
    draw_walkers(job, &behind);
    draw_block(job, block, faces);
    while (count > 0) {
        draw_walkers(job, &fronts[--count]);
    }
}

static void draw_cell(const draw_job *job, const yard_block *block, const yard_box *cell) {
    const yard_box *box = &block->box;
    bool in_front = false;
    bool behind = false;
    for (uint32_t i = 0; i < job->count; i++) {
        if (yard_overlap(&job->walkers[i].box, cell)) {
            *(is_in_front(&job->walkers[i].box, box, &job->canvas.eye) ? &in_front : &behind) =
                true;
        }
    }
    const uint32_t faces = yard_faces_towards(box, &job->canvas.eye);
    if (in_front && behind) {
        draw_shared_cell(job, block, faces, *cell);
        return;
    }
    if (behind) {
        draw_walkers(job, cell);
    }
    draw_block(job, block, faces);
    if (in_front) {
        draw_walkers(job, cell);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the tree, which is even */
static void draw_branch(const draw_job *job, const order_tree *tree, uint32_t branch,
                        yard_box *cell) {
    if (branch & ORDER_BLOCK) {
        draw_cell(job, &YARD_BLOCKS[branch & ~ORDER_BLOCK], cell);
        return;
    }
    const order_cut *cut = &tree->cuts[branch];
    const uint32_t far_side = job->canvas.eye.at[cut->axis] < cut->place;
    for (uint32_t i = 0; i < 2; i++) {
        const uint32_t side = far_side ^ i;
        fix16_t *wall = side ? &cell->low.at[cut->axis] : &cell->high.at[cut->axis];
        const fix16_t outer = *wall;
        *wall = cut->place;
        draw_branch(job, tree, cut->children[side], cell);
        *wall = outer;
    }
}

void courtyard_draw_world(port_frame *frame, const courtyard_state *scene, int32_t rows) {
    const fxc_view3d *view = &scene->camera.view;
    draw_job job;
    job.canvas = paint_begin(frame, view);
    job.canvas.rows = rows;
    pose_walkers(&job, scene);
    ground_draw(&job.canvas);
    draw_spots(&job, &YARD_FLOOR.box, 0);
    yard_box world = {{{-PAINT_REACH, -PAINT_REACH, -PAINT_REACH}},
                      {{PAINT_REACH, PAINT_REACH, PAINT_REACH}}};
    draw_branch(&job, &scene->order, 0, &world);
}
