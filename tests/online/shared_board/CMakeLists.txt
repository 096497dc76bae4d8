duskwheel_tests(shared_board app playtest fake_network servers)
