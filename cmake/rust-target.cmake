# Sets knight_target to Rust's name for what the C toolchain builds for, unless KNIGHT_RUST_TARGET names it.

# Sets `result` to Rust's name for the processor, or to nothing.
function(knight_rust_processor result)
    set(${result} "" PARENT_SCOPE)
    # CMAKE_SYSTEM_PROCESSOR is the build machine's under -m32, Visual Studio's -A and Apple's -arch.
    if(APPLE AND CMAKE_OSX_ARCHITECTURES)
        set(name "${CMAKE_OSX_ARCHITECTURES}")
    elseif(MSVC)
        set(name "${CMAKE_C_COMPILER_ARCHITECTURE_ID}")
    else()
        set(name "${CMAKE_SYSTEM_PROCESSOR}")
    endif()
    string(TOLOWER "${name}" name)

    if(APPLE AND name MATCHES ";")
        message(
            FATAL_ERROR
            "knight builds for one architecture at a time: build each of ${name} and join them with lipo."
        )
    elseif(name MATCHES "^(x86_64|amd64|x64|x86|i[3-6]86)$")
        set(by_pointer_size i686 x86_64)
    elseif(name MATCHES "^(aarch64|arm64|armv7.*)$")
        set(by_pointer_size armv7 aarch64)
    else()
        return()
    endif()
    math(EXPR index "${CMAKE_SIZEOF_VOID_P} / 8")
    list(GET by_pointer_size ${index} ${result})
    return(PROPAGATE ${result})
endfunction()

# Sets `result` to the rest of the target's name, or to nothing.
function(knight_rust_system result processor)
    set(${result} "")
    if(MSVC OR CMAKE_C_SIMULATE_ID STREQUAL "MSVC")
        set(${result} pc-windows-msvc)
    elseif(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
        set(${result} pc-windows-gnullvm)
    elseif(MINGW)
        set(${result} pc-windows-gnu)
    elseif(CMAKE_SYSTEM_NAME STREQUAL "Darwin")
        set(${result} apple-darwin)
    elseif(IOS AND processor STREQUAL "aarch64" AND CMAKE_OSX_SYSROOT MATCHES "[Ss]imulator")
        set(${result} apple-ios-sim)
    elseif(IOS)
        set(${result} apple-ios)
    elseif(ANDROID AND processor STREQUAL "armv7")
        set(${result} linux-androideabi)
    elseif(ANDROID)
        set(${result} linux-android)
    elseif(LINUX)
        execute_process(COMMAND "${CMAKE_C_COMPILER}" -dumpmachine OUTPUT_VARIABLE machine ERROR_QUIET)
        string(REGEX MATCH "(gnu|musl)(eabi(hf)?)?" c_library "${CMAKE_C_COMPILER_TARGET} ${machine} gnu")
        set(${result} unknown-linux-${c_library})
    endif()
    return(PROPAGATE ${result})
endfunction()

block(PROPAGATE knight_target)
    set(knight_target "${KNIGHT_RUST_TARGET}")
    if(NOT knight_target)
        knight_rust_processor(processor)
        knight_rust_system(system "${processor}")
        if(LINUX AND NOT CMAKE_CROSSCOMPILING AND knight_rust_host MATCHES "^${processor}")
            # Some distributions give the target a name of their own, such as x86_64-alpine-linux-musl.
            set(knight_target ${knight_rust_host})
        elseif(processor AND system)
            set(knight_target ${processor}-${system})
        elseif(NOT CMAKE_CROSSCOMPILING)
            set(knight_target ${knight_rust_host})
        else()
            message(
                FATAL_ERROR
                "knight does not know Rust's name for ${CMAKE_SYSTEM_NAME} on ${CMAKE_SYSTEM_PROCESSOR}. "
                "Set KNIGHT_RUST_TARGET to a line of `rustc --print target-list`."
            )
        endif()
    endif()
endblock()
message(STATUS "knight ${PROJECT_VERSION}: building for ${knight_target}")
