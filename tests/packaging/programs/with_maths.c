// Cargo's own archive defines cbrt and fmod, and a program linked to it gets those in place of its C library's.
#include <knight.h>
#include <math.h>

int main(int count, char **arguments) {
    (void)arguments;
    return !(knight_open_distance(1, 2) == 1 && cbrt(8.0 * count) > 1.9 && fmod(7.0 * count, 4.0) == 3.0);
}
