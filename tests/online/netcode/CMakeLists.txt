duskwheel_tests(netcode net example fake_network)
