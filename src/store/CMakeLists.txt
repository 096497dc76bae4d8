duskwheel_folder(store core content match platform)
