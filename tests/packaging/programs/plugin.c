// A game's plug-in. It uses each kind of query, so that whatever the library would leave behind is there to find.
#include <knight.h>

enum { SIDE = 100 };

static const uint8_t grid[SIDE * SIDE];
static int32_t field[SIDE * SIDE];

int play(void) {
    const KnightCell corner = {SIDE - 1, SIDE - 1};
    const int32_t moves = knight_open_distance(corner.row, corner.col);
    KnightCell route[SIDE];
    KnightBoard *board = NULL;
    KnightSearch *search = NULL;

    const int right = knight_shortest_route(grid, SIDE, SIDE, 0, 0, corner.row, corner.col, route, SIDE) == moves &&
                      knight_board_new(SIDE, SIDE, NULL, &board) == KNIGHT_OK &&
                      knight_search_new(NULL, &search) == KNIGHT_OK &&
                      knight_distance(search, board, 0, 0, -1, 0) == KNIGHT_ERROR_OFF_BOARD &&
                      knight_search_begin(search, board, 0, 0, corner.row, corner.col) == KNIGHT_OK &&
                      knight_search_step(search, board, INT32_MAX, route, SIDE) == moves &&
                      knight_search_set_horse(search) == KNIGHT_OK &&
                      knight_field_to(search, board, &corner, 1, field, SIDE * SIDE) == KNIGHT_OK && field[0] == moves;

    knight_search_free(search);
    knight_board_free(board);
    return right;
}
