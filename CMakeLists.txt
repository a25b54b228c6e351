cmake_minimum_required(VERSION 3.25)
project(Typein VERSION 0.1.0 LANGUAGES CXX)

option(TYPEIN_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
# Exact arithmetic relies on each operation on a double being rounded on its own.
add_compile_options(-ffp-contract=off)

include(cmake/layers.cmake)

find_package(fmt REQUIRED)

typein_layer(core fmt::fmt-header-only)
typein_layer(hardware core)
typein_layer(basic hardware)
typein_layer(listing basic)

if(TYPEIN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
