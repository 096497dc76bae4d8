duskwheel_tests(match match example)
