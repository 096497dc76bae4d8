// From the title screen to the results, by `drive` requests that only press keys and read the screen.
#include "party/screens/common.hpp"

namespace party_screens {
namespace {

// The names of one person's controls.
struct Hands {
  std::string act;
  std::string down;
  std::string right;
  std::string hurry;
};

class Table {
 public:
  Table(Playtest& player, std::vector<Hands> people)
      : turns_taken(people.size()), player_(player), people_(std::move(people)) {}

  void play_to_the_results() {
    constexpr int most_steps = 20'000;
    for (int step = 0; step < most_steps && look() != "results"; ++step) {
      if (focus_.has_value()) {
        try_the_menu(step % std::ssize(people_));
      } else {
        carry_on();
      }
    }
  }

  std::set<std::string> pages;
  std::vector<int> turns_taken;  // how often each person's own press has answered the page that starts a go

 private:
  std::string look() {
    const core::Value reply = player_.ask({{"ui", true}});
    focus_.reset();
    for (const core::Value& widget : *reply.find("widgets")->get<core::Value::Array>()) {
      if (*widget.find("focused")->get<bool>()) focus_ = *widget.find("enabled")->get<bool>();
    }
    page_ = *reply.find("screen")->get<std::string>();
    pages.insert(page_);
    return page_;
  }

  // Each tries in turn, and only the one whose menu it is has any effect.
  void try_the_menu(std::ptrdiff_t person) {
    const bool starts_a_go = page_ == "turn";
    player_.hold(focus_ == true ? people_[person].act : people_[person].down);
    player_.wait(1);
    if (starts_a_go && look() != "turn") ++turns_taken[person];
  }

  void carry_on() {
    std::vector<std::string> held;
    for (const Hands& hands : people_) held.insert(held.end(), {hands.act, hands.right});
    player_.hold_together(held);
    player_.hold(people_.back().hurry, page_ == "minigame" ? 30 : 8);
  }

  Playtest& player_;
  std::vector<Hands> people_;
  std::string page_;
  std::optional<bool> focus_;  // whether what has the focus is enabled
};

void choose_ten_turns_and_start(Playtest& player) {
  player.reach("20 turns");
  for (int press = 0; press < 10 && player.focused() != "10 turns"; ++press) player.press(MenuKey::accept);
  player.choose("Start");
}

void expect_a_whole_match(Playtest& player, std::vector<Hands> people) {
  Table table(player, std::move(people));
  table.play_to_the_results();
  ASSERT_EQ(player.screen(), "results") << player.text();
  EXPECT_THAT(table.pages, testing::IsSupersetOf({"turn", "rules_card", "minigame", "payout", "ceremony"}));
  // The Odd Watch can cut a match to seven turns.
  EXPECT_THAT(table.turns_taken, testing::Each(testing::Ge(7)));
  EXPECT_THAT(player.driver().audio().missing(), IsEmpty());
  EXPECT_TRUE(player.app().data.profile().records.contains("party.stars"));

  player.wait(60);
  player.choose("Play again");
  EXPECT_EQ(player.screen(), "play");
  EXPECT_EQ(json_at(player, "/turns"), "10");
}

TEST(WholeMatch, FourPeopleWithPads) {
  Playtest player(party_desk(Device::pad));
  std::vector<Hands> people;
  for (int number = 0; number < 4; ++number) {
    player.plug(number);
    const std::string name = "pad" + std::to_string(number);
    people.push_back({name + ":a", name + ":dpdown", name + ":leftx+", name + ":rightshoulder"});
  }
  player.choose("Party");
  player.sit_down({pad(1), pad(2), pad(3)});
  choose_ten_turns_and_start(player);
  expect_a_whole_match(player, people);
}

TEST(WholeMatch, TwoPeopleAtOneKeyboard) {
  Playtest player(party_desk());
  player.choose("Party");
  player.sit_down({second_half});
  choose_ten_turns_and_start(player.as(first_half));
  expect_a_whole_match(player, {{"Space", "S", "D", "F"}, {"Return", "Down", "Right", "."}});
}

}  // namespace
}  // namespace party_screens
