# What differs between targets: the names of the library's files, and the system libraries that the static one needs.

# knight_cargo_shared is Cargo's name for the shared library, knight_shared_file the name that it ships under, and
# knight_shared_links the symbolic links to it. knight_soname has to agree with knight-ffi/build.rs.
set(knight_static_file libknight.a)
set(knight_import_file "")
set(knight_shared_links "")
set(knight_soname "")
set(knight_is_elf FALSE)
if(knight_target MATCHES "-windows-msvc$")
    set(knight_static_file knight.lib)
    set(knight_cargo_shared knight.dll)
    set(knight_shared_file knight.dll)
    set(knight_import_file knight.dll.lib)
elseif(knight_target MATCHES "-windows-")
    set(knight_cargo_shared knight.dll)
    set(knight_shared_file knight.dll)
    set(knight_import_file libknight.dll.a)
elseif(knight_target MATCHES "-apple-")
    set(knight_cargo_shared libknight.dylib)
    set(knight_shared_file libknight.dylib)
    set(knight_soname @rpath/libknight.dylib)
elseif(knight_target MATCHES "-android")
    # An app's package holds no versioned names and no links.
    set(knight_cargo_shared libknight.so)
    set(knight_shared_file libknight.so)
    set(knight_soname libknight.so)
    set(knight_is_elf TRUE)
elseif(NOT knight_target MATCHES "^wasm")
    set(knight_cargo_shared libknight.so)
    set(knight_shared_file libknight.so.${PROJECT_VERSION})
    set(knight_soname libknight.so.${PROJECT_VERSION_MAJOR})
    set(knight_shared_links ${knight_soname} libknight.so)
    set(knight_is_elf TRUE)
endif()

# The system libraries are those of Rust's standard library. They change between its versions, so rustc is asked.
block(PROPAGATE knight_system_libraries)
    set(probe "${PROJECT_BINARY_DIR}/probe")
    file(WRITE "${probe}/empty.rs" "")
    execute_process(
        COMMAND
            "${knight_rustc}" --target ${knight_target} --crate-type staticlib --print native-static-libs --color never
            --out-dir "${probe}" "${probe}/empty.rs"
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        ERROR_VARIABLE report
        RESULT_VARIABLE failed
    )
    file(REMOVE_RECURSE "${probe}")
    if(failed)
        message(
            FATAL_ERROR
            "Rust cannot build for ${knight_target}. Try `rustup target add ${knight_target}`.\n${report}"
        )
    endif()
    string(REGEX MATCH "native-static-libs: ([^\r\n]*)" line "${report}")
    string(REPLACE " " ";" knight_system_libraries "${CMAKE_MATCH_1}")

    # The C runtime and the unwinder are the C compiler's choice: naming them breaks `cc -static` and MSVC's /MT.
    list(FILTER knight_system_libraries EXCLUDE REGEX "^(-l(c|gcc|gcc_s|gcc_eh|unwind|msvcrt|System)|/defaultlib:.*)$")
    list(REMOVE_DUPLICATES knight_system_libraries)
endblock()
