/* An LDtk project: one world at one depth, with its levels, layers and entities. */
#include "document.h"
#include "geometry.h"
#include "objects.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct project_reader {
    loader *load;
    const char *file;
    /** The definitions of layers, entities and tilesets, by uid. */
    loader_index definitions;
} project_reader;

typedef struct layer_reader {
    project_reader *project;
    const char *level_name;
    sim_point offset;
    double cell;
    loader_list sprites, outlines;
} layer_reader;

/* Definitions */

static void **definition_slot(project_reader *project, const cJSON *node, const char *uid_name) {
    char uid[32];
    snprintf(uid, sizeof uid, "%.0f", doc_number(project->load, node, uid_name, -1));
    return loader_slot(project->load, &project->definitions, uid);
}

static void index_definitions(project_reader *project, const cJSON *definitions) {
    static const char *const LISTS[] = {"layers", "entities", "tilesets"};
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        DOC_EACH(definition, project->load, definitions, LISTS[i]) {
            const cJSON **kept = loader_take(project->load, 1, sizeof(const cJSON *));
            *kept = definition;
            *definition_slot(project, definition, "uid") = kept;
        }
    }
}

/* The definition whose uid is a member of `node`, or null. */
static const cJSON *definition_of(project_reader *project, const cJSON *node, const char *name) {
    const cJSON **kept = *definition_slot(project, node, name);
    return kept ? *kept : NULL;
}

/* Paths are relative to the project, in a level's own file too. */
static uint32_t project_image(const project_reader *project, const char *name) {
    loader *load = project->load;
    const char *in_hand = load->file;
    load->file = project->file;
    const uint32_t image = loader_image(load, name, SIM_NO_COLOUR);
    load->file = in_hand;
    return image;
}

/* A member such as "px": [x, y]. */
static sim_point read_pair(loader *load, const cJSON *node, const char *name) {
    const cJSON *x = doc_first(load, node, name), *y = x ? x->next : NULL;
    const sim_point pair = {doc_as_number(x), doc_as_number(y), 0};
    if (!x) {
        return (sim_point){0};
    }
    if (!(fabs(pair.x) <= INT32_MAX && fabs(pair.y) <= INT32_MAX)) {
        loader_refuse(load, 0, "'%s' must be a pair of numbers", name);
    }
    return pair;
}

/* Entities */

/* An entity is always an upright box, so fields give it any other shape. */
typedef struct entity_shape {
    sim_point pivot, center, size;
    const char *name;
    double rotation;
    /** The list of points, or null. */
    const cJSON *points;
} entity_shape;

static void read_field(object_draft *draft, const cJSON *field, entity_shape *shape) {
    loader *load = draft->load;
    const char *name = doc_text(load, field, "__identifier");
    const cJSON *value = doc_member(field, "__value");
    if (!value || (cJSON_IsArray(value) && !value->child)) {
        return;
    }
    if (doc_text_is(load, field, "__type", "Array<Point>")) {
        if (shape->points) {
            object_refuse(draft, "it has two lists of points");
        }
        shape->points = field;
    } else if (strcasecmp(name, "shape") == 0) {
        shape->name = doc_text(load, field, "__value");
    } else if (strcasecmp(name, "rotation") == 0) {
        shape->rotation = doc_number(load, field, "__value", 0);
    } else if (doc_member(value, "entityIid")) {
        object_set_property(draft, name, doc_member(value, "entityIid"));
    } else {
        object_set_property(draft, name, value);
    }
}

/* The line starts at the entity, as the editor draws it. */
static void set_line(const layer_reader *layer, object_draft *draft, const entity_shape *shape,
                     sim_shape kind) {
    loader *load = draft->load;
    loader_list points = {0};
    *LOADER_ADD(load, &points, sim_point) = shape->center;
    DOC_EACH(cell, load, shape->points, "__value") {
        if (cJSON_IsNull(cell)) {
            continue;
        }
        doc_require(load, cell, "a point", "cx");
        doc_require(load, cell, "a point", "cy");
        const sim_point middle = {doc_number(load, cell, "cx", 0) + 0.5,
                                  doc_number(load, cell, "cy", 0) + 0.5, 0};
        *LOADER_ADD(load, &points, sim_point) =
            point_add(layer->offset, point_scale(middle, layer->cell));
    }
    object_set_line(&draft->object, kind, points.items, points.count);
}

