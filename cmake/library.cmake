# libdropfour: every source file under src/, except the book generator.
find_package(Threads REQUIRED)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/(bookgen|search/variants)/")

add_library(dropfour_objects OBJECT ${library_sources})
target_include_directories(dropfour_objects PRIVATE include src)

add_library(dropfour_static STATIC $<TARGET_OBJECTS:dropfour_objects>)
add_library(dropfour_shared SHARED $<TARGET_OBJECTS:dropfour_objects>)
foreach(library dropfour_static dropfour_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME dropfour)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PUBLIC Threads::Threads)
endforeach()
set_target_properties(dropfour_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
