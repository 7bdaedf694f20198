/* What every reader needs while a level is loading: memory, files, limits and refusals.
 *
 * A refusal jumps straight back to `sim_level_load`, which frees all that the loader holds. So a
 * reader checks no results, and must hold no resource of its own across a call that may refuse. */
#ifndef SIM_LEVEL_LOADER_H
#define SIM_LEVEL_LOADER_H

#include "level.h"
#include "sim/files/file_names.h"

#include <setjmp.h>
#include <stddef.h>
#include <stdio.h>

#define MEBIBYTE ((size_t)1 << 20)

/* The limits. docs/editors.md lists them. */
#define MAX_FILE_BYTES (256 * MEBIBYTE)
#define MAX_READ_BYTES (1024 * MEBIBYTE)
#define MAX_LEVEL_BYTES (2048 * MEBIBYTE)
#define MAX_FILES 20000U
#define MAX_VALUES 20000000U
#define MAX_NESTING 256U
#define MAX_GROUP_NESTING 64U
#define MAX_CELLS 100000000U
#define MAX_TRIANGLES 4000000U
#define MAX_LINE_POINTS 4096U
#define MAX_CAMERA_OBJECTS 32767U
/* Far beyond any level, but small enough that sums and squares stay finite. */
#define MAX_NUMBER 1e12

#define PROJECT_ENDING ".tiled-project"

/** An array that grows. Adding an item may move the others. */
typedef struct loader_list {
    void *items;
    uint32_t count, room;
} loader_list;

/** Finds things by name. */
typedef struct loader_index {
    struct loader_entry *entries;
    uint32_t count, room;
} loader_index;

typedef struct loader {
    const sim_level_request *request;
    /** Null while a venue is being made. */
    sim_level *level;
    /** The chain of blocks that the level or the venue owns. */
    struct sim_block **memory;
    sim_level_problem *problem;
    jmp_buf refused;
    /** The file in hand, which a refusal names. */
    const char *file;
    loader_list maps, layers, images, objects, triangles, files, notes;
    loader_index file_index, image_index;
    /** Rails and paths by their names and ids, and the regions that name one. */
    loader_index lines;
    loader_list line_users;
    /** Parsed files, which are freed at the end. */
    loader_list documents;
    /** Tiled's tilesets and templates by path, and its project's custom types once looked for. */
    loader_index tilesets, templates, types;
    bool project_was_sought;
    /** These are freed and closed at the end. */
    void *scratch;
    FILE *stream;
    size_t bytes_read, bytes_held;
    uint64_t cell_count;
    uint32_t notes_left_out;
    /** The part of the whole load that the map in hand stands for. */
    double share_start, share_size;
} loader;

/** Refuses the file in hand. The line may be 0. */
_Noreturn void loader_refuse(loader *load, uint32_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/** Refuses with the problem that is already in `load->problem`. */
_Noreturn void loader_give_up(loader *load);

/** A note about the file in hand. */
void loader_note(loader *load, uint32_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/** Zeroed memory that lasts as long as the level. */
void *loader_take(loader *load, size_t count, size_t size);

void loader_free_blocks(struct sim_block *first);

/** Memory that lasts until the next call of this or of `loader_read`. */
void *loader_scratch(loader *load, size_t size);

/** A text that lasts as long as the level. */
char *loader_text(loader *load, const char *format, ...) __attribute__((format(printf, 2, 3)));

/** Appends a zeroed item, and returns it. */
void *loader_append(loader *load, loader_list *list, size_t item_size);
#define LOADER_ADD(load, list, type) ((type *)loader_append(load, list, sizeof(type)))

/** Where the value for a name is kept: null until it is set, and good until the next call. */
void **loader_slot(loader *load, loader_index *index, const char *name);

/** The path of a file that the file in hand names. */
const char *loader_path(loader *load, const char *name);

/** Adds a file to the level's list, if it is not there yet. */
void loader_watch(loader *load, const char *path);

/** Makes a file the one in hand, and reads it into scratch memory with a zero after it. */
char *loader_read(loader *load, const char *path, size_t *size);

/** The index of an image that the file in hand names, or SIM_NO_IMAGE for an empty name. */
uint32_t loader_image(loader *load, const char *name, int32_t colour_key);

/** Counts a grid against the limit, and gives its cells. */
uint32_t *loader_cells(loader *load, uint32_t line, uint32_t columns, uint32_t rows);

/** Says that the next map is number `index` of `count`. */
void loader_start_part(loader *load, size_t index, size_t count);

/** Reports the share of the map in hand that is done. */
void loader_progress(loader *load, double share);

/* The readers. Each adds to the loader's lists. */
struct cJSON;
void tiled_read_map(loader *load, const struct cJSON *map, sim_point place);
void tiled_read_world(loader *load, const struct cJSON *world);
void ldtk_read_project(loader *load, const struct cJSON *project);
void ldtk_read_level(loader *load, const struct cJSON *level);
void model_read(loader *load, const char *bytes, size_t size);

#endif
