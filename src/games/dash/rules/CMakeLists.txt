foreach(folder content duel run team)
  add_subdirectory(${folder})
endforeach()
duskwheel_folder(dash_rules dash_duel dash_run)
