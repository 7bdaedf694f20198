#include "order.h"

/* Blocks that are still to be parted: a stretch of the list of their indices. */
typedef struct order_group {
    uint8_t first, count;
} order_group;

static void sort_along(uint8_t *indices, uint32_t count, const yard_block *blocks, uint32_t axis) {
    for (uint32_t i = 1; i < count; i++) {
        const uint8_t index = indices[i];
        uint32_t to = i;
        for (; to > 0 && blocks[indices[to - 1]].box.low.at[axis] > blocks[index].box.low.at[axis];
             to--) {
            indices[to] = indices[to - 1];
        }
        indices[to] = index;
    }
}

/* Finds the most even cut and sorts the blocks along it. Returns how many are below it, or 0. */
static uint32_t find_cut(order_cut *cut, uint8_t *indices, uint32_t count,
                         const yard_block *blocks) {
    uint32_t below = 0;
    uint32_t best = 0;
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        sort_along(indices, count, blocks, axis);
        fix16_t reach = INT32_MIN;
        for (uint32_t i = 1; i < count; i++) {
            const fix16_t last_end = blocks[indices[i - 1]].box.high.at[axis];
            const uint32_t smaller_side = i < count - i ? i : count - i;
            reach = last_end > reach ? last_end : reach;
            if (reach <= blocks[indices[i]].box.low.at[axis] && smaller_side > best) {
                best = smaller_side;
                below = i;
                *cut = (order_cut){.place = reach, .axis = (uint8_t)axis};
            }
        }
    }
    if (below > 0) {
        sort_along(indices, count, blocks, cut->axis);
    }
    return below;
}

bool order_build(order_tree *tree, const yard_block *blocks, uint32_t count) {
    uint8_t indices[YARD_MOST_BLOCKS];
    for (uint32_t i = 0; i < YARD_MOST_BLOCKS; i++) {
        indices[i] = (uint8_t)i;
    }
    order_group groups[YARD_MOST_BLOCKS - 1] = {{0, (uint8_t)count}};
    uint32_t group_count = 1;
    for (uint32_t i = 0; i < group_count; i++) {
        const order_group group = groups[i];
        order_cut *cut = &tree->cuts[i];
        const uint8_t below = (uint8_t)find_cut(cut, indices + group.first, group.count, blocks);
        if (below == 0) {
            return false;
        }
        const order_group sides[] = {
            {group.first, below}, {(uint8_t)(group.first + below), (uint8_t)(group.count - below)}};
        for (uint32_t side = 0; side < 2; side++) {
            if (sides[side].count == 1) {
                cut->children[side] = ORDER_BLOCK | indices[sides[side].first];
            } else {
                cut->children[side] = (uint8_t)group_count;
                groups[group_count++] = sides[side];
            }
        }
    }
    return true;
}
