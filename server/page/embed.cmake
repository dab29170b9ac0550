# Builds the files of the web page into the program, as the list that files.h declares.
include(CheckCSourceCompiles)

set(DROPFOUR_PAGE ${PROJECT_SOURCE_DIR}/web/dist CACHE PATH
  "The built site to put into the program if it exists; empty for none")

function(dropfour_embed_page target)
  set(paths "")
  if(DROPFOUR_PAGE)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${DROPFOUR_PAGE}/*)
  endif()
  check_c_source_compiles([[
    __asm__(".pushsection .rodata; probe:; .popsection");
    int main(void) { return 0; }]] DROPFOUR_PAGE_INCBIN)

  set(contents "")
  set(entries "")
  foreach(path ${paths})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(RELATIVE_PATH name ${DROPFOUR_PAGE} ${path})
    file(SIZE ${path} size)
    # The hash is the ETag, and makes this source change whenever a file does.
    file(SHA1 ${path} hash)
    string(MD5 symbol ${name})
    set(symbol page_${symbol})
    if(DROPFOUR_PAGE_INCBIN)
      string(APPEND contents
        "__asm__(\".pushsection .rodata; ${symbol}: .incbin \\\"${path}\\\"; .popsection\");\n"
        "__attribute__((visibility(\"hidden\"))) extern const unsigned char ${symbol}[];\n")
    else()
      file(READ ${path} bytes HEX)
      string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${bytes}")
      string(APPEND contents "static const unsigned char ${symbol}[] = {${bytes}0};\n")
    endif()
    string(APPEND entries "    {\"/${name}\", \"\\\"${hash}\\\"\", ${symbol}, ${size}},\n")
  endforeach()

  set(source ${CMAKE_CURRENT_BINARY_DIR}/page_files.c)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT
    "#include \"page/files.h\"\n\n@contents@\nconst page_file page_files[] = {\n@entries@    {0},\n};\n")
  target_sources(${target} PRIVATE ${source})
endfunction()
