# Compiles the JavaScript files under `folder` into `target`: array/sort.js becomes the constant array_sort_js.
function(loopline_embed_scripts target folder)
  set(embed "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_script.cmake")
  file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.js")
  foreach(script IN LISTS scripts)
    string(MAKE_C_IDENTIFIER "${script}" name)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DINPUT=${folder}/${script}" "-DOUTPUT=${output}" "-DNAME=${name}" -P "${embed}"
      DEPENDS "${folder}/${script}" "${embed}"
      VERBATIM)
    target_sources(${target} PRIVATE "${output}")
  endforeach()
endfunction()
