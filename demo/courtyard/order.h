/* The depth order. Planes along the axes part the blocks, cutting none, until each has a cell to
 * itself. Painting the far side of every plane before the near side is exact from any eye. */
#ifndef DEMO_COURTYARD_ORDER_H
#define DEMO_COURTYARD_ORDER_H

#include "yard.h"

/** Marks a child that is a block's index, and not a cut's. */
#define ORDER_BLOCK 0x80U

typedef struct order_cut {
    fix16_t place;
    uint8_t axis;
    /** What lies on the low side, and on the high side. */
    uint8_t children[2];
} order_cut;

/** The first cut is the root. */
typedef struct order_tree {
    order_cut cuts[YARD_MOST_BLOCKS - 1];
} order_tree;

/** Takes 2 to `YARD_MOST_BLOCKS` blocks. Returns false if some overlap or interlock. */
bool order_build(order_tree *tree, const yard_block *blocks, uint32_t count);

#endif
