if(EMSCRIPTEN)
  return()
endif()

duskwheel_folder(desktop app game_list gfx_gl platform_sdl)
duskwheel_seldom_hot(desktop)
duskwheel_compile_alone(main.cpp)
get_target_property(sources desktop SOURCES)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
set_target_properties(desktop PROPERTIES SOURCES "${sources}")

add_executable(duskwheel main.cpp)
target_link_libraries(duskwheel PRIVATE desktop)

# The program looks for its fonts beside its content.
foreach(font Quicksand-Bold.ttf NotoSans-Bold.ttf)
  find_file(path_of_${font} ${font} REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES truetype/quicksand truetype/noto quicksand noto google-noto TTF)
  configure_file(${path_of_${font}} ${PROJECT_BINARY_DIR}/fonts/${font} COPYONLY)
endforeach()
