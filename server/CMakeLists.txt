# The serve command, as part of the program. It includes from cli/, and nothing there includes it.
pkg_check_modules(SERVER REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.71)

file(GLOB_RECURSE server_sources CONFIGURE_DEPENDS *.c)
add_library(dropfour_server OBJECT ${server_sources})
target_include_directories(dropfour_server PRIVATE . ../cli)
target_link_libraries(dropfour_server PUBLIC dropfour_static PkgConfig::JANSSON PkgConfig::SERVER)
target_link_libraries(dropfour PRIVATE dropfour_server)

include(page/embed.cmake)
dropfour_embed_page(dropfour_server)
