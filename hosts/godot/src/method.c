// Registers methods, and carries a script's call to one, typed or not.
#include "method.h"

#include <stdio.h>

enum { HINT_NONE = 0, HINT_ARRAY_TYPE = 31, HINT_DICTIONARY_TYPE = 38 };
enum { USAGE_DEFAULT = 6, USAGE_NIL_IS_VARIANT = 1 << 17 };

static uint32_t parameter_count(const Method *method) {
    uint32_t count = 0;
    while (count < MAX_ARGUMENTS && method->parameters[count].name) {
        count++;
    }
    return count;
}

static Variant new_default(Parameter parameter) {
    return parameter.type == TYPE(BOOL) ? new_variant(TYPE(BOOL), &(GDExtensionBool){true})
                                        : new_zero_variant(parameter.type);
}

static void reset_result(GDExtensionVariantType type, void *result) {
    if (type == TYPE(ARRAY)) {
        reset_point_array(result);
    } else if (type == TYPE(DICTIONARY)) {
        reset_point_dictionary(result);
    } else if (type == TYPE(PACKED_INT32_ARRAY)) {
        array_resize(type, result, 0);
    } else if (type == TYPE(BOOL)) {
        *(GDExtensionBool *)result = false;
    }
}

// cppcheck-suppress constParameterCallback ; Godot sets the signature
static void call_typed(void *userdata, GDExtensionClassInstancePtr instance, const GDExtensionConstTypePtr *arguments,
                       GDExtensionTypePtr result) {
    const Method *method = userdata;
    Call call = {instance, arguments, result, NULL};
    reset_result(method->result, result);
    int32_t status = method->needs == NEEDS_REGION && !call.grid->board
                         ? refuse(&call, KNIGHT_ERROR_STATE, "the region is empty")
                         : method->run(&call);
    if (is_error(status)) {
        char message[256];
        snprintf(message, sizeof message, CLASS_NAME ".%s: %s", method->name,
                 call.problem ? call.problem : knight_status_message(status));
        godot.print_error(message, method->name, CLASS_NAME, 0, false);
        reset_result(method->result, result);
    }
    if (method->result == TYPE(INT)) {
        *(int64_t *)result = status;
    }
}

// Godot checks nothing about a call from untyped code.
static GDExtensionCallError check_arguments(const Method *method, const GDExtensionConstVariantPtr *given,
                                            GDExtensionInt given_count) {
    int32_t count = (int32_t)parameter_count(method), required = 0;
    while (required < count && !method->parameters[required].optional) {
        required++;
    }
    if (given_count > count) {
        return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, count};
    }
    if (given_count < required) {
        return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, required};
    }
    for (int32_t i = 0; i < given_count; i++) {
        GDExtensionVariantType type = method->parameters[i].type;
        if (type != TYPE(NIL) && !godot.variant_can_convert_strict(godot.variant_get_type(given[i]), type)) {
            return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, (int32_t)type};
        }
    }
    return (GDExtensionCallError){GDEXTENSION_CALL_OK, 0, 0};
}

static Variant new_converted(GDExtensionConstVariantPtr given, GDExtensionVariantType type) {
    Variant value;
    GDExtensionCallError error;
    if (type == TYPE(NIL)) {
        godot.variant_new_copy(&value, given);
    } else {
        godot.variant_construct(type, &value, &given, 1, &error);
    }
    return value;
}

static void call_untyped(void *userdata, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr *given,
                         GDExtensionInt given_count, GDExtensionVariantPtr result, GDExtensionCallError *error) {
    const Method *method = userdata;
    *error = check_arguments(method, given, given_count);
    uint32_t count = 0;
    Variant values[MAX_ARGUMENTS];
    GDExtensionConstTypePtr arguments[MAX_ARGUMENTS] = {0};
    for (; error->error == GDEXTENSION_CALL_OK && count < parameter_count(method); count++) {
        Parameter parameter = method->parameters[count];
        values[count] = count < given_count ? new_converted(given[count], parameter.type) : new_default(parameter);
        arguments[count] = variant_value(&values[count], parameter.type);
        if (!arguments[count]) {
            *error = (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, (int32_t)count,
                                            (int32_t)parameter.type};
        }
    }
    if (error->error == GDEXTENSION_CALL_OK) {
        Variant answer = new_zero_variant(method->result);
        call_typed(userdata, instance, arguments, variant_value(&answer, method->result));
        godot.variant_new_copy(result, &answer);
        godot.variant_destroy(&answer);
    }
    while (count > 0) {
        godot.variant_destroy(&values[--count]);
    }
}

