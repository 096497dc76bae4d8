duskwheel_tests(screens app playtest fake_network PkgConfig::SDL2)
add_dependencies(test_screens duskwheel)
