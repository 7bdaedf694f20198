/* What the plot of a trace and the checker's map share. Any bytes may be given as text. */
#ifndef SIM_FILES_SVG_H
#define SIM_FILES_SVG_H

#include <stdint.h>
#include <stdio.h>

/* Blue and orange, which most colour-blind readers can tell apart, and a red for findings. */
#define SVG_BLUE "#1f6fb4"
#define SVG_ORANGE "#e07000"
#define SVG_RED "#c4001d"

/** Opens a white picture. End it with "</svg>". */
void svg_begin(FILE *svg, uint32_t width, uint32_t height);

/** Writes text so that it stays text. A byte that is not printable becomes a question mark. */
void svg_text(FILE *svg, const char *text);

/** `style` is attributes, and is written as it is. */
void svg_label(FILE *svg, double x, double y, const char *style, const char *text);

#endif
