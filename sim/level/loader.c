#include "loader.h"

#include "sim/files/fingerprint.h"
#include "sim/files/lines.h"
#include "sim/files/output.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define MAX_NOTES 40
#define FIRST_ROOM 4

struct sim_block {
    struct sim_block *next;
    max_align_t bytes[];
};

struct loader_entry {
    const char *name;
    void *value;
};

/* Refusals and notes */

void loader_give_up(loader *load) {
    snprintf(load->problem->file, sizeof load->problem->file, "%s", load->file);
    longjmp(load->refused, 1);
}

void loader_refuse(loader *load, uint32_t line, const char *format, ...) {
    char text[sizeof load->problem->problem.text];
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): started on the line above */
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    sim_fail(&load->problem->problem, line, "%s", text);
    loader_give_up(load);
}

void loader_note(loader *load, uint32_t line, const char *format, ...) {
    if (load->notes.count == MAX_NOTES) {
        load->notes_left_out++;
        return;
    }
    sim_problem note;
    char text[SIM_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): started on the line above */
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    sim_fail(&note, line, "note: %s", text);
    *LOADER_ADD(load, &load->notes, const char *) =
        loader_text(load, "%s", sim_describe(load->file, &note, text));
}

/* Memory */

void *loader_take(loader *load, size_t count, size_t size) {
    if (count > (MAX_LEVEL_BYTES - load->bytes_held) / size) {
        loader_refuse(load, 0, "the level needs more than the limit of %zu MiB of memory",
                      MAX_LEVEL_BYTES / MEBIBYTE);
    }
    struct sim_block *block = calloc(1, sizeof *block + count * size);
    if (!block) {
        loader_refuse(load, 0, "there is not enough memory");
    }
    load->bytes_held += count * size;
    block->next = *load->memory;
    *load->memory = block;
    return block->bytes;
}

void loader_free_blocks(struct sim_block *first) {
    while (first) {
        struct sim_block *next = first->next;
        free(first);
        first = next;
    }
}

void *loader_scratch(loader *load, size_t size) {
    free(load->scratch);
    load->scratch = malloc(size + 1);
    if (!load->scratch) {
        loader_refuse(load, 0, "there is not enough memory");
    }
    return load->scratch;
}

