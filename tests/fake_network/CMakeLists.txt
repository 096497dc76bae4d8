duskwheel_folder(fake_network net)
target_include_directories(fake_network PUBLIC ..)
