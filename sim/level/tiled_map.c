/* A Tiled map and its layers. */
#include "geometry.h"
#include "tiled.h"

#include <string.h>

typedef struct map_reader {
    loader *load;
    const sim_tilesets *tilesets;
    sim_point place, cell, parallax_origin;
    bool infinite;
    /** The box around an infinite map's tiles. */
    sim_box filled;
} map_reader;

/* What a layer takes from the groups around it. */
typedef struct inherited {
    sim_point offset, parallax;
    double opacity;
    bool visible;
    uint32_t depth;
} inherited;

/* Chunks can be saved at any size, so only the tiles themselves tell where the map ends. */
static void note_filled_cells(map_reader *map, const sim_grid *grid, sim_point corner) {
    for (size_t i = 0; i < (size_t)grid->columns * grid->rows; i++) {
        if (grid->cells[i] & TILED_GID_MASK) {
            const size_t column = i % grid->columns, row = i / grid->columns;
            const sim_point low = {corner.x + (double)column * map->cell.x,
                                   corner.y + (double)row * map->cell.y, 0};
            map->filled = box_join(map->filled, (sim_box){low, point_add(low, map->cell)});
        }
    }
}

static sim_grid read_grid(map_reader *map, const cJSON *layer, const cJSON *chunk,
                          sim_point offset) {
    loader *load = map->load;
    const sim_point corner = {doc_number(load, chunk, "x", 0) * map->cell.x,
                              doc_number(load, chunk, "y", 0) * map->cell.y, 0};
    sim_grid grid = {.x = offset.x + corner.x,
                     .y = offset.y + corner.y,
                     .cell_width = map->cell.x,
                     .cell_height = map->cell.y,
                     .columns = doc_whole(load, chunk, "width", 0),
                     .rows = doc_whole(load, chunk, "height", 0)};
    uint32_t *cells = loader_cells(load, doc_line(chunk), grid.columns, grid.rows);
    tiled_read_cells(load, layer, chunk, cells, (size_t)grid.columns * grid.rows);
    grid.cells = cells;
    if (map->infinite) {
        note_filled_cells(map, &grid, point_add(map->place, corner));
    }
    return grid;
}

static void read_tile_layer(map_reader *map, const cJSON *node, sim_point offset,
                            sim_layer *layer) {
    loader *load = map->load;
    const bool in_chunks =
        doc_member(node, "chunks") || (map->infinite && !doc_member(node, "data"));
    layer->grid_count = in_chunks ? doc_count(load, node, "chunks") : 1;
    sim_grid *grids = loader_take(load, layer->grid_count, sizeof *grids);
    const cJSON *chunk = in_chunks ? doc_first(load, node, "chunks") : node;
    for (uint32_t i = 0; i < layer->grid_count; i++, chunk = chunk->next) {
        grids[i] = read_grid(map, node, chunk, offset);
    }
    layer->grids = grids;
    layer->tilesets = map->tilesets;
}

static void read_image_layer(loader *load, const cJSON *node, sim_point offset, sim_layer *layer) {
    sim_sprite *sprite = loader_take(load, 1, sizeof *sprite);
    *sprite = (sim_sprite){
        .image =
            loader_image(load, doc_text(load, node, "image"), doc_colour(node, "transparentcolor")),
        .x = offset.x + doc_number(load, node, "x", 0),
        .y = offset.y + doc_number(load, node, "y", 0),
        .width = doc_size(load, node, "imagewidth"),
        .height = doc_size(load, node, "imageheight"),
        .opacity = 1,
    };
    layer->sprites = sprite;
    layer->sprite_count = sprite->image != SIM_NO_IMAGE;
    layer->repeat_x = doc_switch(load, node, "repeatx", false);
    layer->repeat_y = doc_switch(load, node, "repeaty", false);
}

static inherited inherit(loader *load, const cJSON *node, inherited from) {
    from.offset.x += doc_number(load, node, "offsetx", 0);
    from.offset.y += doc_number(load, node, "offsety", 0);
    from.parallax.x *= doc_number(load, node, "parallaxx", 1);
    from.parallax.y *= doc_number(load, node, "parallaxy", 1);
    from.opacity *= fmin(fmax(doc_number(load, node, "opacity", 1), 0), 1);
    from.visible = doc_switch(load, node, "visible", true) && from.visible;
    from.depth++;
    if (fabs(from.parallax.x) > MAX_NUMBER || fabs(from.parallax.y) > MAX_NUMBER) {
        loader_refuse(load, doc_line(node), "the parallax factor is too large");
    }
    return from;
}

