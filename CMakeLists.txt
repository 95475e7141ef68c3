cmake_minimum_required(VERSION 3.25)
project(ideal_observer LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(wasm/toolchain/caching.cmake)

add_subdirectory(core)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
elseif(PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(tests/core)
endif()
