# RULES_VERSION follows from the pinned hashes alone. BUILD is the build folder.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/Embed.cmake)

file(STRINGS ${BUILD}/src/pinned_hashes_digest.h built)
string(REGEX MATCH "[0-9]+" built "${built}")
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/hashes.txt lines)

function(expect is_same change text)
  file(WRITE ${BUILD}/changed_hashes.txt "${text}")
  pong_digest_hashes(digest ${BUILD}/changed_hashes.txt)
  string(COMPARE EQUAL ${digest} ${built} was_same)
  if(NOT was_same EQUAL is_same OR digest LESS 256 OR digest GREATER 65535)
    message(FATAL_ERROR "With ${change} the version is ${digest}, and the build has ${built}")
  endif()
endfunction()

list(JOIN lines "\n" unix)
list(JOIN lines "\r\n" windows)
string(REGEX REPLACE "[0-9a-f]+( --[^\n]*)$" "0\\1" renewed "${unix}")
expect(1 "LF line endings" "${unix}\n")
expect(1 "CRLF line endings" "${windows}\r\n")
expect(1 "another comment" "# A comment\n${unix}")
expect(0 "another last hash" "${renewed}\n")
