#include "map_reader.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

// A cell takes at least a byte, so under this size every count of cells or lines fits in 32 bits.
#define MAX_FILE_SIZE ((size_t)INT32_MAX - 1)
#define BLANKS " \t"
#define SEPARATORS " \t,;"

// What -1 means is known only when the whole map has been seen.
enum { OPEN, BLOCKED, MINUS_ONE };

typedef struct Reader {
    char *rest;         // the text that is still to be read, which is cut up in place
    int line;           // of the text last taken
    bool dropped_cells; // whether that line ended in empty cells
    const OpenNumbers *open;
    Map *map;
    Remark *error;
    size_t count;         // cells so far
    int32_t row_length;   // cells so far in this row
    int32_t counting_run; // how many cells at the start read 0, 1, 2, ...
    // The first line that holds each of these, or 0.
    int first_row, first_symbol, first_number, first_zero, first_minus_one;
} Reader;

#define REFUSE(reader, ...) remark((reader)->error, (reader)->line, __VA_ARGS__)

static void note(Map *map, int line, const char *text) {
    if (map->note_count < MAX_NOTES)
        remark(&map->notes[map->note_count++], line, "%s", text);
}

// --- Text ---

static bool is_one_of(char c, const char *set) {
    return c != '\0' && strchr(set, c);
}

static char *trim_end(char *text, const char *set) {
    size_t length = strlen(text);
    while (length > 0 && is_one_of(text[length - 1], set))
        text[--length] = '\0';
    return text;
}

// Returns the text up to `delimiter` and moves `*rest` past it, or to null if there is no delimiter.
static char *split(char **rest, char delimiter) {
    char *first = *rest;
    *rest = strchr(first, delimiter);
    if (*rest)
        *(*rest)++ = '\0';
    return first;
}

// The next line that is not blank, or null. A spreadsheet saves blank rows and columns as bare separators.
static char *next_line(Reader *reader) {
    for (int number = reader->line + 1; reader->rest; number++) {
        char *line = trim_end(split(&reader->rest, '\n'), " ");
        size_t length = strlen(line);
        if (*trim_end(line, SEPARATORS)) {
            reader->line = number;
            reader->dropped_cells = strlen(line) < length;
            return line;
        }
    }
    return NULL;
}

// What follows `word` at the start of `line`, in either case; or null.
static const char *after_word(const char *line, const char *word) {
    for (line += strspn(line, BLANKS); *word; line++, word++)
        if (tolower(*line) != *word)
            return NULL;
    return line;
}

// --- Cells and rows ---

static void mark_first(const Reader *reader, int *first) {
    if (*first == 0)
        *first = reader->line;
}

static void add_cell(Reader *reader, uint8_t cell) {
    mark_first(reader, &reader->first_row);
    reader->map->cells[reader->count++] = cell;
    reader->row_length++;
}

static bool add_symbol(Reader *reader, bool blocked) {
    if (reader->first_number)
        return REFUSE(reader, "a map holds either numbers or . and #, and line %d has a number", reader->first_number);
    if (reader->open->count > 0)
        return REFUSE(reader, "--open is for maps of numbers, and this one has symbols");
    mark_first(reader, &reader->first_symbol);
    add_cell(reader, blocked ? BLOCKED : OPEN);
    return true;
}

static bool add_number(Reader *reader, int64_t number) {
    if (reader->first_symbol)
        return REFUSE(reader, "a map holds either numbers or . and #, and line %d has . or #", reader->first_symbol);
    mark_first(reader, &reader->first_number);
    if (number == reader->counting_run && reader->count == (size_t)number)
        reader->counting_run++;

    uint8_t cell = BLOCKED;
    if (reader->open->count > 0) {
        for (int i = 0; i < reader->open->count; i++)
            if (number == reader->open->numbers[i])
                cell = OPEN;
    } else if (number == 0) {
        cell = OPEN;
        mark_first(reader, &reader->first_zero);
    } else if (number == -1) {
        cell = MINUS_ONE;
        mark_first(reader, &reader->first_minus_one);
    }
    add_cell(reader, cell);
    return true;
}

