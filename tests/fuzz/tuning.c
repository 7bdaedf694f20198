/* Any bytes as a tuning. One that is refused says why and changes nothing. One that is accepted
 * runs, and is the same after being written and read again. */
#include "fixcam/tuned_camera.h"
#include "readers.h"
#include "sim/files/tuning_file.h"

static bool read_tuning(const void *bytes, size_t size, fxc_tuning *tuning) {
    sim_problem problem = {0};
    FILE *stream = fuzz_open(bytes, size);
    const bool accepted = sim_tuning_read(stream, tuning, &problem);
    fclose(stream);
    if (!accepted) {
        fuzz_require_message(&problem);
    }
    return accepted;
}

static void require_same(const fxc_tuning *one, const fxc_tuning *other, const char *expectation) {
    fuzz_require(one->config.kind == other->config.kind && one->key_count == other->key_count,
                 expectation);
    for (fxc_item item = {0}; fxc_tuning_next(one, &item);) {
        fuzz_require(fxc_tuning_get(one, item) == fxc_tuning_get(other, item), expectation);
    }
}

static void write_line(void *stream, const char *line) {
    fprintf(stream, "%s\n", line);
}

static void require_round_trip(const fxc_tuning *tuning, uint32_t flags) {
    char *text = NULL;
    size_t size = 0;
    fxc_tuning again;
    FILE *stream = open_memstream(&text, &size);
    fuzz_require(stream != NULL, "a stream");
    fxc_tuning_write(tuning, NULL, flags, write_line, stream);
    fclose(stream);
    fuzz_require(read_tuning(text, size, &again), "a written tuning to be accepted");
    require_same(tuning, &again, "a written tuning to be read back the same");
    free(text);
}

static void require_running(const fxc_tuning *tuning) {
    uint32_t *table = calloc(fxc_tuning_table_size(tuning) + 1, sizeof *table);
    fxc_tuned_camera camera;
    fxc_tuned_view view;
    fuzz_require(fxc_tuned_camera_init(&camera, tuning, table) == FXC_OK,
                 "the camera to accept what the reader did");
    for (int32_t tick = 0; tick < 8; tick++) {
        const fxc_tick_input input = {.trauma = FXC_ONE,
                                      .subject.position = {tick * 9 * FXC_ONE, tick, -tick}};
        fuzz_require(fxc_tuned_camera_step(&camera, &input, &view) == FXC_OK,
                     "a plain tick to run");
    }
    free(table);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fxc_tuning before;
    fxc_tuning_defaults(&before, FXC_KIND_CINEMATIC);
    fxc_tuning tuning = before;
    if (read_tuning(bytes, size, &tuning)) {
        require_running(&tuning);
        require_round_trip(&tuning, size % 2 == 0 ? FXC_WRITE_CHANGED : 0);
    } else {
        require_same(&tuning, &before, "a refused file to change nothing");
    }
    return 0;
}
