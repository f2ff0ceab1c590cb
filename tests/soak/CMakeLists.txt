add_executable(soak soak.c)
target_link_libraries(soak PRIVATE test_support)
add_test(NAME soak_slice # sanitizers make it five times slower
  COMMAND soak $<IF:$<BOOL:${PONG_SANITIZE}>,5e4,2e5> 1 ${CMAKE_CURRENT_BINARY_DIR})
set_tests_properties(soak_slice PROPERTIES COST 30) # so that it starts early
