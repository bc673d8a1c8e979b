// How a method of KnightGrid2D is described to Godot. Each table ends with an entry that has no name.
#ifndef KNIGHT_GODOT_METHOD_H
#define KNIGHT_GODOT_METHOD_H

#include "grid.h"

#define CLASS_NAME "KnightGrid2D"

typedef struct {
    const char *name;
    GDExtensionVariantType type; // TYPE(NIL) takes anything
    bool optional;               // a bool defaults to true, and the others to empty
} Parameter;

typedef enum { NEEDS_NOTHING, NEEDS_GRID, NEEDS_REGION } Needs;

typedef struct {
    const char *name;
    int32_t (*run)(Call *call);
    Needs needs;
    GDExtensionVariantType result; // TYPE(NIL) for none
    Parameter parameters[MAX_ARGUMENTS];
} Method;

// The entry for a C function of the same name.
#define METHOD(function, need, returns, ...)                                                                           \
    {                                                                                                                  \
        #function, function, NEEDS_##need, TYPE(returns), {                                                            \
            __VA_ARGS__                                                                                                \
        }                                                                                                              \
    }
#define REQUIRED(type, name) {#name, TYPE(type), false}
#define OPTIONAL(type, name) {#name, TYPE(type), true}
#define NO_PARAMETERS {0}

extern const Method solid_methods[], tile_map_methods[], rule_methods[], query_methods[];

void register_methods(const StringName *class_name, const Method *methods);
void register_property(const StringName *class_name, Parameter property, const char *setter, const char *getter);

#endif
