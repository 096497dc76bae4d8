duskwheel_folder(dash_content core content)
