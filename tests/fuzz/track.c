/* Any bytes as a track, for a 2D and a 3D camera. One that is refused says why. The rows that are
 * accepted run, and give the same views after being written and read again. */
#include "readers.h"
#include "sim/files/track_reader.h"
#include "sim/files/track_writer.h"

typedef struct replay {
    uint32_t rows, hash;
    bool refused;
} replay;

/** Writes each accepted row to `copy`, if that is not null. */
static replay replay_track(const void *bytes, size_t size, uint8_t kind, FILE *copy) {
    static sim_track track;
    const bool is_3d = kind != FXC_KIND_2D;
    fxc_tuning tuning;
    fxc_tuned_camera camera;
    fxc_tuning_defaults(&tuning, kind);
    tuning.config.has_group = tuning.config.group.centers_on_box = !is_3d;
    tuning.config.group.fade_time = FXC_ONE / 10;
    fuzz_require(fxc_tuned_camera_init(&camera, &tuning, NULL) == FXC_OK, "a preset to be good");

    sim_problem problem = {0};
    sim_track_row row;
    replay result = {0, 0, false};
    FILE *stream = fuzz_open(bytes, size);
    sim_read outcome = sim_track_open(&track, stream, is_3d, &problem)
                           ? sim_track_next(&track, &row, &problem)
                           : SIM_READ_FAILED;
    for (; outcome == SIM_READ_ONE; outcome = sim_track_next(&track, &row, &problem)) {
        fxc_tuned_view view;
        (void)fxc_tuned_camera_step(&camera, &row.input, &view);
        result.hash = result.hash * 31 + view.hash;
        result.rows++;
        if (copy != NULL) {
            sim_track_write_row(copy, is_3d, &row.input, &view.hash, 0);
        }
    }
    result.refused = outcome == SIM_READ_FAILED;
    if (result.refused) {
        fuzz_require_message(&problem);
    }
    sim_track_close(&track);
    fclose(stream);
    return result;
}

static void try_kind(const uint8_t *bytes, size_t size, uint8_t kind) {
    char *text = NULL;
    size_t length = 0;
    FILE *copy = open_memstream(&text, &length);
    fuzz_require(copy != NULL, "a stream");
    sim_track_write_header(copy, kind != FXC_KIND_2D);
    const replay first = replay_track(bytes, size, kind, copy);
    fclose(copy);
    if (first.rows > 0) {
        const replay second = replay_track(text, length, kind, NULL);
        fuzz_require(!second.refused, "a written track to be accepted");
        fuzz_require(second.rows == first.rows && second.hash == first.hash,
                     "a written track to give the same views");
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    try_kind(bytes, size, FXC_KIND_2D);
    try_kind(bytes, size, FXC_KIND_THIRD_PERSON);
    return 0;
}
