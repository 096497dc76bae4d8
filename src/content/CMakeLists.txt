duskwheel_folder(content core)
duskwheel_compile_alone(toml.cpp json.cpp)
