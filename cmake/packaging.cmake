# `cmake --install`, and the .deb and .tar.gz that CPack makes of it.

# Each has a manual page, packaging/<program>.6.in.
set(installed_programs duskwheel duskwheel-hub)
add_custom_target(installed_programs DEPENDS ${installed_programs})

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(filled ${PROJECT_BINARY_DIR}/packaging)

# Packing rewrites this list, and could not if `sudo cmake --install` had been the one to create it.
if(NOT EXISTS ${PROJECT_BINARY_DIR}/install_manifest.txt)
  file(TOUCH ${PROJECT_BINARY_DIR}/install_manifest.txt)
endif()

# Not GNUInstallDirs: the program looks for ../share/duskwheel, so these folders cannot be chosen apart.
install(TARGETS duskwheel DESTINATION bin)
# ./play does not build it.
install(TARGETS duskwheel-hub DESTINATION bin OPTIONAL)
install(DIRECTORY content ${PROJECT_BINARY_DIR}/fonts DESTINATION share/duskwheel)
install(FILES ${packaging}/OFL.txt DESTINATION share/duskwheel/fonts)
install(CODE "set(default_web_site [[${PROJECT_SOURCE_DIR}/build/web/site]])")
install(SCRIPT ${packaging}/install_web.cmake)

install(FILES README.md LICENSE DESTINATION share/doc/duskwheel)
install(DIRECTORY docs DESTINATION share/doc/duskwheel)
install(DIRECTORY ${packaging}/hub/ DESTINATION share/doc/duskwheel/examples)
foreach(program IN LISTS installed_programs)
  configure_file(${packaging}/${program}.6.in ${filled}/${program}.6 @ONLY)
  install(FILES ${filled}/${program}.6 DESTINATION share/man/man6)
endforeach()

install(FILES ${packaging}/duskwheel.desktop DESTINATION share/applications)
install(FILES web/icons/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME duskwheel.svg)
foreach(size 192 512)
  install(FILES web/icons/icon-${size}.png DESTINATION share/icons/hicolor/${size}x${size}/apps RENAME duskwheel.png)
endforeach()

install(FILES ${packaging}/completion/duskwheel.bash DESTINATION share/bash-completion/completions RENAME duskwheel)
install(FILES ${packaging}/completion/duskwheel.zsh DESTINATION share/zsh/site-functions RENAME _duskwheel)
install(FILES ${packaging}/completion/duskwheel.fish DESTINATION share/fish/vendor_completions.d)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME duskwheel)
set(CPACK_PACKAGE_FILE_NAME duskwheel-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "Duskwheel developers <duskwheel@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five games set in one clockwork kingdom")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${packaging}/debian/adapt.cmake ${packaging}/permissions.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
file(READ ${packaging}/debian/description CPACK_DEBIAN_PACKAGE_DESCRIPTION)
# SDL loads libGL under X11 and libEGL elsewhere, and those load the drivers. adapt.cmake adds what is linked.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libegl-mesa0, libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