// Owns the strings that a GDExtensionPropertyInfo points to.
typedef struct {
    StringName name, class_name;
    String hint;
} Strings;

static GDExtensionPropertyInfo describe(Strings *strings, Parameter value, uint32_t hint, const char *hint_text) {
    *strings = (Strings){new_name(value.name), new_name(""), new_string(hint_text)};
    uint32_t usage = value.type == TYPE(NIL) ? USAGE_DEFAULT | USAGE_NIL_IS_VARIANT : USAGE_DEFAULT;
    return (GDExtensionPropertyInfo){value.type, &strings->name, &strings->class_name, hint, &strings->hint, usage};
}

static GDExtensionPropertyInfo describe_result(Strings *strings, const Method *method) {
    Parameter result = {method->name, method->result, false};
    return result.type == TYPE(ARRAY)        ? describe(strings, result, HINT_ARRAY_TYPE, "Vector2i")
           : result.type == TYPE(DICTIONARY) ? describe(strings, result, HINT_DICTIONARY_TYPE, "Vector2i;int")
                                             : describe(strings, result, HINT_NONE, "");
}

static void destroy_strings(Strings *strings) {
    destroy(TYPE(STRING_NAME), &strings->name);
    destroy(TYPE(STRING_NAME), &strings->class_name);
    destroy(TYPE(STRING), &strings->hint);
}

static void register_method(const StringName *class_name, const Method *method) {
    Strings result_strings, strings[MAX_ARGUMENTS];
    GDExtensionPropertyInfo result = describe_result(&result_strings, method), parameters[MAX_ARGUMENTS];
    GDExtensionClassMethodArgumentMetadata metadata[MAX_ARGUMENTS] = {0};
    Variant defaults[MAX_ARGUMENTS];
    GDExtensionVariantPtr default_pointers[MAX_ARGUMENTS];
    GDExtensionClassMethodInfo info = {
        .name = &result_strings.name,
        .method_userdata = (void *)method,
        .call_func = call_untyped,
        .ptrcall_func = call_typed,
        .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL,
        .has_return_value = method->result != TYPE(NIL),
        .return_value_info = &result,
        .argument_count = parameter_count(method),
        .arguments_metadata = metadata,
    };
    if (method->needs == NEEDS_NOTHING) {
        info.method_flags |= GDEXTENSION_METHOD_FLAG_STATIC;
    }
    for (uint32_t i = 0; i < info.argument_count; i++) {
        parameters[i] = describe(&strings[i], method->parameters[i], HINT_NONE, "");
        defaults[i] = new_default(method->parameters[i]);
        if (method->parameters[i].optional) {
            default_pointers[info.default_argument_count++] = &defaults[i];
        }
    }
    info.arguments_info = parameters;
    info.default_arguments = default_pointers;
    godot.classdb_register_extension_class_method(godot.library, class_name, &info);
    for (uint32_t i = 0; i < info.argument_count; i++) {
        destroy_strings(&strings[i]);
        godot.variant_destroy(&defaults[i]);
    }
    destroy_strings(&result_strings);
}

void register_methods(const StringName *class_name, const Method *methods) {
    for (; methods->name; methods++) {
        register_method(class_name, methods);
    }
}

void register_property(const StringName *class_name, Parameter property, const char *setter, const char *getter) {
    Strings strings;
    GDExtensionPropertyInfo info = describe(&strings, property, HINT_NONE, "");
    StringName setter_name = new_name(setter), getter_name = new_name(getter);
    godot.classdb_register_extension_class_property(godot.library, class_name, &info, &setter_name, &getter_name);
    destroy(TYPE(STRING_NAME), &setter_name);
    destroy(TYPE(STRING_NAME), &getter_name);
    destroy_strings(&strings);
}