// Spreadsheets and NumPy write whole numbers as 1.0, 1,0 or 1.0e+00 too.
static bool parse_whole_number(const char *word, int64_t *number) {
    char digits[64];
    size_t length = strlen(word);
    if (length >= sizeof digits || word[strspn(word, "0123456789+-.,eE")] != '\0')
        return false;
    memcpy(digits, word, length + 1);
    char *comma = strchr(digits, ',');
    if (comma)
        *comma = '.';
    char *end;
    errno = 0;
    double value = strtod(digits, &end);
    if (*end != '\0' || errno != 0 || value < -1e15 || value > 1e15)
        return false;
    *number = (int64_t)value;
    return (double)*number == value;
}

// One cell of a row with separators, in quotes or not.
static bool add_word(Reader *reader, char *word) {
    word = trim_end(word + strspn(word, BLANKS), BLANKS);
    size_t length = strlen(word);
    if (is_one_of(word[0], "\"'")) {
        if (length < 2 || word[length - 1] != word[0])
            return REFUSE(reader, "the quotes around cell %d of the row hold a separator, or are not closed",
                          reader->row_length + 1);
        word[length - 1] = '\0';
        word = trim_end(word + 1 + strspn(word + 1, BLANKS), BLANKS);
    }
    int64_t number;
    if (word[0] == '\0')
        return REFUSE(reader, "cell %d of the row is empty; write 0 for open or 1 for blocked", reader->row_length + 1);
    if (is_one_of(word[0], ".#") && word[1] == '\0')
        return add_symbol(reader, word[0] == '#');
    if (!parse_whole_number(word, &number))
        return REFUSE(reader, "\"%.24s\" is not a cell: expected a whole number, . or #", word);
    return add_number(reader, number);
}

static bool end_row(Reader *reader) {
    Map *map = reader->map;
    if (reader->row_length == 0)
        return REFUSE(reader, "the row is empty");
    if (map->rows > 0 && reader->row_length != map->cols)
        return REFUSE(reader, "ragged rows: this row's width is %d, but that of the first (line %d) is %d",
                      reader->row_length, reader->first_row, map->cols);
    map->rows++;
    map->cols = reader->row_length;
    reader->row_length = 0;
    return true;
}

// --- One character for each cell: ..#. or 0010 ---

static bool read_characters(Reader *reader, const char *line) {
    size_t indent = strspn(line, BLANKS);
    for (; line; line = next_line(reader)) {
        if (strspn(line, BLANKS) != indent)
            return REFUSE(reader, "ragged rows: this row is not indented like the first, and a space is not a cell");
        line += indent;
        // Longer runs of other digits could be one column of numbers as well as rows of digits.
        const char *stray = line[1] == '\0' && isdigit(line[0]) ? "" : line + strspn(line, ".#01");
        if (*stray)
            return REFUSE(reader, "'%c' in \"%.24s\" is not a cell: a row without separators holds . and #, or 0 and 1",
                          *stray, line);
        for (; *line; line++)
            if (!(isdigit(*line) ? add_number(reader, *line - '0') : add_symbol(reader, *line == '#')))
                return false;
        if (!end_row(reader))
            return false;
    }
    return true;
}

// --- Separated cells: 0,0,1,0 ---

// The semicolon comes first, because it is used where the comma is the decimal mark.
static char separator_of(const char *line) {
    line += strspn(line, BLANKS);
    for (const char *separator = ";,\t "; *separator; separator++)
        if (strchr(line, *separator))
            return *separator;
    return '\0';
}

static bool read_separated(Reader *reader, char *line, char separator) {
    for (; line; line = next_line(reader)) {
        while (line) {
            // Runs of spaces only line up the columns. Any other two separators have an empty cell between them.
            if (separator == ' ')
                line += strspn(line, BLANKS);
            if (!add_word(reader, split(&line, separator)))
                return false;
        }
        if (!end_row(reader))
            return false;
    }
    // Only the last row tells, since a layer copied from a .tmx file has a comma after each of the others.
    if (reader->dropped_cells && separator != ' ')
        note(reader->map, reader->line, "empty cells at the end of a row are left out");
    return true;
}

