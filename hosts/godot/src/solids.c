// The region, and which of its points are solid.
#include "method.h"

#include <stdlib.h>

static int32_t set_region(Call *call) {
    KnightBoard *board;
    int32_t status = new_board(call, *ARGUMENT(Rect2i, 0), &board);
    if (status == KNIGHT_OK) {
        replace_board(call->grid, *ARGUMENT(Rect2i, 0), board);
    }
    return status;
}

static int32_t get_region(Call *call) {
    *(Rect2i *)call->result = call->grid->region;
    return KNIGHT_OK;
}

static int32_t is_in_boundsv(Call *call) {
    *(GDExtensionBool *)call->result = is_inside(call->grid, cell_of(call->grid, *ARGUMENT(Vector2i, 0)));
    return KNIGHT_OK;
}

static int32_t get_point_index(Call *call) {
    KnightCell cell = cell_of(call->grid, *ARGUMENT(Vector2i, 0));
    return is_inside(call->grid, cell) ? cell.row * call->grid->region.size.x + cell.col : KNIGHT_ERROR_OFF_BOARD;
}

static int32_t is_point_solid(Call *call) {
    KnightCell cell = cell_of(call->grid, *ARGUMENT(Vector2i, 0));
    int32_t status = knight_board_get(call->grid->board, cell.row, cell.col);
    *(GDExtensionBool *)call->result = status == 1;
    return status;
}

static int32_t set_point_solid(Call *call) {
    KnightCell cell = cell_of(call->grid, *ARGUMENT(Vector2i, 0));
    return knight_board_set(call->grid->board, cell.row, cell.col, *ARGUMENT(GDExtensionBool, 1));
}

static int32_t set_points_solid(Call *call) {
    KnightCell *cells;
    int32_t count = read_cells(call, ARGUMENT(Array, 0), &cells);
    for (int32_t i = 0; i < count; i++) {
        knight_board_set(call->grid->board, cells[i].row, cells[i].col, *ARGUMENT(GDExtensionBool, 1));
    }
    free(cells);
    return is_error(count) ? count : KNIGHT_OK;
}

static int32_t clipped(int64_t offset, int32_t size) {
    return offset < 0 ? 0 : offset > size ? size : (int32_t)offset;
}

// Like AStarGrid2D's, it ignores what lies outside the region.
static int32_t fill_solid_region(Call *call) {
    Rect2i area = *ARGUMENT(Rect2i, 0), region = call->grid->region;
    int64_t left = (int64_t)area.position.x - region.position.x, top = (int64_t)area.position.y - region.position.y;
    int32_t right = clipped(left + area.size.x, region.size.x), bottom = clipped(top + area.size.y, region.size.y);
    for (int32_t row = clipped(top, region.size.y); row < bottom; row++) {
        for (int32_t col = clipped(left, region.size.x); col < right; col++) {
            knight_board_set(call->grid->board, row, col, *ARGUMENT(GDExtensionBool, 1));
        }
    }
    return KNIGHT_OK;
}

static int32_t fill_from_bytes(Call *call) {
    const void *tiles = call->arguments[0], *solid_tiles = call->arguments[1];
    Vector2i size = call->grid->region.size;
    if (array_size(TYPE(PACKED_BYTE_ARRAY), tiles) != (int64_t)size.x * size.y) {
        return refuse(call, KNIGHT_ERROR_SIZE, "there must be one byte for each point of the region");
    }
    uint8_t blocks[256] = {0};
    int64_t listed = array_size(TYPE(PACKED_BYTE_ARRAY), solid_tiles);
    for (int64_t i = 0; i < listed; i++) {
        blocks[*godot.packed_byte_array_operator_index_const(solid_tiles, i)] = 1;
    }
    return knight_board_load(call->grid->board, godot.packed_byte_array_operator_index_const(tiles, 0), (size_t)size.x,
                             listed > 0 ? blocks : NULL);
}

static int32_t copy_from(Call *call) {
    GDExtensionObjectPtr object = variant_object(ARGUMENT(Variant, 0));
    const Grid *source = object ? godot.object_get_instance_binding(object, godot.library, NULL) : NULL;
    if (!source) {
        return refuse(call, KNIGHT_ERROR_ARGUMENT, "expected a " CLASS_NAME);
    }
    Grid *grid = call->grid;
    KnightBoard *board = grid->board;
    if (source->region.size.x != grid->region.size.x || source->region.size.y != grid->region.size.y) {
        int32_t status = new_board(call, source->region, &board);
        if (status != KNIGHT_OK) {
            return status;
        }
        replace_board(grid, source->region, board);
    }
    grid->region = source->region;
    return board ? knight_board_copy(board, source->board) : KNIGHT_OK;
}

const Method solid_methods[] = {
    METHOD(set_region, GRID, NIL, REQUIRED(RECT2I, region)),
    METHOD(get_region, GRID, RECT2I, NO_PARAMETERS),
    METHOD(is_in_boundsv, GRID, BOOL, REQUIRED(VECTOR2I, id)),
    METHOD(get_point_index, REGION, INT, REQUIRED(VECTOR2I, id)),
    METHOD(is_point_solid, REGION, BOOL, REQUIRED(VECTOR2I, id)),
    METHOD(set_point_solid, REGION, INT, REQUIRED(VECTOR2I, id), OPTIONAL(BOOL, solid)),
    METHOD(set_points_solid, REGION, INT, REQUIRED(ARRAY, ids), OPTIONAL(BOOL, solid)),
    METHOD(fill_solid_region, REGION, INT, REQUIRED(RECT2I, region), OPTIONAL(BOOL, solid)),
    METHOD(fill_from_bytes, REGION, INT, REQUIRED(PACKED_BYTE_ARRAY, tiles), OPTIONAL(PACKED_BYTE_ARRAY, solid_tiles)),
    METHOD(copy_from, GRID, INT, REQUIRED(NIL, grid)),
    {0},
};
