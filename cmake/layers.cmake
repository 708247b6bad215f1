add_library(loopline_options INTERFACE)
target_include_directories(loopline_options INTERFACE "${PROJECT_SOURCE_DIR}/core")
target_link_libraries(loopline_options INTERFACE loopline_libraries)
# Guest exceptions are values, so the core neither throws nor catches.
target_compile_options(loopline_options INTERFACE
  -fno-exceptions -fno-rtti -Wall -Wextra -Wno-missing-field-initializers)
# Math must round alike on every processor.
target_compile_options(loopline_options INTERFACE -ffp-contract=off)

# Fails the configuration when a file of `layer` includes a header of a layer that it may not use.
function(loopline_check_includes layer allowed files)
  foreach(file IN LISTS files)
    file(STRINGS "${file}" includes REGEX "^#include \"[a-z]+/")
    foreach(include IN LISTS includes)
      string(REGEX REPLACE "^#include \"([a-z]+)/.*" "\\1" used "${include}")
      if(NOT used STREQUAL layer AND NOT used IN_LIST allowed)
        message(FATAL_ERROR "${file}: core/${layer} may not use core/${used}")
      endif()
    endforeach()
  endforeach()
endfunction()

# Makes core/<layer> the library loopline_<layer>, which may use the layers listed after USES.
function(loopline_layer layer)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" USES)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${layer}/*.cpp" "${layer}/*.hpp")
  loopline_check_includes(${layer} "${arg_USES}" "${files}")
  list(FILTER files INCLUDE REGEX "\\.cpp$")
  list(TRANSFORM arg_USES PREPEND loopline_)
  if(files)
    add_library(loopline_${layer} STATIC ${files})
    target_link_libraries(loopline_${layer} PUBLIC loopline_options ${arg_USES})
  else()
    add_library(loopline_${layer} INTERFACE)
    target_link_libraries(loopline_${layer} INTERFACE loopline_options ${arg_USES})
  endif()
endfunction()
