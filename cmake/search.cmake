# Built only on request. It is slow without the vector instructions of the machine that runs it.
add_executable(bench_tune_ordering EXCLUDE_FROM_ALL bench/tune_ordering.c)
target_include_directories(bench_tune_ordering PRIVATE src)
target_link_libraries(bench_tune_ordering PRIVATE dropfour_static m)
if(NOT CMAKE_CROSSCOMPILING)
  target_compile_options(bench_tune_ordering PRIVATE -march=native)
endif()
