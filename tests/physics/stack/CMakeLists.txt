# The physics again, unoptimised, so that no compiler turns its recursion into a loop.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/physics/*.c)
add_executable(physics_stack test_stack.c ${sources})
target_compile_options(physics_stack PRIVATE -O0)
target_link_libraries(physics_stack PRIVATE test_support)
add_test(NAME physics_stack
  COMMAND sh -c "ulimit -s 256 && exec \"$0\"" $<TARGET_FILE:physics_stack>)
