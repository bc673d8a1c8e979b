// The few parts of Godot's C interface that the extension uses.
#ifndef KNIGHT_GODOT_ENGINE_H
#define KNIGHT_GODOT_ENGINE_H

#include <gdextension_interface.h>
#include <stdbool.h>

#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name

// Godot's values as they lie in memory. A Variant has room for a double-precision engine's.
typedef struct {
    uint64_t opaque[5];
} Variant;
typedef struct {
    void *opaque;
} String, StringName, Array;
typedef struct {
    int32_t x, y;
} Vector2i;
typedef struct {
    Vector2i position, size;
} Rect2i;

#define ENGINE_FUNCTIONS(X)                                                                                            \
    X(ArrayOperatorIndex, array_operator_index)                                                                        \
    X(ArrayOperatorIndexConst, array_operator_index_const)                                                             \
    X(ArraySetTyped, array_set_typed)                                                                                  \
    X(ClassdbConstructObject2, classdb_construct_object2)                                                              \
    X(ClassdbGetMethodBind, classdb_get_method_bind)                                                                   \
    X(ClassdbRegisterExtensionClass4, classdb_register_extension_class4)                                               \
    X(ClassdbRegisterExtensionClassIntegerConstant, classdb_register_extension_class_integer_constant)                 \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)                                    \
    X(ClassdbRegisterExtensionClassProperty, classdb_register_extension_class_property)                                \
    X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)                                             \
    X(DictionaryOperatorIndex, dictionary_operator_index)                                                              \
    X(DictionarySetTyped, dictionary_set_typed)                                                                        \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor)                                                \
    X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)                                                   \
    X(ObjectGetInstanceBinding, object_get_instance_binding)                                                           \
    X(ObjectGetInstanceFromId, object_get_instance_from_id)                                                            \
    X(ObjectMethodBindPtrcall, object_method_bind_ptrcall)                                                             \
    X(ObjectSetInstance, object_set_instance)                                                                          \
    X(ObjectSetInstanceBinding, object_set_instance_binding)                                                           \
    X(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const)                                       \
    X(PackedInt32ArrayOperatorIndex, packed_int32_array_operator_index)                                                \
    X(PrintError, print_error)                                                                                         \
    X(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)                                                     \
    X(StringNewWithUtf8Chars, string_new_with_utf8_chars)                                                              \
    X(VariantBooleanize, variant_booleanize)                                                                           \
    X(VariantCall, variant_call)                                                                                       \
    X(VariantCanConvertStrict, variant_can_convert_strict)                                                             \
    X(VariantConstruct, variant_construct)                                                                             \
    X(VariantDestroy, variant_destroy)                                                                                 \
    X(VariantGetObjectInstanceId, variant_get_object_instance_id)                                                      \
    X(VariantGetPtrBuiltinMethod, variant_get_ptr_builtin_method)                                                      \
    X(VariantGetPtrConstructor, variant_get_ptr_constructor)                                                           \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor)                                                             \
    X(VariantGetType, variant_get_type)                                                                                \
    X(VariantNewCopy, variant_new_copy)

typedef struct {
#define DECLARE(type, name) GDExtensionInterface##type name;
    ENGINE_FUNCTIONS(DECLARE)
#undef DECLARE
    GDExtensionClassLibraryPtr library;
} Engine;

extern Engine godot;

// False if this Godot lacks a function.
bool engine_connect(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

// Whoever gets a new String or StringName calls `destroy` on it, and `godot.variant_destroy` on a new Variant.
String new_string(const char *text);
StringName new_name(const char *text);
Variant new_variant(GDExtensionVariantType type, const void *value);
Variant new_zero_variant(GDExtensionVariantType type);
void destroy(GDExtensionVariantType type, void *value);

// Fills a Variant of the engine's that owns nothing. Assigning would overrun it, since ours may be larger.
void store(GDExtensionVariantPtr place, GDExtensionVariantType type, const void *value);
// The value inside, or null if it has another type. For TYPE(NIL), which stands for any, the Variant itself.
void *variant_value(const Variant *variant, GDExtensionVariantType type);
// The object inside, or null if there is none or it has been freed.
GDExtensionObjectPtr variant_object(const Variant *variant);
// Calls a method with one argument or none. The new Variant is nil if the call failed.
Variant variant_call(const Variant *self, const char *method, const Variant *argument);

// These two take an Array or a packed array.
int64_t array_size(GDExtensionVariantType type, const void *array);
bool array_resize(GDExtensionVariantType type, void *array, int64_t size);
// Null if the item has another type.
const Vector2i *array_point(const Array *array, int64_t index);

// Each replaces a value with an empty one: an Array[Vector2i], a Dictionary[Vector2i, int].
void reset_point_array(Array *array);
void reset_point_dictionary(void *dictionary);

#endif
