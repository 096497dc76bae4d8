duskwheel_tests(siege_screens app playtest fake_network)
