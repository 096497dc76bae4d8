foreach(folder common minigames staging town)
  add_subdirectory(${folder})
endforeach()
duskwheel_folder(party_view party_minigame_views party_staging party_town)
