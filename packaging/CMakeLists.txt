# What `cmake --install` and CPack deliver. Each platform's file adds to the target pong, installs
# it, picks CPack's generators, and sets `documents` to the folder for the licences. `served` is
# where src/net/wire/site_desktop.c looks for the browser build, and `last_step` is code to run once
# everything is installed.
set(icons ${CMAKE_CURRENT_SOURCE_DIR}/icon)
set(here ${CMAKE_CURRENT_SOURCE_DIR}/${PONG_PLATFORM})
set(CPACK_PACKAGE_FILE_NAME pong-${PROJECT_VERSION}-${PONG_PLATFORM}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(${here}/package.cmake)

install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/fonts/ DESTINATION ${documents}/licences
  FILES_MATCHING PATTERN *.txt)
if(NOT EMSCRIPTEN) # a browser cannot run them
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/tests/suite/ DESTINATION ${documents}/physics-tests)
endif()
if(PONG_LICENCES)
  install(DIRECTORY ${PONG_LICENCES}/ DESTINATION ${documents}/licences)
endif()
foreach(name IN LISTS PONG_SYSTEM_LICENCES)
  string(TOUPPER ${name} NAME)
  file(REAL_PATH ${PONG_${NAME}_LICENCE} licence)
  install(FILES ${licence} DESTINATION ${documents}/licences RENAME ${name}.txt)
endforeach()
if(PONG_BROWSER)
  install(DIRECTORY ${PONG_BROWSER}/ DESTINATION ${served})
endif()
if(last_step)
  install(CODE "${last_step}")
endif()

# The library is installed beside the game, but is no part of the game's packages.
if(PONG_PLATFORM MATCHES "linux|windows")
  include(library/install.cmake)
endif()
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} pong Unspecified /)
include(CPack)
