duskwheel_folder(siege_rules core content sim)
