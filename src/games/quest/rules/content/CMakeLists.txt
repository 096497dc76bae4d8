duskwheel_folder(quest_content core content)
