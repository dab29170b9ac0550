cmake_minimum_required(VERSION 3.21)

file(STRINGS include/dropfour/status.h version_line REGEX "define DF_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(dropfour VERSION ${version} LANGUAGES C)

option(DROPFOUR_PROGRAM "Build the dropfour program" ${PROJECT_IS_TOP_LEVEL})
option(DROPFOUR_TESTS "Build the tests" OFF)
option(DROPFOUR_WERROR "Treat warnings as errors" OFF)
set(DROPFOUR_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

include(cmake/compiler.cmake)
include(cmake/library.cmake)
include(cmake/book.cmake)

if(DROPFOUR_PROGRAM)
  add_subdirectory(cli)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/coach.cmake)
  include(cmake/search.cmake)
  include(cmake/notation.cmake)
endif()
if(DROPFOUR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# What a plain `make` builds.
add_custom_target(program DEPENDS dropfour_static dropfour_shared)
if(TARGET dropfour)
  add_dependencies(program dropfour)
endif()
