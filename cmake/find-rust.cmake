# Finds Cargo and rustc, and sets knight_rust_host to the target that they build for by default.

# An IDE started from the desktop often lacks the PATH that rustup gave the shell.
find_program(
    KNIGHT_CARGO
    cargo
    PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
    DOC "The Cargo that builds knight"
    NO_CMAKE_FIND_ROOT_PATH
)
if(NOT KNIGHT_CARGO)
    message(
        FATAL_ERROR
        "Building knight needs Rust, and cargo was not found. Install it from https://rustup.rs, "
        "set KNIGHT_CARGO to its path, or use a prebuilt knight through find_package(knight)."
    )
endif()

cmake_path(GET KNIGHT_CARGO PARENT_PATH knight_cargo_folder)
find_program(knight_rustc rustc HINTS "${knight_cargo_folder}" NO_CACHE NO_CMAKE_PATH NO_CMAKE_FIND_ROOT_PATH)

execute_process(
    COMMAND "${knight_rustc}" --version --verbose
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE knight_rustc_says
    ERROR_VARIABLE knight_rustc_says
)
if(NOT knight_rustc_says MATCHES "host: ([^\r\n]+)")
    message(FATAL_ERROR "No working rustc was found beside ${KNIGHT_CARGO} or on PATH.\n${knight_rustc_says}")
endif()
set(knight_rust_host ${CMAKE_MATCH_1})
