#include "check.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static char description[256];

void describe(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(description, sizeof description, format, arguments);
    va_end(arguments);
}

void check_failed(const char *file, int line, const char *text, long long actual, const char *relation,
                  long long expected) {
    printf("%s:%d: %s is %lld, and should be %s %lld\n%s\n", file, line, text, actual, relation, expected, description);
    fflush(stdout);
    _Exit(1);
}
