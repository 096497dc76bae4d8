add_subdirectory(import)
duskwheel_folder(party_board core content)
