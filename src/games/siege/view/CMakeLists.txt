duskwheel_folder(siege_view siege_rules ui)
