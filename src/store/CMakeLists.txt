duskwheel_folder(store core content platform)
