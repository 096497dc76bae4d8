# CPack runs this between installing and packing. It makes the changes that Debian's policy asks for.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(doc "${share}/doc/duskwheel")

file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
file(MAKE_DIRECTORY "${share}/lintian/overrides")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/lintian-overrides" "${share}/lintian/overrides/duskwheel")

file(READ "${doc}/LICENSE" ours)
file(READ "${share}/duskwheel/fonts/OFL.txt" fonts)
file(WRITE "${doc}/copyright" "${ours}\nThe fonts have a licence of their own.\n\n${fonts}")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${doc}/changelog" "duskwheel (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Package version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")

file(GLOB pages "${share}/man/man6/*")
execute_process(COMMAND gzip --best --no-name "${doc}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)

# CPACK_DEBIAN_PACKAGE_SHLIBDEPS would first run `file` on each piece of content, which takes most of the time.
file(GLOB programs "${CPACK_TEMPORARY_DIRECTORY}/usr/bin/*")
# dpkg-shlibdeps expects a source tree, and knows the package's root by its DEBIAN folder.
file(WRITE "${CPACK_TOPLEVEL_DIRECTORY}/debian/control" "")
file(MAKE_DIRECTORY "${CPACK_TEMPORARY_DIRECTORY}/DEBIAN")
execute_process(COMMAND dpkg-shlibdeps -O ${programs} WORKING_DIRECTORY "${CPACK_TOPLEVEL_DIRECTORY}"
                OUTPUT_VARIABLE linked OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE "${CPACK_TEMPORARY_DIRECTORY}/DEBIAN")
string(REPLACE "shlibs:Depends=" "" linked "${linked}")
string(PREPEND CPACK_DEBIAN_PACKAGE_DEPENDS "${linked}, ")
