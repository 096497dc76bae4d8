if(EMSCRIPTEN)
  return()
endif()

duskwheel_folder(desktop app game_list gfx_gl platform_sdl net_native)
duskwheel_seldom_hot(desktop)
duskwheel_compile_alone(main.cpp)
get_target_property(sources desktop SOURCES)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
set_target_properties(desktop PROPERTIES SOURCES "${sources}")

add_executable(duskwheel main.cpp)
target_link_libraries(duskwheel PRIVATE desktop)
