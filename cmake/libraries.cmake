# The header-only libraries of environment.yml. Only their folders are exposed: the rest of the
# environment's include/ holds native headers that would shadow Emscripten's.
set(LOOPLINE_PREFIX "$ENV{CONDA_PREFIX}" CACHE PATH "The environment made from environment.yml")

set(include_dir "${CMAKE_BINARY_DIR}/libraries")
file(MAKE_DIRECTORY "${include_dir}")
foreach(library IN ITEMS ankerl boost doctest fast_float utf8 utf8.h)
  if(NOT EXISTS "${LOOPLINE_PREFIX}/include/${library}")
    message(FATAL_ERROR "${library} is not in '${LOOPLINE_PREFIX}'. Set LOOPLINE_PREFIX, or build with npm run build.")
  endif()
  file(CREATE_LINK "${LOOPLINE_PREFIX}/include/${library}" "${include_dir}/${library}" SYMBOLIC)
endforeach()

add_library(loopline_libraries INTERFACE)
target_include_directories(loopline_libraries SYSTEM INTERFACE "${include_dir}")

# Native programs need the environment's C++ runtime, which may be newer than the system's.
if(NOT EMSCRIPTEN)
  set(CMAKE_BUILD_RPATH "${LOOPLINE_PREFIX}/lib")
endif()
