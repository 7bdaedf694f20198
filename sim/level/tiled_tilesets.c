/* Tiled's tilesets, and what a gid stands for. */
#include "tiled.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U

/* Old tilesets leave the sheet's size to the image. A PNG's width is at a fixed place. */
static int32_t png_width(const sim_image *image) {
    uint8_t head[20] = {0};
    FILE *stream = image->missing ? NULL : fopen(image->path, "rb");
    if (!stream) {
        return 0;
    }
    const bool is_png = fread(head, sizeof head, 1, stream) == 1 && memcmp(head + 1, "PNG", 3) == 0;
    fclose(stream);
    return is_png ? head[17] << 16 | head[18] << 8 | head[19] : 0;
}

static int32_t count_columns(loader *load, const cJSON *node, const tiled_tileset *set) {
    const int32_t stated = doc_size(load, node, "columns");
    if (stated > 0 || set->image == SIM_NO_IMAGE || set->tile_width == 0) {
        return stated;
    }
    int64_t width = doc_size(load, node, "imagewidth");
    if (width == 0) {
        width = png_width((const sim_image *)load->images.items + set->image);
    }
    return (int32_t)((width - set->margin + set->spacing) /
                     ((int64_t)set->tile_width + set->spacing));
}

/* `name` is such as "topleft" or "center". */
static sim_point read_anchor(const char *name) {
    if (name[0] == '\0' || strcmp(name, "unspecified") == 0) {
        name = "bottomleft";
    }
    const double right = strstr(name, "right") ? 1 : 0.5, down = strstr(name, "bottom") ? 1 : 0.5;
    return (sim_point){strstr(name, "left") ? 0 : right, strstr(name, "top") ? 0 : down, 0};
}

static tiled_tile read_tile(loader *load, const cJSON *node) {
    /* Before Tiled 1.2, JSON kept tiles in an object, under their ids. */
    const uint32_t key = node->string ? (uint32_t)strtoul(node->string, NULL, 10) : 0;
    sim_sprite look = {
        .image =
            loader_image(load, doc_text(load, node, "image"), doc_colour(node, "transparentcolor")),
        .source_x = doc_size(load, node, "x"),
        .source_y = doc_size(load, node, "y"),
        .source_width = doc_size(load, node, "width"),
        .source_height = doc_size(load, node, "height"),
    };
    const bool is_part = look.source_width > 0;
    look.width = is_part ? look.source_width : doc_size(load, node, "imagewidth");
    look.height = is_part ? look.source_height : doc_size(load, node, "imageheight");
    return (tiled_tile){doc_whole(load, node, "id", key), look, node};
}

static int compare_tiles(const void *first, const void *second) {
    const tiled_tile *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static void read_tiles(loader *load, const cJSON *node, tiled_tileset *set) {
    const cJSON *list = doc_member(node, "tiles");
    tiled_tile *tiles = loader_take(load, (size_t)cJSON_GetArraySize(list), sizeof *tiles);
    double largest = fmax(set->tile_width, set->tile_height);
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        const tiled_tile tile = read_tile(load, item);
        largest = fmax(largest, fmax(tile.look.width, tile.look.height));
        tiles[set->tile_count++] = tile;
    }
    qsort(tiles, set->tile_count, sizeof *tiles, compare_tiles);
    set->tiles = tiles;
    set->reach = largest + fmax(fabs(set->offset.x), fabs(set->offset.y));
}

static tiled_tileset *read_tileset(loader *load, const cJSON *node) {
    tiled_tileset *set = loader_take(load, 1, sizeof *set);
    const cJSON *offset = doc_member(node, "tileoffset");
    *set = (tiled_tileset){
        .file = load->file,
        .image =
            loader_image(load, doc_text(load, node, "image"), doc_colour(node, "transparentcolor")),
        .tile_width = doc_size(load, node, "tilewidth"),
        .tile_height = doc_size(load, node, "tileheight"),
        .margin = doc_size(load, node, "margin"),
        .spacing = doc_size(load, node, "spacing"),
        .offset = {doc_number(load, offset, "x", 0), doc_number(load, offset, "y", 0), 0},
        .anchor = read_anchor(doc_text(load, node, "objectalignment")),
        .fills_cells = doc_text_is(load, node, "tilerendersize", "grid"),
    };
    set->columns = count_columns(load, node, set);
    read_tiles(load, node, set);
    return set;
}

