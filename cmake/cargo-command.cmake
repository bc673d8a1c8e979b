# Sets knight_cargo_command to the command that builds the library, and knight_cargo_output to the folder that it fills.

block(PROPAGATE knight_cargo_command knight_cargo_output)
    # Every configuration gets the release build: a game's debug build still has frames to meet.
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
    # Make names its job server in MAKEFLAGS without handing it over, and Cargo would warn of that.
    set(environment --unset=MAKEFLAGS --unset=MFLAGS "RUSTC=${knight_rustc}")
    set(knight_cargo_output "${KNIGHT_CARGO_TARGET_DIR}/release")

    # A native build adds nothing to a plain `cargo build --release`, so that the two can share their work.
    if(CMAKE_CROSSCOMPILING OR NOT knight_target STREQUAL knight_rust_host OR DEFINED ENV{CARGO_BUILD_TARGET})
        list(APPEND cargo_options --target ${knight_target})
        set(knight_cargo_output "${KNIGHT_CARGO_TARGET_DIR}/${knight_target}/release")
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

    set(cargo
        "${CMAKE_COMMAND}"
        -E
        env
        ${environment}
        "${KNIGHT_CARGO}"
    )
    set(knight_cargo_command
        ${cargo}
        rustc
        ${cargo_options}
        --
        ${rustc_options}
    )
endblock()
