#include "options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char USAGE[] = "Usage: examples-c/run [OPTION...] [FILE FROM_ROW FROM_COL TO_ROW TO_COL]\n"
                     "\n"
                     "Finds the fewest moves between two cells of the map in FILE, or of a bundled map.\n"
                     "Rows and columns count from 0, at the top left.\n"
                     "\n"
                     "  --piece PIECE   knight (the default), horse (xiangqi), camel, zebra, giraffe,\n"
                     "                  or M,N for any leaper\n"
                     "  --svg FILE      also write a picture of the route over the distance field\n"
                     "  --open N,...    the numbers that stand for open cells (default: 0)\n"
                     "  -h, --help      show this text\n"
                     "\n"
                     "A map is rows of . and #, rows of 0 and 1, numbers separated by commas,\n"
                     "semicolons, tabs or spaces, brackets as in [[0,1],[0,0]], or a Moving AI .map.\n"
                     "\n"
                     "The last line is \"N moves\" (exit status 0) or \"no route\" (1). Bad input gives 2.\n";

static const Piece PIECES[] = {
    {"knight", 1, 2, false}, {"horse", 1, 2, true},    {"camel", 1, 3, false},
    {"zebra", 2, 3, false},  {"giraffe", 1, 4, false},
};

enum { MAX_LEAP = 31, OPERANDS = 5 };

static bool refuse(const char *word, const char *reason) {
    fputs("error: \"", stderr);
    text_write(stderr, word, TERMINAL);
    fprintf(stderr, "\" %s (see --help)\n", reason);
    return false;
}

// Returns how many numbers the comma-separated list holds, or 0 if it is no such list or is too long.
static int parse_numbers(const char *list, int64_t *numbers, int capacity) {
    for (int count = 0; count < capacity;) {
        char *end;
        errno = 0;
        numbers[count++] = strtoll(list, &end, 10);
        if (end == list || errno != 0 || (*end != '\0' && *end != ','))
            break;
        if (*end == '\0')
            return count;
        list = end + 1;
    }
    return 0;
}

static bool parse_coordinate(const char *word, int32_t *coordinate) {
    int64_t number;
    if (parse_numbers(word, &number, 1) != 1 || number < 0 || number > INT32_MAX)
        return refuse(word, "is not a row or column: those are whole numbers from 0 to 2147483647");
    *coordinate = (int32_t)number;
    return true;
}

static bool parse_piece(const char *word, Options *options) {
    for (size_t i = 0; i < sizeof PIECES / sizeof *PIECES; i++) {
        if (strcmp(word, PIECES[i].name) == 0) {
            options->piece = PIECES[i];
            return true;
        }
    }
    int64_t leap[2];
    if (parse_numbers(word, leap, 2) != 2)
        return refuse(word, "is not a piece: try knight, horse, camel, zebra, giraffe or M,N");
    if (leap[0] < 0 || leap[1] < 0 || leap[0] > MAX_LEAP || leap[1] > MAX_LEAP || leap[0] + leap[1] == 0)
        return refuse(word, "is not a leaper: M and N run from 0 to 31, and are not both 0");
    Piece *piece = &options->piece;
    *piece = (Piece){.m = (int32_t)leap[0], .n = (int32_t)leap[1]};
    snprintf(piece->name, sizeof piece->name, "(%d, %d) leaper", (uint8_t)piece->m, (uint8_t)piece->n);
    return true;
}

static bool parse_svg(const char *word, Options *options) {
    options->svg_path = word;
    return true;
}

static bool parse_open(const char *word, Options *options) {
    OpenNumbers *open = &options->open;
    int added = parse_numbers(word, open->numbers + open->count, MAX_OPEN_NUMBERS - open->count);
    if (added == 0)
        return refuse(word, "is not a list for --open, which takes up to 64 whole numbers, as in 0,12");
    open->count += added;
    return true;
}

// Takes "--name value" or "--name=value", and leaves `*at` on the last word taken.
static bool parse_option(char ***at, Options *options) {
    static const struct {
        const char *name;
        bool (*parse)(const char *value, Options *options);
    } known[] = {{"--piece", parse_piece}, {"--svg", parse_svg}, {"--open", parse_open}};

    const char *word = **at;
    size_t length = strcspn(word, "=");
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (length == strlen(known[i].name) && strncmp(word, known[i].name, length) == 0) {
            const char *value = word[length] ? word + length + 1 : *++*at;
            return value && *value && strncmp(value, "--", 2) != 0 ? known[i].parse(value, options)
                                                                   : refuse(known[i].name, "needs a value");
        }
    }
    return refuse(word, "is not an option");
}

static bool is_option(const char *word) {
    return word[0] == '-' && !(word[1] >= '0' && word[1] <= '9');
}

bool options_parse(char **arguments, Options *options) {
    *options = (Options){.piece = PIECES[0]};
    const char *operands[OPERANDS] = {0};
    int count = 0;
    bool options_ended = false;
    for (char **at = arguments; *at; at++) {
        if (options_ended || !is_option(*at)) {
            if (count == OPERANDS)
                return refuse(*at, "is one argument too many");
            operands[count++] = *at;
        } else if (strcmp(*at, "--") == 0) {
            options_ended = true;
        } else if (strcmp(*at, "--help") == 0 || strcmp(*at, "-h") == 0) {
            options->help = true;
            return true;
        } else if (!parse_option(&at, options)) {
            return false;
        }
    }
    if (count == 0)
        return true;
    if (count < OPERANDS)
        return refuse(operands[0], "must be followed by FROM_ROW FROM_COL TO_ROW TO_COL");
    options->map_path = operands[0];
    return parse_coordinate(operands[1], &options->from.row) && parse_coordinate(operands[2], &options->from.col) &&
           parse_coordinate(operands[3], &options->to.row) && parse_coordinate(operands[4], &options->to.col);
}
