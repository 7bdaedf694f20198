/* What a renderer asks of a 3D view: projection, picking, clipping, culling, matrices, frames
 * between ticks and the hash. */
#include "fixcam/view3d.h"

#include "3d/lens3d.h"
#include "3d/shot3d.h"
#include "math/axis.h"
#include "math/hash.h"
#include "math/kernels.h"
#include "math/rotation.h"
#include "math/vec3.h"
#include "setup/setup.h"

/* From a depth of 1 up to this, focal_length / depth neither saturates nor is coarse. */
#define PROJECT_SHARED_SCALE_DEPTH (512 * FXC_ONE)

/* The bits of Q16.16 that 20.12 lacks. */
#define MATRIX_20_12_SHIFT 4

/* Projection */

FXC_MERGED fix16_t viewport_middle(int32_t start, int32_t size) {
    return (fix16_t)((2U * (uint32_t)start + (uint32_t)size) << 15);
}

FXC_MERGED bool project_point(const fxc_lens3d *lens, const fxc_vec3 *point, fxc_vec3 *screen) {
    const fix16_t depth = point->z;
    fix16_t x = point->x;
    fix16_t y = point->y;
    fix16_t scale = lens->focal_length;
    if (depth < lens->near_plane) {
        *screen = (fxc_vec3){0, 0, depth};
        return false;
    }
    const fix16_t divisor = fxc_lens3d_scale_depth(lens, depth);
    if (fxc_in_range(divisor, FXC_ONE, PROJECT_SHARED_SCALE_DEPTH)) {
        scale = fxc_div(scale, divisor);
    } else {
        x = fxc_div(x, divisor);
        y = fxc_div(y, divisor);
    }
    screen->z = depth;
    screen->x = fxc_add(viewport_middle(lens->viewport_x, lens->width), fxc_mul_inline(x, scale));
    screen->y = fxc_sub(viewport_middle(lens->viewport_y, lens->height), fxc_mul_inline(y, scale));
    return true;
}

FXC_HOT bool fxc_view3d_project(const fxc_view3d *view, fxc_vec3 world, fxc_vec3 *screen) {
    fxc_basis_resolve(screen, &view->basis, &world, &view->eye);
    return project_point(&view->lens, screen, screen);
}

FXC_HOT fxc_vec3 fxc_view3d_to_view_space(const fxc_view3d *view, fxc_vec3 world) {
    fxc_vec3 point;
    fxc_basis_resolve(&point, &view->basis, &world, &view->eye);
    return point;
}

FXC_HOT bool fxc_view3d_project_view_space(const fxc_view3d *view, fxc_vec3 point,
                                           fxc_vec3 *screen) {
    return project_point(&view->lens, &point, screen);
}

/* The coarse projection. The way from the eye is scaled until its longest axis has 14 bits, so that
 * turning it into view space takes nine plain multiplies. Nothing saturates: a point that could
 * overflow is handed to the exact projection. */

#define COARSE_REACH (8192 * FXC_ONE)
#define COARSE_FOCAL_LENGTH (2048 * FXC_ONE)
/* The scaled way is from 2^29 to 2^31 long. At less depth than this it is over 60 degrees aside. */
#define COARSE_LEAST_DEPTH (INT32_C(1) << 28)

FXC_MERGED int32_t coarse_axis(fix16_t axis, uint32_t shift) {
    return (((int32_t)((uint32_t)axis << shift) >> 16) + 1) >> 1;
}

FXC_MERGED int32_t coarse_dot(const fxc_vec3 *way, const fxc_vec3 *unit) {
    return way->x * unit->x + way->y * unit->y + way->z * unit->z;
}

