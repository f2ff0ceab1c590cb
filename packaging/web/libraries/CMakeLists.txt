# SDL2, FreeType and SDL2_ttf for the browser, from the sources in SOURCES. SDL's own CMake spends
# many minutes on feature checks under Emscripten; its ready-made configuration header needs none.
cmake_minimum_required(VERSION 3.20)
project(pong_web_libraries C)
add_compile_options(-w)
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG") # the GPU draws, so the download matters more than speed

set(folders . atomic audio cpuinfo dynapi events file haptic hidapi joystick libm locale misc power
    render sensor stdlib thread timer video
    audio/disk audio/dummy audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten
    loadso/dlopen locale/emscripten misc/emscripten power/emscripten render/opengles2
    render/software sensor/dummy thread/generic timer/unix video/dummy video/emscripten video/yuv2rgb)
list(TRANSFORM folders REPLACE "(.+)" "${SOURCES}/libsdl2/src/\\1/*.c")
file(GLOB sdl ${folders})
add_library(SDL2 STATIC ${sdl})
target_compile_definitions(SDL2 PRIVATE SDL_HAVE_YUV=0 SDL_HAVE_RLE=0) # pixel formats that we never use
target_include_directories(SDL2 PUBLIC
  $<BUILD_INTERFACE:${SOURCES}/libsdl2/include> $<INSTALL_INTERFACE:include/SDL2>)

# FreeType links in every module on its list. These are enough for OpenType and TrueType fonts.
file(CONFIGURE OUTPUT modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
add_subdirectory(${SOURCES}/freetype freetype)
target_compile_definitions(freetype PRIVATE FT_CONFIG_MODULES_H="${PROJECT_BINARY_DIR}/modules.h")

add_library(SDL2_ttf STATIC ${SOURCES}/libsdl2-ttf/SDL_ttf.c)
target_link_libraries(SDL2_ttf PRIVATE $<BUILD_INTERFACE:SDL2> $<BUILD_INTERFACE:freetype>
  INTERFACE $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/libfreetype.a>)

file(GLOB headers ${SOURCES}/libsdl2/include/*.h ${SOURCES}/libsdl2-ttf/SDL_ttf.h)
install(FILES ${headers} DESTINATION include/SDL2)
foreach(name SDL2 SDL2_ttf)
  install(TARGETS ${name} EXPORT ${name})
  install(EXPORT ${name} NAMESPACE ${name}:: FILE ${name}Config.cmake DESTINATION lib/cmake/${name})
endforeach()

# Without a version file, a search for "2.0.18 or later" would pass this SDL2 over.
include(CMakePackageConfigHelpers)
file(STRINGS ${SOURCES}/libsdl2/include/SDL_version.h version
  REGEX "^#define SDL_(MAJOR_VERSION|MINOR_VERSION|PATCHLEVEL) ")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version . version)
write_basic_package_version_file(SDL2ConfigVersion.cmake
  VERSION ${version} COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/SDL2ConfigVersion.cmake DESTINATION lib/cmake/SDL2)
