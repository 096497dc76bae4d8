duskwheel_folder(gfx core content)
duskwheel_compile_alone(font.cpp image.cpp)
add_subdirectory(gl)