static const tiled_tileset *open_tileset(loader *load, const char *source) {
    if (source[0] == ':' || strncmp(source, "qrc:", 4) == 0) {
        /* It is built into Tiled, for automapping rules. */
        return read_tileset(load, NULL);
    }
    const char *user = load->file, *path = loader_path(load, source);
    void **known = loader_slot(load, &load->tilesets, path);
    if (!*known) {
        const cJSON *root = doc_open(load, path);
        if (doc_member(root, "source") || doc_member(root, "layers") ||
            !doc_member(root, "tilewidth")) {
            loader_refuse(load, 0, "this is not a tileset, though %s names it as one", user);
        }
        *known = read_tileset(load, root);
        load->file = user;
    }
    return *known;
}

static int compare_uses(const void *first, const void *second) {
    const tiled_tileset_use *a = first, *b = second;
    return (a->first_gid > b->first_gid) - (a->first_gid < b->first_gid);
}

const sim_tilesets *tiled_read_tilesets(loader *load, const cJSON *first, uint32_t count) {
    sim_tilesets *tilesets = loader_take(load, 1, sizeof *tilesets);
    tiled_tileset_use *uses = loader_take(load, count, sizeof *uses);
    const cJSON *node = first;
    for (uint32_t i = 0; i < count; i++, node = node->next) {
        const char *source = doc_text(load, node, "source");
        uses[i].first_gid = doc_whole(load, node, "firstgid", 1);
        uses[i].tileset = *source ? open_tileset(load, source) : read_tileset(load, node);
        tilesets->reach = fmax(tilesets->reach, uses[i].tileset->reach);
    }
    qsort(uses, count, sizeof *uses, compare_uses);
    tilesets->uses = uses;
    tilesets->count = count;
    return tilesets;
}

/* The use with the greatest first gid that is not above `gid`, or null. */
static const tiled_tileset_use *find_use(const sim_tilesets *tilesets, uint32_t gid) {
    uint32_t low = 0, high = tilesets->count;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (tilesets->uses[middle].first_gid <= gid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &tilesets->uses[low - 1] : NULL;
}

static sim_sprite look_in_sheet(const tiled_tileset *set, uint32_t id) {
    sim_sprite look = {.image = SIM_NO_IMAGE, .width = set->tile_width, .height = set->tile_height};
    if (set->columns <= 0) {
        return look;
    }
    const int64_t column = id % (uint32_t)set->columns, row = id / (uint32_t)set->columns;
    const int64_t x = set->margin + column * ((int64_t)set->tile_width + set->spacing);
    const int64_t y = set->margin + row * ((int64_t)set->tile_height + set->spacing);
    if (x + set->tile_width <= INT32_MAX && y + set->tile_height <= INT32_MAX) {
        look.image = set->image;
        look.source_x = (int32_t)x;
        look.source_y = (int32_t)y;
        look.source_width = set->tile_width;
        look.source_height = set->tile_height;
    }
    return look;
}

tiled_gid tiled_find_gid(const sim_tilesets *tilesets, uint32_t gid) {
    tiled_gid found = {.look = {.image = SIM_NO_IMAGE}};
    const tiled_tileset_use *use = find_use(tilesets, gid & TILED_GID_MASK);
    if (use) {
        const tiled_tile wanted = {.id = (gid & TILED_GID_MASK) - use->first_gid};
        const tiled_tileset *set = use->tileset;
        found.tileset = set;
        found.tile = bsearch(&wanted, set->tiles, set->tile_count, sizeof wanted, compare_tiles);
        found.look = found.tile && found.tile->look.image != SIM_NO_IMAGE
                         ? found.tile->look
                         : look_in_sheet(set, wanted.id);
    }
    found.look.opacity = 1;
    found.look.flips =
        (uint8_t)((gid & GID_FLIP_X ? SIM_FLIP_X : 0) | (gid & GID_FLIP_Y ? SIM_FLIP_Y : 0) |
                  (gid & GID_FLIP_DIAGONAL ? SIM_FLIP_DIAGONAL : 0));
    return found;
}