static void read_layer(map_reader *map, const cJSON *node, const inherited *style) {
    loader *load = map->load;
    sim_layer layer = {.name = loader_text(load, "%s", doc_text(load, node, "name")),
                       .visible = style->visible,
                       .opacity = style->opacity,
                       .parallax = style->parallax,
                       .parallax_origin = map->parallax_origin};
    if (doc_text_is(load, node, "type", "tilelayer")) {
        read_tile_layer(map, node, style->offset, &layer);
    } else if (doc_text_is(load, node, "type", "objectgroup")) {
        tiled_read_objects(load, node, map->tilesets, style->offset, &layer);
    } else if (doc_text_is(load, node, "type", "imagelayer")) {
        read_image_layer(load, node, style->offset, &layer);
    } else {
        loader_note(load, doc_line(node), "layer '%.60s' is of no known type, and is left out",
                    layer.name);
        return;
    }
    *LOADER_ADD(load, &load->layers, sim_layer) = layer;
}

/* NOLINTNEXTLINE(misc-no-recursion): groups nest, up to MAX_GROUP_NESTING */
static void read_group(map_reader *map, const cJSON *group, inherited style) {
    loader *load = map->load;
    if (style.depth > MAX_GROUP_NESTING) {
        loader_refuse(load, doc_line(group), "groups are nested deeper than the limit of %u",
                      MAX_GROUP_NESTING);
    }
    const uint32_t count = doc_count(load, group, "layers");
    uint32_t done = 0;
    DOC_EACH(node, load, group, "layers") {
        const inherited own = inherit(load, node, style);
        if (doc_text_is(load, node, "type", "group")) {
            read_group(map, node, own);
        } else {
            read_layer(map, node, &own);
        }
        if (style.depth == 0) {
            loader_progress(load, (double)++done / count);
        }
    }
}

static void check_grid(loader *load, const cJSON *node) {
    doc_require(load, node, "the map", "orientation");
    if (!doc_text_is(load, node, "orientation", "orthogonal")) {
        loader_refuse(load, doc_line(node),
                      "the map's grid is %.40s, and only orthogonal maps can be read",
                      doc_text(load, node, "orientation"));
    }
    if (doc_size(load, node, "tilewidth") == 0 || doc_size(load, node, "tileheight") == 0) {
        loader_refuse(load, doc_line(node), "the map needs a 'tilewidth' and a 'tileheight'");
    }
}

static sim_box measure_map(const map_reader *map, const cJSON *node) {
    loader *load = map->load;
    if (!box_is_empty(map->filled)) {
        return map->filled;
    }
    const sim_point size = {doc_size(load, node, "width") * map->cell.x,
                            doc_size(load, node, "height") * map->cell.y, 0};
    if (!map->infinite && (size.x == 0 || size.y == 0)) {
        loader_refuse(load, doc_line(node), "the map needs a 'width' and a 'height'");
    }
    return (sim_box){map->place, point_add(map->place, size)};
}

void tiled_read_map(loader *load, const cJSON *map, sim_point place) {
    check_grid(load, map);
    place = point_sub(place, load->request->origin);
    map_reader reader = {
        .load = load,
        .tilesets = tiled_read_tilesets(load, doc_first(load, map, "tilesets"),
                                        doc_count(load, map, "tilesets")),
        .place = place,
        .cell = {doc_size(load, map, "tilewidth"), doc_size(load, map, "tileheight"), 0},
        .parallax_origin = {place.x + doc_number(load, map, "parallaxoriginx", 0),
                            place.y + doc_number(load, map, "parallaxoriginy", 0), 0},
        .infinite = doc_switch(load, map, "infinite", false),
        .filled = box_empty(),
    };
    if (load->maps.count == 0) {
        load->level->tile_width = (uint32_t)reader.cell.x;
        load->level->tile_height = (uint32_t)reader.cell.y;
    }
    read_group(&reader, map, (inherited){place, {1, 1, 0}, 1, true, 0});
    const sim_map read = {sim_base_name(load->file), measure_map(&reader, map),
                          doc_colour(map, "backgroundcolor")};
    *LOADER_ADD(load, &load->maps, sim_map) = read;
}
