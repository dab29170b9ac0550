# libdropfour, static and shared, and the long jobs that only the program links.
find_package(Threads REQUIRED)

add_library(dropfour_objects OBJECT ${library_sources})
target_include_directories(dropfour_objects PRIVATE include src)
# A project that takes this one in may set no build type, and an unoptimised search is of no use.
target_compile_options(dropfour_objects PRIVATE "$<$<CONFIG:>:-O3;-DNDEBUG>")
dropfour_embed(dropfour_objects df_builtin_book "${DROPFOUR_BOOK}")

# The search is compiled again for each x86 instruction set; variant.c picks one at run time.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt)
  set(avx512_flags ${avx2_flags} -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vpopcntdq)
  # zig cc turns off whatever is not named, and Clang 18 to 21 name the 512-bit registers apart.
  if(ZIG_TARGET)
    list(APPEND avx512_flags -mevex512)
  endif()
  foreach(variant avx2 avx512)
    set_property(SOURCE ${${variant}_sources} PROPERTY COMPILE_OPTIONS ${${variant}_flags})
    target_sources(dropfour_objects PRIVATE ${${variant}_sources})
  endforeach()
  target_compile_definitions(dropfour_objects PRIVATE DF_X86_VARIANTS)
endif()

# TSan's tests only search, and the rest compiles several times sooner without the optimiser.
if(DROPFOUR_SANITIZE STREQUAL thread)
  sources_in(searching_sources board/ book/ search/ solver/)
  set(other_sources ${all_sources})
  list(REMOVE_ITEM other_sources ${searching_sources})
  set_property(SOURCE ${other_sources} PROPERTY COMPILE_OPTIONS -O0)
endif()

add_library(dropfour_static STATIC $<TARGET_OBJECTS:dropfour_objects>)
add_library(dropfour_shared SHARED $<TARGET_OBJECTS:dropfour_objects>)
foreach(kind static shared)
  set(library dropfour_${kind})
  add_library(dropfour::${kind} ALIAS ${library})
  set_target_properties(${library} PROPERTIES OUTPUT_NAME dropfour EXPORT_NAME ${kind})
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PUBLIC Threads::Threads m)
endforeach()
set_target_properties(dropfour_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

add_library(dropfour_long_jobs STATIC EXCLUDE_FROM_ALL ${long_job_sources})
target_include_directories(dropfour_long_jobs PUBLIC src)
target_link_libraries(dropfour_long_jobs PUBLIC dropfour_static)
