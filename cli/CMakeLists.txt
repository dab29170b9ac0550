# The dropfour program. Each commands/NAME.c defines `const command NAME_command`.
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng>=1.6.22)

file(GLOB_RECURSE program_sources CONFIGURE_DEPENDS *.c)
file(GLOB command_sources CONFIGURE_DEPENDS commands/*.c ../server/serve.c)
set(command_list "")
foreach(source ${command_sources})
  get_filename_component(name ${source} NAME_WE)
  string(APPEND command_list "COMMAND(${name})\n")
endforeach()
file(CONFIGURE OUTPUT command_list.inc CONTENT "${command_list}")

add_executable(dropfour ${program_sources})
set_target_properties(dropfour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(dropfour PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(dropfour PRIVATE dropfour_long_jobs PkgConfig::JANSSON PkgConfig::PNG)
dropfour_embed(dropfour builtin_course ${PROJECT_SOURCE_DIR}/data/course.tsv)

add_subdirectory(../server ${PROJECT_BINARY_DIR}/server)
