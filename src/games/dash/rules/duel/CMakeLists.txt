duskwheel_folder(dash_duel dash_team)