FXC_HOT bool fxc_view3d_project_coarse(const fxc_view3d *view, fxc_vec3 world, fxc_vec3 *screen) {
    const fxc_lens3d *const lens = &view->lens;
    fxc_vec3 way = {fxc_sub(world.x, view->eye.x), fxc_sub(world.y, view->eye.y),
                    fxc_sub(world.z, view->eye.z)};
    const uint32_t size = fxc_magnitude(way.x) | fxc_magnitude(way.y) | fxc_magnitude(way.z) | 1U;
    if (size >= COARSE_REACH || lens->ortho_depth != 0 ||
        lens->focal_length >= COARSE_FOCAL_LENGTH) {
        return fxc_view3d_project(view, world, screen);
    }
    const uint32_t shift = fxc_leading_zeros(size) - 1;
    way =
        (fxc_vec3){coarse_axis(way.x, shift), coarse_axis(way.y, shift), coarse_axis(way.z, shift)};
    const int32_t depth = coarse_dot(&way, &view->basis.forward);
    screen->z = depth >> (shift - 1);
    if (screen->z < lens->near_plane) {
        screen->x = screen->y = 0;
        return false;
    }
    if (depth < COARSE_LEAST_DEPTH) {
        return fxc_view3d_project(view, world, screen);
    }
    const int32_t x = coarse_dot(&way, &view->basis.right);
    const int32_t y = coarse_dot(&way, &view->basis.up);
    const uint32_t scale = fxc_coarse_quotient((uint32_t)lens->focal_length, (uint32_t)depth);
    screen->x = viewport_middle(lens->viewport_x, lens->width) + fxc_coarse_product(x, scale);
    screen->y = viewport_middle(lens->viewport_y, lens->height) - fxc_coarse_product(y, scale);
    return true;
}

/* Picking and clipping */

static void advance_through_pixel(fxc_vec3 *point, const fxc_view3d *view, const fxc_vec3 *screen) {
    const fxc_lens3d *lens = &view->lens;
    const fix16_t across = fxc_sub(screen->x, viewport_middle(lens->viewport_x, lens->width));
    const fix16_t above = fxc_sub(viewport_middle(lens->viewport_y, lens->height), screen->y);
    const fix16_t depth = fxc_lens3d_scale_depth(lens, screen->z);
    const fxc_vec3 local = {fxc_mul(fxc_div(across, lens->focal_length), depth),
                            fxc_mul(fxc_div(above, lens->focal_length), depth), screen->z};
    fxc_basis_advance(point, &view->basis, &local);
}

fxc_vec3 fxc_view3d_unproject(const fxc_view3d *view, fxc_vec3 screen) {
    fxc_vec3 world = view->eye;
    advance_through_pixel(&world, view, &screen);
    return world;
}

fxc_ray3d fxc_view3d_ray(const fxc_view3d *view, fix16_t x, fix16_t y) {
    if (view->lens.ortho_depth != 0) {
        return (fxc_ray3d){fxc_view3d_unproject(view, (fxc_vec3){x, y, 0}), view->basis.forward};
    }
    const fxc_vec3 screen = {x, y, FXC_ONE};
    fxc_ray3d ray = {view->eye, {0, 0, 0}};
    advance_through_pixel(&ray.direction, view, &screen);
    fxc_vec3_normalize(&ray.direction);
    return ray;
}

fxc_ray3d fxc_view3d_aim_ray(const fxc_view3d *view) {
    return (fxc_ray3d){view->eye, view->basis.forward};
}

/* Moves the hidden end to a depth. A Q16.16 share of a long segment would miss by pixels so close
 * to the eye, so this halves the segment instead, 32 times at most. */
FXC_HOT static void cut_at_depth(fxc_vec3 *hidden, fxc_vec3 shown, fix16_t depth) {
    while ((uint32_t)shown.z - (uint32_t)hidden->z > 1U && shown.z != depth) {
        fxc_vec3 middle = shown;
        fxc_vec3_lerp(&middle, hidden, FXC_ONE / 2);
        *(middle.z < depth ? hidden : &shown) = middle;
    }
    *hidden = shown;
}

FXC_HOT bool fxc_view3d_clip_segment(const fxc_view3d *view, fxc_vec3 *from, fxc_vec3 *to) {
    const fix16_t depth = view->lens.near_plane;
    fxc_vec3 *nearer = from->z < to->z ? from : to;
    const fxc_vec3 *further = nearer == from ? to : from;
    if (further->z < depth) {
        return false;
    }
    if (nearer->z < depth) {
        cut_at_depth(nearer, *further, depth);
    }
    return true;
}

/* Culling */

static bool within_depths(const fxc_lens3d *lens, fix16_t depth, fix16_t reach) {
    return fxc_add(depth, reach) >= lens->near_plane && fxc_sub(depth, reach) <= lens->far_plane;
}

/* How a side of the frustum leans out with depth. An orthographic view's sides do not. */
static inline fix16_t side_lean(const fxc_lens3d *lens, fix16_t tangent) {
    return lens->ortho_depth != 0 ? 0 : tangent;
}

