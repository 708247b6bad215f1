add_executable(loopline_native main.cpp)
target_link_libraries(loopline_native PRIVATE loopline_api)
target_compile_definitions(loopline_native PRIVATE LOOPLINE_CORE_DIR="${PROJECT_SOURCE_DIR}/core")
set_target_properties(loopline_native PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
