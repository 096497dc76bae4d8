duskwheel_folder(match core content)
duskwheel_compile_alone(deflate.cpp)