char *loader_text(loader *load, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): started on the line above */
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = loader_take(load, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void *loader_append(loader *load, loader_list *list, size_t item_size) {
    if (list->count == list->room) {
        const uint32_t room = list->room > 0 ? 2 * list->room : FIRST_ROOM;
        void *items = loader_take(load, room, item_size);
        if (list->count > 0) {
            memcpy(items, list->items, list->count * item_size);
        }
        list->items = items;
        list->room = room;
    }
    return (char *)list->items + list->count++ * item_size;
}

/* The entry with this name, or the free one where it belongs. */
static struct loader_entry *find_entry(const loader_index *index, const char *name) {
    for (uint64_t hash = sim_fingerprint(SIM_EMPTY_FINGERPRINT, name, strlen(name));; hash++) {
        struct loader_entry *entry = &index->entries[hash & (index->room - 1)];
        if (!entry->name || strcmp(entry->name, name) == 0) {
            return entry;
        }
    }
}

void **loader_slot(loader *load, loader_index *index, const char *name) {
    if (2 * index->count >= index->room) {
        loader_index larger = {NULL, index->count, index->room > 0 ? 2 * index->room : FIRST_ROOM};
        larger.entries = loader_take(load, larger.room, sizeof *larger.entries);
        for (uint32_t i = 0; i < index->room; i++) {
            if (index->entries[i].name) {
                *find_entry(&larger, index->entries[i].name) = index->entries[i];
            }
        }
        *index = larger;
    }
    struct loader_entry *entry = find_entry(index, name);
    if (!entry->name) {
        entry->name = loader_text(load, "%s", name);
        index->count++;
    }
    return &entry->value;
}

uint32_t *loader_cells(loader *load, uint32_t line, uint32_t columns, uint32_t rows) {
    load->cell_count += (uint64_t)columns * rows;
    if (load->cell_count > MAX_CELLS) {
        loader_refuse(load, line,
                      "a layer of %" PRIu32 " by %" PRIu32
                      " takes the level over the limit of %u cells",
                      columns, rows, MAX_CELLS);
    }
    return loader_take(load, (size_t)columns * rows, sizeof(uint32_t));
}

/* Files */

const char *loader_path(loader *load, const char *name) {
    const int folder = name[0] == '/' ? 0 : (int)(sim_base_name(load->file) - load->file);
    char *path = loader_text(load, "%.*s%s", folder, load->file, name);
    for (char *slash = strchr(path + folder, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return path;
}

void loader_watch(loader *load, const char *path) {
    void **known = loader_slot(load, &load->file_index, path);
    if (*known) {
        return;
    }
    if (load->files.count == MAX_FILES) {
        loader_refuse(load, 0, "the level names more than the limit of %u files", MAX_FILES);
    }
    char *copy = loader_text(load, "%s", path);
    *known = copy;
    *LOADER_ADD(load, &load->files, const char *) = copy;
}

static _Noreturn void refuse_unreadable(loader *load, const char *named_by, const char *cause) {
    if (named_by == load->file) {
        loader_refuse(load, 0, "cannot be read: %s", cause);
    }
    loader_refuse(load, 0, "cannot be read: %s; %s names it", cause, named_by);
}

char *loader_read(loader *load, const char *path, size_t *size) {
    const char *named_by = load->file;
    struct stat facts;
    loader_watch(load, path);
    load->file = path;
    if (stat(path, &facts) != 0) {
        refuse_unreadable(load, named_by, strerror(errno));
    }
    if (!S_ISREG(facts.st_mode)) {
        refuse_unreadable(load, named_by,
                          S_ISDIR(facts.st_mode) ? "it is a folder" : "it is not a plain file");
    }
    if ((uint64_t)facts.st_size > MAX_FILE_BYTES) {
        loader_refuse(load, 0, "the file is over the limit of %zu MiB", MAX_FILE_BYTES / MEBIBYTE);
    }
    load->bytes_read += (size_t)facts.st_size;
    if (load->bytes_read > MAX_READ_BYTES) {
        loader_refuse(load, 0, "the level's files together are over the limit of %zu MiB",
                      MAX_READ_BYTES / MEBIBYTE);
    }
    char *bytes = loader_scratch(load, (size_t)facts.st_size + 1);
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        refuse_unreadable(load, named_by, strerror(errno));
    }
    if (sim_is_printed_to(stream)) {
        fclose(stream);
        loader_refuse(load, 0, "is also standard output; send that to another file");
    }
    *size = fread(bytes, 1, (size_t)facts.st_size, stream);
    const int error = ferror(stream) ? errno : 0;
    fclose(stream);
    if (error != 0) {
        refuse_unreadable(load, named_by, strerror(error));
    }
    if (*size == 0) {
        loader_refuse(load, 0, "the file is empty");
    }
    bytes[*size] = '\0';
    return bytes;
}

uint32_t loader_image(loader *load, const char *name, int32_t colour_key) {
    if (name[0] == '\0') {
        return SIM_NO_IMAGE;
    }
    const char *path = loader_path(load, name);
    void **known = loader_slot(load, &load->image_index, path);
    if (!*known) {
        struct stat facts;
        uint32_t *number = loader_take(load, 1, sizeof *number);
        *number = load->images.count;
        *known = number;
        const bool missing = stat(path, &facts) != 0 || !S_ISREG(facts.st_mode);
        *LOADER_ADD(load, &load->images, sim_image) = (sim_image){path, missing, colour_key};
    }
    return *(const uint32_t *)*known;
}

/* Progress */

void loader_start_part(loader *load, size_t index, size_t count) {
    load->share_size = 1 / (double)count;
    load->share_start = (double)index / (double)count;
    loader_progress(load, 0);
}

void loader_progress(loader *load, double share) {
    if (load->request->progress) {
        load->request->progress(load->request->context, load->file,
                                load->share_start + share * load->share_size);
    }
}
