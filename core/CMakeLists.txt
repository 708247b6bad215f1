# The syntax tree and the VM each have a Function and an Object, so no header can serve both.
loopline_layer(js APART syntax compiler)
loopline_embed_scripts(loopline_js "${CMAKE_CURRENT_SOURCE_DIR}/js/builtins")
loopline_layer(trace)
loopline_layer(sim USES trace)
loopline_layer(host USES js sim trace)
loopline_layer(node USES host js sim trace)
loopline_layer(browser USES host js sim trace)
loopline_layer(analysis USES host js sim trace)
loopline_layer(api USES analysis browser node host js sim trace)

loopline_precompile(loopline_js js/builtins/constructor.hpp js/vm/promise.hpp)
loopline_precompile(loopline_js_apart js/compiler/code_builder.hpp js/syntax/program.hpp)
loopline_precompile(loopline_trace trace/playback.hpp trace/recorder.hpp)
loopline_precompile(loopline_host js/builtins/constructor.hpp host/thread.hpp)
loopline_precompile(loopline_node js/builtins/constructor.hpp node/environment.hpp)
loopline_reuse_precompiled(loopline_sim loopline_trace)
foreach(layer IN ITEMS browser analysis api)
  loopline_reuse_precompiled(loopline_${layer} loopline_host)
endforeach()

# The download is compiled for size, except for the code in which a running program spends its time.
if(EMSCRIPTEN)
  file(GLOB_RECURSE hot CONFIGURE_DEPENDS js/heap/*.cpp js/vm/interpreter/*.cpp js/vm/object*.cpp js/vm/shape.cpp
    js/vm/string.cpp js/regexp/matcher.cpp host/sites.cpp)
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -Os)
  # Recording a step is many small calls, which only inlining removes.
  set_source_files_properties(trace/recorder.cpp host/tracer.cpp host/tracer_callbacks.cpp PROPERTIES
    COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()

# A module of Node counts as simulated when its guest library exists.
set(node_libraries ",")
foreach(folder IN ITEMS host node)
  set(root "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/lib")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/*.js")
  list(FILTER files EXCLUDE REGEX "^internal/")
  list(TRANSFORM files REPLACE "\\.js$" ",")
  string(APPEND node_libraries ${files})
endforeach()
set_source_files_properties(node/surface.cpp PROPERTIES COMPILE_DEFINITIONS "LOOPLINE_NODE_LIBRARIES=\"${node_libraries}\"")
