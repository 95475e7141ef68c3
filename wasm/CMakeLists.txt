set(generated ${PROJECT_SOURCE_DIR}/web/engine/generated)
add_link_options(-sFILESYSTEM=0 -Wno-version-check)

add_executable(core_module)
add_sources_by_folder(core_module)
# The linker keeps its first copy of an inline function, so it reads all the fast code before any of the small.
target_link_libraries(core_module PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,ideal_core> embind)
set_target_properties(core_module PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${generated})
# The bindings are thousands of tiny functions, which compile faster when they aren't inlined into each other.
target_compile_options(core_module PRIVATE -Oz)
# Embind needs no names of C++ types, which would be a large part of the module.
target_compile_definitions(core_module PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
precompile_headers(core_module PRIVATE <boost/callable_traits/args.hpp> <boost/pfr.hpp> <emscripten/bind.h>)
target_link_options(
  core_module
  PRIVATE
  -fno-rtti
  -sMODULARIZE
  -sEXPORT_ES6
  -sENVIRONMENT=worker
  -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=1MB
  -sEXPORTED_FUNCTIONS=_emscripten_stack_get_current,__emscripten_stack_restore
  --emit-tsd=core.d.ts)
add_custom_command(
  TARGET core_module POST_BUILD
  COMMAND ${CMAKE_COMMAND} -Ddeclarations=${generated}/core.d.ts -P ${CMAKE_CURRENT_SOURCE_DIR}/embind/optional_fields.cmake)

# For `npm run bench`: what one evaluation of a density costs.
add_executable(density EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/bench/density.cpp)
target_link_libraries(density PRIVATE ideal_core)
set_target_properties(density PROPERTIES SUFFIX .cjs)
target_link_options(density PRIVATE -sENVIRONMENT=node -sALLOW_MEMORY_GROWTH)
