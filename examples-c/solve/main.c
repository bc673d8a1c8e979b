// Solves a map from the command line. solution.c is the part that calls the library.
#include "bundled_map.h"
#include "svg.h"
#include "terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FOUND = 0, NO_ROUTE = 1, BAD_INPUT = 2 };

static const KnightCell BUNDLED_FROM = {9, 1}, BUNDLED_TO = {9, 23};

static void tell(const char *kind, const char *file, int line, const char *text) {
    fprintf(stderr, "%s: ", kind);
    text_write(stderr, file, TERMINAL);
    if (line > 0)
        fprintf(stderr, ", line %d", line);
    fprintf(stderr, ": %s\n", text);
}

static int refuse(const char *file, int line, const char *text) {
    tell("error", file, line, text);
    return BAD_INPUT;
}

static bool check_end(const Map *map, const char *name, KnightCell cell, Remark *error) {
    return (cell.row < map->rows && cell.col < map->cols) ||
           remark(error, 0, "the %s (%d, %d) is off the board, which has rows 0 to %d and columns 0 to %d", name,
                  cell.row, cell.col, map->rows - 1, map->cols - 1);
}

static bool same_file(const char *a, const char *b) {
    struct stat first, second;
    if (stat(a, &first) != 0 || stat(b, &second) != 0)
        return false;
    bool has_inodes = first.st_ino != 0;
    return has_inodes ? first.st_ino == second.st_ino && first.st_dev == second.st_dev : strcmp(a, b) == 0;
}

static bool write_svg(const char *path, const Solution *solution) {
    FILE *out = fopen(path, "wb");
    if (!out)
        return false;
    svg_draw(out, solution);
    bool failed = ferror(out);
    return fclose(out) == 0 && !failed;
}

static void print(const Solution *solution) {
    const Map *map = solution->map;
    size_t blocked = 0;
    for (size_t i = 0; i < (size_t)map->rows * (size_t)map->cols; i++)
        blocked += map->cells[i];
    text_write(stdout, solution->map_name, TERMINAL);
    printf(": %d x %d cells, %zu blocked\n", map->rows, map->cols, blocked);
    solution_write_question(stdout, solution);
    printf(", on the %s kernel\n\n", knight_kernel_name());
    terminal_draw(solution);
    if (solution->moves < 0 && map->cells[cell_index(map, solution->to)])
        puts("the goal is blocked");
    solution_write_moves(stdout, solution);
    putchar('\n');
}

static int solve(Solution *solution, const char *svg_path) {
    Remark error;
    if (!check_end(solution->map, "start", solution->from, &error) ||
        !check_end(solution->map, "goal", solution->to, &error))
        return refuse(solution->map_name, 0, error.text);
    int32_t status = solution_find(solution, svg_path != NULL);
    if (status != KNIGHT_OK)
        return refuse(solution->map_name, 0, knight_status_message(status));
    if (svg_path && !write_svg(svg_path, solution)) {
        remark(&error, 0, "cannot be written: %s", strerror(errno));
        return refuse(svg_path, 0, error.text);
    }
    print(solution);
    if (fflush(stdout) != 0)
        return refuse("standard output", 0, strerror(errno));
    return solution->moves < 0 ? NO_ROUTE : FOUND;
}

int main(int argc, char **argv) {
    Options options;
    if (argc < 1 || !options_parse(argv + 1, &options))
        return BAD_INPUT;
    if (options.help) {
        fputs(USAGE, stdout);
        return 0;
    }
    const char *path = options.map_path;
    if (path && options.svg_path && same_file(path, options.svg_path))
        return refuse(path, 0, "the picture would overwrite the map");

    Map map;
    Remark error;
    Solution solution = {.map_name = path ? path : "valley.txt",
                         .map = &map,
                         .piece = &options.piece,
                         .from = path ? options.from : BUNDLED_FROM,
                         .to = path ? options.to : BUNDLED_TO};
    if (!(path ? map_read(path, &options.open, &map, &error)
               : map_parse(BUNDLED_MAP, sizeof BUNDLED_MAP, &options.open, &map, &error)))
        return refuse(solution.map_name, error.line, error.text);
    for (int i = 0; i < map.note_count; i++)
        tell("note", solution.map_name, map.notes[i].line, map.notes[i].text);

    int outcome = solve(&solution, options.svg_path);
    free(solution.field);
    free(solution.route);
    free(map.cells);
    return outcome;
}
