#include "games/party/rules/setup.hpp"

#include "core/text.hpp"

namespace party {

void decode_custom(const core::Value& value, Cpus& cpus, core::Decoder& decoder) {
  const core::Value* saved = value.find("levels");
  const auto* text = value.get<std::string>();
  const core::Value levels = saved != nullptr  ? *saved
                             : text != nullptr ? core::split_at_commas(*text)
                                               : value;
  const auto* list = levels.get<core::Value::Array>();
  if (list == nullptr || list->size() != seat_count) {
    return decoder.fail(value,
                        "needs a level for each of the four seats, as in expert,regular,novice,novice");
  }
  decoder.read(levels, cpus.levels);
}

void check(const Setup& setup, core::Check& that) {
  that.within(setup.turns, fewest_turns, most_turns);
  that.within(setup.humans, 0, seat_count);
  const auto& chosen = setup.characters;
  const auto once = [&](Ref<Character> character) { return std::ranges::count(chosen, character) == 1; };
  that.holds(chosen, chosen.size() <= seat_count && std::ranges::all_of(chosen, once),
             "takes up to four characters, all different");
}

}  // namespace party
