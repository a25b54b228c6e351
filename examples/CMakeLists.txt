# Builds the examples into the listing layer, in this order. Each lies in the folder of its machine, and its first
# line is "# Title: description".
set(examples spectrum/high-rise spectrum/pearl-diver zx81/silkworm zx81/sapper c64/airmail c64/firebreak
             atari/floe turbo/slingshot)

set(entries "")
foreach(example IN LISTS examples)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${example}.bas)
  file(READ ${example}.bas text)
  cmake_path(GET example PARENT_PATH machine)
  cmake_path(GET example FILENAME name)
  if(NOT text MATCHES "^# ([^:\n]+): ([^\n]+)\n")
    message(FATAL_ERROR "examples/${example}.bas must start with \"# Title: description\"")
  endif()
  string(APPEND entries "Example{\"${name}\", \"${CMAKE_MATCH_1}\", \"${machine}\", \"${CMAKE_MATCH_2}\",\n"
                        "R\"listing(${text})listing\"},\n")
endforeach()

configure_file(examples.cpp.in examples.cpp @ONLY)
target_sources(listing PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/examples.cpp)
