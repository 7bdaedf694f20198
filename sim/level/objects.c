#include "objects.h"

#include "geometry.h"
#include "sim/files/names.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ELLIPSE_POINTS 32
/* A class within so many letters of a camera object's is probably a slip. */
#define SLIP_DISTANCE 2

#define SHAPE(name) (1U << SIM_SHAPE_##name)

static const struct {
    const char *name;
    uint32_t shapes;
    const char *shape_names;
} KINDS[SIM_OBJECT_KINDS] = {
    {"camera_room", SHAPE(RECTANGLE) | SHAPE(POLYGON), "a rectangle or a polygon"},
    {"camera_region", SHAPE(RECTANGLE) | SHAPE(ELLIPSE) | SHAPE(POLYGON) | SHAPE(BOX),
     "a rectangle, an ellipse or a polygon"},
    {"camera_rail", SHAPE(POLYLINE) | SHAPE(POLYGON), "a polyline or a polygon"},
    {"camera_path", SHAPE(POLYLINE) | SHAPE(POLYGON), "a polyline or a polygon"},
    {"camera_interest", SHAPE(POINT) | SHAPE(ELLIPSE), "a point or an ellipse"},
    {"camera_spawn", SHAPE(POINT) | SHAPE(RECTANGLE) | SHAPE(ELLIPSE), "a point"},
};

static const char *const SHAPE_NAMES[] = {"a point",   "a rectangle", "an ellipse",
                                          "a polygon", "a polyline",  "a box"};

/* Names */

const char *sim_object_kind_name(sim_object_kind kind) {
    return KINDS[kind].name;
}

char *bare_name(const char *name, char bare[BARE_NAME_SIZE]) {
    size_t length = 0;
    for (; *name != '\0' && length < BARE_NAME_SIZE - 1; name++) {
        if (!strchr(" \t_-.:/", *name)) {
            bare[length++] = (char)tolower((unsigned char)*name);
        }
    }
    bare[length] = '\0';
    return bare;
}

bool object_kind_named(const char *name, sim_object_kind *kind) {
    char given[BARE_NAME_SIZE], known[BARE_NAME_SIZE];
    bare_name(name, given);
    for (*kind = 0; *kind < SIM_OBJECT_KINDS; ++*kind) {
        if (strcmp(given, bare_name(KINDS[*kind].name, known)) == 0) {
            return true;
        }
    }
    return false;
}

bool object_kind_of(loader *load, const char *class_name, uint32_t line, sim_object_kind *kind) {
    if (object_kind_named(class_name, kind)) {
        return true;
    }
    char given[BARE_NAME_SIZE], known[BARE_NAME_SIZE];
    const char *nearest = NULL;
    uint32_t least = SLIP_DISTANCE + 1;
    bare_name(class_name, given);
    for (size_t i = 0; given[0] == 'c' && i < SIM_OBJECT_KINDS; i++) {
        bare_name(KINDS[i].name, known);
        const bool has_tail = strncmp(given, known, strlen(known)) == 0;
        const uint32_t distance = has_tail ? SLIP_DISTANCE : sim_name_distance(given, known);
        if (distance < least) {
            least = distance;
            nearest = KINDS[i].name;
        }
    }
    if (nearest) {
        loader_note(load, line, "'%.60s' is not a camera object; did you mean '%s'?", class_name,
                    nearest);
    }
    return false;
}

/* Drafts */

static const char *make_label(const object_draft *draft) {
    const char *name = draft->object.name, *identity = draft->identity;
    const char *named = *name ? loader_text(draft->load, " '%.60s'", name) : "";
    return loader_text(draft->load, "%s%s%s%.100s%s", KINDS[draft->object.kind].name, named,
                       *identity ? " (" : "", identity, *identity ? ")" : "");
}

void object_start(object_draft *draft, loader *load, sim_object_kind kind, const char *name,
                  const char *identity, uint32_t line) {
    *draft = (object_draft){
        .load = load,
        .object = {.kind = kind,
                   .name = loader_text(load, "%s", name),
                   .file = load->file,
                   .line = line},
        .identity = identity,
        .source = 1,
    };
}

void object_next_source(object_draft *draft, const char *file) {
    draft->source++;
    draft->source_file = file;
}

void object_refuse(const object_draft *draft, const char *format, ...) {
    char text[sizeof draft->load->problem->problem.text];
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): started on the line above */
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (draft->source_file) {
        loader_refuse(draft->load, draft->object.line, "%s, from %s: %s", make_label(draft),
                      draft->source_file, text);
    }
    loader_refuse(draft->load, draft->object.line, "%s: %s", make_label(draft), text);
}

/* Shapes */

static sim_point outline_point(sim_shape shape, sim_point half, uint32_t index) {
    static const sim_point CORNERS[] = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
    const sim_point unit =
        shape == SIM_SHAPE_ELLIPSE
            ? point_turn((sim_point){1, 0, 0}, index * FULL_TURN_DEGREES / ELLIPSE_POINTS)
            : CORNERS[index];
    return (sim_point){unit.x * half.x, unit.y * half.y, 0};
}

