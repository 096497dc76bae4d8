duskwheel_tests(trails_play_views app playtest)
