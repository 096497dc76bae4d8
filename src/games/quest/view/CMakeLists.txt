foreach(folder hud land play)
  add_subdirectory(${folder})
endforeach()
duskwheel_folder(quest_view quest_hud_view quest_play_view)
