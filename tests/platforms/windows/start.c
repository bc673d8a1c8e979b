/* For tests only: the entry point of a program. Rust and the C tests get no arguments through it. */
#include <stdlib.h>

int main(int count, char **arguments);

void mainCRTStartup(void) {
    exit(main(0, NULL));
}

/* GCC calls this from main to run constructors, of which there are none. */
void __main(void) {}

int atexit(void (*function)(void)) {
    return _onexit((_onexit_t)function) ? 0 : -1;
}
