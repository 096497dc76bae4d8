if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(duskwheel main.cpp)
target_link_libraries(duskwheel PRIVATE app gfx_gl net_web platform_web)
target_link_options(duskwheel PRIVATE --no-entry -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sFORCE_FILESYSTEM
                    -sEXPORTED_RUNTIME_METHODS=FS -sDYNAMIC_EXECUTION=0 -sINITIAL_MEMORY=64MB)

# Everything that a web server needs, in one folder. Content has no list to depend on, and is quick to pack.
find_program(NODE node REQUIRED)
add_custom_target(site ${NODE} ${PROJECT_SOURCE_DIR}/web/tools/make-site.mjs ${PROJECT_BINARY_DIR} DEPENDS duskwheel)
