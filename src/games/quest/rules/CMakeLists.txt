foreach(folder content land)
  add_subdirectory(${folder})
endforeach()
duskwheel_folder(quest_rules quest_land)
