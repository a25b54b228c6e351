# Run at installation, with `program` and the folder `man` set.

cmake_path(ABSOLUTE_PATH man BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
set(page ${man}/man1/typein.1)
message(STATUS "Installing: $ENV{DESTDIR}${page}")
execute_process(COMMAND ${program} --man-page OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
file(WRITE $ENV{DESTDIR}${page} "${text}")
file(CHMOD $ENV{DESTDIR}${page} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${page})
