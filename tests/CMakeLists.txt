add_library(doctest_main OBJECT core/doctest_main.cpp)
target_link_libraries(doctest_main PUBLIC loopline_options)
target_compile_definitions(doctest_main PUBLIC DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS)
target_include_directories(doctest_main PUBLIC core)

# Makes tests/core/<folder> the program test_<folder>, linked with `library` alone.
function(loopline_suite folder library)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "core/${folder}/*.cpp")
  string(REPLACE "/" "_" name "test_${folder}")
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE doctest_main ${library})
  loopline_reuse_precompiled(${name} loopline_trace)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

foreach(folder IN ITEMS syntax compiler regexp heap vm)
  loopline_suite(js/${folder} loopline_js)
endforeach()
foreach(layer IN ITEMS trace sim node)
  loopline_suite(${layer} loopline_${layer})
endforeach()

add_subdirectory(fuzz)
