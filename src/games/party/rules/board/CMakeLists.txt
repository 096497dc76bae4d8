duskwheel_folder(party_board core content)
