set_target_properties(pong PROPERTIES
  MACOSX_BUNDLE ON
  MACOSX_BUNDLE_INFO_PLIST ${here}/Info.plist.in
  MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})

set(documents pong.app/Contents/Resources)
set(served ${documents}/browser)
install(TARGETS pong BUNDLE DESTINATION .)
install(FILES ${icons}/pong.icns DESTINATION ${documents})
set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES OFF) # stripping could spoil the linker's signature

# An ad hoc signature needs no certificate. It covers every file of the bundle, so it comes last.
find_program(PONG_CODESIGN codesign)
if(PONG_CODESIGN)
  set(last_step "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${PONG_CODESIGN}]]
    --force --sign - \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/pong.app\")")
else()
  message(WARNING "codesign was not found, so pong.app will not be signed")
endif()
