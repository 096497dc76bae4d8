foreach(folder play stage)
  add_subdirectory(${folder})
endforeach()
duskwheel_folder(trails_rules trails_play)
