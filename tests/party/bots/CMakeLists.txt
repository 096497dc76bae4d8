duskwheel_tests(party_bots party_rules party_bot match)
