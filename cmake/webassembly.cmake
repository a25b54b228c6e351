# What Emscripten builds in place of the native program: see the preset web.

# Emscripten must not see the system's headers, so those of the header-only libraries are linked into a folder apart.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header IN ITEMS fmt/format.h nlohmann/json.hpp utf8cpp/utf8.h)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_root ${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_root}/${library} ${headers}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
add_library(fmt::fmt-header-only INTERFACE IMPORTED)
add_compile_definitions(FMT_HEADER_ONLY)
add_compile_options(-fwasm-exceptions)

include(cmake/portable_layers.cmake)

# Of the hosts, only what they all share.
typein_layer(hosts hardware)
get_target_property(shared hosts SOURCES)
list(FILTER shared INCLUDE REGEX "/hosts/(session|play/[a-z_]+|authoring/(debugger|panel|profile))\\.cpp$")
set_property(TARGET hosts PROPERTY SOURCES ${shared})
typein_layer(web hosts listing games arena)

# Reading these is most of the work of compiling a file.
target_precompile_headers(core PRIVATE <algorithm> <array> <chrono> <deque> <functional> <map> <memory> <optional>
                          <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h>)
foreach(layer IN ITEMS hardware basic listing games arena hosts web)
  target_precompile_headers(${layer} REUSE_FROM core)
endforeach()

# Only the machines need speed. The rest give it up, to leave room in the page for the user's files.
foreach(layer IN ITEMS listing games arena web)
  target_compile_options(${layer} PRIVATE -Oz)
endforeach()

# A bare module: web/engine.ts takes the place of Emscripten's script. With the stack first, overflowing it traps.
add_executable(typein src/web/module.cpp)
set_target_properties(typein PROPERTIES SUFFIX .wasm)
target_link_libraries(typein PRIVATE web)
target_link_options(typein PRIVATE -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
                                   -Wl,--stack-first)

find_program(esbuild esbuild NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(node node NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(GLOB page_sources CONFIGURE_DEPENDS web/*.ts web/*.css web/*.html)
set(entries player-page.ts player.css playground-page.ts playground.css)
add_custom_command(
  OUTPUT runtime/module.txt runtime/player.html runtime/playground.html
  COMMAND ${esbuild} ${entries} --bundle --minify --target=es2022 --log-level=warning --outdir=${PROJECT_BINARY_DIR}
  COMMAND ${node} assemble.ts ${PROJECT_BINARY_DIR}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web
  DEPENDS typein ${page_sources}
  COMMENT "Assembling the pages"
  VERBATIM)
add_custom_target(runtime ALL DEPENDS runtime/module.txt)

# Parts of these are in the module, so their notices are installed with the program.
configure_file(${EMSCRIPTEN_ROOT_PATH}/LICENSE notices/emscripten COPYONLY NO_SOURCE_PERMISSIONS)
configure_file(${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT notices/musl COPYONLY NO_SOURCE_PERMISSIONS)
