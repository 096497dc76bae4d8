duskwheel_folder(core)
