duskwheel_tests(audio audio content)
