duskwheel_tests(dash_camp_views app playtest)
