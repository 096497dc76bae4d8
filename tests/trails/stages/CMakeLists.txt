duskwheel_tests(trails_stages trails_bot match)
