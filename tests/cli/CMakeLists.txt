find_package(Python3 3.9 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  message(STATUS "Python was not found, so the command line and the layers are not tested")
  return()
endif()

add_test(NAME cli_layers
  COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/layers.py)
add_test(NAME cli_shape COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/shape.py)
add_test(NAME cli_untranslated
  COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/untranslated.py)
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  foreach(name flags tracing streams outputs escaping signals verifying series players online own_arenas
               recording backups names jobs test_files doubles cup languages)
    add_test(NAME cli_${name} COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py)
    set_tests_properties(cli_${name} PROPERTIES
      ENVIRONMENT "PONG=$<TARGET_FILE:pong>;PONG_WINDOW=$<BOOL:${PONG_WINDOW}>")
  endforeach()
  if(NOT PONG_MSGFMT)
    set_tests_properties(cli_languages PROPERTIES DISABLED ON)
  endif()
endif()
