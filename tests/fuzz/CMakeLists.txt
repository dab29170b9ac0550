# The libFuzzer targets. Each is also a test, with the label fuzz.
set(DROPFOUR_FUZZ_SECONDS 5 CACHE STRING "How long each fuzzer runs")
set(DROPFOUR_FUZZ_SEED 1 CACHE STRING "The fuzzers' random seed")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The fuzzers steer by the code that reads input. Tracing the search would only slow its tests.
sources_in(searching_sources search/ solver/ bot/ coach/)
set(traced_sources ${library_sources})
list(REMOVE_ITEM traced_sources ${searching_sources})
set_property(SOURCE ${traced_sources} DIRECTORY ${PROJECT_SOURCE_DIR}
  APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)

add_custom_target(fuzzers)

# add_fuzzer(NAME SOURCE SEEDS glob... [DEFINE macro...]); the globs start from tests/.
function(add_fuzzer name source)
  cmake_parse_arguments(PARSE_ARGV 2 its "" "" "SEEDS;DEFINE")
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE dropfour_long_jobs -fsanitize=fuzzer)
  target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(fuzz_${name} PRIVATE ${its_DEFINE})
  add_dependencies(fuzzers fuzz_${name})

  set(corpus ${PROJECT_BINARY_DIR}/corpus/${name})
  list(TRANSFORM its_SEEDS PREPEND ${PROJECT_SOURCE_DIR}/tests/)
  file(GLOB seeds ${its_SEEDS})
  if(NOT seeds)
    message(FATAL_ERROR "No file matches the seeds of the fuzzer ${name}.")
  endif()
  file(COPY ${seeds} DESTINATION ${corpus})
  add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${corpus}
    -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict -seed=${DROPFOUR_FUZZ_SEED}
    -max_total_time=${DROPFOUR_FUZZ_SECONDS} -timeout=25 -verbosity=0 -print_final_stats=1
    -print_funcs=0 -artifact_prefix=${PROJECT_BINARY_DIR}/${name}-)
  set_tests_properties(fuzz_${name} PROPERTIES LABELS fuzz)
endfunction()

add_fuzzer(moves reader.c
  SEEDS samples/digits*.txt samples/letters.txt samples/cells*.txt samples/link.txt
  DEFINE FUZZ_FORMAT=DF_FORMAT_MOVES FUZZ_RELATIVE=DF_FORMAT_PONS)
add_fuzzer(grid reader.c SEEDS samples/grid*.txt samples/bad*.txt samples/uci.data pasted/*.txt
  DEFINE FUZZ_FORMAT=DF_FORMAT_GRID FUZZ_RELATIVE=DF_FORMAT_UCI)
add_fuzzer(json reader.c SEEDS samples/*.json samples/grid-numpy.txt
  DEFINE FUZZ_FORMAT=DF_FORMAT_JSON FUZZ_RELATIVE=DF_FORMAT_GRID)
add_fuzzer(table reader.c SEEDS samples/*.?sv pasted/*.csv pasted/uci*.txt pasted/cell*.txt
  DEFINE FUZZ_FORMAT=DF_FORMAT_CSV FUZZ_RELATIVE=DF_FORMAT_LINK)
add_fuzzer(book book.c SEEDS data/*.book)
add_fuzzer(tree tree.c SEEDS data/study*.txt)

# The parts of the server that read requests and judge actions, without its sockets and its store.
find_package(PkgConfig REQUIRED)
pkg_check_modules(REQUEST REQUIRED IMPORTED_TARGET jansson libmicrohttpd libmd)
set(request_sources
  cli/io/platform.c cli/io/report.c cli/io/text.c cli/json/move_json.c
  server/http/addresses.c server/http/reply.c server/http/request.c
  server/analysis/parameters.c server/analysis/query.c
  server/games/action.c server/games/allowance.c server/games/game.c server/games/refusal.c
  server/games/rules.c server/games/secrets.c server/games/state_json.c)
list(TRANSFORM request_sources PREPEND ${PROJECT_SOURCE_DIR}/)
add_fuzzer(request request.c SEEDS fuzz/requests/*.txt)
target_sources(fuzz_request PRIVATE ${request_sources})
target_include_directories(fuzz_request PRIVATE ../../cli ../../server)
target_link_libraries(fuzz_request PRIVATE PkgConfig::REQUEST)
