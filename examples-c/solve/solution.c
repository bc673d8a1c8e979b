#include "solution.h"

#include <stdlib.h>

// Enough for most routes, so that one search usually gives both the length and the cells.
enum { FIRST_CAPACITY = 4096 };

static int32_t find_route(Solution *solution, KnightSearch *search, const KnightBoard *board) {
    KnightCell from = solution->from, to = solution->to;
    for (int32_t capacity = FIRST_CAPACITY;; capacity = solution->moves) {
        free(solution->route);
        solution->route = calloc((size_t)capacity, sizeof *solution->route);
        if (!solution->route)
            return KNIGHT_ERROR_OUT_OF_MEMORY;
        solution->moves = knight_route(search, board, from.row, from.col, to.row, to.col, solution->route, capacity);
        if (solution->moves <= capacity)
            return solution->moves < KNIGHT_UNREACHABLE ? solution->moves : KNIGHT_OK;
    }
}

static int32_t find_field(Solution *solution, KnightSearch *search, const KnightBoard *board) {
    size_t length = (size_t)solution->map->rows * (size_t)solution->map->cols;
    solution->field = calloc(length, sizeof *solution->field);
    if (!solution->field)
        return KNIGHT_ERROR_OUT_OF_MEMORY;
    return knight_field_from(search, board, &solution->from, 1, solution->field, length);
}

int32_t solution_find(Solution *solution, bool with_field) {
    const Map *map = solution->map;
    const Piece *piece = solution->piece;
    KnightBoard *board = NULL;
    KnightSearch *search = NULL;

    int32_t status = knight_board_new(map->rows, map->cols, NULL, &board);
    if (status == KNIGHT_OK)
        status = knight_board_load(board, map->cells, (size_t)map->cols, NULL);
    if (status == KNIGHT_OK)
        status = knight_search_new(NULL, &search);
    if (status == KNIGHT_OK)
        status =
            piece->has_legs ? knight_search_set_horse(search) : knight_search_set_leaper(search, piece->m, piece->n);
    if (status == KNIGHT_OK)
        status = find_route(solution, search, board);
    if (status == KNIGHT_OK && with_field)
        status = find_field(solution, search, board);

    knight_search_free(search);
    knight_board_free(board);
    return status;
}

void solution_write_moves(FILE *out, const Solution *solution) {
    if (solution->moves < 0)
        fputs("no route", out);
    else
        fprintf(out, "%d %s", solution->moves, solution->moves == 1 ? "move" : "moves");
}

void solution_write_question(FILE *out, const Solution *solution) {
    fprintf(out, "%s from (%d, %d) to (%d, %d)", solution->piece->name, solution->from.row, solution->from.col,
            solution->to.row, solution->to.col);
}
