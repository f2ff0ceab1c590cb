add_executable(soak soak.c)
target_link_libraries(soak PRIVATE test_support)
set(bounces 2e5)
if(PONG_SANITIZE) # it is five times slower
  set(bounces 5e4)
endif()
add_test(NAME soak_slice COMMAND soak ${bounces} 1 ${CMAKE_CURRENT_BINARY_DIR})
set_tests_properties(soak_slice PROPERTIES COST 30) # so that it starts early
