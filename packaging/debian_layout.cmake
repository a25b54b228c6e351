# Run by CPack on the installed files, to put them as Debian's policy has them.

if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(docs ${share}/doc/typein)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

# The header-only libraries are part of the program, so their notices go with it.
file(READ ${docs}/LICENSE licence)
file(WRITE ${docs}/copyright "${licence}\nThe program includes libraries whose notices are in the folder libraries.\n")
file(MAKE_DIRECTORY ${docs}/libraries)
foreach(package IN ITEMS libcli11-dev libfmt-dev libutfcpp-dev nlohmann-json3-dev)
  file(COPY_FILE /usr/share/doc/${package}/copyright ${docs}/libraries/${package})
endforeach()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog "typein (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n"
                             " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

execute_process(COMMAND gzip -9n ${docs}/changelog ${share}/man/man1/typein.1 COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
