duskwheel_folder(servers test_support net_native)
add_dependencies(servers duskwheel-hub)
