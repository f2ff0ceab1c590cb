# Which platform this is. PONG_PLATFORM names its folder in packaging/, and PONG_OTHER_PLATFORMS
# matches the source files that are not for it.
if(EMSCRIPTEN)
  set(PONG_PLATFORM web)
  set(PONG_OTHER_PLATFORMS "windows|desktop|driver")
elseif(WIN32)
  set(PONG_PLATFORM windows)
  set(PONG_OTHER_PLATFORMS "posix|web")
  enable_language(RC)
else()
  set(PONG_PLATFORM linux) # and whatever else installs into bin/ and share/
  set(PONG_OTHER_PLATFORMS "windows|web")
  if(APPLE AND PONG_BUNDLE)
    set(PONG_PLATFORM macos)
  endif()
endif()
