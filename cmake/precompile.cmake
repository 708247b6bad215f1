# Parsing the headers that nearly every file of a layer includes is most of the cost of compiling one.
option(LOOPLINE_PRECOMPILE "Precompile headers, which is quicker but hides a missing #include" OFF)

# CMake would mark them as system headers, and so silence their warnings.
set(CMAKE_PCH_PROLOGUE "")

# Precompiles the headers that follow for `target`, with the common standard ones.
#
# The result holds the checkout's path, and so would keep ccache from sharing objects with another checkout or an
# installation from git. Given a .sum file, ccache hashes that instead, and each object's own dependencies still list
# the headers. The result itself is never shared, since it holds their dates.
function(loopline_precompile target)
  if(NOT LOOPLINE_PRECOMPILE)
    return()
  endif()
  set(headers algorithm charconv cmath functional map set span unordered_map ${ARGN})
  list(TRANSFORM headers REPLACE ".+" "<\\0>")
  target_precompile_headers(${target} PRIVATE ${headers})
  file(CONFIGURE OUTPUT "CMakeFiles/${target}.dir/cmake_pch.hxx.pch.sum" CONTENT "${headers}")
endfunction()

# Lets `target` use the precompiled header of `owner`.
function(loopline_reuse_precompiled target owner)
  if(LOOPLINE_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM ${owner})
  endif()
endfunction()
