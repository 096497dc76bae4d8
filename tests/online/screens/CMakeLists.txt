duskwheel_tests(online_screens app playtest fake_network)
