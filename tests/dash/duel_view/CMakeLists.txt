duskwheel_tests(dash_duel_views app playtest)
