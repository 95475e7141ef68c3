# These are headers only, so the host's copies serve a WebAssembly build too.
find_package(Eigen3 5 REQUIRED NO_MODULE NO_CMAKE_FIND_ROOT_PATH)
find_package(xsimd 14 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(BOOST_HEADERS boost/random/xoshiro.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH)

add_library(core_settings INTERFACE)
target_include_directories(core_settings INTERFACE .)
target_include_directories(core_settings SYSTEM INTERFACE ${BOOST_HEADERS})
target_link_libraries(core_settings INTERFACE Eigen3::Eigen xsimd)
# Fused multiply-adds would round differently from one machine to the next.
target_compile_options(core_settings INTERFACE -Wall -Wextra -Wpedantic -ffp-contract=off)
if(EMSCRIPTEN)
  target_compile_options(core_settings INTERFACE -msimd128 -fwasm-exceptions)
  target_link_options(core_settings INTERFACE -msimd128 -fwasm-exceptions)
endif()

add_library(ideal_core STATIC)
add_sources_by_folder(ideal_core)
target_link_libraries(ideal_core PUBLIC core_settings)

# Parsing these takes most of a file's time, so each target that uses the core parses them once.
precompile_headers(
  ideal_core PUBLIC
  <Eigen/Core> <boost/describe/enum.hpp> <boost/random/normal_distribution.hpp> <boost/random/xoshiro.hpp>
  <xsimd/xsimd.hpp> <algorithm> <chrono> <memory> <numbers> <numeric> <optional> <ranges> <span> <variant>)

# Every page downloads the module, so folders that gain little speed from -O3 are compiled for size.
if(EMSCRIPTEN)
  optimise_folders(ideal_core -Os analysis lessons language/data language/functions language/graph language/reductions
                   language/run language/syntax)
endif()
