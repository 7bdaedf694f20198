/* The checker's map, as SVG: the level from above, with numbered findings and their list. */
#include "sim/files/svg.h"
#include "work.h"

#include <inttypes.h>
#include <string.h>

/* The page, in pixels; and the characters in a line of the list. */
#define WIDTH 1120
#define MARGIN 24
#define TOP 84
#define MOST_HEIGHT 760
#define LINE 17
#define LINE_LENGTH 150
/* Beyond this many shapes the walls are left out, to keep the file small enough to open. */
#define MOST_WALL_SHAPES 200000
/* In the map's pixels: a smaller object has no room for its name. */
#define LEAST_NAMED_WIDTH 30
#define LETTER_WIDTH 6.5
#define MARKER_PITCH 16
#define MOST_MARKER_STEPS 12
/* A triangle is a wall if its normal is within 45 degrees of level. */
#define UPRIGHT 0.71

#define WALL_COLOUR "#b9b9b9"
#define TRAIL_COLOUR "#2a9d6f"

static const char *const OBJECT_COLOURS[SIM_OBJECT_KINDS] = {
    [SIM_OBJECT_ROOM] = SVG_BLUE,  [SIM_OBJECT_REGION] = SVG_ORANGE,  [SIM_OBJECT_RAIL] = "#7b4fa8",
    [SIM_OBJECT_PATH] = "#7b4fa8", [SIM_OBJECT_INTEREST] = "#8a7500", [SIM_OBJECT_SPAWN] = "#222"};

typedef struct map {
    FILE *svg;
    const check_report *report;
    bool is_3d;
    sim_point corner;
    double scale, height;
    uint32_t wall_shapes;
    sim_point markers[CHECK_MAX_FINDINGS];
} map;

static sim_point on_sheet(const map *sheet, sim_point place) {
    const sim_point way =
        point_scale(point_sub(point_on_map(place, sheet->is_3d), sheet->corner), sheet->scale);
    return (sim_point){MARGIN + way.x, TOP + way.y, 0};
}

static void fit_map(map *sheet) {
    const check_report *report = sheet->report;
    sim_box box = report->venue->level ? report->venue->level->box : box_empty();
    for (uint32_t i = 0; i < report->trail_count; i++) {
        box = box_join(box, box_around(&report->trail[i].place, 1));
    }
    box = box_is_empty(box) ? (sim_box){0} : box;
    const sim_point size = point_on_map(point_sub(box.high, box.low), sheet->is_3d);
    sheet->corner = point_on_map(box.low, sheet->is_3d);
    sheet->scale = fmin((WIDTH - 2 * MARGIN) / fmax(1, size.x), MOST_HEIGHT / fmax(1, size.y));
    sheet->height = size.y * sheet->scale;
}

static void trace_points(const map *sheet, const sim_point *points, uint32_t count, bool closed) {
    for (uint32_t i = 0; i < count; i++) {
        const sim_point at = on_sheet(sheet, points[i]);
        fprintf(sheet->svg, "%c%.1f %.1f", i == 0 ? 'M' : 'L', at.x, at.y);
    }
    fputs(closed && count > 0 ? "Z\n" : "\n", sheet->svg);
}

static void trace_box(const map *sheet, sim_box box) {
    const sim_point low = on_sheet(sheet, box.low), high = on_sheet(sheet, box.high);
    fprintf(sheet->svg, "M%.1f %.1fH%.1fV%.1fH%.1fZ\n", low.x, low.y, high.x, high.y, low.x);
}

/* XML readers limit the length of an attribute, so the walls are many paths. */
static bool next_wall(map *sheet) {
    if (++sheet->wall_shapes % 1000 == 0 && sheet->wall_shapes <= MOST_WALL_SHAPES) {
        fputs("\"/>\n<path d=\"", sheet->svg);
    }
    return sheet->wall_shapes <= MOST_WALL_SHAPES;
}

static void trace_grid(map *sheet, const sim_grid *grid) {
    for (uint32_t row = 0; row < grid->rows; row++) {
        const uint32_t *cells = grid->cells + (size_t)row * grid->columns;
        const double top = grid->y + row * grid->cell_height;
        for (uint32_t column = 0; column < grid->columns; column++) {
            const uint32_t first = column;
            while (column < grid->columns && cells[column] != 0) {
                column++;
            }
            if (column > first && next_wall(sheet)) {
                trace_box(sheet, (sim_box){{grid->x + first * grid->cell_width, top, 0},
                                           {grid->x + column * grid->cell_width,
                                            top + grid->cell_height, 0}});
            }
        }
    }
}

