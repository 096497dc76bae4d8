duskwheel_folder(net core content match)
duskwheel_seldom_hot(net)
duskwheel_add_folders(.)
