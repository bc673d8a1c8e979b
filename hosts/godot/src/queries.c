// Distances, paths, reach, fields and slices.
#include "method.h"

#include <stdlib.h>

// Room for the cells of an answer. Untouched pages cost nothing, and a longer answer takes a second query.
#define FIRST_CAPACITY 8192

typedef struct {
    KnightCell *cells;
    int32_t *moves;
    int32_t capacity;
} Found;

typedef int32_t (*Query)(const Call *call, Found found);

// Runs a query until its cells fit. The caller frees `found->cells`, which holds the moves too.
static int32_t collect(const Call *call, Query query, Found *found) {
    *found = (Found){0};
    int32_t count = FIRST_CAPACITY;
    while (count > found->capacity) {
        size_t each = sizeof *found->cells + sizeof *found->moves;
        free(found->cells);
        found->cells = (size_t)count <= SIZE_MAX / each ? malloc((size_t)count * each) : NULL;
        if (!found->cells) {
            return KNIGHT_ERROR_OUT_OF_MEMORY;
        }
        found->moves = (int32_t *)(found->cells + count);
        found->capacity = count;
        count = query(call, *found);
    }
    return count;
}

static KnightCell cell_argument(const Call *call, int index) {
    return cell_of(call->grid, *ARGUMENT(Vector2i, index));
}

// As in AStarGrid2D, a path includes its start, and is empty when there is none.
static int32_t return_path(Call *call, Query query, Vector2i from) {
    Found found;
    int32_t moves = collect(call, query, &found);
    if (moves >= 0 && !array_resize(TYPE(ARRAY), call->result, (int64_t)moves + 1)) {
        moves = KNIGHT_ERROR_OUT_OF_MEMORY;
    }
    for (int32_t i = 0; i <= moves; i++) {
        Vector2i point = i == 0 ? from : point_of(call->grid, found.cells[i - 1]);
        store(godot.array_operator_index(call->result, i), TYPE(VECTOR2I), &point);
    }
    free(found.cells);
    return moves;
}

static int32_t get_distance(Call *call) {
    KnightCell from = cell_argument(call, 0), to = cell_argument(call, 1);
    return knight_distance(call->grid->search, call->grid->board, from.row, from.col, to.row, to.col);
}

static int32_t find_route(const Call *call, Found found) {
    KnightCell from = cell_argument(call, 0), to = cell_argument(call, 1);
    return knight_route(call->grid->search, call->grid->board, from.row, from.col, to.row, to.col, found.cells,
                        found.capacity);
}

static int32_t get_id_path(Call *call) {
    return return_path(call, find_route, *ARGUMENT(Vector2i, 0));
}

static int32_t get_nearest_index(Call *call) {
    KnightCell from = cell_argument(call, 0), *goals;
    int32_t index = 0, status = read_cells(call, ARGUMENT(Array, 1), &goals);
    if (status >= 0) {
        status = knight_nearest(call->grid->search, call->grid->board, from.row, from.col, goals, status, &index);
    }
    free(goals);
    return status >= 0 ? index : status;
}

static int32_t find_reach(const Call *call, Found found) {
    KnightCell from = cell_argument(call, 0);
    return knight_reach(call->grid->search, call->grid->board, from.row, from.col, found.cells, found.moves,
                        found.capacity);
}

static int32_t get_reach(Call *call) {
    Found found;
    int32_t count = collect(call, find_reach, &found);
    for (int32_t i = 0; i < count; i++) {
        Vector2i point = point_of(call->grid, found.cells[i]);
        Variant key = new_variant(TYPE(VECTOR2I), &point);
        store(godot.dictionary_operator_index(call->result, &key), TYPE(INT), &(int64_t){found.moves[i]});
    }
    free(found.cells);
    return count;
}

typedef int32_t (*FieldQuery)(KnightSearch *, const KnightBoard *, const KnightCell *, int32_t, int32_t *, size_t);

