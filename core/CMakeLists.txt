loopline_layer(js)
loopline_embed_scripts(loopline_js "${CMAKE_CURRENT_SOURCE_DIR}/js/builtins")
loopline_layer(trace)
loopline_layer(sim USES trace)
loopline_layer(host USES js sim trace)
loopline_layer(node USES host js sim trace)
loopline_layer(browser USES host js sim trace)
loopline_layer(analysis USES host js sim trace)
loopline_layer(api USES analysis browser node host js sim trace)

# The download is compiled for size, except for the code in which a running program spends its time.
if(EMSCRIPTEN)
  file(GLOB_RECURSE hot CONFIGURE_DEPENDS js/heap/*.cpp js/vm/interpreter/*.cpp js/vm/object*.cpp js/vm/shape.cpp
    js/vm/string.cpp js/regexp/matcher.cpp trace/recorder.cpp host/tracer*.cpp host/sites.cpp)
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -Os)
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
