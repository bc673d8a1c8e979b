#include "svg.h"

#include <string.h>

// Lengths in pixels.
enum { BOARD_WIDTH = 900, BOARD_HEIGHT = 720, MIN_WIDTH = 640, MARGIN = 24, HEADER = 66, FOOTER = 52 };
enum { MAX_CELL = 56 };
enum { MIN_TILE = 16 }; // a smaller cell has no room for a move's number
enum { MIN_SIDE = 24 }; // a thinner board is stretched
enum { MIN_STEP = 2 };  // a shorter piece of the route would not show

// A large board is drawn in blocks of cells, at most this many each way, which bounds the size of the file.
enum { MAX_BLOCKS = 512 };

// A shade is a step of the colour ramp, or one of the two below it.
enum { WALL = -2, UNREACHED = -1, SHADES = 48 };

#define INK "#11152a"
#define MUTED "#9aa4c7"

// Both are drawn in a box of 24 by 24 around the origin.
#define KNIGHT_SHAPE                                                                                                   \
    "M-5.5 6.5C-5.5 3-1.5 1.5-1-1.5L-5.5 1Q-7.5 1.5-8.5-1.2L-4-7.2-3.6-10.5-1-8.2C6-8.2 "                              \
    "7.5-1 6.5 6.5ZM-7 7.7H8V10H-7Z"
#define FLAG_SHAPE "M-6-9H-4V-8.2H8L5-4 8 .2H-4V9.5H-6Z"

typedef struct Picture {
    FILE *out;
    const Solution *solution;
    int32_t farthest; // the largest distance in the field
    bool has_unreached;
    double cell_width, cell_height; // these differ only on a board too thin to see
} Picture;

typedef struct Point {
    double x, y;
} Point;

static double smaller(double a, double b) {
    return a < b ? a : b;
}

static double larger(double a, double b) {
    return a > b ? a : b;
}

static unsigned colour_of(int shade) {
    static const unsigned ramp[] = {0xffd873, 0xff9c5b, 0xf2607a, 0xb850b8, 0x7159dd, 0x3a7fe0, 0x25b5cf};
    enum { SPANS = sizeof ramp / sizeof *ramp - 1 };
    if (shade < 0)
        return shade == WALL ? 0x262d4a : 0x687190;
    unsigned span = (unsigned)shade * SPANS / SHADES, part = (unsigned)shade * SPANS % SHADES, colour = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        unsigned near = ramp[span] >> shift & 0xff, far = ramp[span + 1] >> shift & 0xff;
        colour |= (near * (SHADES - part) + far * part) / SHADES << shift;
    }
    return colour;
}

// A block is wall when most of it is. Otherwise it takes the shade of its nearest cell.
static int shade_of(const Picture *picture, KnightCell corner, int32_t rows, int32_t cols) {
    const Map *map = picture->solution->map;
    int64_t walls_over_open = 0, nearest = INT64_MAX;
    for (int32_t row = corner.row; row < map->rows && row - corner.row < rows; row++) {
        for (int32_t col = corner.col; col < map->cols && col - corner.col < cols; col++) {
            size_t index = cell_index(map, (KnightCell){row, col});
            int32_t distance = picture->solution->field[index];
            walls_over_open += map->cells[index] ? 1 : -1;
            if (distance >= 0 && distance < nearest)
                nearest = distance;
        }
    }
    if (walls_over_open > 0)
        return WALL;
    if (nearest == INT64_MAX)
        return UNREACHED;
    return nearest == 0 ? 0 : (int)(nearest * (SHADES - 1) / picture->farthest);
}

static Point centre_of(const Picture *picture, KnightCell cell) {
    return (Point){(cell.col + 0.5) * picture->cell_width, (cell.row + 0.5) * picture->cell_height};
}

// --- A small board: a tile for each cell, and a numbered hop for each move ---

static void draw_tiles(const Picture *picture) {
    const Map *map = picture->solution->map;
    double size = picture->cell_width;
    for (KnightCell cell = {0, 0}; cell.row < map->rows; cell.row++) {
        for (cell.col = 0; cell.col < map->cols; cell.col++) {
            fprintf(picture->out, "<rect x='%g' y='%g' width='%g' height='%g' rx='%g' fill='#%06x'/>\n",
                    cell.col * size + 1, cell.row * size + 1, size - 2, size - 2, size / 8,
                    colour_of(shade_of(picture, cell, 1, 1)));
        }
    }
}

