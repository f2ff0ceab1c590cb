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
