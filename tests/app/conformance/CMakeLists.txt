duskwheel_tests(conformance game_list example)
