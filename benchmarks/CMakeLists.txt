find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(benchmarks PRIVATE listing storage benchmark::benchmark)
target_compile_definitions(benchmarks PRIVATE TYPEIN_PROGRAM="$<TARGET_FILE:typein>"
                                              TYPEIN_LISTINGS="${CMAKE_CURRENT_SOURCE_DIR}/listings")
add_dependencies(benchmarks typein)