/* From the middle of the view to a side, at a depth. */
static inline fix16_t side_reach(const fxc_lens3d *lens, fix16_t tangent, fix16_t depth) {
    return fxc_mul(fxc_lens3d_scale_depth(lens, depth), tangent);
}

FXC_HOT static bool sphere_within_sides(const fxc_lens3d *lens, fix16_t side, fix16_t depth,
                                        fix16_t tangent, fix16_t radius) {
    const fix16_t limit = fxc_add(side_reach(lens, tangent, depth),
                                  fxc_lens3d_margin(side_lean(lens, tangent), radius));
    return limit >= 0 && fxc_magnitude(side) <= (uint32_t)limit;
}

FXC_HOT bool fxc_view3d_sees_sphere(const fxc_view3d *view, fxc_vec3 center, fix16_t radius) {
    fxc_vec3 point;
    fxc_basis_resolve(&point, &view->basis, &center, &view->eye);
    return within_depths(&view->lens, point.z, radius) &&
           sphere_within_sides(&view->lens, point.x, point.z, view->lens.tan_x, radius) &&
           sphere_within_sides(&view->lens, point.y, point.z, view->lens.tan_y, radius);
}

/* The corner of a box that lies furthest along a direction, in view space. */
FXC_HOT static void furthest_corner(fxc_vec3 *corner, const fxc_view3d *view,
                                    const fxc_vec3 *const box[2], const fxc_vec3 *direction) {
    for (size_t axis = 0; axis < 3; axis++) {
        *fxc_axis_of(corner, axis) = fxc_on_axis(box[fxc_on_axis(direction, axis) > 0], axis);
    }
    fxc_basis_resolve(corner, &view->basis, corner, &view->eye);
}

FXC_HOT bool fxc_view3d_sees_box(const fxc_view3d *view, fxc_vec3 low, fxc_vec3 high) {
    const fxc_vec3 *const box[3] = {&low, &high, &low};
    fxc_vec3 corner;
    furthest_corner(&corner, view, box, &view->basis.forward);
    if (corner.z < view->lens.near_plane) {
        return false;
    }
    for (uint32_t plane = 0; plane < 4; plane++) {
        const bool across = plane < 2;
        const fix16_t sign = (plane & 1U) != 0 ? FXC_ONE : -FXC_ONE;
        const fix16_t tangent = across ? view->lens.tan_x : view->lens.tan_y;
        fxc_vec3 inward = {0, 0, 0};
        fxc_vec3_advance(&inward, across ? &view->basis.right : &view->basis.up, sign);
        fxc_vec3_advance(&inward, &view->basis.forward, side_lean(&view->lens, tangent));
        furthest_corner(&corner, view, box, &inward);
        const fix16_t inside = fxc_mul(across ? corner.x : corner.y, sign);
        if (fxc_add(side_reach(&view->lens, tangent, corner.z), inside) < 0) {
            return false;
        }
    }
    /* With its ends swapped, the same search finds the nearest corner. */
    furthest_corner(&corner, view, box + 1, &view->basis.forward);
    return corner.z <= view->lens.far_plane;
}

/* Matrices */

static void write_view_matrix(fix16_t matrix[16], const fxc_basis *basis, const fxc_vec3 *eye) {
    fxc_vec3 origin = {0, 0, 0};
    fxc_basis_resolve(&origin, basis, &origin, eye);
    for (size_t column = 0; column < 4; column++, matrix += 4) {
        for (size_t row = 0; row < 3; row++) {
            const fix16_t value =
                column < 3 ? fxc_on_axis(basis, 3 * row + column) : fxc_on_axis(&origin, row);
            /* The third row is backward, since the eye looks along -z. */
            matrix[row] = fxc_mul(value, row < 2 ? FXC_ONE : -FXC_ONE);
        }
        matrix[3] = column < 3 ? 0 : FXC_ONE;
    }
}

void fxc_view3d_view_matrix(const fxc_view3d *view, fix16_t matrix[16]) {
    write_view_matrix(matrix, &view->basis, &view->eye);
}

static int32_t nearest_20_12(fix16_t value) {
    return fxc_add(value, 1 << (MATRIX_20_12_SHIFT - 1)) >> MATRIX_20_12_SHIFT;
}

/* The translation is worked out from the rounded rotation. The rounding then turns the view about
 * the eye, and not about the world's origin, which may be far away. */
