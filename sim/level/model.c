/* A 3D level: runs the import, and turns its records into walls and camera objects. */
#include "model.h"

#include "document.h"
#include "geometry.h"
#include "objects.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAX_IMPORT_SECONDS 120
#define MAX_IMPORT_BYTES (4096 * (rlim_t)MEBIBYTE)
#define GLB_HEADER_BYTES 12
/* How far from square a box's axes may be, as the cosine between them. */
#define MAX_SKEW 0.01

/* Cut-off files, which Assimp refuses with no cause or loads in part */

static void check_glb(loader *load, const uint8_t *bytes, size_t size) {
    if (size < GLB_HEADER_BYTES || size < (bytes[8] | (size_t)bytes[9] << 8 |
                                           (size_t)bytes[10] << 16 | (size_t)bytes[11] << 24)) {
        loader_refuse(load, 0, "the file is cut off");
    }
}

static void check_obj(loader *load, const char *bytes, size_t size) {
    const char *line = bytes + size;
    while (line > bytes && line[-1] != '\n' && line[-1] != '\r') {
        line--;
    }
    uint32_t words = 0;
    for (const char *rest = line + strspn(line, " \t"); *rest; rest += strspn(rest, " \t")) {
        rest += strcspn(rest, " \t");
        words++;
    }
    if (words == 0 || line[0] == '#') {
        return;
    }
    /* A face needs three corners, and a vertex is of no use with no face after it. */
    if (line[0] == 'v' || (line[0] == 'f' && (words < 4 || bytes[size - 1] == '/'))) {
        loader_refuse(load, 0, "the file is cut off");
    }
    loader_note(load, 0, "the last line has no end, so the file may be cut off");
}

static void check_whole(loader *load, const char *bytes, size_t size) {
    const char *ending = strrchr(load->file, '.');
    if (strncmp(bytes, "glTF", 4) == 0) {
        check_glb(load, (const uint8_t *)bytes, size);
    } else if (strcasecmp(ending, ".gltf") == 0) {
        doc_close(load, doc_parse(load, bytes, size));
    } else if (strcasecmp(ending, ".obj") == 0) {
        check_obj(load, bytes, size);
    }
}

/* The import's process */