static void trace_hops(const Picture *picture) {
    const Solution *solution = picture->solution;
    Point from = centre_of(picture, solution->from);
    for (int32_t i = 0; i < solution->moves; i++) {
        Point to = centre_of(picture, solution->route[i]);
        double lift = to.x < from.x ? -0.2 : 0.2; // each hop bows upwards
        fprintf(picture->out, "Q%.1f %.1f %.1f %.1f", (from.x + to.x) / 2 + (to.y - from.y) * lift,
                (from.y + to.y) / 2 - (to.x - from.x) * lift, to.x, to.y);
        from = to;
    }
}

static void draw_numbers(const Picture *picture) {
    const Solution *solution = picture->solution;
    double size = picture->cell_width, font = size * (solution->moves > 100 ? 0.34 : 0.44);
    fprintf(picture->out, "<g font-size='%g' font-weight='700' text-anchor='middle' fill='" INK "'>\n", font);
    for (int32_t move = 1; move < solution->moves; move++) {
        Point at = centre_of(picture, solution->route[move - 1]);
        fprintf(picture->out,
                "<circle cx='%g' cy='%g' r='%g' fill='#fff' stroke='" INK "' stroke-width='1.5'/>"
                "<text x='%g' y='%g'>%d</text>\n",
                at.x, at.y, size * 0.41, at.x, at.y + font * 0.35, move);
    }
    fputs("</g>\n", picture->out);
}

// --- A large board: strips of blocks, and a line for the route ---

// Walls are drawn last, so a strip of any other shade may run on beneath them.
static void trace_strips(FILE *out, const int8_t *shades, int count, int shade) {
    int pen = 0;
    for (int first = 0; first < count; first++) {
        if (shades[first] != shade)
            continue;
        int end = first;
        while (end < count && (shades[end] == shade || shades[end] == WALL))
            end++;
        fprintf(out, "m%d 0h%d", first - pen, end - first);
        first = pen = end;
    }
}

static void draw_blocks(const Picture *picture) {
    static int8_t shades[MAX_BLOCKS][MAX_BLOCKS];
    const Map *map = picture->solution->map;
    int32_t rows = (map->rows - 1) / MAX_BLOCKS + 1, cols = (map->cols - 1) / MAX_BLOCKS + 1; // of one block
    int down = (map->rows - 1) / rows + 1, across = (map->cols - 1) / cols + 1;
    for (int y = 0; y < down; y++)
        for (int x = 0; x < across; x++)
            shades[y][x] = (int8_t)shade_of(picture, (KnightCell){y * rows, x * cols}, rows, cols);

    FILE *out = picture->out;
    fprintf(out, "<g transform='scale(%g %g)' fill='none' shape-rendering='crispEdges'>\n",
            picture->cell_width * map->cols / across, picture->cell_height * map->rows / down);
    for (int shade = SHADES - 1; shade >= WALL; shade--) {
        fprintf(out, "<path stroke='#%06x' d='", colour_of(shade));
        for (int y = 0; y < down; y++) {
            if (memchr(shades[y], shade, (size_t)across)) {
                fprintf(out, "M0 %d.5", y);
                trace_strips(out, shades[y], across, shade);
            }
        }
        fputs("'/>\n", out);
    }
    fputs("</g>\n", out);
}

static void trace_line(const Picture *picture) {
    const Solution *solution = picture->solution;
    double scale = smaller(picture->cell_width, picture->cell_height);
    KnightCell last = solution->from;
    for (int32_t i = 0; i < solution->moves; i++) {
        KnightCell cell = solution->route[i];
        double x = (cell.col - last.col) * scale, y = (cell.row - last.row) * scale;
        if (x * x + y * y >= MIN_STEP * MIN_STEP || i + 1 == solution->moves) {
            Point to = centre_of(picture, cell);
            fprintf(picture->out, "L%.1f %.1f", to.x, to.y);
            last = cell;
        }
    }
}

// --- Both ---

static void draw_route(const Picture *picture, void (*trace)(const Picture *)) {
    double width = larger(2, picture->cell_width / 10);
    Point start = centre_of(picture, picture->solution->from);
    for (int casing = 1; casing >= 0; casing--) {
        fprintf(picture->out, "<path fill='none' stroke='%s' stroke-width='%g' stroke-linejoin='round' d='M%.1f %.1f",
                casing ? INK : "#fff", width + 2.5 * casing, start.x, start.y);
        trace(picture);
        fputs("'/>\n", picture->out);
    }
}

static void draw_end(const Picture *picture, KnightCell cell, const char *shape) {
    Point at = centre_of(picture, cell);
    fprintf(picture->out,
            "<g transform='translate(%.1f %.1f) scale(%g)'><circle r='16' fill='" INK
            "' stroke='#fff' stroke-width='2'/><path fill='#fff' d='%s'/></g>\n",
            at.x, at.y, larger(0.8, smaller(picture->cell_width * 1.4, MAX_CELL) / 35), shape);
}

