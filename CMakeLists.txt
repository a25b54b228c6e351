cmake_minimum_required(VERSION 3.25)
project(Typein VERSION 0.3.1 LANGUAGES CXX)

option(TYPEIN_TESTS "Build the tests and benchmarks" OFF)
option(TYPEIN_FUZZER "With the tests, build the libFuzzer program; see the preset fuzz" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
# Only for the compilers that we test: another's new warning should not stop a user's build.
if(EMSCRIPTEN OR "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 14)\\.")
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC bug 105329: it fires on "text" + std::string.
  # Lets each instruction of the VM end with a jump of its own to the next.
  file(GLOB fast_paths src/basic/dialects/*/fast_path.cpp)
  set_source_files_properties(${fast_paths} PROPERTIES COMPILE_OPTIONS --param=max-goto-duplication-insns=32)
endif()
# Exact arithmetic relies on each operation on a double being rounded on its own.
add_compile_options(-ffp-contract=off)

include(cmake/layers.cmake)
if(EMSCRIPTEN)
  include(cmake/webassembly.cmake)
  return()
endif()
include(cmake/lazy_library.cmake)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
typein_lazy_library(cgif)
typein_lazy_library(icu-uc)
typein_lazy_library(libpng)
typein_lazy_library(sdl2)
typein_lazy_library(sndfile)

# Loading the C++ library would take a third of a short run.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" has_static_runtime)

include(cmake/portable_layers.cmake)
typein_layer(storage core lazy::icu-uc)
typein_layer(hosts storage hardware PkgConfig::ncursesw lazy::cgif lazy::libpng lazy::sdl2 lazy::sndfile)
typein_layer(web hosts listing games arena nlohmann_json::nlohmann_json)
include(web/embed.cmake)
typein_layer(cli web CLI11::CLI11)
target_compile_definitions(cli PRIVATE TYPEIN_VERSION="${PROJECT_VERSION}")

add_executable(typein src/main.cpp)
target_link_libraries(typein PRIVATE cli)
if(has_static_runtime)
  target_link_options(typein PRIVATE $<$<NOT:$<CONFIG:Debug>>:-static-libstdc++ -static-libgcc>)
endif()

add_subdirectory(packaging)

if(TYPEIN_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
endif()