void fxc_view3d_view_matrix_20_12(const fxc_view3d *view, int32_t matrix[16]) {
    fxc_basis rounded;
    for (size_t i = 0; i < sizeof rounded / sizeof(fix16_t); i++) {
        *fxc_axis_of(&rounded, i) = fxc_from_20_12(nearest_20_12(fxc_on_axis(&view->basis, i)));
    }
    write_view_matrix(matrix, &rounded, &view->eye);
    for (size_t i = 0; i < 16; i++) {
        matrix[i] = nearest_20_12(matrix[i]);
    }
}

/* Turns the scales of a perspective matrix into an orthographic one. */
static void flatten_projection(fix16_t matrix[16], const fxc_lens3d *lens) {
    matrix[0] = fxc_div(matrix[0], lens->ortho_depth);
    matrix[5] = fxc_div(matrix[5], lens->ortho_depth);
    matrix[10] = -fxc_div(2 * FXC_ONE, fxc_sub(lens->far_plane, lens->near_plane));
    matrix[11] = 0;
    matrix[14] = fxc_sub(fxc_mul(matrix[10], lens->near_plane), FXC_ONE);
    matrix[15] = FXC_ONE;
}

void fxc_view3d_projection_matrix(const fxc_view3d *view, fix16_t matrix[16]) {
    const fxc_lens3d *lens = &view->lens;
    /* 2 n f / (f - n) = n (1 + (f + n) / (f - n)), which has no product that could saturate. */
    const fix16_t stretch =
        fxc_add(FXC_ONE, fxc_div(2 * lens->near_plane, fxc_sub(lens->far_plane, lens->near_plane)));
    fxc_clear(matrix, 16 * sizeof *matrix);
    matrix[0] = fxc_div(lens->focal_length, lens->width * (FXC_ONE / 2));
    matrix[5] = fxc_div(lens->focal_length, lens->height * (FXC_ONE / 2));
    matrix[10] = -stretch;
    matrix[11] = -FXC_ONE;
    matrix[14] = -fxc_mul(lens->near_plane, fxc_add(FXC_ONE, stretch));
    if (lens->ortho_depth != 0) {
        flatten_projection(matrix, lens);
    }
}

/* Whole views */

fxc_view3d fxc_view3d_interpolate(const fxc_view3d *previous, const fxc_view3d *current,
                                  fix16_t share) {
    fxc_view3d view = *current;
    if (!view.cut) {
        const fix16_t back = FXC_ONE - fxc_clamp(share, 0, FXC_ONE);
        fxc_vec3_lerp(&view.eye, &previous->eye, back);
        fxc_angles before = previous->angles;
        if (fxc_angles_are_nearer_flipped(&before, &view.angles)) {
            fxc_angles_flip(&before);
        }
        for (size_t axis = 0; axis < sizeof view.angles / sizeof(fix16_t); axis++) {
            fix16_t *const angle = fxc_axis_of(&view.angles, axis);
            const fix16_t turn = fxc_angle_between(fxc_on_axis(&before, axis), *angle);
            *angle = fxc_angle_between(fxc_scale(turn, back), *angle);
        }
        fxc_basis_set(&view.basis, &view.angles);
        fxc_lens3d_set_fov(&view.lens, fxc_lerp(view.lens.fov, previous->lens.fov, back));
        view.lens.ortho_depth = fxc_lerp(view.lens.ortho_depth, previous->lens.ortho_depth, back);
    }
    return view;
}

void fxc_view3d_shift(fxc_view3d *view, fxc_vec3 delta) {
    fxc_vec3_add(&view->eye, &delta);
}

uint32_t fxc_view3d_hash(const fxc_view3d *view) {
    static const uint8_t fields[] = {
        offsetof(fxc_view3d, eye.x),
        offsetof(fxc_view3d, eye.y),
        offsetof(fxc_view3d, eye.z),
        offsetof(fxc_view3d, basis.forward.x),
        offsetof(fxc_view3d, basis.forward.y),
        offsetof(fxc_view3d, basis.forward.z),
        offsetof(fxc_view3d, basis.up.x),
        offsetof(fxc_view3d, basis.up.y),
        offsetof(fxc_view3d, basis.up.z),
        offsetof(fxc_view3d, lens.fov),
        offsetof(fxc_view3d, lens.ortho_depth),
    };
    /* A perspective view leaves out the last, and so keeps its released hash. */
    return fxc_hash_view(view, fields, sizeof fields - (view->lens.ortho_depth == 0), view->cut);
}
