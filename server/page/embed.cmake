# Builds files into the program, as the lists that files.h declares.
set(DROPFOUR_PAGE ${PROJECT_SOURCE_DIR}/web/dist CACHE PATH
  "The built site to put into the program if it exists; empty for none")

# Adds the file to `files` and `declarations`, and sets `out` to the initializer of a file_bytes.
macro(describe_bytes file out)
  file(SIZE ${file} size)
  file(SHA1 ${file} etag)
  string(MD5 symbol ${file})
  list(APPEND files file_${symbol} ${file})
  string(APPEND declarations "extern const unsigned char file_${symbol}[];\n")
  set(${out} "{\"\\\"${etag}\\\"\", file_${symbol}, ${size}}")
endmacro()

# Defines the list `list_name` of the files that follow, each named by its path from `root`.
function(embed_file_list target list_name root)
  set(files "")
  set(declarations "")
  set(entries "")
  foreach(path ${ARGN})
    file(RELATIVE_PATH name ${root} ${path})
    describe_bytes(${path} plain)
    set(gzipped "{0}")
    if(NOT name MATCHES "\\.(png|woff2|book)$") # these are compressed already
      string(MD5 version ${name}${etag})
      set(archive ${CMAKE_CURRENT_BINARY_DIR}/${version}.gz)
      if(NOT EXISTS ${archive})
        file(ARCHIVE_CREATE OUTPUT ${archive} PATHS ${path} FORMAT raw
          COMPRESSION GZip COMPRESSION_LEVEL 9)
      endif()
      describe_bytes(${archive} gzipped)
    endif()
    string(APPEND entries "    {\"/${name}\", ${plain}, ${gzipped}},\n")
  endforeach()
  if(files)
    dropfour_embed(${target} ${files})
  endif()

  set(source ${CMAKE_CURRENT_BINARY_DIR}/${list_name}.c)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "page/files.h"

@declarations@
const built_in_file @list_name@[] = {
@entries@    {0},
};
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
