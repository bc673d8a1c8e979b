// The entry point: registers KnightGrid2D, and makes and frees its objects.
#include "method.h"

#include <stdlib.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

#define NOTIFICATION_HASH 4023243586
#define NOTIFICATION_POSTINITIALIZE 0

static StringName class_name, parent_name;
static GDExtensionMethodBindPtr notification;

static GDExtensionObjectPtr create_grid(void *userdata, GDExtensionBool notify) {
    static const GDExtensionInstanceBindingCallbacks no_callbacks = {0};
    (void)userdata;
    Grid *grid = calloc(1, sizeof *grid);
    if (!grid || knight_search_new(NULL, &grid->search) != KNIGHT_OK) {
        free(grid);
        return NULL;
    }
    grid->max_moves = KNIGHT_NO_LIMIT;
    GDExtensionObjectPtr object = godot.classdb_construct_object2(&parent_name);
    godot.object_set_instance(object, &class_name, grid);
    godot.object_set_instance_binding(object, godot.library, grid, &no_callbacks);
    if (notify) {
        GDExtensionConstTypePtr arguments[] = {&(int64_t){NOTIFICATION_POSTINITIALIZE}, &(GDExtensionBool){false}};
        godot.object_method_bind_ptrcall(notification, object, arguments, NULL);
    }
    return object;
}

static void free_grid(void *userdata, GDExtensionClassInstancePtr instance) {
    Grid *grid = instance;
    (void)userdata;
    knight_search_free(grid->search);
    knight_board_free(grid->board);
    free(grid);
}

static void register_constant(const char *text, int32_t value) {
    StringName no_enum = new_name(""), name = new_name(text);
    godot.classdb_register_extension_class_integer_constant(godot.library, &class_name, &no_enum, &name, value, false);
    destroy(TYPE(STRING_NAME), &no_enum);
    destroy(TYPE(STRING_NAME), &name);
}

#define REGISTER_CONSTANT(name) register_constant(#name, KNIGHT_##name)

static void initialize(void *userdata, GDExtensionInitializationLevel level) {
    (void)userdata;
    if (level != GDEXTENSION_INITIALIZATION_SCENE) {
        return;
    }
    class_name = new_name(CLASS_NAME);
    parent_name = new_name("RefCounted");
    StringName method_name = new_name("notification");
    notification = godot.classdb_get_method_bind(&parent_name, &method_name, NOTIFICATION_HASH);
    destroy(TYPE(STRING_NAME), &method_name);

    GDExtensionClassCreationInfo4 info = {
        .is_exposed = true, .create_instance_func = create_grid, .free_instance_func = free_grid};
    godot.classdb_register_extension_class4(godot.library, &class_name, &parent_name, &info);

    register_methods(&class_name, solid_methods);
    register_methods(&class_name, tile_map_methods);
    register_methods(&class_name, rule_methods);
    register_methods(&class_name, query_methods);

    register_property(&class_name, (Parameter)REQUIRED(RECT2I, region), "set_region", "get_region");
    register_property(&class_name, (Parameter)REQUIRED(INT, max_moves), "set_max_moves", "get_max_moves");
    register_property(&class_name, (Parameter)REQUIRED(BOOL, capture_enabled), "set_capture_enabled",
                      "is_capture_enabled");

    REGISTER_CONSTANT(NO_LIMIT);
    REGISTER_CONSTANT(UNREACHABLE);
    REGISTER_CONSTANT(BEYOND_LIMIT);
    REGISTER_CONSTANT(PENDING);
    REGISTER_CONSTANT(ERROR_SIZE);
    REGISTER_CONSTANT(ERROR_TOO_LARGE);
    REGISTER_CONSTANT(ERROR_OFF_BOARD);
    REGISTER_CONSTANT(ERROR_ARGUMENT);
    REGISTER_CONSTANT(ERROR_OUT_OF_MEMORY);
    REGISTER_CONSTANT(ERROR_STATE);
    REGISTER_CONSTANT(ERROR_INTERNAL);
}

static void deinitialize(void *userdata, GDExtensionInitializationLevel level) {
    (void)userdata;
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        godot.classdb_unregister_extension_class(godot.library, &class_name);
        destroy(TYPE(STRING_NAME), &class_name);
        destroy(TYPE(STRING_NAME), &parent_name);
    }
}

EXPORT GDExtensionBool knight_godot_init(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                                         GDExtensionInitialization *setup) {
    *setup = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
    return engine_connect(find, library);
}
