duskwheel_tests(seats app playtest example)
