# Tests of examples-c. The including project provides knight::shared and knight::static and enables testing.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(CheckCSourceRuns)

set(examples "${CMAKE_CURRENT_SOURCE_DIR}/../../examples-c")
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
add_subdirectory("${examples}" examples-c)

foreach(
    subject
    command_line
    drawing
    formats
    pictures
    programs
)
    add_test(
        NAME examples_${subject}
        COMMAND Python3::Interpreter -B -m unittest test_${subject}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    )
    set_tests_properties(
        examples_${subject}
        PROPERTIES ENVIRONMENT "KNIGHT_EXAMPLES=$<TARGET_FILE_DIR:solve>;KNIGHT_LIBRARY=$<TARGET_FILE:knight::shared>"
    )
endforeach()

# The map reader's fuzz corpus, replayed.
set(fuzz "${CMAKE_CURRENT_SOURCE_DIR}/../fuzz/map_reader")
add_executable(
    map_reader_replay
    "${fuzz}/replay.c"
    "${fuzz}/target.c"
    "${examples}/solve/map_reader.c"
    "${examples}/solve/text.c"
)
target_include_directories(map_reader_replay PRIVATE "${examples}/solve")
file(GLOB corpus CONFIGURE_DEPENDS "${fuzz}/corpus/*")
add_test(NAME examples_fuzz_corpus COMMAND map_reader_replay ${corpus})

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
set(CMAKE_REQUIRED_LINK_OPTIONS ${sanitizers})
check_c_source_runs("int main(void) { return 0; }" map_reader_can_be_sanitized)
if(map_reader_can_be_sanitized)
    target_compile_options(map_reader_replay PRIVATE ${sanitizers})
    target_link_options(map_reader_replay PRIVATE ${sanitizers})
elseif("$ENV{CI}")
    message(FATAL_ERROR "ASan and UBSan do not work with this compiler")
else()
    message(WARNING "ASan and UBSan do not work with this compiler: the map reader's corpus is replayed without them")
endif()
