add_subdirectory(duel)
add_subdirectory(run)
duskwheel_folder(dash_bot dash_rules dash_duel_bot dash_run_bot)
