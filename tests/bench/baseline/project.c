#define FIXCAM_SCENE "bench/fixcam/project.c"
#include "baseline.h"

static projector lens;
static real point[3], placed[3];
static bool seen;

static void baseline_set_up(void) {
    real_view same;
    real_of3(same.eye, sample.view.eye);
    real_of3(same.right, sample.view.basis.right);
    real_of3(same.up, sample.view.basis.up);
    real_of3(same.forward, sample.view.basis.forward);
    projector_set(&lens, &same, real_of(sample.view.lens.focal_length), REAL(120),
                  real_of(sample.view.lens.near_plane));
}

static void baseline_prepare(uint32_t tick) {
    (void)tick;
    real_of3(point, sample.world);
}

void bench_step(void) {
    seen = projector_apply(&lens, point, placed);
}

static void baseline_compare(void) {
    require_near(sample.in_front, seen, 0, "being in front");
    require_near3(sample.screen, placed, 0.1, "place on screen");
}
