find_package(Catch2 3 REQUIRED)
include(Catch)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${tests})
target_include_directories(core_tests PRIVATE .)
target_link_libraries(core_tests PRIVATE ideal_core Catch2::Catch2WithMain)
catch_discover_tests(core_tests)
