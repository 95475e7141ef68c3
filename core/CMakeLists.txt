# These are headers only, so the host's copies serve a WebAssembly build too.
find_package(Eigen3 5 REQUIRED NO_MODULE NO_CMAKE_FIND_ROOT_PATH)
find_package(xsimd 14 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(BOOST_HEADERS boost/random/xoshiro.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH)

add_library(ideal_core STATIC)
add_sources_by_folder(ideal_core)
target_include_directories(ideal_core PUBLIC .)
target_include_directories(ideal_core SYSTEM PUBLIC ${BOOST_HEADERS})
target_link_libraries(ideal_core PUBLIC Eigen3::Eigen xsimd)
# Fused multiply-adds would round differently from one machine to the next.
target_compile_options(ideal_core PUBLIC -Wall -Wextra -Wpedantic -ffp-contract=off)
if(EMSCRIPTEN)
  target_compile_options(ideal_core PUBLIC -msimd128 -fwasm-exceptions)
  target_link_options(ideal_core PUBLIC -msimd128 -fwasm-exceptions)
endif()

# Parsing these takes most of a file's time, so each target that uses the core parses them once.
precompile_headers(
  ideal_core PUBLIC
  <Eigen/Core> <boost/describe/enum.hpp> <boost/random/normal_distribution.hpp> <boost/random/xoshiro.hpp>
  <xsimd/xsimd.hpp> <algorithm> <chrono> <memory> <numbers> <numeric> <optional> <ranges> <span> <variant>)
