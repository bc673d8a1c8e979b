/* Races a shared library against five C baselines on the same boards and queries, and checks that all agree.
 *
 *   race LIBRARY [--routes] [--seed N] [--only SUBSTRING] [FILE.map ...]
 *
 * It times knight_shortest_path or, with --routes, knight_shortest_route; the baselines only ever count moves.
 * Each ratio is the median over the rounds, against bfs and against that workload's fastest baseline. */
#define _POSIX_C_SOURCE 200809L
#include "race.h"
#include <dlfcn.h>
#include <math.h>
#include <time.h>

enum {
    LIBRARY = BASELINES,
    RUNNERS,
    BFS = 0,
    ASTAR = 3,
    ROUNDS = 5,
    MAP_QUERIES = 60,
    FEWEST_QUERIES = 7,
    ROUTES_CHECKED = 20,
    ROUTE_CAPACITY = 1 << 20
};

/* A baseline that is far behind stops after this long, and its time is scaled up from the queries that it has done. */
static const double PATIENCE_SECONDS = 0.08;

static Solver *library_solver;
static int32_t (*library_route)(const uint8_t *, int32_t, int32_t, int32_t, int32_t, int32_t, int32_t, Cell *, int32_t);
static Cell route[ROUTE_CAPACITY];
static uint64_t seed = 1;
static const char *only = "";
static struct {
    int count;
    double log_vs_bfs, log_vs_best, worst;
    const char *worst_name;
} score = {.worst = INFINITY};

static int32_t solve_with_route(const uint8_t *grid, int32_t rows, int32_t cols, int32_t sx, int32_t sy, int32_t dx,
                                int32_t dy) {
    return library_route(grid, rows, cols, sx, sy, dx, dy, route, ROUTE_CAPACITY);
}

static double cpu_seconds(void) {
    struct timespec t;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &t);
    return t.tv_sec + t.tv_nsec * 1e-9;
}

/* The clock is read after 1, 3, 7, ... queries, so that a runner that stops early is compared on the same ones. */
typedef struct {
    int done, last;
    double spent[32];
} Laps;

static Laps time_solver(Solver *solve, const Query *queries, int count, double patience, int32_t *answers) {
    Laps laps = {.last = -1};
    double start = cpu_seconds();
    do {
        int end = fmin(count, 2 * laps.done + 1);
        for (int i = laps.done; i < end; i++) {
            const Query *q = &queries[i];
            answers[i] =
                solve(q->grid.cells, q->grid.rows, q->grid.cols, q->from.row, q->from.col, q->to.row, q->to.col);
        }
        laps.done = end, laps.spent[++laps.last] = cpu_seconds() - start;
    } while (laps.done < count && (laps.done < FEWEST_QUERIES || laps.spent[laps.last] < patience));
    return laps;
}

/* Brings a round's boards into memory and the cache, so that no runner gains by going later. */
static void warm(const Workload *w, const Grid *grids, const Query *queries) {
    static volatile uint8_t sink;
    if (w->terrain == VAST)
        for (const Query *q = queries; q < queries + w->queries; q++)
            for (int r = fmax(0, q->from.row - 96); r < fmin(w->rows, q->from.row + 97); r++)
                for (int c = fmax(0, q->from.col - 96); c < fmin(w->cols, q->from.col + 97); c += 64)
                    sink += q->grid.cells[(size_t)r * w->cols + c];
    else
        for (const Grid *g = grids; g < grids + w->boards; g++)
            for (size_t i = 0; i < (size_t)g->rows * g->cols; i += 64)
                sink += g->cells[i];
}

/* Asks again, untimed, and follows the route: knight moves onto open cells, ending on the goal. */
static int route_is_legal(Query q) {
    int32_t moves =
        solve_with_route(q.grid.cells, q.grid.rows, q.grid.cols, q.from.row, q.from.col, q.to.row, q.to.col);
    Cell here = q.from;
    for (int i = 0; i < moves; here = route[i++]) {
        Cell to = route[i];
        if (to.row < 0 || to.row >= q.grid.rows || to.col < 0 || to.col >= q.grid.cols)
            return 0;
        if (llabs((long long)(to.row - here.row) * (to.col - here.col)) != 2 ||
            q.grid.cells[(size_t)to.row * q.grid.cols + to.col])
            return 0;
    }
    return moves < 0 || (here.row == q.to.row && here.col == q.to.col);
}

static void report_wrong(const Workload *w, int round, Query q) {
    printf("WRONG on %s, round %d, (%d,%d) to (%d,%d): ", w->name, round, q.from.row, q.from.col, q.to.row, q.to.col);
}

