# What `cmake --install` puts in place. The result works wherever it is moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS dropfour_static dropfour_shared EXPORT dropfour
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs/ examples TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dropfour)
install(EXPORT dropfour NAMESPACE dropfour:: FILE dropfour-targets.cmake
  DESTINATION ${package_folder})
write_basic_package_version_file(dropfour-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/package/dropfour-config.cmake ${PROJECT_BINARY_DIR}/dropfour-config-version.cmake
  DESTINATION ${package_folder})

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
  OUTPUT_VARIABLE headers_from_libraries)
configure_file(cmake/package/dropfour.pc.in dropfour.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/dropfour.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(NOT TARGET dropfour)
  return()
endif()
install(TARGETS dropfour)

# The program describes itself, so the manual page and the completions cannot fall behind it.
function(install_manual format folder name)
  set(path ${PROJECT_BINARY_DIR}/manual.${format})
  add_custom_command(OUTPUT ${path} DEPENDS dropfour VERBATIM
    COMMAND dropfour manual --to ${format} > ${path})
  target_sources(dropfour_manual PRIVATE ${path})
  install(FILES ${path} DESTINATION ${folder} RENAME ${name})
endfunction()

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_custom_target(dropfour_manual ALL)
  install_manual(man ${CMAKE_INSTALL_MANDIR}/man1 dropfour.1)
  install_manual(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions dropfour)
  install_manual(zsh ${CMAKE_INSTALL_DATADIR}/zsh/site-functions _dropfour)
  install_manual(fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d dropfour.fish)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The dropfour contributors")
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${PROJECT_DESCRIPTION})
  set(CPACK_PACKAGE_DESCRIPTION
    "An exact solver, opponent and coach for the terminal and the browser,\nwith its C library.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/package/debian.cmake)
  if(DROPFOUR_PAGE AND EXISTS ${DROPFOUR_PAGE}/index.html)
    set(CPACK_DROPFOUR_HAS_PAGE ON)
  endif()
  include(CPack)
endif()
