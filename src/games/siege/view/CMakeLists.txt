if(NOT EMSCRIPTEN)
  duskwheel_folder(siege_view siege_rules ui)
endif()
