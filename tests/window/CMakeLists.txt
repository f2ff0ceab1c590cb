find_package(Python3 3.9 COMPONENTS Interpreter)
find_program(XVFB_RUN xvfb-run)
find_program(XDOTOOL xdotool)
find_program(SETXKBMAP setxkbmap)
find_program(OPENBOX openbox)
find_program(WMCTRL wmctrl)
if(CMAKE_CROSSCOMPILING OR NOT (Python3_FOUND AND XVFB_RUN AND XDOTOOL AND SETXKBMAP
                                AND OPENBOX AND WMCTRL))
  message(STATUS "The real window is not tested: that needs Python, Xvfb, xdotool, setxkbmap, "
                 "Openbox and wmctrl")
  return()
endif()

add_test(NAME window
  COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1280x800x24 -noreset"
          ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_window.py $<TARGET_FILE:pong>)
set_tests_properties(window PROPERTIES COST 40) # it mostly waits, so it should start first