/* The limit on memory comes on top of what is mapped already, which only Linux tells. */
static void limit_this_process(void) {
    char pages[32];
    FILE *sizes = fopen("/proc/self/statm", "r");
    if (sizes && fgets(pages, sizeof pages, sizes)) {
        const rlim_t mapped = strtoull(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE);
        setrlimit(RLIMIT_AS,
                  &(struct rlimit){mapped + MAX_IMPORT_BYTES, mapped + MAX_IMPORT_BYTES});
    }
    if (sizes) {
        fclose(sizes);
    }
    setrlimit(RLIMIT_CPU, &(struct rlimit){MAX_IMPORT_SECONDS, MAX_IMPORT_SECONDS + 1});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

/* Returns the process's status, or -1 with `errno` set. */
static int run_import(const char *path, FILE *records) {
    const pid_t child = fork();
    if (child == 0) {
        limit_this_process();
        dup2(STDERR_FILENO, STDOUT_FILENO);
#ifdef HAVE_ASSIMP
        model_import(path, records);
#else
        (void)path;
#endif
        _exit(fflush(records) != 0 || ferror(records));
    }
    int status = -1;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

static void import_into_stream(loader *load) {
#ifndef HAVE_ASSIMP
    loader_refuse(load, 0, "this is no Tiled or LDtk level, and for 3D models %s", MISSING_ASSIMP);
#endif
    load->stream = tmpfile();
    const int status = load->stream ? run_import(load->file, load->stream) : -1;
    if (status == -1) {
        loader_refuse(load, 0, "cannot start the import: %s", strerror(errno));
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
        loader_refuse(load, 0, "the import took more than the limit of %d seconds",
                      MAX_IMPORT_SECONDS);
    }
    if (WIFSIGNALED(status)) {
        loader_refuse(load, 0, "Assimp crashed on this file, which is probably damaged");
    }
    if (WEXITSTATUS(status) != 0) {
        loader_refuse(load, 0, "the import failed; is the folder for temporary files full?");
    }
    rewind(load->stream);
}

/* Records */

static void take(loader *load, void *record, size_t size) {
    if (fread(record, size, 1, load->stream) != 1) {
        loader_refuse(load, 0, "the import ended early");
    }
}

static sim_point checked(loader *load, sim_point point) {
    if (!(point_length(point) <= MAX_NUMBER)) {
        loader_refuse(load, 0, "the model has a coordinate that is infinite, huge or no number");
    }
    return point;
}

static void add_triangle(loader *load) {
    sim_triangle triangle;
    take(load, &triangle, sizeof triangle);
    for (uint32_t i = 0; i < 3; i++) {
        triangle.corners[i] = point_sub(checked(load, triangle.corners[i]), load->request->origin);
    }
    if (load->triangles.count == MAX_TRIANGLES) {
        loader_refuse(load, 0, "the model has more than the limit of %u triangles", MAX_TRIANGLES);
    }
    *LOADER_ADD(load, &load->triangles, sim_triangle) = triangle;
}

static void set_box(object_draft *draft, const model_node *node) {
    loader *load = draft->load;
    sim_object *box = &draft->object;
    double half[3];
    for (uint32_t axis = 0; axis < 3; axis++) {
        half[axis] = point_length(checked(load, node->reach[axis]));
        if (half[axis] == 0) {
            object_refuse(draft, "it is flat, but must be a box");
        }
        box->axes[axis] = point_scale(node->reach[axis], 1 / half[axis]);
    }
    for (uint32_t axis = 0; axis < 3; axis++) {
        if (fabs(point_dot(box->axes[axis], box->axes[(axis + 1) % 3])) > MAX_SKEW) {
            object_refuse(draft, "it is skewed by a parent's scale, but must be a box");
        }
    }
    box->shape = SIM_SHAPE_BOX;
    box->center = point_sub(checked(load, node->center), load->request->origin);
    box->half_size = (sim_point){half[0], half[1], half[2]};
    box->point_count = 8;
    sim_point *corners = loader_take(load, box->point_count, sizeof *corners);
    for (uint32_t i = 0; i < box->point_count; i++) {
        corners[i] = box->center;
        for (uint32_t axis = 0; axis < 3; axis++) {
            corners[i] =
                point_add(corners[i], point_scale(node->reach[axis], i >> axis & 1 ? 1 : -1));
        }
    }
    box->points = corners;
    box->box = box_around(corners, box->point_count);
}

bool model_node_kind(const char *node_name, sim_object_kind *kind, const char **name) {
    char start[MODEL_NAME_SIZE];
    snprintf(start, sizeof start, "%s", node_name);
    /* Collada has no dots in names, and writes "camera_region_001". */
    for (size_t length = 1; length <= strlen(start); length++) {
        const char *rest = node_name + length;
        const bool is_count = rest[strspn(rest, "_- 0123456789")] == '\0';
        const char cut = start[length];
        start[length] = '\0';
        const bool found = (*rest == '.' || is_count) && object_kind_named(start, kind);
        start[length] = cut;
        if (found) {
            *name = rest + strspn(rest, "._- ");
            return true;
        }
    }
    return false;
}

static bool next_is(loader *load, model_record wanted) {
    const int record = getc(load->stream);
    if (record != (int)wanted) {
        ungetc(record, load->stream);
    }
    return record == (int)wanted;
}

/* Follows the unused edges from `**last`, and stores each point that they lead to a `step`
 * further on. Used edges are dropped from the list. */
static void follow_edges(loader_list *list, sim_point **last, ptrdiff_t step) {
    model_edge *edges = list->items;
    for (uint32_t i = 0; i < list->count;) {
        const bool leaves = point_equals(edges[i].ends[0], **last);
        if (leaves || point_equals(edges[i].ends[1], **last)) {
            *last += step;
            **last = edges[i].ends[leaves];
            edges[i] = edges[--list->count];
            i = 0;
        } else {
            i++;
        }
    }
}

/* Editors save edges in any order. The line runs the way of the first. */
static void set_line(object_draft *draft, loader_list edges) {
    if (edges.count == 0 || edges.count > MAX_LINE_POINTS) {
        object_refuse(draft, "it needs a chain of 1 to %u edges that belong to no face",
                      MAX_LINE_POINTS);
    }
    model_edge *list = edges.items;
    sim_point *points = loader_take(draft->load, (size_t)2 * edges.count + 2, sizeof *points);
    sim_point *first = points + edges.count, *last = first + 1;
    *first = list[0].ends[0];
    *last = list[0].ends[1];
    list[0] = list[--edges.count];
    follow_edges(&edges, &last, 1);
    follow_edges(&edges, &first, -1);
    if (edges.count > 0) {
        object_refuse(draft, "its edges must make one chain, with no gap or branch");
    }
    const bool is_closed = point_equals(*first, *last);
    object_set_line(&draft->object, is_closed ? SIM_SHAPE_POLYGON : SIM_SHAPE_POLYLINE, first,
                    (uint32_t)(last - first) + 1);
}

static loader_list take_edges(loader *load) {
    loader_list edges = {0};
    while (next_is(load, MODEL_EDGE)) {
        model_edge *edge = LOADER_ADD(load, &edges, model_edge);
        take(load, edge, sizeof *edge);
        for (uint32_t end = 0; end < 2; end++) {
            edge->ends[end] = point_sub(checked(load, edge->ends[end]), load->request->origin);
        }
    }
    return edges;
}

/* With no draft, the properties are passed over. */
static void take_properties(loader *load, object_draft *draft) {
    while (next_is(load, MODEL_PROPERTY)) {
        model_property property;
        take(load, &property, sizeof property);
        if (draft) {
            object_set_property(draft, property.name,
                                &(cJSON){.type = cJSON_String, .valuestring = property.value});
        }
    }
}

static void add_object(loader *load, const model_node *node, sim_object_kind kind,
                       const char *name) {
    object_draft draft;
    object_start(&draft, load, kind, name, "", 0);
    /* `camera` may hold the node's whole name. */
    draft.id = node->name;
    take_properties(load, &draft);
    const loader_list edges = take_edges(load);
    if (kind == SIM_OBJECT_REGION) {
        set_box(&draft, node);
    } else if (kind == SIM_OBJECT_SPAWN) {
        const sim_point place = point_sub(checked(load, node->center), load->request->origin);
        object_set_box(load, &draft.object, SIM_SHAPE_POINT, place, (sim_point){0}, 0);
    } else {
        set_line(&draft, edges);
    }
    object_finish(&draft);
}

static void add_node(loader *load) {
    model_node node;
    sim_object_kind kind;
    const char *name = NULL;
    take(load, &node, sizeof node);
    if (!model_node_kind(node.name, &kind, &name)) {
        /* This notes a name that is nearly right. */
        object_kind_of(load, node.name, 0, &kind);
    } else if (kind == SIM_OBJECT_ROOM || kind == SIM_OBJECT_INTEREST) {
        loader_note(load, 0, "'%.60s' is left out, since only 2D has those", node.name);
    } else {
        add_object(load, &node, kind, name);
    }
    take_properties(load, NULL);
    take_edges(load);
}

void model_read(loader *load, const char *bytes, size_t size) {
    check_whole(load, bytes, size);
    import_into_stream(load);
    loader_progress(load, 0.5);
    for (int record = getc(load->stream); record != EOF; record = getc(load->stream)) {
        model_text text;
        if (record == MODEL_TRIANGLE) {
            add_triangle(load);
        } else if (record == MODEL_NODE) {
            add_node(load);
        } else if (record == MODEL_FILE) {
            take(load, &text, sizeof text);
            loader_watch(load, text.text);
        } else {
            take(load, &text, sizeof text);
            loader_refuse(load, 0, "%s", text.text);
        }
    }
    if (load->triangles.count == 0 && load->objects.count == 0) {
        loader_refuse(load, 0, "the model has no triangles and no camera objects");
    }
}
