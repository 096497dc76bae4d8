duskwheel_folder(gfx_gl gfx PkgConfig::GLES)
