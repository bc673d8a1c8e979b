# Builds the Godot extension into addons/knight in the build folder, with the library linked in.
cmake_minimum_required(VERSION 3.25...4.1)
project(knight_godot LANGUAGES C)

find_program(GODOT NAMES godot godot4 REQUIRED DOC "Godot 4.4 or newer, which writes the header to build against")

add_subdirectory(../.. knight)

set(header "${PROJECT_BINARY_DIR}/gdextension_interface.h")
add_custom_command(
    OUTPUT "${header}"
    COMMAND "${GODOT}" --headless --quiet --dump-gdextension-interface
    DEPENDS "${GODOT}"
    VERBATIM
)

add_library(
    knight_godot
    SHARED
    "${header}"
    src/engine.c
    src/extension.c
    src/grid.c
    src/method.c
    src/queries.c
    src/rules.c
    src/solids.c
    src/tile_map.c
)
target_compile_features(knight_godot PRIVATE c_std_11)
target_include_directories(knight_godot SYSTEM PRIVATE "${PROJECT_BINARY_DIR}")
target_link_libraries(knight_godot PRIVATE knight::static)
target_link_options(knight_godot PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL,--gc-sections,-z,defs>")

# The generator expression keeps a multi-config generator from adding a folder.
set(addon "${PROJECT_BINARY_DIR}/addons/knight")
set_target_properties(
    knight_godot
    PROPERTIES
        PREFIX lib
        C_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY "$<1:${addon}>"
        RUNTIME_OUTPUT_DIRECTORY "$<1:${addon}>"
)
configure_file(knight.gdextension "${addon}/knight.gdextension" COPYONLY)
