duskwheel_folder(trails_stage core content)
