duskwheel_tests(screens app playtest PkgConfig::SDL2)
add_dependencies(test_screens duskwheel)
