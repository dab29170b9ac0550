# dropfour_embed(TARGET SYMBOL FILE [SYMBOL FILE]...) builds each file into the target as
#
#     extern const unsigned char SYMBOL[]; /* followed by a zero byte */
#     extern const size_t SYMBOL_size;
#
# FILE is a full path. One that is missing or "" has the size 0.
function(dropfour_embed target)
  set(files "")
  math(EXPR last "${ARGC} - 1")
  foreach(file_index RANGE 2 ${last} 2)
    math(EXPR symbol_index "${file_index} - 1")
    set(symbol ${ARGV${symbol_index}})
    # A glob, so that the build notices when the file comes or goes.
    file(GLOB path CONFIGURE_DEPENDS "${ARGV${file_index}}")
    if(path)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
      file(SIZE ${path} size)
      # The hash makes the source change whenever the file does.
      file(SHA1 ${path} hash)
      string(APPEND files "EMBED(${symbol}, ${size}, \".incbin \\\"${path}\\\"\"); /* ${hash} */\n")
    else()
      string(APPEND files "EMBED(${symbol}, 0, \"\");\n")
    endif()
  endforeach()

  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${ARGV1}.c)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.c.in ${source} @ONLY)
  target_sources(${target} PRIVATE ${source})
endfunction()
