duskwheel_folder(platform core)
