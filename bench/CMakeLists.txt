# Each NAME.c is the program bench_NAME, built only on request.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
foreach(source ${bench_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE dropfour_long_jobs)
endforeach()

# It is slow without the vector instructions of the machine that runs it.
if(NOT CMAKE_CROSSCOMPILING)
  target_compile_options(bench_tune_ordering PRIVATE -march=native)
endif()
