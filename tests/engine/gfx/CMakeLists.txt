duskwheel_tests(gfx ui)
