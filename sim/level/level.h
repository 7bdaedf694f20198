/* A level from Tiled, LDtk or a 3D model, in one form whatever its format. docs/editors.md says
 * what a designer draws.
 *
 * Places are world coordinates, less the origin that was asked for. In 2D they are pixels with y
 * down, and z is 0. Names are the file's own bytes: escape them for wherever they are shown. */
#ifndef SIM_LEVEL_LEVEL_H
#define SIM_LEVEL_LEVEL_H

#include "fixcam/rules2d.h"
#include "fixcam/sweep3d.h"
#include "sim/files/problem.h"

#include <limits.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct sim_point {
    double x, y, z;
} sim_point;

typedef struct sim_box {
    sim_point low, high;
} sim_box;

/* What the level looks like */

/** An image file. The reader does not open it. */
typedef struct sim_image {
    const char *path;
    bool missing;
    /** A colour that stands for transparency, as 0xRRGGBB, or SIM_NO_COLOUR. */
    int32_t colour_key;
} sim_image;

#define SIM_NO_COLOUR (-1)

/** The diagonal flip swaps x and y, and comes before the other two. */
enum sim_flip { SIM_FLIP_X = 1, SIM_FLIP_Y = 2, SIM_FLIP_DIAGONAL = 4 };

/** A picture at a place: a tile, a tile object or an image layer. */
typedef struct sim_sprite {
    /** An index into the level's images, or SIM_NO_IMAGE: then draw a plain box. */
    uint32_t image;
    /** The part of the image. A width of 0 means all of it. */
    int32_t source_x, source_y, source_width, source_height;
    /** The top left corner and the size that it covers. A size of 0 means the image's own. */
    double x, y, width, height;
    /** Degrees clockwise about that corner. */
    double rotation;
    double opacity;
    /** `sim_flip` bits. */
    uint8_t flips;
} sim_sprite;

#define SIM_NO_IMAGE UINT32_MAX

/** A block of cells in rows, in which 0 is empty. */
typedef struct sim_grid {
    double x, y, cell_width, cell_height;
    uint32_t columns, rows;
    const uint32_t *cells;
} sim_grid;

/** The corners of an object that is no camera object, such as a platform or a wall. */
typedef struct sim_outline {
    const sim_point *points;
    uint32_t point_count;
    sim_box box;
} sim_outline;

/** Each map of a world has its own layers, so several may share a name. */
typedef struct sim_layer {
    const char *name;
    bool visible;
    double opacity;
    /** Draw it shifted by (view centre - parallax_origin) * (1 - parallax). */
    sim_point parallax, parallax_origin;
    /** An image layer that repeats. */
    bool repeat_x, repeat_y;
    /** Its tiles or LDtk's IntGrid values. Draw with `sim_layer_visit`, which knows their looks. */
    const sim_grid *grids;
    uint32_t grid_count;
    const sim_sprite *sprites;
    uint32_t sprite_count;
    const sim_outline *outlines;
    uint32_t outline_count;
    /** Private: what the cells stand for, or null if they have no pictures. */
    const struct sim_tilesets *tilesets;
} sim_layer;

/** A Tiled map or an LDtk level. */
typedef struct sim_map {
    const char *name;
    sim_box box;
    /** 0xRRGGBB, or SIM_NO_COLOUR. */
    int32_t background;
} sim_map;

typedef struct sim_triangle {
    sim_point corners[3];
    /** Its material's colour, as 0xRRGGBB. */
    int32_t colour;
} sim_triangle;

/* Camera objects */

typedef enum sim_object_kind {
    SIM_OBJECT_ROOM,
    SIM_OBJECT_REGION,
    SIM_OBJECT_RAIL,
    SIM_OBJECT_PATH,
    SIM_OBJECT_INTEREST,
    SIM_OBJECT_SPAWN,
    SIM_OBJECT_KINDS
} sim_object_kind;

typedef enum sim_shape {
    SIM_SHAPE_POINT,
    SIM_SHAPE_RECTANGLE,
    SIM_SHAPE_ELLIPSE,
    SIM_SHAPE_POLYGON,
    SIM_SHAPE_POLYLINE,
    SIM_SHAPE_BOX
} sim_shape;

/** A property that an object sets, in the library's units. */
typedef struct sim_property {
    /** As docs/editors.md spells it, such as "priority" or "view.zoom". */
    const char *name;
    int32_t value;
} sim_property;

/** The bits of the property `lock`. */
enum sim_lock { SIM_LOCK_X = 1, SIM_LOCK_Y = 2 };

