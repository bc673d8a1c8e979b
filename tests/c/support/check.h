// Assertions. The first one that fails ends the test.
#ifndef CHECK_H
#define CHECK_H

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define CHECK(condition)                                                                                               \
    do {                                                                                                               \
        if (!(condition)) {                                                                                            \
            check_failed(__FILE__, __LINE__, #condition, 0, "==", 1);                                                  \
        }                                                                                                              \
    } while (0)

#define CHECK_OK(call) CHECK_EQUAL(call, 0)
#define CHECK_EQUAL(actual, expected) CHECK_THAT(actual, ==, expected)
#define CHECK_AT_MOST(actual, limit) CHECK_THAT(actual, <=, limit)

#define CHECK_THAT(actual, relation, expected)                                                                         \
    do {                                                                                                               \
        long long check_left = (long long)(actual), check_right = (long long)(expected);                               \
        if (!(check_left relation check_right)) {                                                                      \
            check_failed(__FILE__, __LINE__, #actual, check_left, #relation, check_right);                             \
        }                                                                                                              \
    } while (0)

// Says which case is running, for the message of a failure.
__attribute__((format(printf, 1, 2))) void describe(const char *format, ...);

__attribute__((noreturn)) void check_failed(const char *file, int line, const char *text, long long actual,
                                            const char *relation, long long expected);

#endif
