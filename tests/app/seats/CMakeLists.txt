duskwheel_tests(seats app playtest example PkgConfig::SDL2)
