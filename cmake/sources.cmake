# Sorts the files under src/ into lists. A new file or folder joins the library by itself.
file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.c)

# sources_in(RESULT PATTERN...) lists the files whose path under src/ begins with a PATTERN.
function(sources_in result)
  list(JOIN ARGN "|" patterns)
  set(found "")
  foreach(source ${all_sources})
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/src ${source})
    if(name MATCHES "^(${patterns})")
      list(APPEND found ${source})
    endif()
  endforeach()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

sources_in(long_job_sources bookgen/ coursegen/ prove/)
sources_in(avx2_sources search/variants/avx2)
sources_in(avx512_sources search/variants/avx512)

set(library_sources ${all_sources})
list(REMOVE_ITEM library_sources ${long_job_sources} ${avx2_sources} ${avx512_sources})
