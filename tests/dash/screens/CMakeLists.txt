duskwheel_tests(dash_screens app playtest)
