include(GNUInstallDirs)
set(documents ${CMAKE_INSTALL_DOCDIR})
set(served share/pong/browser)
install(TARGETS pong)
install(FILES ${here}/pong.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${icons}/pong.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/arenas DESTINATION ${documents})

# The manual and the completion are filled in from the option table, by a program that must run here.
if(NOT CMAKE_CROSSCOMPILING)
  add_executable(fill_options ${here}/fill_options.c)
  target_compile_options(fill_options PRIVATE ${PONG_WARNINGS})
  target_link_libraries(fill_options PRIVATE pong_config)
  foreach(name pong.6 pong.bash)
    add_custom_command(OUTPUT ${name} COMMAND fill_options ${here}/${name}.in ${name}
      DEPENDS fill_options ${here}/${name}.in VERBATIM)
  endforeach()
  add_custom_target(manual ALL DEPENDS pong.6 pong.bash)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pong.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pong.bash RENAME pong
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The pong project <pong@example.org>"
  CACHE STRING "Who answers for the .deb; Debian requires an address")
set(CPACK_PRE_BUILD_SCRIPTS ${here}/debian.cmake)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION "Pong for two people at one keyboard, or against the computer, in
several arenas. The ball never passes through anything, at any speed.")
