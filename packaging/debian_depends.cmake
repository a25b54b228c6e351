# Run by CPack. dpkg-shlibdeps cannot see the libraries that are loaded on first use, so this adds their packages.

if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(depends "")
foreach(library IN LISTS CPACK_TYPEIN_LAZY_LIBRARIES)
  file(REAL_PATH ${library} library)
  cmake_path(GET library FILENAME library) # Its folder may be known to dpkg by another name, with or without /usr.
  execute_process(COMMAND dpkg-query --search */${library} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^ ]+[^: ]" owner ${owner})
  execute_process(COMMAND dpkg-query --show [[--showformat=${Package} (>= ${source:Upstream-Version})]] ${owner}
                  OUTPUT_VARIABLE dependency COMMAND_ERROR_IS_FATAL ANY)
  list(APPEND depends ${dependency})
endforeach()
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
