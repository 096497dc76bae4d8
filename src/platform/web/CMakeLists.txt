duskwheel_folder(platform_web platform PkgConfig::GLES -lembind)
