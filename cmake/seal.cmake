# A script that turns Cargo's ELF archive into one that defines only the functions of the header.
#
# Cargo's archive also exports Rust's runtime, which clashes with any other Rust library, and its own cbrt, fmod and
# others, which would silently replace the host's.
#
# Takes INPUT, OUTPUT, HEADER, RUST_TARGET, and the programs LINKER, OBJCOPY and AR.
cmake_minimum_required(VERSION 3.25)

foreach(program LINKER OBJCOPY AR)
    if(NOT ${program})
        message(FATAL_ERROR "Sealing ${OUTPUT} needs CMAKE_${program}, which CMake did not find.")
    endif()
endforeach()

file(READ "${HEADER}" header)
string(REGEX MATCHALL "\n[A-Za-z][^\n(;]*[ *]knight_[a-z0-9_]+\\(" declarations "${header}")
list(TRANSFORM declarations REPLACE ".*[ *](knight_[a-z0-9_]+)\\($" "--undefined=\\1" OUTPUT_VARIABLE roots)

# LLVM's linker would also collect the unwind tables, and a panic would then abort the host.
set(options "")
execute_process(COMMAND "${LINKER}" --version OUTPUT_VARIABLE linker_version)
if(linker_version MATCHES "^GNU ld")
    list(APPEND options --gc-sections)
endif()
# The linker of a 64-bit machine does not take the format from its input.
if(RUST_TARGET MATCHES "^i[3-6]86-.*linux")
    list(APPEND options -m elf_i386)
endif()

cmake_path(REPLACE_FILENAME OUTPUT knight.o OUTPUT_VARIABLE object)
file(REMOVE "${OUTPUT}")
execute_process(
    COMMAND "${LINKER}" -r ${options} ${roots} -o "${object}" "${INPUT}"
    COMMAND_ERROR_IS_FATAL ANY
)
# A section group would still be merged with another library's by its name, and the bitcode is dead weight.
execute_process(
    COMMAND
        "${OBJCOPY}" --wildcard --keep-global-symbol=knight_* --strip-debug --remove-section=.group
        --remove-section=.llvmbc --remove-section=.llvmcmd "${object}"
    COMMAND_ERROR_IS_FATAL ANY
)
execute_process(COMMAND "${AR}" rcsD "${OUTPUT}" "${object}" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE "${object}")
