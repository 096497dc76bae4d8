duskwheel_tests(quest_play_views app playtest PkgConfig::SDL2)
