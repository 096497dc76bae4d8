duskwheel_folder(dash_run dash_team)
