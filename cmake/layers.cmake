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

# Makes core/<layer> the library loopline_<layer>, which may use the layers listed after USES. The folders listed
# after APART are compiled as the target loopline_<layer>_apart, which can have a precompiled header of its own.
function(loopline_layer layer)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;APART")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${layer}/*.cpp" "${layer}/*.hpp")
  loopline_check_includes(${layer} "${arg_USES}" "${files}")
  list(FILTER files INCLUDE REGEX "\\.cpp$")
  list(TRANSFORM arg_USES PREPEND loopline_)
  if(arg_APART)
    list(JOIN arg_APART "|" folders)
    set(apart ${files})
    list(FILTER apart INCLUDE REGEX "/${layer}/(${folders})/")
    list(REMOVE_ITEM files ${apart})
    add_library(loopline_${layer}_apart OBJECT ${apart})
    target_link_libraries(loopline_${layer}_apart PRIVATE loopline_options)
    list(APPEND files $<TARGET_OBJECTS:loopline_${layer}_apart>)
  endif()
  add_library(loopline_${layer} STATIC ${files})
  target_link_libraries(loopline_${layer} PUBLIC loopline_options ${arg_USES})
endfunction()
