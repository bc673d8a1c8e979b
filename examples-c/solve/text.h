// Turns the bytes that editors and spreadsheets save into plain text, and says what is wrong with them.
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// Something to tell the user about a file. Line 0 stands for the whole file.
typedef struct Remark {
    int line;
    char text[256];
} Remark;

// Fills in a remark as printf would. Returns false, so that a refusal is one statement.
#ifdef __GNUC__
__attribute__((format(printf, 3, 4)))
#endif
bool remark(Remark *out, int line, const char *format, ...);

// Decodes UTF-8 or UTF-16 into a string of printable ASCII, tabs and '\n', which the caller frees.
// Returns null, with the reason in `error`, when the bytes hold anything else.
char *text_decode(const uint8_t *bytes, size_t size, Remark *error);

typedef enum Markup { TERMINAL, XML } Markup;

// Writes a user's words so that they stay words: never an escape sequence, a tag or broken UTF-8.
void text_write(FILE *out, const char *words, Markup markup);

#endif
