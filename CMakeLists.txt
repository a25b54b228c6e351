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
find_package(ICU REQUIRED COMPONENTS uc)
find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)

typein_layer(core fmt::fmt-header-only)
typein_layer(hardware core)
typein_layer(basic hardware)
typein_layer(listing basic)
add_subdirectory(examples)
typein_layer(storage core ICU::uc)
typein_layer(hosts storage hardware PNG::PNG PkgConfig::cgif PkgConfig::ncursesw PkgConfig::sdl2 PkgConfig::sndfile)

if(TYPEIN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
