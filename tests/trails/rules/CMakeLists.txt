duskwheel_tests(trails_rules trails_bot match)
