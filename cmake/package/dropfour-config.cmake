# find_package(dropfour) gives the targets dropfour::shared and dropfour::static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/dropfour-targets.cmake)
