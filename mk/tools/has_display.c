/* Succeeds if a window would be seen. */
#include "boards/sdl/desktop.h"

int main(void) {
    return desktop_has_display() ? 0 : 1;
}
