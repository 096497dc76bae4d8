duskwheel_tests(sim sim)
