# CPack runs this on the installed files. It adds what Debian's policy asks of a .deb alone.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

# Games belong in /usr/games, which is not on everyone's PATH.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
file(MAKE_DIRECTORY ${usr}/games)
file(RENAME ${usr}/bin/pong ${usr}/games/pong)
file(CREATE_LINK ../games/pong ${usr}/bin/pong SYMBOLIC)

set(share ${usr}/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/pong/changelog "pong (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * CHANGELOG.md, in this folder, lists the changes.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}
")
foreach(font LeagueSpartan NotoSans NotoSansKR)
  file(READ ${share}/doc/pong/licences/${font}.txt licence)
  string(APPEND font_licences "\n${licence}")
endforeach()
file(WRITE ${share}/doc/pong/copyright "The owner of pong has yet to choose its licence.

Its browser build, if there is one in /usr/share/pong/browser, has the licences
of its libraries there. Those of the libraries that are linked into the program
are in /usr/share/doc/pong/licences. These fonts are built in:
${font_licences}")

file(GLOB manuals ${share}/man/man6/*.6)
execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND gzip --best --no-name ${share}/doc/pong/changelog ${manuals})
