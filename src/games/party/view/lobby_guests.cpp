#include "games/party/view/lobby_guests.hpp"

namespace party {

Guests::Guests(const Setting& setting) : setting_(setting), seating_(setting.stage.seating) {
  const core::Table<Character>& characters = setting.content.character;
  for (const Seat seat : all_seats) guests_[seat].character = characters.ref(seat % characters.size());
  reseat(std::nullopt);
}

void Guests::recall(const Setup& setup) {
  for (const Seat seat : all_seats)
    guests_[seat].level = setup.cpus.levels[seat].value_or(guests_[seat].level);
  for (Seat seat = 0; seat < std::min<int>(seat_count, static_cast<int>(setup.characters.size())); ++seat) {
    const auto holder = std::ranges::find(guests_, setup.characters[seat], &Guest::character);
    if (holder != guests_.end()) holder->character = guests_[seat].character;
    guests_[seat].character = setup.characters[seat];
  }
}

void Guests::write(Setup& setup) const {
  setup.humans = people_;
  setup.characters.clear();
  for (const Seat seat : all_seats) {
    setup.characters.push_back(character(seat));
    setup.cpus.levels[seat] = person(seat) ? std::nullopt : std::optional(level(seat));
  }
}

// Closes any gap, since people take the first seats.
void Guests::reseat(std::optional<ui::Source> newcomer) {
  std::vector<ui::Source> sources;
  for (const Seat seat : all_seats) {
    if (const auto source = seating_.source(seat)) sources.push_back(*source);
  }
  if (newcomer) sources.push_back(*newcomer);
  if (sources.empty()) sources.push_back(setting_.stage.ui.devices.last_used());
  seating_.clear();
  people_ = 0;
  for (const ui::Source source : sources) seating_.sit(people_++, source);
}

void Guests::send_home(Seat seat) {
  seating_.leave(seat);
  std::rotate(guests_.begin() + seat, guests_.begin() + seat + 1, guests_.begin() + people_);
  --people_;
  setting_.stage.ui.sound("ui_back");
}

bool Guests::attend() {
  const int before = people_;
  const std::optional<ui::Source> newcomer = seating_.newcomer();
  for (Seat seat = people_ - 1; seat >= 0; --seat) {
    const ui::MenuKeys& keys = seating_.menu_keys(seat);
    const int step = int{keys.pressed(ui::MenuKey::right)} - int{keys.pressed(ui::MenuKey::left)};
    if (seat != host && step != 0) change_character(seat, step);
    // A seat is empty when its pad has been unplugged.
    if (!seating_.seated(seat) || (seat != host && keys.pressed(ui::MenuKey::back))) send_home(seat);
  }
  const bool joins = newcomer && people_ == before && people_ < seat_count;
  if (joins) setting_.stage.ui.sound("ready_up");
  if (joins || people_ != before) reseat(joins ? newcomer : std::nullopt);
  return newcomer.has_value();
}

void Guests::change_character(Seat seat, int step) {
  const core::Table<Character>& characters = setting_.content.character;
  const Ref<Character> old = character(seat);
  for (int tried = 1; tried < characters.size(); ++tried) {
    const auto next = characters.ref((old.index + characters.size() + tried * step) % characters.size());
    const auto holder =
        static_cast<Seat>(std::ranges::find(guests_, next, &Guest::character) - guests_.begin());
    if (holder < seat_count && (person(holder) || !person(seat))) continue;
    if (holder < seat_count) guests_[holder].character = old;
    guests_[seat].character = next;
    return setting_.stage.ui.sound("hop");
  }
}

void Guests::change_player(Seat seat) {
  if (!person(seat)) {
    const auto& levels = core::enum_values<core::BotLevel>;
    guests_[seat].level = levels[(static_cast<std::size_t>(level(seat)) + 1) % levels.size()];
  } else if (people_ > 1) {
    send_home(seat);
    reseat(std::nullopt);
  }
}

}  // namespace party
