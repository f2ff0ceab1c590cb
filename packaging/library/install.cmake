# Installs pong::physics, as the component `library`. Its files find each other by relative paths,
# so they may be moved together.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pong)
set_target_properties(pong_physics_library PROPERTIES EXCLUDE_FROM_ALL OFF)

install(TARGETS pong_physics_library EXPORT pong ARCHIVE COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/library/pong TYPE INCLUDE COMPONENT library)

install(EXPORT pong NAMESPACE pong:: FILE pongConfig.cmake DESTINATION ${cmake_folder}
  COMPONENT library)
write_basic_package_version_file(pongConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pongConfigVersion.cmake DESTINATION ${cmake_folder}
  COMPONENT library)

cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX
  BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig OUTPUT_VARIABLE prefix_from_pc)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
  BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE includedir)
if(NOT MSVC)
  set(libm " -lm")
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/pong-physics.pc.in pong-physics.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pong-physics.pc
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
