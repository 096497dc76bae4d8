foreach(folder common land map play)
  add_subdirectory(${folder})
endforeach()
duskwheel_folder(trails_view trails_map_view trails_play_view)
