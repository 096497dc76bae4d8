duskwheel_tests(quest_hud_view app playtest)
