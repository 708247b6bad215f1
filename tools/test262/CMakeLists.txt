add_executable(test262 EXCLUDE_FROM_ALL execution.cpp main.cpp module_loader.cpp report.cpp test_case.cpp)
target_link_libraries(test262 PRIVATE loopline_js)
target_compile_definitions(test262 PRIVATE LOOPLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(test262 PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
