# CPack runs this on the installed tree, before it makes the Debian package.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
if(NOT CPACK_DROPFOUR_HAS_PAGE)
  message(FATAL_ERROR "The Debian package needs the page built in: use `make deb`.")
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
execute_process(COMMAND gzip -9n ${share}/man/man1/dropfour.1 COMMAND_ERROR_IS_FATAL ANY)
# Debian's zsh looks in site-functions only under /usr/local.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
