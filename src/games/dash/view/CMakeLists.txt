foreach(folder camp cards common duel land orders run)
  add_subdirectory(${folder})
endforeach()
duskwheel_folder(dash_view dash_camp_view dash_orders_view dash_run_view)
