duskwheel_folder(sim core)