// --- Nested brackets: [[0,1],[0,0]], with or without commas, or in C's braces ---

static char peek(Reader *reader) {
    int line = reader->line;
    for (; is_one_of(*reader->rest, BLANKS "\n"); reader->rest++)
        line += *reader->rest == '\n';
    if (*reader->rest)
        reader->line = line;
    return *reader->rest;
}

static bool accept(Reader *reader, char wanted) {
    bool found = peek(reader) == wanted;
    reader->rest += found;
    return found;
}

static bool refuse_token(Reader *reader, const char *expected) {
    if (peek(reader) == '\0')
        return REFUSE(reader, "the file ends before its brackets are closed");
    return REFUSE(reader, "expected %s, but found '%c'", expected, *reader->rest);
}

static bool read_bracketed_row(Reader *reader, char closer) {
    while (!accept(reader, closer)) {
        char *word = reader->rest;
        reader->rest += strcspn(word, SEPARATORS "\n[]{}");
        if (reader->rest == word)
            return refuse_token(reader, "a cell or the end of the row");
        char following = *reader->rest;
        *reader->rest = '\0';
        if (!add_word(reader, word))
            return false;
        *reader->rest = following;
        accept(reader, ',');
    }
    return end_row(reader);
}

static bool read_brackets(Reader *reader) {
    reader->line = 1;
    char opener = peek(reader);
    char closer = opener == '[' ? ']' : '}';
    reader->rest++;
    while (!accept(reader, closer)) {
        if (!accept(reader, opener))
            return refuse_token(reader, "a row in brackets of its own, as in [[0,1],[0,0]]");
        if (!read_bracketed_row(reader, closer))
            return false;
        accept(reader, ',');
    }
    accept(reader, ';');
    return peek(reader) == '\0' || refuse_token(reader, "nothing after the last bracket");
}

// --- Moving AI: a header, then one letter for each cell ---

typedef struct Claim {
    long size;
    int line;
} Claim;

static bool read_claim(Reader *reader, const char *name, const char *value, Claim *claim) {
    if (claim->line)
        return REFUSE(reader, "the header gives the %s twice", name);
    char *end;
    errno = 0;
    *claim = (Claim){strtol(value, &end, 10), reader->line};
    if (*end != '\0' || errno != 0 || claim->size < 1)
        return REFUSE(reader, "the header's %s is not a usable number of cells", name);
    return true;
}

static bool read_header(Reader *reader, Claim *height, Claim *width) {
    for (const char *line; (line = next_line(reader));) {
        const char *value;
        if ((value = after_word(line, "height"))) {
            if (!read_claim(reader, "height", value, height))
                return false;
        } else if ((value = after_word(line, "width"))) {
            if (!read_claim(reader, "width", value, width))
                return false;
        } else if ((value = after_word(line, "map")) && *value == '\0') {
            return (height->line && width->line) || REFUSE(reader, "the header needs a height and a width");
        } else {
            return REFUSE(reader, "expected height, width or map in the header, but found \"%.24s\"", line);
        }
    }
    return REFUSE(reader, "the file ends in its header, before the line \"map\"");
}

// The header sizes nothing. It is only held against what the file really has.
static bool read_moving_ai(Reader *reader) {
    Map *map = reader->map;
    Claim height = {0, 0}, width = {0, 0};
    if (!read_header(reader, &height, &width))
        return false;
    for (const char *line; (line = next_line(reader));) {
        if (map->rows == height.size)
            return REFUSE(reader, "the header claims a height of %ld, but the file has more rows", height.size);
        for (line += strspn(line, BLANKS); *line; line++) {
            if (!is_one_of(*line, ".GS@OTW"))
                return REFUSE(reader, "'%c' is not Moving AI terrain: . G S are open, and @ O T W block", *line);
            if (is_one_of(*line, "SW") && map->note_count == 0)
                note(map, reader->line, "swamp (S) is read as open, and water (W) as blocked");
            if (!add_symbol(reader, is_one_of(*line, "@OTW")))
                return false;
        }
        if (reader->row_length != width.size)
            return REFUSE(reader, "the header claims a width of %ld, but this row's is %d", width.size,
                          reader->row_length);
        if (!end_row(reader))
            return false;
    }
    if (map->rows < height.size)
        return remark(reader->error, height.line, "the header claims a height of %ld, but the map's is %d", height.size,
                      map->rows);
    return true;
}

