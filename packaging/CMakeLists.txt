# What `cmake --install` installs, and the Debian package that `cpack` makes of it.

include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
set(docs ${share}/doc/typein)

install(TARGETS typein)
install(FILES completion/typein.bash DESTINATION ${share}/bash-completion/completions RENAME typein)
install(FILES completion/typein.zsh DESTINATION ${share}/zsh/site-functions RENAME _typein)
install(FILES completion/typein.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES typein.desktop DESTINATION ${share}/applications)
install(FILES typein.svg DESTINATION ${share}/icons/hicolor/scalable/apps)

# The program writes its own man page, which it cannot do if it was built for another computer.
if(NOT CMAKE_CROSSCOMPILING)
  install(CODE "set(program \"$<TARGET_FILE:typein>\")\nset(man ${CMAKE_INSTALL_MANDIR})")
  install(SCRIPT man_page.cmake)
endif()

# The manual is laid out as in the source, so that its links hold.
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${docs})
install(FILES ../tests/conformance/README.md DESTINATION ${docs}/tests/conformance)
install(DIRECTORY ../docs ../examples DESTINATION ${docs} REGEX "CMakeLists|\\.cmake$|\\.in$" EXCLUDE)
install(DIRECTORY ${TYPEIN_WEB_RUNTIME}/../notices/ DESTINATION ${docs}/libraries OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME typein)
set(CPACK_PACKAGE_CONTACT "The Typein authors <>" CACHE STRING "Who maintains the package, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "player for the BASIC listings of 1980s home computers")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Typein runs ZX81, ZX Spectrum, Commodore 64, Atari BASIC and Turbo-BASIC XL
programs straight from text, with no ROM, at the real machine's pace. It mends
listings that print and OCR have damaged, converts the machines' own files, and
writes web pages that play them. It comes with games, a 10 PRINT studio and a
robot arena.]])
set(CPACK_DEBIAN_PACKAGE_SECTION otherosfs)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
get_property(CPACK_TYPEIN_LAZY_LIBRARIES GLOBAL PROPERTY typein_lazy_libraries)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/debian_depends.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
include(CPack)
