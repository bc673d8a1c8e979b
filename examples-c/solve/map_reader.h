// Reads a map in any of the forms that docs/examples.md lists. What could be read in two ways is refused.
#ifndef MAP_READER_H
#define MAP_READER_H

#include "text.h"

enum { MAX_OPEN_NUMBERS = 64, MAX_NOTES = 4 };

// The numbers that stand for open cells. With a count of 0 the reader decides.
typedef struct OpenNumbers {
    int64_t numbers[MAX_OPEN_NUMBERS];
    int count;
} OpenNumbers;

typedef struct Map {
    int32_t rows, cols;
    uint8_t *cells;          // row-major, 0 for open and 1 for blocked; the caller frees it
    Remark notes[MAX_NOTES]; // how the map was read, where that may surprise
    int note_count;
} Map;

// On failure both return false, say why in `error`, and leave nothing to free.
bool map_parse(const uint8_t *bytes, size_t size, const OpenNumbers *open, Map *map, Remark *error);
bool map_read(const char *path, const OpenNumbers *open, Map *map, Remark *error);

#endif
