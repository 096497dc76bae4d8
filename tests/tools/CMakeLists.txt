if(NOT DUSKWHEEL_SANITIZE)
  add_test(NAME IncludeCheck COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/check_includes_test.py)
  add_test(NAME SettingUp COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/setting_up_test.py)
endif()