static void trace_layer(map *sheet, const sim_layer *layer) {
    for (uint32_t i = 0; i < layer->grid_count; i++) {
        trace_grid(sheet, &layer->grids[i]);
    }
    for (uint32_t i = 0; i < layer->outline_count && next_wall(sheet); i++) {
        trace_points(sheet, layer->outlines[i].points, layer->outlines[i].point_count, true);
    }
}

static void draw_ground(map *sheet, const sim_level *level) {
    const char *solid = sheet->report->solid_layer;
    for (uint32_t i = 0; i < level->map_count; i++) {
        fputs("<path fill=\"#f3f3f3\" d=\"", sheet->svg);
        trace_box(sheet, level->maps[i].box);
        fputs("\"/>\n", sheet->svg);
    }
    fprintf(sheet->svg,
            "<g fill=\"" WALL_COLOUR "\" stroke=\"" WALL_COLOUR "\" stroke-width=\"%s\"><path d=\"",
            sheet->is_3d ? "2" : "0.4");
    for (uint32_t i = 0; solid && i < level->layer_count; i++) {
        if (strcmp(level->layers[i].name, solid) == 0) {
            trace_layer(sheet, &level->layers[i]);
        }
    }
    for (uint32_t i = 0; i < level->triangle_count; i++) {
        const sim_point *corners = level->triangles[i].corners;
        const sim_point normal =
            point_cross(point_sub(corners[1], corners[0]), point_sub(corners[2], corners[0]));
        if (fabs(normal.y) < UPRIGHT * point_length(normal) && next_wall(sheet)) {
            trace_points(sheet, corners, 3, true);
        }
    }
    fputs("\"/></g>\n", sheet->svg);
}

static void trace_object(const map *sheet, const sim_object *object) {
    if (object->shape == SIM_SHAPE_POINT) {
        const sim_point at = on_sheet(sheet, object->center);
        fprintf(sheet->svg, "M%.1f %.1fl5 5l-5 5l-5 -5Z", at.x, at.y - 5);
    } else if (object->shape == SIM_SHAPE_BOX) {
        for (uint32_t edge = 0; edge < 8 * 3; edge++) {
            const sim_point ends[] = {object->points[edge / 3],
                                      object->points[edge / 3 | 1U << edge % 3]};
            trace_points(sheet, ends, 2, false);
        }
    } else {
        trace_points(sheet, object->points, object->point_count,
                     object->shape != SIM_SHAPE_POLYLINE);
    }
}

static sim_point top_left_corner(const sim_object *object) {
    sim_point best = object->box.low;
    for (uint32_t i = 0; object->shape == SIM_SHAPE_POLYGON && i < object->point_count; i++) {
        const sim_point corner = object->points[i];
        best = i == 0 || corner.x + corner.y < best.x + best.y ? corner : best;
    }
    return best;
}

static void draw_object(const map *sheet, const sim_object *object) {
    const char *colour = OBJECT_COLOURS[object->kind];
    const bool is_region = object->kind == SIM_OBJECT_REGION;
    fprintf(sheet->svg,
            "<path stroke=\"%s\" stroke-width=\"1.5\" fill=\"%s\" fill-opacity=\"0.1\" d=\"",
            colour, is_region ? colour : "none");
    trace_object(sheet, object);
    fputs("\"><title>", sheet->svg);
    svg_text(sheet->svg, object->label);
    fputs("</title></path>\n", sheet->svg);

    /* A room's name goes in its top corner and a region's in its bottom one, as they often meet. */
    const sim_point low = on_sheet(sheet, object->box.low),
                    high = on_sheet(sheet, object->box.high);
    if (high.x - low.x >= fmax(LEAST_NAMED_WIDTH, LETTER_WIDTH * (double)strlen(object->name))) {
        char style[32];
        const sim_point top = on_sheet(sheet, top_left_corner(object));
        snprintf(style, sizeof style, "fill=\"%s\"", colour);
        svg_label(sheet->svg, (is_region ? low.x : top.x) + 4, is_region ? high.y - 5 : top.y + 14,
                  style, object->name);
    }
}

static void draw_trail(const map *sheet) {
    fputs("<path fill=\"none\" stroke=\"" TRAIL_COLOUR "\" d=\"", sheet->svg);
    for (uint32_t i = 0; i < sheet->report->trail_count; i++) {
        const check_footprint *print = &sheet->report->trail[i];
        const sim_point at = on_sheet(sheet, print->place);
        fprintf(sheet->svg, "%c%.1f %.1f%s", i == 0 || print->starts ? 'M' : 'L', at.x, at.y,
                i % 8 == 7 ? "\n" : "");
    }
    fputs("\"/>\n", sheet->svg);
}