static void draw_board(const Picture *picture) {
    if (picture->cell_width >= MIN_TILE) {
        draw_tiles(picture);
        draw_route(picture, trace_hops);
        draw_numbers(picture);
    } else {
        draw_blocks(picture);
        draw_route(picture, trace_line);
    }
    draw_end(picture, picture->solution->to, FLAG_SHAPE);
    draw_end(picture, picture->solution->from, KNIGHT_SHAPE);
}

static void draw_heading(FILE *out, const Solution *solution, int right) {
    const char *slash = strrchr(solution->map_name, '/');
    fprintf(out, "<text x='%d' y='45' font-size='28' font-weight='700' fill='#fff'>", MARGIN);
    solution_write_moves(out, solution);
    fprintf(out, "</text>\n<text x='%d' y='32' font-size='15' text-anchor='end' fill='#fff'>", right);
    solution_write_question(out, solution);
    fprintf(out, "</text>\n<text x='%d' y='51' text-anchor='end'>", right);
    text_write(out, slash ? slash + 1 : solution->map_name, XML);
    fprintf(out, ", %d &#215; %d</text>\n", solution->map->rows, solution->map->cols);
}

static void draw_swatch(FILE *out, int x, int shade, const char *meaning) {
    fprintf(out, "<rect x='%d' y='-11' width='13' height='13' rx='3' fill='#%06x'/><text x='%d'>%s</text>\n", x,
            colour_of(shade), x + 20, meaning);
}

static void draw_key(const Picture *picture, int width) {
    enum { STEP = 3, RAMP = 14 };
    FILE *out = picture->out;
    fputs("<text>0</text>\n", out);
    for (int shade = 0; shade < SHADES; shade++)
        fprintf(out, "<path d='M%d-9h%dv9H%dz' fill='#%06x'/>\n", RAMP + shade * STEP, STEP + 1, RAMP + shade * STEP,
                colour_of(shade));
    fprintf(out, "<text x='%d'>%d %s from the start</text>\n", RAMP + SHADES * STEP + 8, picture->farthest,
            picture->farthest == 1 ? "move" : "moves");
    if (picture->has_unreached)
        draw_swatch(out, width - 180, UNREACHED, "out of reach");
    draw_swatch(out, width - 68, WALL, "blocked");
}

static Picture plan(FILE *out, const Solution *solution) {
    const Map *map = solution->map;
    double cell = smaller(MAX_CELL, smaller((double)BOARD_WIDTH / map->cols, (double)BOARD_HEIGHT / map->rows));
    Picture picture = {out, solution, 0, false, (int)cell, (int)cell};
    if (cell < MIN_TILE) {
        picture.cell_width = larger(cell, smaller(MIN_TILE - 1, (double)MIN_SIDE / map->cols));
        picture.cell_height = larger(cell, smaller(MIN_TILE - 1, (double)MIN_SIDE / map->rows));
    }
    for (size_t i = 0; i < (size_t)map->rows * (size_t)map->cols; i++) {
        if (solution->field[i] > picture.farthest)
            picture.farthest = solution->field[i];
        if (solution->field[i] < 0 && !map->cells[i])
            picture.has_unreached = true;
    }
    return picture;
}

void svg_draw(FILE *out, const Solution *solution) {
    Picture picture = plan(out, solution);
    double board_width = picture.cell_width * solution->map->cols;
    int width = (int)larger(MIN_WIDTH, board_width + 2 * MARGIN);
    int height = (int)(picture.cell_height * solution->map->rows) + HEADER + FOOTER;

    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' role='img' fill='" MUTED
            "' font-size='13' font-family='system-ui, Segoe UI, Helvetica, Arial, sans-serif'>\n<title>",
            width, height, width, height);
    solution_write_question(out, solution);
    fputs(": ", out);
    solution_write_moves(out, solution);
    fprintf(out, "</title>\n<rect x='.5' y='.5' width='%d' height='%d' rx='14' fill='" INK "' stroke='#343c5e'/>\n",
            width - 1, height - 1);
    draw_heading(out, solution, width - MARGIN);

    fprintf(out, "<g transform='translate(%d %d)'>\n", (int)(width - board_width) / 2, HEADER);
    draw_board(&picture);
    fprintf(out, "</g>\n<g transform='translate(%d %d)'>\n", MARGIN, height - 21);
    draw_key(&picture, width - 2 * MARGIN);
    fputs("</g>\n</svg>\n", out);
}