static sim_shape choose_shape(const object_draft *draft, const entity_shape *shape,
                              bool resizable) {
    static const char *const NAMES[] = {"point", "rectangle", "ellipse", "polygon", "polyline"};
    const sim_object_kind kind = draft->object.kind;
    for (size_t i = 0; shape->name && i < COUNT_OF(NAMES); i++) {
        if (strcasecmp(shape->name, NAMES[i]) == 0) {
            return (sim_shape)i;
        }
    }
    if (shape->name) {
        object_refuse(draft,
                      "shape cannot be '%.40s'; the choices are point, rectangle, ellipse, polygon "
                      "or polyline",
                      shape->name);
    }
    if (kind == SIM_OBJECT_RAIL || kind == SIM_OBJECT_PATH) {
        return SIM_SHAPE_POLYLINE;
    }
    if (kind == SIM_OBJECT_ROOM || kind == SIM_OBJECT_REGION) {
        return shape->points ? SIM_SHAPE_POLYGON : SIM_SHAPE_RECTANGLE;
    }
    return kind == SIM_OBJECT_INTEREST && resizable ? SIM_SHAPE_ELLIPSE : SIM_SHAPE_POINT;
}

static void add_camera_object(const layer_reader *layer, const cJSON *entity, entity_shape shape,
                              sim_object_kind kind) {
    loader *load = layer->project->load;
    const sim_point at = read_pair(load, entity, "px");
    object_draft draft;
    object_start(&draft, load, kind, "",
                 loader_text(load, "at %.0f,%.0f in %.60s", at.x, at.y, layer->level_name), 0);
    draft.id = doc_text(load, entity, "iid");
    DOC_EACH(field, load, entity, "fieldInstances") {
        read_field(&draft, field, &shape);
    }
    const cJSON *definition = definition_of(layer->project, entity, "defUid");
    const sim_shape chosen =
        choose_shape(&draft, &shape, doc_switch(load, definition, "resizableX", true));
    if (chosen == SIM_SHAPE_POLYGON || chosen == SIM_SHAPE_POLYLINE) {
        set_line(layer, &draft, &shape, chosen);
    } else if (shape.points) {
        object_refuse(&draft, "it has a list of points, but is no polygon or polyline");
    } else if (chosen == SIM_SHAPE_POINT) {
        object_set_box(load, &draft.object, chosen, shape.pivot, (sim_point){0}, 0);
    } else {
        object_set_box(load, &draft.object, chosen, shape.center, shape.size, shape.rotation);
    }
    object_finish(&draft);
}

static void add_scenery(layer_reader *layer, const cJSON *entity, const entity_shape *shape) {
    loader *load = layer->project->load;
    const cJSON *tile = doc_member(entity, "__tile");
    sim_object object = {0};
    object_set_box(load, &object, SIM_SHAPE_RECTANGLE, shape->center, shape->size, 0);
    if (object.shape == SIM_SHAPE_POINT) {
        return;
    }
    *LOADER_ADD(load, &layer->outlines, sim_outline) =
        (sim_outline){object.points, object.point_count, object.box};
    if (doc_member(tile, "w")) {
        const cJSON *tileset = definition_of(layer->project, tile, "tilesetUid");
        const sim_sprite sprite = {
            .image = project_image(layer->project, doc_text(load, tileset, "relPath")),
            .source_x = doc_size(load, tile, "x"),
            .source_y = doc_size(load, tile, "y"),
            .source_width = doc_size(load, tile, "w"),
            .source_height = doc_size(load, tile, "h"),
            .x = object.box.low.x,
            .y = object.box.low.y,
            .width = shape->size.x,
            .height = shape->size.y,
            .opacity = 1};
        *LOADER_ADD(load, &layer->sprites, sim_sprite) = sprite;
    }
}

static void read_entity(layer_reader *layer, const cJSON *entity) {
    loader *load = layer->project->load;
    const sim_point share = read_pair(load, entity, "__pivot");
    entity_shape shape = {
        .pivot = point_add(layer->offset, read_pair(load, entity, "px")),
        .size = {doc_size(load, entity, "width"), doc_size(load, entity, "height"), 0}};
    shape.center = (sim_point){shape.pivot.x + (0.5 - share.x) * shape.size.x,
                               shape.pivot.y + (0.5 - share.y) * shape.size.y, 0};
    sim_object_kind kind;
    if (object_kind_of(load, doc_text(load, entity, "__identifier"), 0, &kind)) {
        doc_require(load, entity, "a camera entity", "px");
        add_camera_object(layer, entity, shape, kind);
    } else {
        add_scenery(layer, entity, &shape);
    }
}

/* Layers */

