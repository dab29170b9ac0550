# Builds the files of the web page into the program, as the list that files.h declares.
set(DROPFOUR_PAGE ${PROJECT_SOURCE_DIR}/web/dist CACHE PATH
  "The built site to put into the program if it exists; empty for none")

function(dropfour_embed_page target)
  set(paths "")
  if(DROPFOUR_PAGE)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${DROPFOUR_PAGE}/*)
  endif()

  set(files "")
  set(declarations "")
  set(entries "")
  foreach(path ${paths})
    file(RELATIVE_PATH name ${DROPFOUR_PAGE} ${path})
    file(SIZE ${path} size)
    file(SHA1 ${path} etag)
    string(MD5 symbol ${name})
    list(APPEND files page_${symbol} ${path})
    string(APPEND declarations "extern const unsigned char page_${symbol}[];\n")
    string(APPEND entries "    {\"/${name}\", \"\\\"${etag}\\\"\", page_${symbol}, ${size}},\n")
  endforeach()
  if(files)
    dropfour_embed(${target} ${files})
  endif()

  set(source ${CMAKE_CURRENT_BINARY_DIR}/page_files.c)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "page/files.h"

@declarations@
const page_file page_files[] = {
@entries@    {0},
};
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
