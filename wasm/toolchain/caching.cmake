# Precompiled headers, and a cache of compiled files that every checkout on the machine shares.
find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CCACHE} base_dir=${PROJECT_SOURCE_DIR} hash_dir=false depend_mode=true sloppiness=pch_defines,time_macros
      pch_external_checksum=true)
  # A precompiled header holds the path of its build folder, so this keeps ccache from giving it to another checkout.
  string(MD5 build_folder ${PROJECT_BINARY_DIR})
  list(APPEND CMAKE_CXX_COMPILE_OPTIONS_CREATE_PCH -frandom-seed=${build_folder})
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    list(APPEND CMAKE_CXX_COMPILER_LAUNCHER compiler_type=clang)
    list(APPEND CMAKE_CXX_COMPILE_OPTIONS_CREATE_PCH -Xclang -fno-pch-timestamp)
  else()
    # GCC leaves a precompiled header's own headers out of a file's dependencies, unless it is asked.
    add_compile_options(-fpch-deps)
    list(REMOVE_ITEM CMAKE_CXX_COMPILER_LAUNCHER pch_external_checksum=true)
  endif()
endif()

# As target_precompile_headers. The .sum file stands in for the precompiled header in ccache's keys, so that what is
# compiled with it can be shared. The headers that went into it are still hashed, as dependencies of each file.
function(precompile_headers target)
  target_precompile_headers(${target} ${ARGN})
  file(CONFIGURE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.pch.sum CONTENT "${ARGN}")
endfunction()
