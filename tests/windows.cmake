# What the tests need on Windows. Debian has no cmocka for it, so that is built from its source.
set(DROPFOUR_CMOCKA ${PROJECT_BINARY_DIR}/cmocka CACHE PATH "cmocka's source")
add_library(cmocka STATIC ${DROPFOUR_CMOCKA}/src/cmocka.c)
target_include_directories(cmocka SYSTEM PUBLIC ${DROPFOUR_CMOCKA}/include)
target_compile_definitions(cmocka PRIVATE HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H
  HAVE_GCC_THREAD_LOCAL_STORAGE HAVE_SNPRINTF HAVE_VSNPRINTF)
target_compile_options(cmocka PRIVATE -w)

# The program is not built for Windows, but the tests of books need its generator.
sources_in(generator_sources bookgen/)
set_property(TARGET dropfour_long_jobs PROPERTY SOURCES ${generator_sources})
target_compile_options(dropfour_long_jobs PUBLIC
  -include ${CMAKE_CURRENT_SOURCE_DIR}/c/support/posix_on_windows.h)
