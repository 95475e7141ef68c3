find_package(Catch2 3 REQUIRED)
include(Catch)

add_executable(core_tests)
add_sources_by_folder(core_tests)
target_include_directories(core_tests PRIVATE .)
target_link_libraries(core_tests PRIVATE ideal_core Catch2::Catch2WithMain)
precompile_headers(
  core_tests PRIVATE
  <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators.hpp>
  <catch2/matchers/catch_matchers_floating_point.hpp> <catch2/matchers/catch_matchers_string.hpp>)
catch_discover_tests(core_tests)
