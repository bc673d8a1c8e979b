#include "engine.h"

Engine godot;

// Godot finds a built-in method by a hash of its signature, and honours old hashes in later versions.
#define SIZE_HASH 3173160232
#define RESIZE_HASH 848867239

bool engine_connect(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
    bool complete = true;
#define CONNECT(type, name)                                                                                            \
    godot.name = (GDExtensionInterface##type)(void (*)(void))find(#name);                                              \
    complete = complete && godot.name;
    ENGINE_FUNCTIONS(CONNECT)
#undef CONNECT
    godot.library = library;
    return complete;
}

String new_string(const char *text) {
    String string;
    godot.string_new_with_utf8_chars(&string, text);
    return string;
}

StringName new_name(const char *text) {
    StringName name;
    godot.string_name_new_with_utf8_chars(&name, text);
    return name;
}

void store(GDExtensionVariantPtr place, GDExtensionVariantType type, const void *value) {
    godot.get_variant_from_type_constructor(type)(place, (void *)value);
}

Variant new_variant(GDExtensionVariantType type, const void *value) {
    Variant variant;
    store(&variant, type, value);
    return variant;
}

Variant new_zero_variant(GDExtensionVariantType type) {
    Variant variant;
    GDExtensionCallError error;
    godot.variant_construct(type, &variant, NULL, 0, &error);
    return variant;
}

void destroy(GDExtensionVariantType type, void *value) {
    godot.variant_get_ptr_destructor(type)(value);
}

void *variant_value(const Variant *variant, GDExtensionVariantType type) {
    if (type == TYPE(NIL)) {
        return (void *)variant;
    }
    return godot.variant_get_type(variant) == type ? godot.variant_get_ptr_internal_getter(type)((void *)variant)
                                                   : NULL;
}

GDExtensionObjectPtr variant_object(const Variant *variant) {
    GDObjectInstanceID id = godot.variant_get_object_instance_id(variant);
    return id ? godot.object_get_instance_from_id(id) : NULL;
}

Variant variant_call(const Variant *self, const char *method, const Variant *argument) {
    Variant result;
    GDExtensionCallError error;
    GDExtensionConstVariantPtr arguments[] = {argument};
    StringName name = new_name(method);
    godot.variant_call((void *)self, &name, arguments, argument ? 1 : 0, &result, &error);
    destroy(TYPE(STRING_NAME), &name);
    return result;
}

static int64_t call_builtin(GDExtensionVariantType type, void *self, const char *method, int64_t hash,
                            const int64_t *argument) {
    int64_t result = 0;
    GDExtensionConstTypePtr arguments[] = {argument};
    StringName name = new_name(method);
    godot.variant_get_ptr_builtin_method(type, &name, hash)(self, arguments, &result, argument ? 1 : 0);
    destroy(TYPE(STRING_NAME), &name);
    return result;
}

int64_t array_size(GDExtensionVariantType type, const void *array) {
    return call_builtin(type, (void *)array, "size", SIZE_HASH, NULL);
}

bool array_resize(GDExtensionVariantType type, void *array, int64_t size) {
    return call_builtin(type, array, "resize", RESIZE_HASH, &size) == 0;
}

const Vector2i *array_point(const Array *array, int64_t index) {
    return variant_value(godot.array_operator_index_const(array, index), TYPE(VECTOR2I));
}

// Containers are shared by reference, so the one in a result's place may still be someone's.
static void reset(GDExtensionVariantType type, void *container) {
    destroy(type, container);
    godot.variant_get_ptr_constructor(type, 0)(container, NULL);
}

void reset_point_array(Array *array) {
    StringName no_class = new_name("");
    Variant no_script = new_zero_variant(TYPE(NIL));
    reset(TYPE(ARRAY), array);
    godot.array_set_typed(array, TYPE(VECTOR2I), &no_class, &no_script);
    destroy(TYPE(STRING_NAME), &no_class);
}

void reset_point_dictionary(void *dictionary) {
    StringName no_class = new_name("");
    Variant no_script = new_zero_variant(TYPE(NIL));
    reset(TYPE(DICTIONARY), dictionary);
    godot.dictionary_set_typed(dictionary, TYPE(VECTOR2I), &no_class, &no_script, TYPE(INT), &no_class, &no_script);
    destroy(TYPE(STRING_NAME), &no_class);
}
