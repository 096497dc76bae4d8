duskwheel_folder(match core content)
