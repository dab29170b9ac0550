# The built-in book, and the generator that the program uses.
include(CheckCSourceCompiles)

set(DROPFOUR_BOOK ${PROJECT_SOURCE_DIR}/data/7x6.book CACHE FILEPATH
  "The book to build into the library; empty for none")

# A glob, so that the build notices when the file comes or goes.
if(DROPFOUR_BOOK)
  file(GLOB book_file CONFIGURE_DEPENDS ${DROPFOUR_BOOK})
endif()
if(book_file AND NOT CMAKE_SYSTEM_PROCESSOR MATCHES "wasm")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${book_file})
  file(SIZE ${book_file} book_size)
  check_c_source_compiles([[
    __asm__(".pushsection .rodata; .globl probe; .hidden probe; probe:; .popsection");
    int main(void) { return 0; }]] DROPFOUR_INCBIN)
  if(DROPFOUR_INCBIN)
    set(book_source BOOK_INCBIN="${book_file}")
  else()
    # Any compiler takes an array, but needs seconds for it.
    file(READ ${book_file} book_bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1,\n" book_bytes "${book_bytes}")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/book_bytes.inc CONTENT "${book_bytes}")
    set(book_source BOOK_ARRAY="${PROJECT_BINARY_DIR}/book_bytes.inc")
  endif()
  set_source_files_properties(${PROJECT_SOURCE_DIR}/src/book/builtin.c PROPERTIES
    COMPILE_DEFINITIONS "${book_source};BOOK_SIZE=${book_size}" OBJECT_DEPENDS ${book_file})
endif()

file(GLOB bookgen_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/bookgen/*.c)
add_library(dropfour_bookgen STATIC EXCLUDE_FROM_ALL ${bookgen_sources})
target_include_directories(dropfour_bookgen PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(dropfour_bookgen PUBLIC dropfour_static)

if(PROJECT_IS_TOP_LEVEL)
  add_executable(bench_book EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/book.c)
  target_link_libraries(bench_book PRIVATE dropfour_static)
endif()
