# Precompiled headers, and a cache of compiled files that every checkout on the machine shares.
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
