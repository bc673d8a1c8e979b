# Sets knight_system_libraries to what the static library needs on knight_target.
# They are those of Rust's standard library and change between its versions, so rustc is asked.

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
    string(REGEX MATCHALL "(-framework )?[^ ]+" knight_system_libraries "${CMAKE_MATCH_1}")

    # The C runtime and the unwinder are the C compiler's choice: naming them breaks `cc -static` and MSVC's /MT.
    list(FILTER knight_system_libraries EXCLUDE REGEX "^(-l(c|gcc|gcc_s|gcc_eh|unwind|msvcrt|System)|/defaultlib:.*)$")
    list(REMOVE_DUPLICATES knight_system_libraries)
endblock()
