// The piece, and the rules that it moves by.
#include "method.h"

#define MAX_PIECE_MOVES 64

static int32_t set_max_moves(Call *call) {
    int32_t max_moves = clamped(*ARGUMENT(int64_t, 0));
    int32_t status = knight_search_set_max_moves(call->grid->search, max_moves);
    if (status == KNIGHT_OK) {
        call->grid->max_moves = max_moves;
    }
    return status;
}

static int32_t get_max_moves(Call *call) {
    return call->grid->max_moves;
}

static int32_t set_capture_enabled(Call *call) {
    call->grid->capture = *ARGUMENT(GDExtensionBool, 0);
    return knight_search_set_capture(call->grid->search, call->grid->capture);
}

static int32_t is_capture_enabled(Call *call) {
    *(GDExtensionBool *)call->result = call->grid->capture;
    return KNIGHT_OK;
}

static int32_t set_leaper(Call *call) {
    return knight_search_set_leaper(call->grid->search, clamped(*ARGUMENT(int64_t, 0)), clamped(*ARGUMENT(int64_t, 1)));
}

static int32_t set_horse(Call *call) {
    return knight_search_set_horse(call->grid->search);
}

static int32_t set_moves(Call *call) {
    KnightMove moves[MAX_PIECE_MOVES];
    const Array *offsets = ARGUMENT(Array, 0), *legs = ARGUMENT(Array, 1);
    int64_t count = array_size(TYPE(ARRAY), offsets), leg_count = array_size(TYPE(ARRAY), legs);
    if (count > MAX_PIECE_MOVES) {
        return refuse(call, KNIGHT_ERROR_ARGUMENT, "a piece has at most 64 moves");
    }
    if (leg_count != 0 && leg_count != count) {
        return refuse(call, KNIGHT_ERROR_ARGUMENT, "there must be no legs, or one for each move");
    }
    const Vector2i no_leg = {0, 0};
    for (int64_t i = 0; i < count; i++) {
        const Vector2i *offset = array_point(offsets, i), *leg = leg_count ? array_point(legs, i) : &no_leg;
        if (!offset || !leg) {
            return refuse(call, KNIGHT_ERROR_ARGUMENT, "every move and leg must be a Vector2i");
        }
        moves[i] = (KnightMove){offset->y, offset->x, leg->y, leg->x};
    }
    return knight_search_set_moves(call->grid->search, count ? moves : NULL, (int32_t)count);
}

static int32_t reserve(Call *call) {
    return knight_search_reserve(call->grid->search, call->grid->region.size.y, call->grid->region.size.x);
}

const Method rule_methods[] = {
    METHOD(set_max_moves, GRID, NIL, REQUIRED(INT, max_moves)),
    METHOD(get_max_moves, GRID, INT, NO_PARAMETERS),
    METHOD(set_capture_enabled, GRID, NIL, REQUIRED(BOOL, enabled)),
    METHOD(is_capture_enabled, GRID, BOOL, NO_PARAMETERS),
    METHOD(set_leaper, GRID, INT, REQUIRED(INT, m), REQUIRED(INT, n)),
    METHOD(set_horse, GRID, INT, NO_PARAMETERS),
    METHOD(set_moves, GRID, INT, REQUIRED(ARRAY, moves), OPTIONAL(ARRAY, legs)),
    METHOD(reserve, REGION, INT, NO_PARAMETERS),
    {0},
};
