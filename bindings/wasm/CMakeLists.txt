# The two WebAssembly modules and the book, as the assets of the npm package. The modules differ
# only in whether the search uses vector instructions, and share every other object.
find_program(WASM_OPT wasm-opt REQUIRED)
set(assets ${PROJECT_SOURCE_DIR}/bindings/js/assets)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
include_directories(${PROJECT_SOURCE_DIR}/include)

# Only code that searches is built for speed. The rest is built to be a small download.
sources_in(fast_sources search/ bot/ plan/check)
add_compile_options(-Oz)
set_property(SOURCE ${fast_sources} PROPERTY COMPILE_OPTIONS -O3)
# The reader passes text by value, which takes much less code when it is optimised as a whole.
sources_in(reader_sources notation/ import/)
set_property(SOURCE ${reader_sources} PROPERTY COMPILE_OPTIONS -flto)

sources_in(search_sources search/variant.c search/variants/portable)
list(REMOVE_ITEM library_sources ${search_sources})
add_library(wasm_library OBJECT ${library_sources})
target_include_directories(wasm_library PRIVATE ${PROJECT_SOURCE_DIR}/src)
# The caller loads the book, so that a page can start before all of it has come.
dropfour_embed(wasm_library df_builtin_book "")

file(GLOB_RECURSE export_sources CONFIGURE_DEPENDS *.c)
add_library(wasm_exports OBJECT ${export_sources})

function(add_module name)
  add_executable(wasm_${name} ${search_sources})
  target_include_directories(wasm_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(wasm_${name} PRIVATE ${ARGN})
  target_link_libraries(wasm_${name} PRIVATE wasm_exports wasm_library)
  # Nothing formats a floating-point number, and most of printf is there to do so.
  target_link_libraries(wasm_${name} PRIVATE c-printscan-no-floating-point)
  # Given -O, Clang would run wasm-opt a second time.
  target_link_options(wasm_${name} PRIVATE -O0 -mexec-model=reactor
    LINKER:--stack-first,-z,stack-size=1048576,--strip-debug,--export=malloc,--export=free)

  set(module ${assets}/dropfour-${name}.wasm)
  # The first KiB is the far end of the stack, which no call reaches.
  add_custom_command(OUTPUT ${module} DEPENDS wasm_${name} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory ${assets}
    COMMAND ${WASM_OPT} -O2 --low-memory-unused --strip-debug --strip-producers
            $<TARGET_FILE:wasm_${name}> -o ${module})
  add_custom_target(module_${name} ALL DEPENDS ${module})
endfunction()

add_module(simd -msimd128)
add_module(plain)

if(EXISTS "${DROPFOUR_BOOK}")
  configure_file(${DROPFOUR_BOOK} ${assets}/7x6.book COPYONLY)
endif()
configure_file(${PROJECT_SOURCE_DIR}/data/course.tsv ${assets}/course.tsv COPYONLY)