typedef struct sim_object {
    sim_object_kind kind;
    /** The designer's name for it, or empty. */
    const char *name;
    /** For messages, such as "camera_room 'Hall' (id 7)". */
    const char *label;
    /** Where it is written. The line is 0 where the format has none to give. */
    const char *file;
    uint32_t line;
    sim_shape shape;
    /** A point, rectangle, ellipse or box: its centre, and half its size along its own axes. */
    sim_point center, half_size;
    /** A rectangle's or an ellipse's turn about its centre, in degrees clockwise, 0 up to 360. */
    double rotation;
    /** A box's own axes, each of length 1. */
    sim_point axes[3];
    /** The corners of any shape; for an ellipse, enough points to draw it. Bits 0, 1 and 2 of the
     *  index of a box's corner say on which side of each axis it is. */
    const sim_point *points;
    uint32_t point_count;
    /** The box around it. */
    sim_box box;
    const sim_property *properties;
    uint32_t property_count;
    /** The rail or path that its `camera` names, or null. */
    const struct sim_object *line_used;
} sim_object;

/* The level */

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): each count is beside its list */
typedef struct sim_level {
    bool is_3d;
    /** The box around its maps, triangles and camera objects. */
    sim_box box;
    /** The first map's grid, or 0. */
    uint32_t tile_width, tile_height;
    const sim_map *maps;
    uint32_t map_count;
    /** From back to front. */
    const sim_layer *layers;
    uint32_t layer_count;
    const sim_image *images;
    uint32_t image_count;
    /** In the order of the files. If no room is drawn in 2D, each map is listed as one. */
    const sim_object *objects;
    uint32_t object_count;
    /** The walls of a 3D level. */
    const sim_triangle *triangles;
    uint32_t triangle_count;
    /** Every file that was read, the level's own first. Load again when one of them changes. */
    const char *const *files;
    uint32_t file_count;
    /** What the designer should know but does not stop the work, such as a missing image. */
    const char *const *notes;
    uint32_t note_count;
    /** Private. */
    const struct sim_box_tree *wall_tree;
    const struct sim_layer_part *layer_parts;
    struct sim_block *memory;
} sim_level;

/** Which level to load, and how. All but `file` may be zero. */
typedef struct sim_level_request {
    const char *file;
    /** The place in the editor that becomes 0, 0, 0. */
    sim_point origin;
    /** LDtk: the world's name, or null for the first; and the depth. */
    const char *world;
    int32_t depth;
    /** Called now and then, with the file in hand and the share done, from 0 to 1. */
    void (*progress)(void *context, const char *file, double share);
    void *context;
} sim_level_request;

/** A refusal, and the file that it is about, which may be one that the level names. */
typedef struct sim_level_problem {
    char file[PATH_MAX];
    sim_problem problem;
} sim_level_problem;

/** Returns null on failure. It prints nothing. */
sim_level *sim_level_load(const sim_level_request *request, sim_level_problem *problem);

/** For a command: prints the notes or the refusal to standard error, and shows progress there if it
 *  is a terminal. Returns null on failure, which calls for `SIM_BAD_INPUT`. */
sim_level *sim_level_open(const sim_level_request *request);

/** Keeps any output from replacing its files or images. `sim_level_open` does this. */
void sim_level_note_inputs(const sim_level *level);

void sim_level_free(sim_level *level);

/** "camera_room" and so on. */
const char *sim_object_kind_name(sim_object_kind kind);

/** An object's property by the name in docs/editors.md, or `otherwise` if it is not set. */
int32_t sim_object_property(const sim_object *object, const char *name, int32_t otherwise);

bool sim_object_has(const sim_object *object, const char *name);

/** Its `enabled` and its `priority`, or their defaults. */
bool sim_object_is_enabled(const sim_object *object);
int32_t sim_object_priority(const sim_object *object);

/** Whether it is a room or a region. */
static inline bool sim_object_is_area(const sim_object *object) {
    return object->kind == SIM_OBJECT_ROOM || object->kind == SIM_OBJECT_REGION;
}

/** Whether a region's property changes the camera. The others say when or how strongly it does. */
bool sim_property_is_effect(const sim_property *property);

/** The first `camera_spawn`, or else the middle of the first room, or of the level. */
sim_point sim_level_spawn(const sim_level *level);

/** Calls `draw` for each of a layer's sprites that may touch `area`, from back to front. The area
 *  and the sprites are without the layer's parallax and opacity. */
void sim_layer_visit(const sim_layer *layer, sim_box area,
                     void (*draw)(void *context, const sim_sprite *sprite), void *context);

/** Whether any layer of this name has a cell or an outline at a place. */
bool sim_level_is_solid(const sim_level *level, const char *layer_name, double x, double y);

/** The name of the layer that holds the walls, or null for none. `asked` is what `--solid` gave: a
 *  name, "none", or null to guess. */
const char *sim_level_solid_layer(const sim_level *level, const char *asked);

/** Refuses, with a report, a `--solid` that names no layer. Either may be null. */
sim_exit sim_level_check_solid(const sim_level *level, const char *asked);

/** An `fxc_sweep3d_fn` over the triangles, whose context is the level. Both sides of a triangle
 *  are solid. */
fix16_t sim_level_sweep(void *level, const fxc_ray3d *ray, fix16_t length, fix16_t radius);

#endif
