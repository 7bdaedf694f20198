/* Private to this board: what board.c needs from each device. */
#ifndef BOARDS_SDL_DEVICES_H
#define BOARDS_SDL_DEVICES_H

#include "port/port.h"

#include <SDL.h>

bool window_open(void);
void window_close(void);

void keyboard_begin_read(void);
void keyboard_handle(const SDL_KeyboardEvent *event);
uint32_t keyboard_buttons(void);

void pads_handle(const SDL_Event *event);
uint32_t pads_buttons(void);
/** Adds the right sticks' movement over the time given. */
void pads_add_look(port_input *input, uint32_t microseconds);
/** The zoom steps that an event stands for. */
int32_t pads_zoom_steps(const SDL_Event *event);
void pads_close(void);

#endif
