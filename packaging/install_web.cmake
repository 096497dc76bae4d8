# Runs while installing, because the web build may be made after this one was configured.
cmake_policy(VERSION 3.25)
if(NOT DEFINED DUSKWHEEL_WEB_SITE)
  set(DUSKWHEEL_WEB_SITE "${default_web_site}")
endif()

file(GLOB_RECURSE names FOLLOW_SYMLINKS RELATIVE "${DUSKWHEEL_WEB_SITE}" "${DUSKWHEEL_WEB_SITE}/*")
foreach(name IN LISTS names)
  # A link would lead back into the checkout.
  get_filename_component(source "${DUSKWHEEL_WEB_SITE}/${name}" REALPATH)
  cmake_path(GET name PARENT_PATH folder)
  cmake_path(GET name FILENAME leaf)
  file(INSTALL DESTINATION "${CMAKE_INSTALL_PREFIX}/share/duskwheel/web/${folder}" TYPE FILE RENAME "${leaf}"
       FILES "${source}")
endforeach()
