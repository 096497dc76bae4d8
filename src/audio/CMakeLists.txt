duskwheel_folder(audio core PkgConfig::OPENAL)
