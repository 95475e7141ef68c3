cmake_minimum_required(VERSION 4.4)
project(ideal_observer LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "This needs GCC 16 or later, and found ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(wasm/toolchain/compiling.cmake)

add_subdirectory(core)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
elseif(FUZZ)
  add_subdirectory(tests/fuzz)
elseif(PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(tests/core)
endif()
