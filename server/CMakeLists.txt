# The serve command, as part of the program. It includes from cli/, and nothing there includes it.
pkg_check_modules(SERVER REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.71 sqlite3>=3.24 libmd)

file(GLOB_RECURSE server_sources CONFIGURE_DEPENDS *.c)
add_library(dropfour_server OBJECT ${server_sources})
target_include_directories(dropfour_server PRIVATE . ../cli)
target_link_libraries(dropfour_server PUBLIC dropfour_static PkgConfig::JANSSON PkgConfig::SERVER)
target_link_libraries(dropfour PRIVATE dropfour_server)

include(page/embed.cmake)
set(page "")
if(DROPFOUR_PAGE)
  file(GLOB_RECURSE page CONFIGURE_DEPENDS ${DROPFOUR_PAGE}/*)
endif()
embed_file_list(dropfour_server page_files "${DROPFOUR_PAGE}" ${page})
embed_file_list(dropfour_server api_files ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/server/openapi.json ${PROJECT_SOURCE_DIR}/data/puzzles.tsv)
