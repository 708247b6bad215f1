add_executable(loopline_wasm bindings.cpp input.cpp stack_guard.cpp)
target_link_libraries(loopline_wasm PRIVATE loopline_api)
target_compile_definitions(loopline_wasm PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
set_target_properties(loopline_wasm PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY "${LOOPLINE_ENGINE_DIR}")

target_link_options(loopline_wasm PRIVATE
  # Chooses the embind library that identifies types as our code does.
  -lembind -fno-rtti
  --no-entry
  # One ES module for every environment: the wrapper hands it the compiled WebAssembly, so it loads nothing itself.
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sASSERTIONS=0 --profiling-funcs
  # It must work under a Content-Security-Policy without unsafe-eval.
  -sDYNAMIC_EXECUTION=0
  -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sMAXIMUM_MEMORY=2GB
  # With the stack first in memory, an overflow traps instead of overwriting data.
  -sSTACK_SIZE=8MB -Wl,--stack-first
)

add_custom_command(TARGET loopline_wasm POST_BUILD
  COMMAND "${LOOPLINE_PREFIX}/bin/node" "${PROJECT_SOURCE_DIR}/tools/build/split-engine.js" "${PROJECT_BINARY_DIR}"
  VERBATIM)
