# scripts/fuzz builds these. In other builds they are only listed, for clang-tidy.
foreach(name arena script settings message peer http frames digest invitation)
  if(PONG_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(fuzz_${name} ${name}.c play.c)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${name}.c play.c)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE test_support)
endforeach()

# This one draws. It takes only what it needs of the app, which would be slow to build.
if(PONG_WINDOW)
  if(PONG_SANITIZE MATCHES "fuzzer-no-link")
    set(app ${PROJECT_SOURCE_DIR}/src/app)
    add_executable(fuzz_recording recording.c play.c
      ${app}/match/viewer.c ${app}/offscreen.c ${app}/style.c)
    target_link_options(fuzz_recording PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_recording OBJECT EXCLUDE_FROM_ALL recording.c)
  endif()
  target_link_libraries(fuzz_recording PRIVATE test_support pong_view)
endif()
