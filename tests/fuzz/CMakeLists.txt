option(LOOPLINE_FUZZ "Link the fuzz targets with libFuzzer, under ASan and UBSan (needs clang)" OFF)

file(GLOB fuzzers CONFIGURE_DEPENDS "*_fuzzer.cpp")
if(NOT LOOPLINE_FUZZ)
  # Compiled in every build, so that they keep up with the code and the linters see them.
  add_library(fuzz_targets OBJECT ${fuzzers})
  target_link_libraries(fuzz_targets PRIVATE loopline_options)
  return()
endif()

# The parsers need no VM, so only their folders are built again with instrumentation.
set(folders bytecode compiler numeric regexp syntax unicode)
list(TRANSFORM folders REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/js/\\0/*.cpp")
file(GLOB sources CONFIGURE_DEPENDS ${folders})
add_library(fuzzed_parsers STATIC ${sources})
target_link_libraries(fuzzed_parsers PUBLIC loopline_options)
target_compile_definitions(fuzzed_parsers PUBLIC _GLIBCXX_ASSERTIONS)
target_compile_options(fuzzed_parsers PUBLIC
  -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
target_link_options(fuzzed_parsers PUBLIC -fsanitize=fuzzer,address,undefined)

foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE fuzzed_parsers)
endforeach()
