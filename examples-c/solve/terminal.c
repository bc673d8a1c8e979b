#include "terminal.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#define isatty _isatty
#else
#include <unistd.h>
#endif

enum { MAX_ROWS = 50, MAX_COLS = 38, CELLS_IN_A_LINE = 6, CELLS_AT_EACH_END = 12 };

// The parameters of ANSI colour sequences. Each sets both colours, so that it reads on any theme.
#define LIGHT_SQUARE "38;5;242;48;5;236"
#define DARK_SQUARE "38;5;242;48;5;235"
#define WALL "38;5;103;48;5;60"
#define START "1;38;5;16;48;5;114"
#define MOVE "1;38;5;16;48;5;221"
#define GOAL "1;38;5;16;48;5;210"

static bool wants_colour(void) {
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(1) && !(no_color && *no_color) && !(terminal && strcmp(terminal, "dumb") == 0);
}

static bool same_cell(KnightCell a, KnightCell b) {
    return a.row == b.row && a.col == b.col;
}

// The number of the move that lands on the cell, or 0.
static int32_t move_onto(const Solution *solution, KnightCell cell) {
    for (int32_t i = 0; i < solution->moves; i++)
        if (same_cell(solution->route[i], cell))
            return i + 1;
    return 0;
}

static void draw_cell(const Solution *solution, KnightCell cell, int width, bool colour) {
    char number[12];
    const char *label = ".";
    const char *style = (cell.row + cell.col) % 2 ? DARK_SQUARE : LIGHT_SQUARE;
    int32_t move = move_onto(solution, cell);
    if (same_cell(cell, solution->from)) {
        label = "S";
        style = START;
    } else if (move > 0) {
        snprintf(number, sizeof number, "%d", move);
        label = number;
        style = move == solution->moves ? GOAL : MOVE;
    } else if (same_cell(cell, solution->to)) {
        label = "G";
        style = GOAL;
    } else if (solution->map->cells[cell_index(solution->map, cell)]) {
        label = "#";
        style = WALL;
    }
    if (colour)
        printf("\033[%sm%*s \033[0m", style, width, label);
    else
        printf(cell.col + 1 < solution->map->cols ? "%*s " : "%*s", width, label);
}

static void draw_board(const Solution *solution) {
    const Map *map = solution->map;
    int width = 2 + (solution->moves > 99) + (solution->moves > 999);
    bool colour = wants_colour();
    printf("   ");
    for (int32_t col = 0; col < map->cols; col++)
        printf(" %*d", width, col);
    for (int32_t row = 0; row < map->rows; row++) {
        printf("\n%2d  ", row);
        for (int32_t col = 0; col < map->cols; col++)
            draw_cell(solution, (KnightCell){row, col}, width, colour);
    }
    printf("\n\n");
}

static void list_cells(const KnightCell *cells, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        bool ends_line = i + 1 == count || (i + 1) % CELLS_IN_A_LINE == 0;
        printf("(%d, %d)%c", cells[i].row, cells[i].col, ends_line ? '\n' : ' ');
    }
}

static void list_route(const Solution *solution) {
    int32_t skipped = solution->moves - 2 * CELLS_AT_EACH_END;
    if (skipped > CELLS_IN_A_LINE) {
        list_cells(solution->route, CELLS_AT_EACH_END);
        printf("... %d more ...\n", skipped);
        list_cells(solution->route + CELLS_AT_EACH_END + skipped, CELLS_AT_EACH_END);
    } else {
        list_cells(solution->route, solution->moves);
    }
    printf("\n");
}

void terminal_draw(const Solution *solution) {
    if (solution->map->rows <= MAX_ROWS && solution->map->cols <= MAX_COLS)
        draw_board(solution);
    else if (solution->moves > 0)
        list_route(solution);
}
