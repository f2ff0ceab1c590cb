foreach(name os jobs)
  add_executable(platform_${name} test_${name}.c)
  target_link_libraries(platform_${name} PRIVATE test_support)
  add_test(NAME platform_${name} COMMAND platform_${name})
endforeach()
add_test(NAME platform_rules_version COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/rules_version.cmake)

find_package(Python3 3.9 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  return()
endif()

function(platform_test name)
  add_test(NAME platform_${name}
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py ${ARGN})
endfunction()

platform_test(hashes ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:pong>)
if(TARGET manual AND NOT APPLE) # a Mac's own bash is too old for the completion
  platform_test(manual $<TARGET_FILE:pong> ${PROJECT_BINARY_DIR}/packaging)
endif()
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  platform_test(install)
  platform_test(subproject ${CMAKE_COMMAND} -G ${CMAKE_GENERATOR} -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER})
endif()
