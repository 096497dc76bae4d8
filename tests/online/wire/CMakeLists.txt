duskwheel_tests(wire hub net_native)
