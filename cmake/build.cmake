# Runs Cargo, gathers the library's files in lib/ of the build folder, and defines the targets that point there.

block()
    set(lib "${PROJECT_BINARY_DIR}/lib")
    file(MAKE_DIRECTORY "${lib}")
    set(copy "${CMAKE_COMMAND}" -E copy)
    set(seal "${CMAKE_CURRENT_LIST_DIR}/seal.cmake")
    set(header "${PROJECT_SOURCE_DIR}/include/knight.h")

    set(from "${knight_cargo_output}/${knight_static_file}")
    set(outputs "${lib}/${knight_static_file}")
    if(knight_is_elf)
        set(files "-DINPUT=${from}" "-DOUTPUT=${outputs}" "-DHEADER=${header}")
        set(tools "-DLINKER=${CMAKE_LINKER}" "-DOBJCOPY=${CMAKE_OBJCOPY}" "-DAR=${CMAKE_AR}")
        set(gather
            COMMAND
            "${CMAKE_COMMAND}"
            ${files}
            ${tools}
            -DRUST_TARGET=${knight_target}
            -P
            "${seal}"
        )
    else()
        set(gather COMMAND ${copy} "${from}" "${outputs}")
    endif()

    if(KNIGHT_BUILD_SHARED)
        set(from "${knight_cargo_output}/${knight_cargo_shared}")
        list(APPEND gather COMMAND ${copy} "${from}" "${lib}/${knight_shared_file}")
        list(APPEND outputs "${lib}/${knight_shared_file}")
        if(knight_import_file)
            list(APPEND gather COMMAND ${copy} "${knight_cargo_output}/${knight_import_file}" "${lib}")
            list(APPEND outputs "${lib}/${knight_import_file}")
        endif()
        foreach(link IN LISTS knight_shared_links)
            file(CREATE_LINK ${knight_shared_file} "${lib}/${link}" SYMBOLIC)
        endforeach()
    endif()

    # Cargo runs only after a change, so that an idle build costs nothing and `sudo make install` needs no Rust.
    set(patterns
        knight-core/src/*.rs
        knight-core/*.toml
        knight-ffi/src/*.rs
        knight-ffi/*.toml
        knight-ffi/build.rs
    )
    list(TRANSFORM patterns PREPEND "${PROJECT_SOURCE_DIR}/")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_custom_command(
        OUTPUT ${outputs}
        COMMAND ${knight_cargo_command} ${gather}
        # A copy may keep the date of what Cargo built long ago.
        COMMAND "${CMAKE_COMMAND}" -E touch ${outputs}
        DEPENDS ${sources} "${PROJECT_SOURCE_DIR}/Cargo.toml" "${PROJECT_SOURCE_DIR}/Cargo.lock" "${header}" "${seal}"
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMENT "Building knight with Cargo"
        USES_TERMINAL
        VERBATIM
    )
    add_custom_target(knight_cargo ALL DEPENDS ${outputs})

    set(knight_include_dir "${PROJECT_SOURCE_DIR}/include")
    set(knight_library_dir "${lib}")
    set(knight_dll_dir "${lib}")
    set(knight_scope GLOBAL)
    configure_file("${CMAKE_CURRENT_LIST_DIR}/knight-targets.cmake.in" knight-targets.cmake @ONLY)
    include("${PROJECT_BINARY_DIR}/knight-targets.cmake")
    add_dependencies(knight::static knight_cargo)
    if(KNIGHT_BUILD_SHARED)
        add_dependencies(knight::shared knight_cargo)
    endif()
endblock()
