duskwheel_tests(commands commands example)
add_dependencies(test_commands example-sim duskwheel-sim)
