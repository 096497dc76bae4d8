duskwheel_tests(core core content)
