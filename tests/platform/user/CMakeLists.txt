# Someone else's project, which builds Breakout as C, as C++ and into a shared library. It finds an
# installed pong, or else adds the source in PONG_SOURCE.
cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES C CXX)

if(PONG_SOURCE)
  set(PONG_WINDOW OFF)
  add_subdirectory(${PONG_SOURCE} pong EXCLUDE_FROM_ALL)
  add_executable(flight ${PONG_SOURCE}/docs/examples/flight.c)
  target_link_libraries(flight PRIVATE pong_physics)
else()
  find_package(pong 2 QUIET)
  if(pong_FOUND)
    message(FATAL_ERROR "pong passed for another major version")
  endif()
  find_package(pong 1.1 REQUIRED)
endif()

link_libraries(pong::physics)
add_executable(breakout_c breakout.c)
add_executable(breakout_cpp breakout.cpp)
add_library(breakout_shared SHARED breakout.c)
