"""Turns knight.h into C source whose debug information holds all of the ABI: types, functions and constants."""

import re
import sys

header = sys.stdin.read()
print(header)
for prototype in re.findall(r"^KNIGHT_API ([^;]+);", header, re.MULTILINE):
    print(prototype, "{ __builtin_trap(); }")

# A macro leaves no trace in a library, so each becomes a symbol that is named after its value.
for name, value in re.findall(r"^#define (KNIGHT_(?!VERSION)\w+) (-?\d+)$", header, re.MULTILINE):
    print(f"const char {name}_is_{value.replace('-', 'minus_')} = 0;")
