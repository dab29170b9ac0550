# The benchmarks of the bot and the coach, built only on request.
foreach(name tournament reviews)
  add_executable(bench_${name} EXCLUDE_FROM_ALL bench/${name}.c)
  target_link_libraries(bench_${name} PRIVATE dropfour_static)
endforeach()
