/* Carries input from a fast source to a slower reader, so that not even a short tap is lost. */
#ifndef PORT_INPUT_QUEUE_H
#define PORT_INPUT_QUEUE_H

#include "port.h"

/** Plain data, with private fields. All zeros is an empty queue. */
typedef struct port_input_queue {
    port_input next;
    uint32_t latest_buttons;
    /** For each button, the presses and releases that the reader has not seen yet. */
    uint8_t edges[32];
} port_input_queue;

/** Adds a reading. A button keeps up to two whole taps, so that it can never lag far behind. */
void port_input_queue_push(port_input_queue *queue, const port_input *input);

/** Gives each button's next press or release, and all the look and zoom gathered so far. */
port_input port_input_queue_pop(port_input_queue *queue);

#endif
