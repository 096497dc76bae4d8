duskwheel_folder(ui gfx audio platform match)
