// Draws a solution as a picture: the route over the distance field.
#ifndef SVG_H
#define SVG_H

#include "solution.h"

// The solution must hold its field. The picture brings its own background, so it suits light and dark pages.
void svg_draw(FILE *out, const Solution *solution);

#endif
