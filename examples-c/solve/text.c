#include "text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    INVALID = -1,
    DOS_END_OF_FILE = 0x1A,
    NO_BREAK_SPACE = 0xA0,
    MINUS_SIGN = 0x2212,
    BYTE_ORDER_MARK = 0xFEFF,
};

typedef enum Encoding { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

bool remark(Remark *out, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    out->line = line;
    vsnprintf(out->text, sizeof out->text, format, arguments);
    va_end(arguments);
    return false;
}

// Without a byte-order mark, UTF-16 shows in the zero half of its first character.
static Encoding encoding_of(const uint8_t *bytes, size_t size) {
    if (size < 2)
        return UTF8;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || bytes[1] == 0)
        return UTF16_LITTLE;
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || bytes[0] == 0)
        return UTF16_BIG;
    return UTF8;
}

// Takes one character, or one byte that starts none.
static int32_t take_utf8(const uint8_t **at, const uint8_t *end) {
    static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    int32_t code = *(*at)++;
    if (code < 0x80)
        return code;
    int more = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    if (more == 0 || code > 0xF4 || end - *at < more)
        return INVALID;
    code &= 0x3F >> more;
    for (int i = 0; i < more; i++) {
        if (((*at)[i] & 0xC0) != 0x80)
            return INVALID;
        code = code << 6 | ((*at)[i] & 0x3F);
    }
    if (code < smallest[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return INVALID;
    *at += more;
    return code;
}

static int32_t take(const uint8_t **at, const uint8_t *end, Encoding encoding) {
    if (encoding == UTF8)
        return take_utf8(at, end);
    if (end - *at < 2)
        return INVALID;
    const uint8_t *pair = *at;
    *at += 2;
    return encoding == UTF16_LITTLE ? pair[1] << 8 | pair[0] : pair[0] << 8 | pair[1];
}

static bool decode_into(char *text, const uint8_t *at, const uint8_t *end, Remark *error) {
    Encoding encoding = encoding_of(at, (size_t)(end - at));
    int line = 1;
    bool after_return = false;
    while (at < end) {
        int32_t code = take(&at, end, encoding);
        if (code == '\r' || (code == '\n' && !after_return)) {
            *text++ = '\n';
            line++;
        } else if (code == NO_BREAK_SPACE) {
            *text++ = ' ';
        } else if (code == MINUS_SIGN) {
            *text++ = '-';
        } else if (code == '\t' || (code >= ' ' && code <= '~')) {
            *text++ = (char)code;
        } else if (code > '~' && code != BYTE_ORDER_MARK) {
            return remark(error, line, "the character U+%04X is not a cell", (unsigned)code);
        } else if (code != '\n' && code != BYTE_ORDER_MARK && !(code == DOS_END_OF_FILE && at == end)) {
            return remark(error, line, "this is not UTF-8 or UTF-16 text; save the map as plain text or CSV");
        }
        after_return = code == '\r';
    }
    *text = '\0';
    return true;
}

char *text_decode(const uint8_t *bytes, size_t size, Remark *error) {
    char *text = malloc(size + 1);
    if (!text) {
        remark(error, 0, "out of memory");
    } else if (!decode_into(text, bytes, bytes + size, error)) {
        free(text);
        return NULL;
    }
    return text;
}

void text_write(FILE *out, const char *words, Markup markup) {
    const uint8_t *at = (const uint8_t *)words;
    const uint8_t *end = at + strlen(words);
    while (at < end) {
        const uint8_t *first = at;
        int32_t code = take_utf8(&at, end);
        if (code < ' ' || (code > '~' && code < NO_BREAK_SPACE) || code == 0xFFFE || code == 0xFFFF)
            fputc('?', out);
        else if (markup == XML && code <= '~' && strchr("<>&\"'", code))
            fprintf(out, "&#%d;", (int)code);
        else
            fwrite(first, 1, (size_t)(at - first), out);
    }
}
