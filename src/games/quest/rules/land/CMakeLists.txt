duskwheel_folder(quest_land quest_content sim)
