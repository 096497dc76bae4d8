duskwheel_tests(dash_journey dash_rules dash_bot match)
