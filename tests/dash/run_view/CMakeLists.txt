duskwheel_tests(dash_run_views app playtest)
