duskwheel_folder(playtest app desktop test_support PkgConfig::SDL2)
