duskwheel_folder(platform core)
if(NOT EMSCRIPTEN)
  add_subdirectory(sdl)
endif()
