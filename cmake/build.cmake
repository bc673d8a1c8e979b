# Runs Cargo, gathers the library's files in lib/ of the build folder, and defines the targets that point there.

block()
    set(lib "${PROJECT_BINARY_DIR}/lib")
    file(MAKE_DIRECTORY "${lib}")

    # Every configuration gets the release build: a game's debug build still has frames to meet.
    set(environment "RUSTC=${knight_rustc}")
    set(cargo_options
        --release
        --locked
        --package
        knight-ffi
        --lib
        --target-dir
        "${KNIGHT_CARGO_TARGET_DIR}"
    )
    set(rustc_options "")
    set(built "${KNIGHT_CARGO_TARGET_DIR}/release")

    # A native build adds nothing to a plain `cargo build --release`, so that the two can share their work.
    if(CMAKE_CROSSCOMPILING OR NOT knight_target STREQUAL knight_rust_host OR DEFINED ENV{CARGO_BUILD_TARGET})
        list(APPEND cargo_options --target ${knight_target})
        set(built "${KNIGHT_CARGO_TARGET_DIR}/${knight_target}/release")
    endif()
    if(CMAKE_CROSSCOMPILING AND NOT knight_target MATCHES "-msvc$")
        list(APPEND rustc_options "-Clinker=${CMAKE_C_COMPILER}")
        if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
            list(APPEND rustc_options "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
        endif()
        if(CMAKE_SYSROOT)
            list(APPEND rustc_options "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
        endif()
    endif()
    if(CMAKE_SYSTEM_NAME STREQUAL "Darwin" AND CMAKE_OSX_DEPLOYMENT_TARGET)
        list(APPEND environment "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
    elseif(IOS AND CMAKE_OSX_DEPLOYMENT_TARGET)
        list(APPEND environment "IPHONEOS_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
    endif()
    if(NOT KNIGHT_BUILD_SHARED)
        list(APPEND cargo_options --crate-type staticlib)
    endif()

    set(gather "")
    set(gathered "")
    # A file that has not changed keeps its date, so that nothing is linked again.
    macro(knight_gather cargo_name path)
        list(
            APPEND gather
            COMMAND
            "${CMAKE_COMMAND}"
            -E
            copy_if_different
            "${built}/${cargo_name}"
            "${path}"
        )
        list(APPEND gathered "${path}")
    endmacro()

    set(archive "${lib}/${knight_static_file}")
    set(unsealed "${PROJECT_BINARY_DIR}/unsealed.a")
    if(knight_is_elf)
        knight_gather(${knight_static_file} "${unsealed}")
    else()
        knight_gather(${knight_static_file} "${archive}")
    endif()
    if(KNIGHT_BUILD_SHARED)
        knight_gather(${knight_cargo_shared} "${lib}/${knight_shared_file}")
        if(knight_import_file)
            knight_gather(${knight_import_file} "${lib}/${knight_import_file}")
        endif()
        foreach(link IN LISTS knight_shared_links)
            file(CREATE_LINK ${knight_shared_file} "${lib}/${link}" SYMBOLIC)
        endforeach()
    endif()

    # Cargo runs in every build, since it alone knows what is out of date.
    add_custom_target(
        knight_cargo
        ALL
        COMMAND
            "${CMAKE_COMMAND}" -E env ${environment} "${KNIGHT_CARGO}" rustc ${cargo_options} -- ${rustc_options}
            ${gather}
        BYPRODUCTS ${gathered}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMENT "Building knight with Cargo"
        USES_TERMINAL
        VERBATIM
    )

    set(knight_include_dir "${PROJECT_SOURCE_DIR}/include")
    set(knight_library_dir "${lib}")
    set(knight_dll_dir "${lib}")
    configure_file("${CMAKE_CURRENT_LIST_DIR}/knight-targets.cmake.in" knight-targets.cmake @ONLY)
    set(knight_scope GLOBAL)
    include("${PROJECT_BINARY_DIR}/knight-targets.cmake")
    add_dependencies(knight::static knight_cargo)
    if(KNIGHT_BUILD_SHARED)
        add_dependencies(knight::shared knight_cargo)
    endif()

    if(knight_is_elf)
        set(seal "${CMAKE_CURRENT_LIST_DIR}/seal.cmake")
        add_custom_command(
            OUTPUT "${archive}"
            COMMAND
                "${CMAKE_COMMAND}" "-DINPUT=${unsealed}" "-DOUTPUT=${archive}" "-DHEADER=${knight_include_dir}/knight.h"
                "-DRUST_TARGET=${knight_target}" "-DLINKER=${CMAKE_LINKER}" "-DOBJCOPY=${CMAKE_OBJCOPY}"
                "-DAR=${CMAKE_AR}" -P "${seal}"
            DEPENDS "${unsealed}" "${seal}" "${knight_include_dir}/knight.h"
            COMMENT "Sealing ${knight_static_file}"
            VERBATIM
        )
        add_custom_target(knight_seal ALL DEPENDS "${archive}")
        add_dependencies(knight_seal knight_cargo)
        add_dependencies(knight::static knight_seal)
    endif()
endblock()
