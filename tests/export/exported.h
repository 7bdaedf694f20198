/* What same-hashes.sh takes from an exported header. Those that it does not have are null. */
#ifndef TESTS_EXPORT_EXPORTED_H
#define TESTS_EXPORT_EXPORTED_H

#include <fixcam/fixcam.h>

typedef struct exported_tuning {
    const fxc_camera2d_config *camera2d;
    const fxc_path2d_config *path2d;
    const fxc_camera3d_config *camera3d;
    const fxc_path3d_config *path3d;
    const fxc_region2d *airborne;
    const fxc_group2d_config *group;
    const fxc_parallax2d_config *layer;
} exported_tuning;

extern const exported_tuning exported;

#endif
