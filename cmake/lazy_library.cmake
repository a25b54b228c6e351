# typein_lazy_library(NAME) makes the target lazy::NAME for the C library that pkg-config calls NAME. The library is
# loaded when one of its functions is first called, and not at start-up: SDL2 alone brings fifty others with it, which
# take several times as long to load as a short headless run takes in all.
#
# Code that uses the library needs no change, but it can use only functions, not variables. Off x86-64 Linux, or with
# TYPEIN_LAZY_LIBRARIES off, the library is linked in the ordinary way.

include(CMakeDependentOption)
cmake_dependent_option(TYPEIN_LAZY_LIBRARIES "Load the libraries that few runs need on first use" ON
                       "LINUX;CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64;CMAKE_SIZEOF_VOID_P EQUAL 8" OFF)

find_package(PkgConfig REQUIRED)

if(TYPEIN_LAZY_LIBRARIES)
  enable_language(ASM)
  add_library(lazy_binding STATIC cmake/lazy_library/bind.cpp cmake/lazy_library/first_call.S)
  target_link_libraries(lazy_binding PRIVATE ${CMAKE_DL_LIBS})
endif()

function(typein_lazy_library name)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${name})
  if(NOT TYPEIN_LAZY_LIBRARIES)
    add_library(lazy::${name} ALIAS PkgConfig::${name})
    return()
  endif()

  list(GET ${name}_LINK_LIBRARIES 0 library)
  set_property(GLOBAL APPEND PROPERTY typein_lazy_libraries ${library}) # For the package to depend on.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${library})
  execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${library} OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE ".*SONAME +([^\n]+).*" "\\1" soname "${headers}")
  execute_process(COMMAND ${CMAKE_NM} -D ${library} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL " T [A-Za-z][A-Za-z0-9_]*" functions "${symbols}")
  list(TRANSFORM functions REPLACE " T " "        stub ")
  list(JOIN functions "\n" stubs)
  configure_file(cmake/lazy_library/stubs.S.in lazy/${name}.S @ONLY)

  add_library(lazy_${name} STATIC ${PROJECT_BINARY_DIR}/lazy/${name}.S)
  target_link_libraries(lazy_${name} PRIVATE lazy_binding)
  target_include_directories(lazy_${name} SYSTEM INTERFACE ${${name}_INCLUDE_DIRS})
  target_compile_options(lazy_${name} INTERFACE ${${name}_CFLAGS_OTHER})
  target_link_options(lazy_${name} INTERFACE LINKER:--gc-sections) # Drops the stubs that are never called.
  add_library(lazy::${name} ALIAS lazy_${name})
endfunction()
