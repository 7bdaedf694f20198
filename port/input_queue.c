#include "port/input_queue.h"

#define MAX_EDGES 5

static int32_t add_saturating(int32_t a, int32_t b) {
    if (b > 0 && a > INT32_MAX - b) {
        return INT32_MAX;
    }
    return b < 0 && a < INT32_MIN - b ? INT32_MIN : a + b;
}

void port_input_queue_push(port_input_queue *queue, const port_input *input) {
    uint8_t *edges = queue->edges;
    for (uint32_t changed = input->buttons ^ queue->latest_buttons; changed; changed >>= 1) {
        if (changed & 1U) {
            /* When it is full, one whole tap goes, so the button still ends as it really is. */
            *edges = (uint8_t)(*edges < MAX_EDGES ? *edges + 1 : *edges - 1);
        }
        edges++;
    }
    queue->latest_buttons = input->buttons;

    port_input *next = &queue->next;
    next->look_x = add_saturating(next->look_x, input->look_x);
    next->look_y = add_saturating(next->look_y, input->look_y);
    next->zoom_steps = add_saturating(next->zoom_steps, input->zoom_steps);
    next->quit = next->quit || input->quit;
}

port_input port_input_queue_pop(port_input_queue *queue) {
    for (uint32_t bit = 0; bit < sizeof queue->edges; bit++) {
        if (queue->edges[bit] > 0) {
            queue->edges[bit]--;
            queue->next.buttons ^= 1U << bit;
        }
    }
    const port_input input = queue->next;
    queue->next = (port_input){.buttons = input.buttons, .quit = input.quit};
    return input;
}
