add_executable(loopline_native main.cpp)
target_link_libraries(loopline_native PRIVATE loopline_api)
set_target_properties(loopline_native PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
