duskwheel_folder(platform_sdl platform PkgConfig::SDL2)
