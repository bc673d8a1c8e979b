# Every test that calls the library from C or C++. tests/run builds and runs them.
cmake_minimum_required(VERSION 3.25...4.1)
project(knight_tests LANGUAGES C CXX)

enable_testing()
add_subdirectory(.. knight)
add_subdirectory(c)
add_subdirectory(cpp)
add_subdirectory(examples)
