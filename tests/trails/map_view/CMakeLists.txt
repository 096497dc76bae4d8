duskwheel_tests(trails_map_view app playtest)
