/* Matrices for other renderers. */
#include "fixcam/view3d.h"

#include "math/scalar.h"
#include "math/vec3.h"
#include "status/setup.h"

static void set_matrix_row(fix16_t *row, const fxc_vec3 *axis, fix16_t shift, fix16_t sign) {
    row[0] = fxc_mul(axis->x, sign);
    row[4] = fxc_mul(axis->y, sign);
    row[8] = fxc_mul(axis->z, sign);
    row[12] = fxc_mul(shift, sign);
}

void fxc_view3d_view_matrix(const fxc_view3d *view, fix16_t matrix[16]) {
    const fxc_vec3 zero = {0, 0, 0};
    fxc_vec3 origin;
    fxc_basis_resolve(&origin, &view->basis, &zero, &view->eye);
    set_matrix_row(matrix, &view->basis.right, origin.x, FXC_ONE);
    set_matrix_row(matrix + 1, &view->basis.up, origin.y, FXC_ONE);
    set_matrix_row(matrix + 2, &view->basis.forward, origin.z, -FXC_ONE);
    set_matrix_row(matrix + 3, &zero, FXC_ONE, FXC_ONE);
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
}
