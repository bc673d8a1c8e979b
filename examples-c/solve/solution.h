// A question about a map, and the library's answer to it.
#ifndef SOLUTION_H
#define SOLUTION_H

#include "options.h"

typedef struct Solution {
    const char *map_name;
    const Map *map;
    const Piece *piece;
    KnightCell from, to;
    int32_t moves;     // or KNIGHT_UNREACHABLE
    KnightCell *route; // one cell for each move
    int32_t *field;    // each cell's distance from the start, if it was asked for
} Solution;

// Fills in the answer, and returns KNIGHT_OK or an error. Either way the caller frees `route` and `field`.
int32_t solution_find(Solution *solution, bool with_field);

// Writes "N moves", "1 move" or "no route".
void solution_write_moves(FILE *out, const Solution *solution);

// Writes who goes from where to where.
void solution_write_question(FILE *out, const Solution *solution);

static inline size_t cell_index(const Map *map, KnightCell cell) {
    return (size_t)cell.row * (size_t)map->cols + (size_t)cell.col;
}

#endif
