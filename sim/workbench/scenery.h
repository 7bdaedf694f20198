/* A level with its images, and how it looks through a view. */
#ifndef SIM_WORKBENCH_SCENERY_H
#define SIM_WORKBENCH_SCENERY_H

#include "canvas.h"
#include "units.h"

/** All zeros is empty. */
typedef struct wb_scenery {
    sim_level *level;
    /** One for each of the level's images. One that cannot be read is empty. */
    wb_canvas *images;
    /** The first image that is there but cannot be read, or null. */
    const char *unreadable;
    /** Some image is missing or unreadable, so the picture may not show where the walls are. */
    bool lacks_images;
    /** The whole level, small, and the part of the world that it covers. 3D is seen from above,
     *  with the world's z as y. */
    wb_canvas map;
    sim_box map_box;
} wb_scenery;

/** What stands in for the game's hero: a box, with a mark on the side that it faces. */
typedef struct wb_figure {
    /** Its middle in 2D, and its feet in 3D. */
    sim_point place, facing;
    /** 0 draws nothing. */
    double height;
} wb_figure;

/** Its width, for each unit of its height. */
#define WB_FIGURE_WIDTH2D 0.7
#define WB_FIGURE_WIDTH3D 0.33

/** Loads the level and its images. It prints nothing, and any thread may call it. */
bool wb_scenery_load(wb_scenery *scenery, const sim_level_request *request,
                     sim_level_problem *problem);
void wb_scenery_free(wb_scenery *scenery);

/** Each sizes the canvas to the view, and draws all of it. The tuning's parallax layers move those
 *  of the level, in order. `walls` names a layer to tint, or is null. */
void wb_draw2d(wb_canvas *canvas, const wb_scenery *scenery, const fxc_view2d *view,
               const fxc_tuning_config *tuning, const char *walls);
void wb_draw3d(wb_canvas *canvas, const wb_scenery *scenery, const fxc_view3d *view,
               const wb_figure *hero);

/** Adds the hero to a 2D picture, or another member of its group. */
void wb_draw_figure2d(wb_canvas *canvas, const fxc_view2d *view, const wb_figure *figure,
                      bool is_hero);

/** Draw `map`, which already has its size. */
void wb_draw_map2d(wb_scenery *scenery);
void wb_draw_map3d(wb_scenery *scenery);

/** Where a world point is in the view's picture. In 2D with no roll that is a whole pixel. */
wb_spot wb_spot2d(const fxc_view2d *view, sim_point world);

/** Returns false for a point short of the near plane. */
bool wb_spot3d(const fxc_view3d *view, sim_point world, wb_spot *spot);

/** The same for a line, which is cut at the near plane. */
bool wb_line3d(const fxc_view3d *view, sim_point from, sim_point to, wb_spot ends[2]);

#endif
