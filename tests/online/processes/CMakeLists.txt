duskwheel_tests(processes desktop servers)
add_dependencies(test_processes duskwheel)
