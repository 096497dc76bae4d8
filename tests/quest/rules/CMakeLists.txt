duskwheel_tests(quest_rules quest_bot match)
