#include "grid.h"

#include <stdlib.h>

int32_t clamped(int64_t value) {
    return value < INT32_MIN ? INT32_MIN : value > INT32_MAX ? INT32_MAX : (int32_t)value;
}

KnightCell cell_of(const Grid *grid, Vector2i point) {
    Vector2i origin = grid->region.position;
    return (KnightCell){clamped((int64_t)point.y - origin.y), clamped((int64_t)point.x - origin.x)};
}

Vector2i point_of(const Grid *grid, KnightCell cell) {
    return (Vector2i){grid->region.position.x + cell.col, grid->region.position.y + cell.row};
}

bool is_inside(const Grid *grid, KnightCell cell) {
    return cell.row >= 0 && cell.row < grid->region.size.y && cell.col >= 0 && cell.col < grid->region.size.x;
}

int32_t read_cells(Call *call, const Array *points, KnightCell **cells) {
    int32_t count = clamped(array_size(TYPE(ARRAY), points));
    *cells = calloc(count > 0 ? (size_t)count : 1, sizeof **cells);
    if (!*cells) {
        return KNIGHT_ERROR_OUT_OF_MEMORY;
    }
    for (int32_t i = 0; i < count; i++) {
        const Vector2i *point = array_point(points, i);
        if (!point) {
            return refuse(call, KNIGHT_ERROR_ARGUMENT, "every point must be a Vector2i");
        }
        (*cells)[i] = cell_of(call->grid, *point);
        if (!is_inside(call->grid, (*cells)[i])) {
            return KNIGHT_ERROR_OFF_BOARD;
        }
    }
    return count;
}

int32_t new_board(Call *call, Rect2i region, KnightBoard **board) {
    Vector2i size = region.size;
    *board = NULL;
    if (size.x < 0 || size.y < 0) {
        return refuse(call, KNIGHT_ERROR_SIZE, "the region has a negative size");
    }
    if (region.position.x > INT32_MAX - size.x || region.position.y > INT32_MAX - size.y) {
        return refuse(call, KNIGHT_ERROR_SIZE, "the region ends beyond the largest Vector2i");
    }
    return size.x == 0 || size.y == 0 ? KNIGHT_OK : knight_board_new(size.y, size.x, NULL, board);
}

void replace_board(Grid *grid, Rect2i region, KnightBoard *board) {
    knight_board_free(grid->board);
    grid->board = board;
    grid->region = region;
}
