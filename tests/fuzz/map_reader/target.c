// Whatever the bytes, the reader gives a sound map or a reason, and the form in which they were saved changes neither.
#undef NDEBUG
#include "map_reader.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct Outcome {
    bool read;
    Map map;
    Remark error;
} Outcome;

static void check_remark(const Remark *said, size_t size) {
    assert(said->line >= 0 && (size_t)said->line <= size + 1);
    for (const char *c = said->text; *c; c++)
        assert(*c == '\t' || (*c >= ' ' && *c <= '~'));
}

static Outcome parse(const uint8_t *bytes, size_t size, const OpenNumbers *open) {
    Outcome outcome = {0};
    outcome.read = map_parse(bytes, size, open, &outcome.map, &outcome.error);
    const Map *map = &outcome.map;
    size_t count = (size_t)map->rows * (size_t)map->cols;
    if (outcome.read)
        assert(map->rows > 0 && map->cols > 0 && count <= size);
    else
        assert(!map->cells && count == 0 && outcome.error.text[0] != '\0');
    for (size_t i = 0; i < count; i++)
        assert(map->cells[i] <= 1);
    check_remark(&outcome.error, size);
    for (int i = 0; i < map->note_count; i++)
        check_remark(&map->notes[i], size);
    return outcome;
}

static void check_same(const Outcome *expected, const uint8_t *bytes, size_t size) {
    Outcome actual = parse(bytes, size, &(OpenNumbers){{0}, 0});
    const Map *a = &actual.map, *b = &expected->map;
    assert(actual.read == expected->read && a->rows == b->rows && a->cols == b->cols);
    assert(!actual.read || memcmp(a->cells, b->cells, (size_t)a->rows * (size_t)a->cols) == 0);
    free(a->cells);
}

// The same text as UTF-16 with a byte-order mark, and with a trailing space, CRLF and a blank line after each line.
static void check_saved_on_windows(const Outcome *expected, const char *text) {
    static const char line_end[] = " \0\r\0\n\0\r\0\n";
    uint8_t *bytes = malloc(2 + strlen(text) * sizeof line_end);
    assert(bytes);
    size_t size = 0;
    bytes[size++] = 0xFF;
    bytes[size++] = 0xFE;
    for (; *text; text++) {
        const char letter[2] = {*text, 0};
        size_t length = *text == '\n' ? sizeof line_end : sizeof letter;
        memcpy(bytes + size, *text == '\n' ? line_end : letter, length);
        size += length;
    }
    check_same(expected, bytes, size);
    free(bytes);
}

static void check_written_back(const Outcome *expected) {
    const Map *map = &expected->map;
    uint8_t *bytes = malloc((size_t)map->rows * ((size_t)map->cols + 1));
    assert(bytes);
    size_t size = 0;
    for (int32_t row = 0; row < map->rows; row++) {
        for (int32_t col = 0; col < map->cols; col++)
            bytes[size++] = map->cells[row * map->cols + col] ? '#' : '.';
        bytes[size++] = '\n';
    }
    check_same(expected, bytes, size);
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Outcome outcome = parse(bytes, size, &(OpenNumbers){{0}, 0});
    if (outcome.read)
        check_written_back(&outcome);
    Remark error;
    char *text = text_decode(bytes, size, &error);
    if (text)
        check_saved_on_windows(&outcome, text);
    free(text);
    free(outcome.map.cells);
    free(parse(bytes, size, &(OpenNumbers){{-1, 7}, 2}).map.cells);
    return 0;
}