void object_set_box(loader *load, sim_object *object, sim_shape shape, sim_point center,
                    sim_point size, double rotation) {
    sim_point half = {fabs(size.x) / 2, fabs(size.y) / 2, 0};
    /* A turn by right angles leaves a shape that needs none. */
    if (fmod(rotation, RIGHT_ANGLE_DEGREES) == 0) {
        const sim_point turned = point_turn(half, rotation);
        half = (sim_point){fabs(turned.x), fabs(turned.y), 0};
        rotation = 0;
    }
    object->shape = half.x == 0 && half.y == 0 ? SIM_SHAPE_POINT : shape;
    object->center = center;
    object->half_size = half;
    object->rotation = degrees_in_turn(rotation);
    object->point_count = shape == SIM_SHAPE_ELLIPSE ? ELLIPSE_POINTS : 4;
    if (object->shape == SIM_SHAPE_POINT) {
        object->point_count = 1;
    }
    sim_point *points = loader_take(load, object->point_count, sizeof *points);
    for (uint32_t i = 0; i < object->point_count; i++) {
        points[i] = point_add(center, point_turn(outline_point(shape, half, i), rotation));
    }
    object->points = points;
    object->box = box_around(points, object->point_count);
}

void object_set_line(sim_object *object, sim_shape shape, sim_point *points, uint32_t count) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (kept == 0 || !point_equals(points[i], points[kept - 1])) {
            points[kept++] = points[i];
        }
    }
    if (shape == SIM_SHAPE_POLYGON && kept > 1 && point_equals(points[0], points[kept - 1])) {
        kept--;
    }
    object->shape = shape;
    object->points = points;
    object->point_count = kept;
    object->box = box_around(points, kept);
    object->center = kept > 0 ? box_center(object->box) : (sim_point){0};
}

/* Whether any corner is off the line through the first two. */
static bool has_area(const sim_object *object) {
    const sim_point *points = object->points;
    for (uint32_t i = 2; i < object->point_count; i++) {
        if (point_cross(point_sub(points[1], points[0]), point_sub(points[i], points[0])).z != 0) {
            return true;
        }
    }
    return false;
}

static void check_shape(const object_draft *draft) {
    const sim_object *object = &draft->object;
    if (!(KINDS[object->kind].shapes & 1U << object->shape)) {
        object_refuse(draft, "it is %s, but must be %s", SHAPE_NAMES[object->shape],
                      KINDS[object->kind].shape_names);
    }
    if (sim_object_is_area(object) && object->shape != SIM_SHAPE_BOX && !has_area(object)) {
        object_refuse(draft, "it has no area");
    }
    if ((KINDS[object->kind].shapes & SHAPE(POLYLINE)) && object->point_count < 2) {
        object_refuse(draft, "it needs two different points or more");
    }
}

/* A name is looked up in its user's own file first, since the maps of a world may share names. */
static void **line_slot(loader *load, const char *file, const char *name) {
    char *key = loader_text(load, "%s\n%s", file, name);
    for (char *letter = key + strlen(file); *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return loader_slot(load, &load->lines, key);
}

typedef struct named_line {
    uint32_t index;
    bool ambiguous;
} named_line;

static void list_line(loader *load, const char *file, const char *name) {
    if (!name || name[0] == '\0') {
        return;
    }
    void **slot = line_slot(load, file, name);
    const bool taken = *slot != NULL;
    *slot = loader_take(load, 1, sizeof(named_line));
    *(named_line *)*slot = (named_line){load->objects.count, taken};
}

typedef struct line_user {
    uint32_t index;
    const char *wanted;
} line_user;

void object_link_lines(loader *load) {
    sim_object *objects = load->objects.items;
    const line_user *users = load->line_users.items;
    for (uint32_t i = 0; i < load->line_users.count; i++) {
        sim_object *user = &objects[users[i].index];
        const named_line *line = *line_slot(load, user->file, users[i].wanted);
        line = line ? line : *line_slot(load, "", users[i].wanted);
        if (!line || line->ambiguous) {
            load->file = user->file;
            loader_refuse(load, user->line, "%s: camera is '%.60s', but %s rail or path is that",
                          user->label, users[i].wanted, line ? "more than one" : "no");
        }
        user->line_used = &objects[line->index];
    }
}

void object_finish(object_draft *draft) {
    loader *load = draft->load;
    draft->source_file = NULL;
    check_shape(draft);
    if (load->objects.count == MAX_CAMERA_OBJECTS) {
        object_refuse(draft, "the level has more than the limit of %u camera objects",
                      MAX_CAMERA_OBJECTS);
    }
    if (KINDS[draft->object.kind].shapes & SHAPE(POLYLINE)) {
        list_line(load, load->file, draft->id);
        list_line(load, load->file, draft->object.name);
        list_line(load, "", draft->id);
        list_line(load, "", draft->object.name);
    }
    if (draft->line_wanted) {
        *LOADER_ADD(load, &load->line_users, line_user) =
            (line_user){load->objects.count, draft->line_wanted};
    }
    draft->object.label = make_label(draft);
    draft->object.properties = draft->properties.items;
    draft->object.property_count = draft->properties.count;
    *LOADER_ADD(load, &load->objects, sim_object) = draft->object;
}
