# Builds with zig cc for ZIG_TARGET, such as aarch64-linux-gnu.2.17. The number at its end is the
# oldest glibc or macOS on which the result runs.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${ZIG_TARGET})
if(ZIG_TARGET MATCHES windows)
  set(CMAKE_SYSTEM_NAME Windows)
  set(CMAKE_CROSSCOMPILING_EMULATOR wine)
elseif(ZIG_TARGET MATCHES macos)
  set(CMAKE_SYSTEM_NAME Darwin)
else()
  set(CMAKE_SYSTEM_NAME Linux)
endif()

cmake_path(SET zig NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../scripts/zig)
set(CMAKE_C_COMPILER ${zig} cc -target ${ZIG_TARGET})
set(CMAKE_C_ARCHIVE_CREATE "${zig} ar qcs <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_FINISH "")
# zig adds debugging information unless told not to.
set(CMAKE_C_FLAGS_INIT -g0)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -s)