/* Fills in each runner's seconds for one query. */
static void run_round(const Workload *w, int round, double seconds[RUNNERS][ROUNDS]) {
    Grid *grids = checked(malloc(w->boards * sizeof(Grid)));
    Query *queries = checked(malloc(w->queries * sizeof(Query)));
    int32_t *given = checked(malloc(w->queries * sizeof(int32_t))),
            *expected = checked(malloc(w->queries * sizeof(int32_t)));
    draw_round(w, seed * ROUNDS + round, grids, queries);
    if (w->terrain == VAST) /* faults in the closed set's pages, which a long-running program would already have */
        time_solver(baselines[ASTAR].solve, queries, w->queries, INFINITY, expected);
    warm(w, grids, queries);
    Laps ours = time_solver(library_solver, queries, w->queries, INFINITY, given);
    seconds[LIBRARY][round] = ours.spent[ours.last] / w->queries;
    for (int i = 0; library_route && i < w->queries && i < ROUTES_CHECKED; i++)
        if (!route_is_legal(queries[i]))
            report_wrong(w, round, queries[i]), puts("not a route"), exit(1);
    double fastest = INFINITY;
    for (int b = BASELINES; b--;) {
        seconds[b][round] = INFINITY;
        if (grids->rows > baselines[b].max_rows || grids->cols > baselines[b].max_cols)
            continue;
        warm(w, grids, queries);
        double patience = fmax(PATIENCE_SECONDS, fmin(0.3, 1.5 * fastest * w->queries));
        Laps theirs = time_solver(baselines[b].solve, queries, w->queries, patience, expected);
        seconds[b][round] = seconds[LIBRARY][round] * theirs.spent[theirs.last] / ours.spent[theirs.last];
        fastest = fmin(fastest, seconds[b][round]);
        for (int i = 0; i < theirs.done; i++)
            if (given[i] != expected[i])
                report_wrong(w, round, queries[i]),
                    printf("%s %d, library %d\n", baselines[b].name, expected[i], given[i]), exit(1);
    }
    for (int i = 0; i < w->boards; i++)
        free(grids[i].cells);
    free(grids), free(queries), free(given), free(expected);
}

static int ascending(const void *a, const void *b) {
    return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b);
}

/* The median of the rounds' values, each divided by its entry in `per`, if given. */
static double median(const double values[ROUNDS], const double per[ROUNDS]) {
    double sorted[ROUNDS];
    for (int i = 0; i < ROUNDS; i++)
        sorted[i] = values[i] / (per ? per[i] : 1);
    qsort(sorted, ROUNDS, sizeof(double), ascending);
    return sorted[ROUNDS / 2];
}

static void race(const Workload *w) {
    if (!strstr(w->name, only))
        return;
    double seconds[RUNNERS][ROUNDS], ratio[BASELINES];
    for (int round = 0; round < ROUNDS; round++)
        run_round(w, round, seconds);
    int best = BFS;
    for (int b = 0; b < BASELINES; b++)
        if ((ratio[b] = median(seconds[b], seconds[LIBRARY])) < ratio[best])
            best = b;
    printf("%-22s %11.3f %11.3f %-7s %11.3f %9.1f %8.2f\n", w->name, median(seconds[BFS], NULL) * 1e6,
           median(seconds[best], NULL) * 1e6, baselines[best].name, median(seconds[LIBRARY], NULL) * 1e6, ratio[BFS],
           ratio[best]);
    fflush(stdout);
    score.count++, score.log_vs_bfs += log(ratio[BFS]), score.log_vs_best += log(ratio[best]);
    if (ratio[best] < score.worst)
        score.worst = ratio[best], score.worst_name = w->name;
}

static void *symbol(void *library, const char *name) {
    void *address = library ? dlsym(library, name) : NULL;
    if (!address) {
        fprintf(stderr, "race: %s\n", dlerror());
        exit(2);
    }
    return address;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("usage: race LIBRARY [--routes] [--seed N] [--only SUBSTRING] [FILE.map ...]\n", stderr);
        return 2;
    }
    void *library = dlopen(argv[1], RTLD_NOW);
    library_solver = symbol(library, "knight_shortest_path");
    int arg = 2;
    for (; arg < argc; arg++) {
        if (!strcmp(argv[arg], "--routes"))
            library_route = symbol(library, "knight_shortest_route"), library_solver = solve_with_route;
        else if (!strcmp(argv[arg], "--seed") && arg + 1 < argc)
            seed = strtoull(argv[++arg], NULL, 10);
        else if (!strcmp(argv[arg], "--only") && arg + 1 < argc)
            only = argv[++arg];
        else if (argv[arg][0] == '-')
            return fprintf(stderr, "race: cannot use %s\n", argv[arg]), 2;
        else
            break;
    }
    printf("%-22s %11s %11s %-7s %11s %9s %8s\n", "us per query", "bfs", "best", "", "library", "vs bfs", "vs best");
    for (int i = 0; i < workload_count; i++)
        race(&workloads[i]);
    for (; arg < argc; arg++) {
        const char *slash = strrchr(argv[arg], '/');
        race(&(Workload){slash ? slash + 1 : argv[arg], MAP, .boards = 1, .queries = MAP_QUERIES, .path = argv[arg]});
    }
    if (!score.count) {
        fputs("race: no workload matches\n", stderr);
        return 2;
    }
    printf("geomean vs bfs %.1f, geomean vs best %.2f, worst vs best %.2f (%s)\n", exp(score.log_vs_bfs / score.count),
           exp(score.log_vs_best / score.count), score.worst, score.worst_name);
    return 0;
}
