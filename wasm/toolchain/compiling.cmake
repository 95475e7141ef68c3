# What makes compiling fast: a cache that every checkout on the machine shares, precompiled headers, and unity builds.
find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CCACHE} base_dir=${PROJECT_SOURCE_DIR} hash_dir=false compiler_type=clang depend_mode=true
      sloppiness=pch_defines,time_macros pch_external_checksum=true)
  # A precompiled header holds the path of its build folder, so this keeps ccache from giving it to another checkout.
  string(MD5 build_folder ${PROJECT_BINARY_DIR})
  list(APPEND CMAKE_CXX_COMPILE_OPTIONS_CREATE_PCH -frandom-seed=${build_folder} -Xclang -fno-pch-timestamp)
endif()

# As target_precompile_headers. The .sum file stands in for the precompiled header in ccache's keys, so that what is
# compiled with it can be shared. The headers that went into it are still hashed, as dependencies of each file.
function(precompile_headers target)
  target_precompile_headers(${target} ${ARGN})
  file(CONFIGURE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.pch.sum CONTENT "${ARGN}")
endfunction()

# Adds the .cpp files below this folder to a target. Those under each subfolder are compiled as one unit, which halves
# the time, since they instantiate the same templates. Their file-local names must therefore differ. Each stage of
# the modelling language is a unit of its own.
function(add_sources_by_folder target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    # clang-tidy checks top-level using-declarations, namespace aliases and conditionals only in a unit's main file.
    file(STRINGS ${source} checked_only_alone REGEX "^using [A-Za-z0-9_:]*::|namespace [a-z_]+ =|^ *# *if")
    if(source MATCHES "^(language/[^/]+|[^/]+)/" AND NOT checked_only_alone)
      string(REPLACE / _ group ${CMAKE_MATCH_1})
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# Moves some folders of a library into one that follows it, with another optimisation flag. Each flag needs a
# precompiled header of its own.
function(optimise_folders library flag)
  list(JOIN ARGN | folders)
  get_target_property(sources ${library} SOURCES)
  set(moved ${sources})
  list(FILTER moved INCLUDE REGEX "^(${folders})/")
  list(REMOVE_ITEM sources ${moved})
  set_target_properties(${library} PROPERTIES SOURCES "${sources}")

  set(part ${library}${flag})
  add_library(${part} STATIC ${moved})
  set_target_properties(${part} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(settings ${library} LINK_LIBRARIES)
  target_link_libraries(${part} PRIVATE ${settings})
  target_compile_options(${part} PRIVATE ${flag})
  get_target_property(headers ${library} PRECOMPILE_HEADERS)
  precompile_headers(${part} PRIVATE ${headers})
  target_link_libraries(${library} INTERFACE ${part})
endfunction()