static int32_t return_field(Call *call, FieldQuery query) {
    const Grid *grid = call->grid;
    int32_t length = grid->region.size.x * grid->region.size.y;
    KnightCell *cells;
    int32_t status = read_cells(call, ARGUMENT(Array, 0), &cells);
    if (status >= 0) {
        status = array_resize(TYPE(PACKED_INT32_ARRAY), call->result, length)
                     ? query(grid->search, grid->board, cells, status,
                             godot.packed_int32_array_operator_index(call->result, 0), (size_t)length)
                     : KNIGHT_ERROR_OUT_OF_MEMORY;
    }
    free(cells);
    return status;
}

static int32_t get_field_from(Call *call) {
    return return_field(call, knight_field_from);
}

static int32_t get_field_to(Call *call) {
    return return_field(call, knight_field_to);
}

static int32_t begin_path(Call *call) {
    Grid *grid = call->grid;
    KnightCell from = cell_argument(call, 0), to = cell_argument(call, 1);
    int32_t status = knight_search_begin(grid->search, grid->board, from.row, from.col, to.row, to.col);
    if (status == KNIGHT_OK) {
        grid->sliced_from = *ARGUMENT(Vector2i, 0);
        grid->sliced_done = false;
    }
    return status;
}

static int32_t step_path(Call *call) {
    Grid *grid = call->grid;
    int32_t status = knight_search_step(grid->search, grid->board, clamped(*ARGUMENT(int64_t, 0)), NULL, 0);
    grid->sliced_done |= status != KNIGHT_PENDING && !is_error(status);
    return status;
}

// A finished search gives its answer again.
static int32_t find_sliced_route(const Call *call, Found found) {
    return knight_search_step(call->grid->search, call->grid->board, 1, found.cells, found.capacity);
}

static int32_t get_sliced_path(Call *call) {
    return call->grid->sliced_done ? return_path(call, find_sliced_route, call->grid->sliced_from)
                                   : refuse(call, KNIGHT_ERROR_STATE, "step_path has not finished a search");
}

// cppcheck-suppress constParameterCallback ; every method has this signature
static int32_t get_open_distance(Call *call) {
    return knight_open_distance(ARGUMENT(Vector2i, 0)->y, ARGUMENT(Vector2i, 0)->x);
}

static int32_t get_version(Call *call) {
    (void)call;
    return (int32_t)knight_version();
}

static int32_t get_kernel_name(Call *call) {
    destroy(TYPE(STRING), call->result);
    *(String *)call->result = new_string(knight_kernel_name());
    return KNIGHT_OK;
}

const Method query_methods[] = {
    METHOD(get_distance, REGION, INT, REQUIRED(VECTOR2I, from_id), REQUIRED(VECTOR2I, to_id)),
    METHOD(get_id_path, REGION, ARRAY, REQUIRED(VECTOR2I, from_id), REQUIRED(VECTOR2I, to_id)),
    METHOD(get_nearest_index, REGION, INT, REQUIRED(VECTOR2I, from_id), REQUIRED(ARRAY, goals)),
    METHOD(get_reach, REGION, DICTIONARY, REQUIRED(VECTOR2I, from_id)),
    METHOD(get_field_from, REGION, PACKED_INT32_ARRAY, REQUIRED(ARRAY, starts)),
    METHOD(get_field_to, REGION, PACKED_INT32_ARRAY, REQUIRED(ARRAY, goals)),
    METHOD(begin_path, REGION, INT, REQUIRED(VECTOR2I, from_id), REQUIRED(VECTOR2I, to_id)),
    METHOD(step_path, REGION, INT, REQUIRED(INT, budget)),
    METHOD(get_sliced_path, REGION, ARRAY, NO_PARAMETERS),
    METHOD(get_open_distance, NOTHING, INT, REQUIRED(VECTOR2I, offset)),
    METHOD(get_version, NOTHING, INT, NO_PARAMETERS),
    METHOD(get_kernel_name, NOTHING, STRING, NO_PARAMETERS),
    {0},
};
