/* The port, as released. Later changes may only add to this file. */
#include "pins.h"

#include <port/actions.h>
#include <port/loop.h>

STRUCTS(port_action, port_actions, port_frame, port_input, port_input_queue, port_loop);
FIELDS(port_action, const char *, name);
FIELDS(port_action, uint32_t, buttons);
FIELDS(port_action, int32_t, hold_delay, hold_repeat);
FIELDS(port_frame, uint8_t[240][240], pixels);
FIELDS(port_frame, uint16_t[256], palette);
FIELDS(port_input, uint32_t, buttons);
FIELDS(port_input, int32_t, look_x, look_y, zoom_steps);
FIELDS(port_input, bool, quit);

ENUM(enum port_button, 1 << 0, PORT_BUTTON_UP);
ENUM(enum port_button, 1 << 1, PORT_BUTTON_DOWN);
ENUM(enum port_button, 1 << 2, PORT_BUTTON_LEFT);
ENUM(enum port_button, 1 << 3, PORT_BUTTON_RIGHT);
ENUM(enum port_button, 1 << 4, PORT_BUTTON_A);
ENUM(enum port_button, 1 << 5, PORT_BUTTON_B);
ENUM(enum port_button, 1 << 6, PORT_BUTTON_X);
ENUM(enum port_button, 1 << 7, PORT_BUTTON_Y);
ENUM(enum port_key, 1 << 8, PORT_KEY_1);
ENUM(enum port_key, 1 << 18, PORT_KEY_NEXT);
ENUM(enum port_key, 1 << 19, PORT_KEY_PATH);
ENUM(enum port_key, 1 << 20, PORT_KEY_SHAKE);
ENUM(enum port_key, 1 << 21, PORT_KEY_OVERLAY);
ENUM(enum port_key, 1 << 22, PORT_KEY_MENU);
ENUM(enum port_key, 1 << 23, PORT_KEY_OFFSET_LEFT);
ENUM(enum port_key, 1 << 24, PORT_KEY_OFFSET_RIGHT);
ENUM(enum port_key, 1 << 25, PORT_KEY_OFFSET_UP);
ENUM(enum port_key, 1 << 26, PORT_KEY_OFFSET_DOWN);
ENUM(enum port_key, 1 << 27, PORT_KEY_OFFSET_FORWARD);
ENUM(enum port_key, 1 << 28, PORT_KEY_OFFSET_BACK);
ENUM(enum port_key, 1 << 29, PORT_KEY_OFFSET_RESET);

FUNCTION(void, port_actions_update, port_actions *, const port_action *, uint32_t, uint32_t,
         uint32_t);
FUNCTION(bool, port_down, const port_actions *, uint32_t);
FUNCTION(bool, port_pressed, const port_actions *, uint32_t);
FUNCTION(bool, port_released, const port_actions *, uint32_t);
FUNCTION(bool, port_held, const port_actions *, uint32_t);
FUNCTION(bool, port_repeated, const port_actions *, uint32_t);
FUNCTION(bool, port_init, void);
FUNCTION(void, port_blit, const port_frame *);
FUNCTION(port_input, port_read_input, void);
FUNCTION(uint32_t, port_random_seed, void);
FUNCTION(uint32_t, port_microseconds, void);
FUNCTION(void, port_rumble, int32_t);
FUNCTION(void, port_log, const char *);
FUNCTION(void, port_input_queue_push, port_input_queue *, const port_input *);
FUNCTION(port_input, port_input_queue_pop, port_input_queue *);
FUNCTION(fxc_status, port_loop_init, port_loop *, uint32_t);
FUNCTION(uint32_t, port_loop_advance, port_loop *, uint32_t, const port_input *);
FUNCTION(port_input, port_loop_input, port_loop *);

EQUAL(PORT_WIDTH, 240);
EQUAL(PORT_HEIGHT, 240);
EQUAL(PORT_COLOURS, 256);
EQUAL(PORT_KEY_DIGIT(9), 1U << 17);
EQUAL(PORT_HOLD_DELAY, 13107);
EQUAL(PORT_HOLD_REPEAT, 3277);
AT_LEAST(PORT_MAX_ACTIONS, 32);

/* A user's own board, on which A is held down. The port must never ask more of it than this. */
static uint32_t now;

bool port_init(void) {
    now = 0;
    return true;
}

void port_blit(const port_frame *frame) {
    (void)frame;
    now += 20000;
}

port_input port_read_input(void) {
    return (port_input){.buttons = PORT_BUTTON_A};
}

uint32_t port_random_seed(void) {
    return now;
}

uint32_t port_microseconds(void) {
    return now;
}

void port_rumble(int32_t level) {
    (void)level;
}

void port_log(const char *line) {
    (void)line;
}

void use_port(void) {
    enum { JUMP, ACTIONS };
    static const port_action table[ACTIONS] = {PORT_ACTION("jump", PORT_BUTTON_A)};
    static port_frame frame;
    port_actions actions = {0};
    port_loop loop;
    CHECK(port_init());
    OK(port_loop_init(&loop, 50));
    port_log("started");
    port_rumble(0);
    frame.pixels[0][0] = (uint8_t)port_random_seed();
    port_blit(&frame);

    const port_input input = port_read_input();
    CHECK(port_loop_advance(&loop, port_microseconds(), &input) == 1);
    port_actions_update(&actions, table, ACTIONS, port_loop_input(&loop).buttons, 50);
    CHECK(port_down(&actions, JUMP) && port_pressed(&actions, JUMP) &&
          port_repeated(&actions, JUMP));
    CHECK(!port_released(&actions, JUMP) && !port_held(&actions, JUMP));

    port_input_queue queue = {0};
    port_input_queue_push(&queue, &input);
    CHECK(port_input_queue_pop(&queue).buttons == PORT_BUTTON_A);
}
