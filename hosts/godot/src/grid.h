// A KnightGrid2D, and what its methods share: the step between Godot's points and the library's cells.
#ifndef KNIGHT_GODOT_GRID_H
#define KNIGHT_GODOT_GRID_H

#include "engine.h"

#include <knight.h>

typedef struct {
    Rect2i region;
    KnightBoard *board; // null while the region is empty
    KnightSearch *search;
    int32_t max_moves;
    bool capture;
    Vector2i sliced_from;
    bool sliced_done;
} Grid;

#define MAX_ARGUMENTS 2

// One call from a script. A method returns a status of the library's, which is also the script's result if that is
// an int. An error is pushed to Godot's log, with `problem` in place of the library's message if it is set.
typedef struct {
    Grid *grid;
    const void *const *arguments;
    void *result;
    const char *problem;
} Call;

#define ARGUMENT(type, index) ((const type *)call->arguments[index])

static inline bool is_error(int32_t status) {
    return status <= KNIGHT_ERROR_NULL;
}

static inline int32_t refuse(Call *call, int32_t status, const char *problem) {
    call->problem = problem;
    return status;
}

// A script's int has 64 bits. Clamped, one that is out of range stays so.
int32_t clamped(int64_t value);
KnightCell cell_of(const Grid *grid, Vector2i point);
Vector2i point_of(const Grid *grid, KnightCell cell);
bool is_inside(const Grid *grid, KnightCell cell);

// Returns how many points the Array holds, or an error. Either way the caller frees `*cells`.
int32_t read_cells(Call *call, const Array *points, KnightCell **cells);
// Makes an open board for a region, or null for an empty one.
int32_t new_board(Call *call, Rect2i region, KnightBoard **board);
void replace_board(Grid *grid, Rect2i region, KnightBoard *board);

#endif