static void draw_key(const map *sheet) {
    const struct {
        const char *colour, *name;
    } entries[] = {{WALL_COLOUR, "walls"},
                   {SVG_BLUE, "rooms"},
                   {SVG_ORANGE, "regions"},
                   {OBJECT_COLOURS[SIM_OBJECT_RAIL], "rails, paths"},
                   {OBJECT_COLOURS[SIM_OBJECT_INTEREST], "interests"},
                   {TRAIL_COLOUR, "the subject"},
                   {SVG_RED, "findings"}};
    for (uint32_t i = 0; i < sizeof entries / sizeof entries[0]; i++) {
        const double x = MARGIN + 110.0 * i;
        fprintf(sheet->svg, "<path d=\"M%.1f 52h18\" stroke=\"%s\" stroke-width=\"3\"/>\n", x,
                entries[i].colour);
        svg_label(sheet->svg, x + 23, 56, "", entries[i].name);
    }
}

/* Long sentences are cut at a space. The marker's tooltip has all of one. */
static void shorten(char *text) {
    if (strlen(text) > LINE_LENGTH + 20) {
        const size_t end = LINE_LENGTH + strcspn(text + LINE_LENGTH, " ");
        memcpy(text + (end < LINE_LENGTH + 15 ? end : LINE_LENGTH), " ...", sizeof " ...");
    }
}

/* A marker that would cover another steps to the right. */
static sim_point place_marker(map *sheet, uint32_t index) {
    sim_point at = on_sheet(sheet, sheet->report->findings[index].place);
    for (uint32_t step = 0; step < MOST_MARKER_STEPS; step++) {
        bool covers = false;
        for (uint32_t i = 0; i < index; i++) {
            covers |= point_length(point_sub(sheet->markers[i], at)) < MARKER_PITCH;
        }
        at.x += covers && at.x < WIDTH - MARGIN ? MARKER_PITCH / 2.0 : 0;
    }
    return sheet->markers[index] = at;
}

static void draw_finding(map *sheet, uint32_t index) {
    const check_finding *findings = sheet->report->findings;
    const sim_point at = place_marker(sheet, index);
    char number[16], text[2 * CHECK_TEXT_SIZE];
    snprintf(number, sizeof number, "%" PRIu32, index + 1);
    check_describe(sheet->report, &findings[index], text);
    fprintf(sheet->svg,
            "<g><circle cx=\"%.1f\" cy=\"%.1f\" r=\"9\" stroke=\"white\" fill=\"" SVG_RED "\"/>",
            at.x, at.y);
    svg_label(sheet->svg, at.x, at.y + 3.5,
              "text-anchor=\"middle\" font-size=\"10\" fill=\"white\"", number);
    fputs("<title>", sheet->svg);
    svg_text(sheet->svg, text);
    fputs("</title></g>\n", sheet->svg);

    const double y = TOP + sheet->height + 2 * MARGIN + (double)index * LINE;
    shorten(text);
    svg_label(sheet->svg, MARGIN + 20, y, "text-anchor=\"end\" fill=\"" SVG_RED "\"", number);
    svg_label(sheet->svg, MARGIN + 28, y, "", text);
}

void check_write_map(const check_report *report, FILE *svg, const char *title) {
    const sim_level *level = report->venue->level;
    map sheet = {svg, report, .is_3d = report->venue->tuning.config.kind != FXC_KIND_2D};
    fit_map(&sheet);
    svg_begin(svg, WIDTH, TOP + (uint32_t)sheet.height + 3 * MARGIN + report->finding_count * LINE);
    svg_label(svg, MARGIN, 30, "font-size=\"17\" font-weight=\"bold\"", title);
    draw_key(&sheet);
    if (level) {
        draw_ground(&sheet, level);
    }
    if (sheet.wall_shapes > MOST_WALL_SHAPES) {
        svg_label(svg, WIDTH - MARGIN, 56, "text-anchor=\"end\"", "Some walls are left out.");
    }
    draw_trail(&sheet);
    for (uint32_t i = 0; level && i < level->object_count; i++) {
        draw_object(&sheet, &level->objects[i]);
    }
    for (uint32_t i = 0; i < report->finding_count; i++) {
        draw_finding(&sheet, i);
    }
    if (report->finding_count == 0) {
        svg_label(svg, MARGIN, TOP + sheet.height + 2 * MARGIN, "", "No findings.");
    }
    fputs("</svg>\n", svg);
}
