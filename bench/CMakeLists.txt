# The programs that scripts/bench runs. They are for Linux.
enable_language(CXX)
find_package(box2d 2.4 CONFIG REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
add_compile_options("$<$<COMPILE_LANGUAGE:C>:${PONG_WARNINGS}>")
add_compile_definitions($<$<COMPILE_LANGUAGE:C>:_GNU_SOURCE>)

add_executable(race race.c scene.c judge.c
  engine_pong.c engine_box2d.cpp engine_chipmunk.c)
pong_optimise(race)
target_compile_features(race PRIVATE cxx_std_14)
target_link_libraries(race PRIVATE pong_physics box2d::box2d ${CHIPMUNK_LIBRARY})

foreach(name guest rewind waiting_host)
  add_executable(${name} ${name}.c)
  pong_optimise(${name})
  target_link_libraries(${name} PRIVATE pong_net)
endforeach()

if(PONG_WINDOW)
  add_executable(bare_window bare_window.c)
  add_library(probe MODULE probe.c)
  add_executable(recordings recordings.c)
  pong_optimise(recordings)
  target_link_libraries(recordings PRIVATE pong_app)
  target_link_libraries(bare_window PRIVATE pong_sdl)
  target_link_libraries(probe PRIVATE pong_sdl ${CMAKE_DL_LIBS})
endif()

add_executable(relay_load relay_load.c)
target_link_libraries(relay_load PRIVATE pong_net)
