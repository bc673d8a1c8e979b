// Shows a solution on standard output.
#ifndef TERMINAL_H
#define TERMINAL_H

#include "solution.h"

// Draws a small board with the moves numbered. For a board that would not fit, it lists the route's cells.
void terminal_draw(const Solution *solution);

#endif
