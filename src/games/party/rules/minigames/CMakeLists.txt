duskwheel_folder(party_minigames core sim)
