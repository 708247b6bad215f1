# Precompiles the standard headers, for Clang. CMake's own support puts the result in the build folder and so
# writes that folder's path into every object's ccache key; kept in the environment, it is the same for all checkouts.
option(LOOPLINE_PRECOMPILE "Precompile the standard headers" OFF)

if(LOOPLINE_PRECOMPILE)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS} -std=c++23 -fno-exceptions -fno-rtti")
  file(READ "${CMAKE_CURRENT_LIST_DIR}/standard_headers.hpp" includes)
  string(SHA1 key "${CMAKE_CXX_COMPILER} ${flags} ${includes}")
  set(header "${LOOPLINE_PREFIX}/precompiled/${key}.hpp")

  file(LOCK "${header}.lock")
  if(NOT EXISTS "${header}.pch.sum")
    file(WRITE "${header}" "${includes}")
    execute_process(
      COMMAND "${CMAKE_CXX_COMPILER}" ${flags} -fpch-instantiate-templates -Xclang -fno-pch-timestamp
              -x c++-header -c "${header}" -o "${header}.pch"
      COMMAND_ERROR_IS_FATAL ANY)
    # ccache hashes this in place of the large file.
    file(WRITE "${header}.pch.sum" "${key}")
  endif()
  file(LOCK "${header}.lock" RELEASE)

  target_compile_options(loopline_options INTERFACE "SHELL:-Xclang -include-pch -Xclang \"${header}.pch\"")
endif()
