add_executable(soak soak.c)
target_link_libraries(soak PRIVATE test_support)
add_test(NAME soak_slice COMMAND soak 5e5 1 ${CMAKE_CURRENT_BINARY_DIR})