// --- The whole file ---

// A map that was copied from Markdown may have brought its ``` lines along.
static void erase_fences(char *text) {
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        if (after_word(text, "```"))
            memset(text, ' ', length);
    }
}

static bool read_rows(Reader *reader) {
    erase_fences(reader->rest);
    if (is_one_of(reader->rest[strspn(reader->rest, BLANKS "\n")], "[{"))
        return read_brackets(reader);
    char *line = next_line(reader);
    if (line && after_word(line, "type"))
        return read_moving_ai(reader);
    if (line && after_word(line, "<"))
        return REFUSE(reader, "this is XML; from Tiled, export the layer as CSV");
    if (line && after_word(line, "sep=")) // Excel's hint, which the rows make plain anyway
        line = next_line(reader);
    if (!line)
        return true;
    char separator = separator_of(line);
    return separator ? read_separated(reader, line, separator) : read_characters(reader, line);
}

// Tiled exports an empty cell as -1 and its first tile as 0, while other programs write -1 for a wall.
static bool settle_cells(Reader *reader) {
    Map *map = reader->map;
    if (map->rows == 0)
        return remark(reader->error, 0, "the file holds no map");
    if (reader->first_minus_one && reader->first_zero)
        return remark(reader->error, reader->first_minus_one,
                      "either -1 (here) or 0 (line %d) could be the open cell; "
                      "pass --open -1 for a CSV exported by Tiled, or --open 0 if -1 is a wall",
                      reader->first_zero);
    if (reader->first_minus_one) {
        note(map, reader->first_minus_one, "-1 is read as open, as Tiled exports it, and every tile blocks");
        for (size_t i = 0; i < reader->count; i++)
            map->cells[i] = map->cells[i] == BLOCKED;
    }
    if (map->cols > 2 && reader->counting_run >= map->cols)
        note(map, reader->first_row, "0, 1, 2, ... is read as a row; delete it if it only labels the columns");
    if (!memchr(map->cells, OPEN, reader->count))
        note(map, 0, reader->first_number ? "no cell is open; --open names the numbers that are" : "no cell is open");
    return true;
}

bool map_parse(const uint8_t *bytes, size_t size, const OpenNumbers *open, Map *map, Remark *error) {
    *map = (Map){0};
    if (size > MAX_FILE_SIZE)
        return remark(error, 0, "the file is too large: the limit is 2 GiB");
    char *text = text_decode(bytes, size, error);
    if (!text)
        return false;
    map->cells = malloc(size + 1);
    Reader reader = {.rest = text, .open = open, .map = map, .error = error};
    bool done = map->cells ? read_rows(&reader) && settle_cells(&reader) : remark(error, 0, "out of memory");
    free(text);
    if (!done) {
        free(map->cells);
        *map = (Map){0};
    }
    return done;
}

// A pipe has no size to ask for, so the buffer grows until the file ends or is too large.
static bool read_bytes(FILE *file, uint8_t **bytes, size_t *size, Remark *error) {
    for (size_t capacity = 4096; *size <= MAX_FILE_SIZE; capacity *= 2) {
        uint8_t *grown = realloc(*bytes, capacity);
        if (!grown)
            return remark(error, 0, "out of memory");
        *bytes = grown;
        *size += fread(grown + *size, 1, capacity - *size, file);
        if (*size < capacity)
            break;
    }
    return !ferror(file) || remark(error, 0, "cannot be read: %s", strerror(errno));
}

bool map_read(const char *path, const OpenNumbers *open, Map *map, Remark *error) {
    *map = (Map){0};
    FILE *file = fopen(path, "rb");
    if (!file)
        return remark(error, 0, "cannot be opened: %s", strerror(errno));
    uint8_t *bytes = NULL;
    size_t size = 0;
    bool done = read_bytes(file, &bytes, &size, error) && map_parse(bytes, size, open, map, error);
    free(bytes);
    fclose(file);
    return done;
}
