find_package(GIF REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Makes tests/LAYER one test program, linked with that layer and any libraries listed after it.
function(typein_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${layer}_tests ${sources})
  target_include_directories(${layer}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${layer}_tests PRIVATE ${layer} GTest::gmock_main rapidcheck ${ARGN})
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1981")
endfunction()

typein_tests(core)
typein_tests(hardware z80ex) # Under the GPL, so only tests may link it.
typein_tests(basic listing)
typein_tests(listing)
typein_tests(games listing hosts)
target_compile_definitions(games_tests PRIVATE TYPEIN_PLAYTHROUGHS="${CMAKE_CURRENT_SOURCE_DIR}/games/playthroughs")
typein_tests(arena)
set_property(SOURCE arena/workshop_test.cpp PROPERTY COMPILE_DEFINITIONS TYPEIN_DOCS="${PROJECT_SOURCE_DIR}/docs")
typein_tests(storage)
typein_tests(hosts listing GIF::GIF)
typein_tests(web)

# The fuzz targets use several layers. The tests replay inputs; only Clang can build the program that seeks new ones.
add_library(fuzz INTERFACE)
target_link_libraries(fuzz INTERFACE cli)
typein_tests(fuzz)
target_compile_definitions(fuzz_tests PRIVATE TYPEIN_FUZZ_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/inputs")
if(TYPEIN_FUZZER)
  add_executable(fuzzer fuzz/fuzzer.cpp fuzz/running.cpp fuzz/targets.cpp)
  target_include_directories(fuzzer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(fuzzer PRIVATE fuzz -fsanitize=fuzzer)
endif()

# Each test_ function of this script plays the real program in tmux or on an X server.
set(end_to_end ${CMAKE_CURRENT_SOURCE_DIR}/hosts/end_to_end.sh)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${end_to_end})
file(STRINGS ${end_to_end} plays REGEX "^test_")
list(TRANSFORM plays REPLACE "^test_([a-z_]+).*" "\\1")
foreach(play IN LISTS plays)
  add_test(NAME EndToEnd.${play} COMMAND ${end_to_end} $<TARGET_FILE:typein> ${play})
endforeach()

# These run the real program.
typein_tests(cli)
target_compile_definitions(cli_tests PRIVATE TYPEIN_PROGRAM="$<TARGET_FILE:typein>"
                                             TYPEIN_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/cli/samples")
set_property(SOURCE cli/manual_test.cpp PROPERTY COMPILE_DEFINITIONS TYPEIN_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(cli_tests typein)

# These play its pages in Chromium. The sanitizers would not reach into a page.
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  foreach(part IN ITEMS conformance parity player playground)
    add_test(NAME Browser.${part} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/web/browser.sh $<TARGET_FILE:typein> ${part})
    set_tests_properties(Browser.${part} PROPERTIES SKIP_RETURN_CODE 77)
  endforeach()
endif()

foreach(machine IN ITEMS zx81 spectrum c64 atari turbo)
  set(cases ${CMAKE_CURRENT_SOURCE_DIR}/conformance/${machine})
  add_test(NAME Conformance.${machine} COMMAND typein test ${cases})
  add_test(NAME Conformance.${machine}.WriteThrough COMMAND typein test ${cases} --write-through)
endforeach()
