# scripts/fuzz builds these. In other builds they are only listed, for clang-tidy.
add_library(fuzz_play STATIC EXCLUDE_FROM_ALL play.c)
target_link_libraries(fuzz_play PUBLIC test_support)
foreach(name arena backup link script settings people test_file message peer http frames digest invitation
             phone)
  if(PONG_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(fuzz_${name} ${name}.c)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${name}.c)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE fuzz_play)
endforeach()

# This one draws.
if(PONG_WINDOW)
  if(PONG_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(fuzz_recording recording.c)
    target_link_options(fuzz_recording PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_recording OBJECT EXCLUDE_FROM_ALL recording.c)
  endif()
  target_link_libraries(fuzz_recording PRIVATE fuzz_play pong_app)
endif()