static void read_tiles(layer_reader *layer, const cJSON *node, const char *list) {
    loader *load = layer->project->load;
    const cJSON *tileset = definition_of(layer->project, node, "__tilesetDefUid");
    const int32_t size = tileset ? doc_size(load, tileset, "tileGridSize") : (int32_t)layer->cell;
    const uint32_t image = project_image(layer->project, doc_text(load, node, "__tilesetRelPath"));
    DOC_EACH(tile, load, node, list) {
        const sim_point place = point_add(layer->offset, read_pair(load, tile, "px"));
        const sim_point source = read_pair(load, tile, "src");
        const sim_sprite sprite = {
            .image = image,
            .source_x = (int32_t)source.x,
            .source_y = (int32_t)source.y,
            .source_width = size,
            .source_height = size,
            .x = place.x,
            .y = place.y,
            .width = size,
            .height = size,
            .opacity = fmin(fmax(doc_number(load, tile, "a", 1), 0), 1),
            .flips = (uint8_t)(doc_size(load, tile, "f") & (SIM_FLIP_X | SIM_FLIP_Y))};
        *LOADER_ADD(load, &layer->sprites, sim_sprite) = sprite;
    }
}

/* An IntGrid's values, or a mark in each cell that has a tile. */
static void read_grid(const layer_reader *reader, const cJSON *node, sim_layer *layer) {
    loader *load = reader->project->load;
    const bool has_values = doc_first(load, node, "intGridCsv") != NULL;
    if (!has_values && reader->sprites.count == 0) {
        return;
    }
    sim_grid *grid = loader_take(load, 1, sizeof *grid);
    *grid = (sim_grid){.x = reader->offset.x,
                       .y = reader->offset.y,
                       .cell_width = reader->cell,
                       .cell_height = reader->cell,
                       .columns = doc_whole(load, node, "__cWid", 0),
                       .rows = doc_whole(load, node, "__cHei", 0)};
    uint32_t *cells = loader_cells(load, 0, grid->columns, grid->rows);
    grid->cells = cells;
    layer->grids = grid;
    layer->grid_count = 1;
    if (has_values) {
        doc_cells(load, doc_member(node, "intGridCsv"), layer->name, cells,
                  (size_t)grid->columns * grid->rows);
        return;
    }
    const sim_sprite *tiles = reader->sprites.items;
    for (uint32_t i = 0; i < reader->sprites.count; i++) {
        const double column = round((tiles[i].x - grid->x) / reader->cell);
        const double row = round((tiles[i].y - grid->y) / reader->cell);
        if (column >= 0 && column < grid->columns && row >= 0 && row < grid->rows) {
            cells[(size_t)row * grid->columns + (size_t)column] = 1;
        }
    }
}

static void read_layer(project_reader *project, const cJSON *node, const sim_map *map) {
    loader *load = project->load;
    const cJSON *definition = definition_of(project, node, "layerDefUid");
    layer_reader reader = {
        .project = project,
        .level_name = map->name,
        .offset = {map->box.low.x + doc_number(load, node, "__pxTotalOffsetX", 0),
                   map->box.low.y + doc_number(load, node, "__pxTotalOffsetY", 0), 0},
        .cell = doc_size(load, node, "__gridSize")};
    sim_layer layer = {.name = loader_text(load, "%s", doc_text(load, node, "__identifier")),
                       .visible = doc_switch(load, node, "visible", true),
                       .opacity = fmin(fmax(doc_number(load, node, "__opacity", 1), 0), 1),
                       .parallax = {1 - doc_number(load, definition, "parallaxFactorX", 0),
                                    1 - doc_number(load, definition, "parallaxFactorY", 0), 0},
                       .parallax_origin = box_center(map->box)};
    if (reader.cell == 0) {
        loader_refuse(load, 0, "layer '%.60s' has no '__gridSize'", layer.name);
    }
    read_tiles(&reader, node, "autoLayerTiles");
    read_tiles(&reader, node, "gridTiles");
    read_grid(&reader, node, &layer);
    if (layer.grid_count > 0 && load->level->tile_width == 0) {
        load->level->tile_width = load->level->tile_height = (uint32_t)reader.cell;
    }
    DOC_EACH(entity, load, node, "entityInstances") {
        read_entity(&reader, entity);
    }
    layer.sprites = reader.sprites.items;
    layer.sprite_count = reader.sprites.count;
    layer.outlines = reader.outlines.items;
    layer.outline_count = reader.outlines.count;
    *LOADER_ADD(load, &load->layers, sim_layer) = layer;
}

/* Levels and worlds */

