duskwheel_tests(quest_world quest_bot match)
