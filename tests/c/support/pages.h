// Memory that lies flush against a page which no one may touch.
#ifndef PAGES_H
#define PAGES_H

#include <stddef.h>

typedef enum Edge { START, END, EDGES } Edge;

// Zeroed, and backed by real memory only where it is written. `edge` of the block touches a guard page.
void *pages_new(size_t size, Edge edge);
void pages_free(void *memory, size_t size);

#endif
