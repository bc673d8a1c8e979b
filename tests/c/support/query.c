#include "query.h"

#include "check.h"

#include <stdlib.h>

Query query_new(const Scene *scene) {
    Query query = {.scene = scene, .board = scene_board(scene, NULL)};
    query.cells = malloc(scene->cells * sizeof *query.cells);
    query.numbers = malloc(scene->cells * sizeof *query.numbers);
    CHECK(query.cells && query.numbers);
    return query;
}

void query_free(Query *query) {
    knight_board_free((KnightBoard *)query->board);
    free(query->cells);
    free(query->numbers);
}

void each_query(const Scene *scene, void (*visit)(const Query *query)) {
    static const char *const pieces[PIECES] = {"knight", "horse", "camel", "wazir", "longest leaper", "most moves"};
    static const char *const kinds[KINDS] = {"distance", "route", "nearest", "field from",
                                             "field to", "reach", "sliced"};
    Query query = query_new(scene);
    for (query.piece = 0; query.piece < PIECES; query.piece++) {
        for (query.kind = 0; query.kind < KINDS; query.kind++) {
            describe("%s, %d by %d, %s, %s", terrain_name(scene->terrain), scene->rows, scene->cols,
                     pieces[query.piece], kinds[query.kind]);
            visit(&query);
        }
    }
    query_free(&query);
}

int32_t set_piece(KnightSearch *search, Piece piece) {
    static const KnightCell leapers[] = {
        [KNIGHT] = {1, 2}, [CAMEL] = {1, 3}, [WAZIR] = {0, 1}, [LONGEST_LEAPER] = {30, 31}};
    if (piece == HORSE) {
        return knight_search_set_horse(search);
    }
    if (piece != MOST_MOVES) {
        return knight_search_set_leaper(search, leapers[piece].row, leapers[piece].col);
    }
    KnightMove moves[64];
    for (int32_t move = 0; move < LENGTH(moves); move++) {
        moves[move] = (KnightMove){move % 63 - 31, move * 17 % 63 - 31, move % 3 - 1, move % 4 ? 0 : move / 2 - 15};
    }
    return knight_search_set_moves(search, moves, LENGTH(moves));
}

KnightSearch *search_for(Piece piece, const KnightAllocator *allocator) {
    KnightSearch *search = NULL;
    CHECK_OK(knight_search_new(allocator, &search));
    CHECK_OK(set_piece(search, piece));
    return search;
}

static int32_t call(const Query *query, KnightSearch *search) {
    const KnightBoard *board = query->board;
    KnightCell from = query->scene->from, to = query->scene->to;
    KnightCell list[] = {to, {query->scene->rows - 1, query->scene->cols / 2}, {query->scene->rows / 2, to.col}};
    size_t cells = query->scene->cells;
    switch (query->kind) {
    case DISTANCE:
        return knight_distance(search, board, from.row, from.col, to.row, to.col);
    case ROUTE:
        return knight_route(search, board, from.row, from.col, to.row, to.col, query->cells, (int32_t)cells);
    case NEAREST:
        return knight_nearest(search, board, from.row, from.col, list, LENGTH(list), query->numbers);
    case FIELD_FROM:
        return knight_field_from(search, board, &from, 1, query->numbers, cells);
    case FIELD_TO:
        return knight_field_to(search, board, list, LENGTH(list), query->numbers, cells);
    case REACH:
        return knight_reach(search, board, from.row, from.col, query->cells, query->numbers, (int32_t)cells);
    default: {
        int32_t result = knight_search_begin(search, board, from.row, from.col, to.row, to.col);
        if (result == KNIGHT_OK) {
            do {
                result = knight_search_step(search, board, 200, query->cells, (int32_t)cells);
            } while (result == KNIGHT_PENDING);
        }
        return result;
    }
    }
}

int64_t ask(const Query *query, KnightSearch *search) {
    int32_t result = call(query, search);
    if (result <= KNIGHT_ERROR_NULL) {
        return result;
    }
    size_t listed = result > 0 ? (size_t)result : 0, all = query->scene->cells;
    const size_t cells[KINDS] = {[ROUTE] = listed, [REACH] = listed, [SLICED] = listed};
    const size_t numbers[KINDS] = {[NEAREST] = result >= 0, [FIELD_FROM] = all, [FIELD_TO] = all, [REACH] = listed};
    uint64_t hash = (uint32_t)result;
    for (size_t cell = 0; cell < cells[query->kind]; cell++) {
        hash = (hash * 1000003 + (uint32_t)query->cells[cell].row) * 1000003 + (uint32_t)query->cells[cell].col;
    }
    for (size_t number = 0; number < numbers[query->kind]; number++) {
        hash = hash * 1000003 + (uint32_t)query->numbers[number];
    }
    return (int64_t)(hash & INT64_MAX);
}

int64_t usual_answer(const Query *query) {
    KnightSearch *search = search_for(query->piece, NULL);
    int64_t answer = ask(query, search);
    CHECK_THAT(answer, >=, 0);
    knight_search_free(search);
    return answer;
}

int32_t one_call(const Scene *scene, KnightCell *route, int32_t capacity) {
    KnightCell from = scene->from, to = scene->to;
    if (!route) {
        return knight_shortest_path(scene->tiles, scene->rows, scene->cols, from.row, from.col, to.row, to.col);
    }
    return knight_shortest_route(scene->tiles, scene->rows, scene->cols, from.row, from.col, to.row, to.col, route,
                                 capacity);
}
