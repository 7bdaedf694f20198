/* The window: frames at the largest whole-number scale that fits, at a steady rate. */
#include "desktop.h"
#include "devices.h"

#define LARGEST_FIRST_SCALE 3

/* A game's screens name the handheld's buttons, so the title says which keys those are. */
#define TITLE "fixcam - pad: arrows, A: Z or Space, B: X, X: C, Y: V or Escape"

static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_Texture *texture;
static uint32_t frame_time = 1000000 / 60;
static uint32_t frame_due;

static int first_scale(void) {
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) {
        return LARGEST_FIRST_SCALE;
    }
    return SDL_clamp(screen.h * 9 / 10 / PORT_HEIGHT, 1, LARGEST_FIRST_SCALE);
}

bool window_open(void) {
    const int scale = first_scale();
    window =
        SDL_CreateWindow(TITLE, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, PORT_WIDTH * scale,
                         PORT_HEIGHT * scale, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window) {
        return false;
    }
    SDL_SetWindowMinimumSize(window, PORT_WIDTH, PORT_HEIGHT);
    SDL_StopTextInput(); /* or an input method would swallow the letter keys */
    renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!renderer) {
        return false;
    }
    texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB565, SDL_TEXTUREACCESS_STREAMING,
                                PORT_WIDTH, PORT_HEIGHT);
    frame_due = port_microseconds();
    return texture != NULL;
}

void window_close(void) {
    if (renderer) {
        SDL_DestroyRenderer(renderer); /* and its texture */
    }
    if (window) {
        SDL_DestroyWindow(window);
    }
    texture = NULL;
    renderer = NULL;
    window = NULL;
}

void desktop_set_title(const char *title) {
    SDL_SetWindowTitle(window, title);
}

void desktop_set_frame_rate(uint32_t frames_a_second) {
    frame_time = 1000000 / SDL_clamp(frames_a_second, 1U, 1000U);
}

/* Deadlines follow one another rather than the time of waking, so oversleeping never adds up. */
static void wait_until_due(void) {
    frame_due += frame_time;
    const uint32_t now = port_microseconds();
    const uint32_t early = frame_due - now;
    if (early <= 2 * frame_time) {
        SDL_Delay((early + 500) / 1000);
    } else if (now - frame_due > frame_time) {
        frame_due = now;
    }
}

static SDL_Rect picture_area(void) {
    int width = PORT_WIDTH;
    int height = PORT_HEIGHT;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    const int fit = SDL_min(width / PORT_WIDTH, height / PORT_HEIGHT);
    const int scale = SDL_max(fit, 1);
    return (SDL_Rect){(width - PORT_WIDTH * scale) / 2, (height - PORT_HEIGHT * scale) / 2,
                      PORT_WIDTH * scale, PORT_HEIGHT * scale};
}

void port_blit(const port_frame *frame) {
    static uint16_t colours[PORT_HEIGHT][PORT_WIDTH];
    for (int y = 0; y < PORT_HEIGHT; y++) {
        for (int x = 0; x < PORT_WIDTH; x++) {
            colours[y][x] = frame->palette[frame->pixels[y][x]];
        }
    }
    const SDL_Rect area = picture_area();
    SDL_UpdateTexture(texture, NULL, colours, sizeof colours[0]);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, &area);
    SDL_RenderPresent(renderer);
    wait_until_due();
}