static void read_level(project_reader *project, const cJSON *level, sim_point place) {
    loader *load = project->load;
    const sim_point low = point_sub(place, load->request->origin);
    const sim_point size = {doc_size(load, level, "pxWid"), doc_size(load, level, "pxHei"), 0};
    const sim_map map = {loader_text(load, "%s", doc_text(load, level, "identifier")),
                         {low, point_add(low, size)},
                         doc_colour(level, "__bgColor")};
    if (size.x == 0 || size.y == 0) {
        loader_refuse(load, 0, "level '%.60s' needs a 'pxWid' and a 'pxHei'", map.name);
    }
    const char *own_file = doc_text(load, level, "externalRelPath");
    const bool is_apart = !doc_member(level, "layerInstances") && own_file[0] != '\0';
    const cJSON *holder = is_apart ? doc_open(load, loader_path(load, own_file)) : level;
    if (!doc_member(holder, "layerInstances")) {
        loader_refuse(load, 0, "level '%.60s' has no 'layerInstances'", map.name);
    }
    /* They are listed from front to back. In cJSON, the first item's `prev` is the last. */
    const cJSON *layer = doc_first(load, holder, "layerInstances");
    for (uint32_t left = doc_count(load, holder, "layerInstances"); left > 0; left--) {
        layer = layer->prev;
        read_layer(project, layer, &map);
    }
    *LOADER_ADD(load, &load->maps, sim_map) = map;
    if (is_apart) {
        doc_close(load, holder);
        load->file = project->file;
    }
}

static const cJSON *choose_world(loader *load, const cJSON *root) {
    const char *wanted = load->request->world;
    const cJSON *first = doc_first(load, root, "worlds");
    char names[200] = "";
    for (const cJSON *world = first; world; world = world->next) {
        const char *name = doc_text(load, world, "identifier");
        const size_t used = strlen(names);
        if (wanted && strcasecmp(name, wanted) == 0) {
            return world;
        }
        snprintf(names + used, sizeof names - used, "%s%s", used > 0 ? ", " : "", name);
    }
    /* LDtk calls a project's only world so. */
    if (wanted && (first || strcasecmp(wanted, "World") != 0)) {
        loader_refuse(load, 0, "there is no world '%.60s'; the project has: %s", wanted,
                      first ? names : "World");
    }
    if (first && first->next) {
        loader_note(load, 0, "this is the first of the worlds %s; --world picks another", names);
    }
    return first ? first : root;
}

void ldtk_read_project(loader *load, const cJSON *project) {
    project_reader reader = {.load = load, .file = load->file};
    index_definitions(&reader, doc_member(project, "defs"));
    const cJSON *world = choose_world(load, project);
    const bool in_row = doc_text_is(load, world, "worldLayout", "LinearHorizontal");
    const bool in_column = doc_text_is(load, world, "worldLayout", "LinearVertical");
    const uint32_t count = doc_count(load, world, "levels");
    sim_point next = {0};
    uint32_t index = 0;
    DOC_EACH(level, load, world, "levels") {
        loader_start_part(load, index++, count);
        if (doc_number(load, level, "worldDepth", 0) != load->request->depth) {
            continue;
        }
        const sim_point stated = {doc_number(load, level, "worldX", 0),
                                  doc_number(load, level, "worldY", 0), 0};
        read_level(&reader, level, in_row || in_column ? next : stated);
        next.x += in_row ? doc_size(load, level, "pxWid") : 0;
        next.y += in_column ? doc_size(load, level, "pxHei") : 0;
    }
    if (load->maps.count == 0) {
        loader_refuse(load, 0, "the world has no levels at depth %d%s", (int)load->request->depth,
                      count > 0 ? "; --depth picks another" : "");
    }
    if (load->maps.count < count) {
        loader_note(load, 0, "%u of %u levels are not at depth %d; --depth picks another",
                    (unsigned)(count - load->maps.count), (unsigned)count,
                    (int)load->request->depth);
    }
}

/* LDtk keeps "game/Hall.ldtkl" beside "game.ldtk". Without that project, only pictures are lost. */
void ldtk_read_level(loader *load, const cJSON *level) {
    const char *own_file = load->file;
    char folder[PATH_MAX];
    project_reader reader = {.load = load, .file = own_file};
    if (realpath(loader_path(load, "."), folder)) {
        reader.file = loader_text(load, "%s.ldtk", folder);
    }
    if (reader.file != own_file && access(reader.file, F_OK) == 0) {
        index_definitions(&reader, doc_member(doc_open(load, reader.file), "defs"));
        load->file = own_file;
    }
    const sim_point place = {doc_number(load, level, "worldX", 0),
                             doc_number(load, level, "worldY", 0), 0};
    const bool is_linear = place.x == -1 && place.y == -1;
    read_level(&reader, level, is_linear ? (sim_point){0} : place);
}
