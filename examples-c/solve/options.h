// The command line.
#ifndef OPTIONS_H
#define OPTIONS_H

#include "knight.h"
#include "map_reader.h"

typedef struct Piece {
    char name[24];
    int32_t m, n; // the leap
    bool has_legs;
} Piece;

typedef struct Options {
    const char *map_path; // null for the bundled map
    const char *svg_path; // null for no picture
    KnightCell from, to;
    Piece piece;
    OpenNumbers open;
    bool help;
} Options;

extern const char USAGE[];

// Returns false after saying on stderr what is wrong.
bool options_parse(char **arguments, Options *options);

#endif
