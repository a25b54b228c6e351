# Builds into the web layer whatever the preset web has made, so that the program stays one file.
set(TYPEIN_WEB_RUNTIME ${PROJECT_SOURCE_DIR}/build/web/runtime CACHE PATH "The pages and module for typein export")

block()
  file(GLOB parts CONFIGURE_DEPENDS ${TYPEIN_WEB_RUNTIME}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})
  foreach(part IN LISTS parts)
    cmake_path(GET part STEM name)
    file(READ ${part} ${name})
  endforeach()
  if(NOT parts)
    message(NOTICE "Left out for now: typein export, which needs Emscripten. 'scripts/run export' adds it.")
  endif()
  configure_file(${CMAKE_CURRENT_LIST_DIR}/runtime.cpp.in runtime.cpp @ONLY)
endblock()

target_sources(web PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/runtime.cpp)
set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/runtime.cpp PROPERTY COMPILE_OPTIONS -Wno-overlength-strings)
