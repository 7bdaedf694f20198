/* Any bytes as a level. One that is refused says why. One that is accepted is drawn, swept, run and
 * exported. A line of "--" starts another file: b, then c, then the Tiled project. */
#include "readers.h"
#include "sim/export/export.h"

#include <string.h>
#include <unistd.h>

#define SEPARATOR "\n--\n"
#define FILE_COUNT 4
#define MOST_BYTES 8192

static char folder[] = "/tmp/fixcam-fuzz-XXXXXX";
static const char *const NAMES[FILE_COUNT + 1] = {FUZZED_FILE, "b", "c", "a.tiled-project",
                                                  "a.gltf"};
static char paths[FILE_COUNT + 1][sizeof folder + 32];

static void remove_files(void) {
    for (size_t i = 0; i < FILE_COUNT + 1; i++) {
        (void)remove(paths[i]);
    }
    (void)rmdir(folder);
}

static void set_up(void) {
    fuzz_require(mkdtemp(folder) != NULL && atexit(remove_files) == 0, "a folder");
    fuzz_require(freopen("/dev/null", "w", stdout) != NULL, "somewhere to export to");
    for (size_t i = 0; i < FILE_COUNT + 1; i++) {
        snprintf(paths[i], sizeof paths[i], "%s/%s", folder, NAMES[i]);
    }
}

static void write_file(const char *path, const char *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    fuzz_require(file != NULL && fwrite(bytes, 1, size, file) == size, "to write a file");
    fclose(file);
}

/* Returns the level's path. Slashes outside XML's tags go, so that no name leads out of the folder.
 */
static const char *write_files(const uint8_t *bytes, size_t size) {
    static char text[MOST_BYTES + 1];
    size = size < MOST_BYTES ? size : MOST_BYTES;
    for (size_t i = 0; i < size; i++) {
        const bool in_tag = (i > 0 && bytes[i - 1] == '<') || (i + 1 < size && bytes[i + 1] == '>');
        text[i] = (char)((bytes[i] == '/' && !in_tag) || bytes[i] == '\\' ? '+' : bytes[i]);
    }
    text[size] = '\0';
    const char *level = strstr(text, "\"asset\"") ? paths[FILE_COUNT] : paths[0];
    const char *rest = text;
    for (size_t i = 0; i < FILE_COUNT; i++) {
        const char *end = strstr(rest, SEPARATOR);
        const size_t length = (size_t)((end ? end : text + size) - rest);
        if (i > 0 && length == 0) {
            write_file(paths[i], "{}", 2);
        } else {
            write_file(i == 0 ? level : paths[i], rest, length);
        }
        rest = end ? end + strlen(SEPARATOR) : text + size;
    }
    return level;
}

static void check_sprite(void *level, const sim_sprite *sprite) {
    fuzz_require(sprite->image == SIM_NO_IMAGE ||
                     sprite->image < ((const sim_level *)level)->image_count,
                 "a sprite's image to be listed");
}

static void look_at(sim_level *level) {
    const sim_point spawn = sim_level_spawn(level);
    const sim_box view = {{spawn.x - 400, spawn.y - 400, 0}, {spawn.x + 400, spawn.y + 400, 0}};
    for (uint32_t i = 0; i < level->layer_count; i++) {
        sim_layer_visit(&level->layers[i], view, check_sprite, level);
    }
    (void)sim_level_is_solid(level, sim_level_solid_layer(level, NULL), spawn.x, spawn.y);
    const fxc_ray3d down = {{0, FXC_ONE, 0}, {0, -FXC_ONE, 0}};
    const fix16_t clear = sim_level_sweep(level, &down, 9 * FXC_ONE, FXC_ONE / 2);
    fuzz_require(clear >= 0 && clear <= 9 * FXC_ONE, "a sweep within its length");
}

static void play(const sim_venue *venue) {
    static fxc_tuned_camera camera;
    fxc_tick_input input = {.subject = {.position = sim_venue_spawn(venue)}};
    sim_venue_start(venue, &camera);
    for (int32_t tick = 0; tick < 16; tick++) {
        fxc_tuned_view view;
        fuzz_require(sim_venue_step(venue, &camera, &input, &view) == FXC_OK, "a venue to run");
        input.subject.position.x = tick * 20 * FXC_ONE;
    }
    fuzz_require(sim_print_level(venue, "fuzzed") == SIM_SUCCESS, "a venue to export");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static fxc_tuning tuning;
    static sim_level_problem problem;
    if (paths[0][0] == '\0') {
        set_up();
    }
    problem.problem.text[0] = '\0';
    sim_level *level =
        sim_level_load(&(sim_level_request){.file = write_files(bytes, size)}, &problem);
    sim_venue *venue = NULL;
    if (level) {
        look_at(level);
        fxc_tuning_defaults(&tuning, level->is_3d ? FXC_KIND_THIRD_PERSON : FXC_KIND_2D);
        venue = sim_venue_make(level, &tuning, &problem);
    }
    if (venue) {
        play(venue);
    } else {
        fuzz_require_message(&problem.problem);
    }
    sim_venue_free(venue);
    sim_level_free(level);
    return 0;
}
