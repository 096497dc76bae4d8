duskwheel_folder(platform_sdl platform PkgConfig::SDL2)
# Xlib's macros take ordinary words.
duskwheel_compile_alone(held_keys.cpp)
