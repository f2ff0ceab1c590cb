# qrcodegen for the cross builds, from the sources in SOURCES. It comes with no CMake of its own.
cmake_minimum_required(VERSION 3.20)
project(qrcodegen C)
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG")
add_library(qrcodegen STATIC ${SOURCES}/qr-code-generator/c/qrcodegen.c)
install(TARGETS qrcodegen)
install(FILES ${SOURCES}/qr-code-generator/c/qrcodegen.h DESTINATION include/qrcodegen)
