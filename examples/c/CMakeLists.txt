cmake_minimum_required(VERSION 3.21)
project(analyze LANGUAGES C)

find_package(dropfour 1 REQUIRED)

add_executable(analyze analyze.c)
target_link_libraries(analyze PRIVATE dropfour::shared)
