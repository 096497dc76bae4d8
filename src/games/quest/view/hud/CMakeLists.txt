duskwheel_folder(quest_hud_view quest_rules ui)
