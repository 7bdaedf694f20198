/* A game that links its own libfixmath, built with FIXMATH_NO_ROUNDING, and plays the scenarios. */
#include "scenarios/scenarios.h"

#include <fix16.h>
#include <stdio.h>

static void print(const char *text) {
    fputs(text, stdout);
}

int main(void) {
    /* 2/3 is 43690.67 in Q16.16. */
    const fix16_t own = fix16_div(F16(2), F16(3));
    const fix16_t cameras = fxc_div(F16(2), F16(3));
    printf("2/3 is %d for the game and %d for the camera\n", (int)own, (int)cameras);
    return scenarios_check(print) && own == 43690 && cameras == 43691 ? 0 : 1;
}
