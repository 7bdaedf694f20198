#include "courtyard_rays.h"

#include "courtyard_play.h"
#include "demo/courtyard/figure.h"
#include "support/unit.h"

#include <math.h>
#include <string.h>

#define MOST_SURFACES 400
#define UNDRAWN GFX_COLOUR(GFX_PINK, 1)
/* Metres by which a later surface may be further and still win, as a decal must. */
#define TIE 1e-4

typedef enum surface_kind { FLOOR, BLOCK, WALKER } surface_kind;

typedef struct vector {
    double x, y, z;
} vector;

/* A parallelogram in view space. A ray (x, y, 1) meets its plane at a depth of
 * `offset / dot(normal, ray)`, and at shares `dot(across[i], ray) / dot(normal, ray)` of its edges.
 */
typedef struct surface {
    vector normal, across[2];
    double offset;
    surface_kind kind;
    uint8_t colour;
    bool takes_shadow;
} surface;

static surface surfaces[MOST_SURFACES];
static uint32_t surface_count;
static const fxc_view3d *view;

static double dot(vector a, vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static vector cross(vector a, vector b) {
    return (vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static vector plus(vector a, vector b, double times) {
    return (vector){a.x + times * b.x, a.y + times * b.y, a.z + times * b.z};
}

static vector real(fxc_vec3 value) {
    return (vector){METRES(value.x), METRES(value.y), METRES(value.z)};
}

static vector in_view(vector world) {
    return (vector){dot(world, real(view->basis.right)), dot(world, real(view->basis.up)),
                    dot(world, real(view->basis.forward))};
}

static void add_face(const paint_solid *solid, uint32_t face, surface_kind kind) {
    const uint32_t axis = face / 2;
    const bool high = face % 2;
    const vector first = real(solid->edges[(axis + (high ? 1 : 2)) % 3].vec);
    const vector second = real(solid->edges[(axis + (high ? 2 : 1)) % 3].vec);
    const vector corner = plus(plus(real(solid->origin.vec), real(view->eye), -1),
                               real(solid->edges[axis].vec), high);
    const vector normal = cross(first, second);
    if (dot(normal, corner) < 0) {
        assert_true(surface_count < MOST_SURFACES);
        surfaces[surface_count++] = (surface){
            in_view(normal),      {in_view(cross(second, corner)), in_view(cross(corner, first))},
            dot(normal, corner),  kind,
            solid->colours[face], kind != WALKER && face == YARD_TOP};
    }
}

static void add_box_face(const yard_box *box, uint32_t face, uint8_t colour, surface_kind kind) {
    paint_solid solid = {.origin = box->low};
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        solid.edges[axis].at[axis] = box->high.at[axis] - box->low.at[axis];
    }
    solid.colours[face] = colour;
    add_face(&solid, face, kind);
}

static void add_decals(const yard_block *block, surface_kind kind) {
    for (uint32_t i = 0; i < block->decal_count; i++) {
        add_box_face(&block->decals[i].box, block->decals[i].face, block->decals[i].colour, kind);
    }
}

static void gather_surfaces(const courtyard_state *scene) {
    view = &scene->camera.view;
    surface_count = 0;
    const yard_box paving = yard_paving();
    add_box_face(&paving, YARD_TOP, YARD_FLOOR.colours[YARD_TOP], FLOOR);
    add_decals(&YARD_FLOOR, FLOOR);
    for (uint32_t i = 0; i < YARD_BLOCK_COUNT; i++) {
        for (uint32_t face = 0; face < YARD_FACES; face++) {
            add_box_face(&YARD_BLOCKS[i].box, face, YARD_BLOCKS[i].colours[face], BLOCK);
        }
        add_decals(&YARD_BLOCKS[i], BLOCK);
    }
    for (uint32_t who = 0; who < WALKER_COUNT; who++) {
        if (courtyard_camera_shows(&scene->camera, &scene->walkers[who])) {
            figure_pose pose;
            figure_strike_pose(&pose, &scene->walkers[who], who, &(yard_point){.vec = view->eye});
            for (uint32_t i = 0; i < FIGURE_PARTS * YARD_FACES; i++) {
                add_face(&pose.parts[i / YARD_FACES], i % YARD_FACES, WALKER);
            }
        }
    }
}

typedef struct ray_hit {
    const surface *nearest;
    /* A bit for each kind of surface on the ray. */
    uint32_t kinds;
    bool clipped;
} ray_hit;

static ray_hit cast(double x, double y) {
    const double focal_length = PORT_HEIGHT / 2.0 / tan(M_PI * METRES(view->lens.fov));
    const vector ray = {(x - PORT_WIDTH / 2.0) / focal_length,
                        (PORT_HEIGHT / 2.0 - y) / focal_length, 1};
    ray_hit hit = {NULL, 0, false};
    double nearest = INFINITY;
    for (const surface *at = surfaces; at < surfaces + surface_count; at++) {
        const double facing = dot(at->normal, ray);
        const double u = dot(at->across[0], ray);
        if (facing >= 0 || u > 0 || u < facing) {
            continue;
        }
        const double v = dot(at->across[1], ray);
        if (v > 0 || v < facing) {
            continue;
        }
        const double depth = at->offset / facing;
        if (depth < METRES(view->lens.near_plane)) {
            hit.clipped = true;
            continue;
        }
        hit.kinds |= 1U << at->kind;
        if (depth < nearest + TIE) {
            nearest = depth;
            hit.nearest = at;
        }
    }
    return hit;
}

static bool agrees(const surface *nearest, uint8_t colour) {
    if (nearest == NULL) {
        return colour / GFX_SHADES == GFX_SKY || colour / GFX_SHADES == GFX_LIME ||
               colour == GFX_COLOUR(GFX_GREEN, 11);
    }
    return nearest->colour == (nearest->takes_shadow ? colour | YARD_SUNLIT : colour);
}

static bool agrees_nearby(double x, double y, uint8_t colour) {
    for (int32_t down = -8; down <= 8; down++) {
        for (int32_t right = -8; right <= 8; right++) {
            if (agrees(cast(x + right / 32.0, y + down / 32.0).nearest, colour)) {
                return true;
            }
        }
    }
    return false;
}

void rays_compare(rays_tally *tally, const courtyard_state *scene, uint32_t first,
                  uint32_t stride) {
    static port_frame frame;
    memset(&frame, UNDRAWN, sizeof frame);
    courtyard_draw_world(&frame, scene, PORT_HEIGHT);
    assert_null(memchr(frame.pixels, UNDRAWN, sizeof frame.pixels));
    gather_surfaces(scene);
    for (uint32_t i = first % stride; i < PORT_WIDTH * PORT_HEIGHT; i += stride) {
        const uint32_t x = i % PORT_WIDTH;
        const uint32_t y = i / PORT_WIDTH;
        const ray_hit hit = cast(x + 0.5, y + 0.5);
        const uint8_t colour = frame.pixels[y][x];
        tally->pixels++;
        tally->clipped += hit.clipped;
        if (!agrees(hit.nearest, colour) && !agrees_nearby(x + 0.5, y + 0.5, colour)) {
            const uint8_t wanted = hit.nearest ? hit.nearest->colour : UNDRAWN;
            print_message("(%u, %u) is %02x, not %02x\n", x, y, colour, wanted);
            tally->wrong++;
        }
        if (hit.nearest && (hit.kinds >> WALKER & 1U) && (hit.kinds >> BLOCK & 1U)) {
            ++*(hit.nearest->kind == WALKER ? &tally->walker_in_front : &tally->walker_behind);
        }
    }
}
