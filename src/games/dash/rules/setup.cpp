#include "games/dash/rules/setup.hpp"

#include "core/text.hpp"

namespace dash {

void decode_custom(const core::Value& value, UnitList& list, core::Decoder& decoder) {
  const core::Value* saved = value.find("units");
  const auto* text = value.get<std::string>();
  if (text != nullptr && core::trimmed(*text).empty()) return list.units.clear();
  decoder.read(saved != nullptr  ? *saved
               : text != nullptr ? core::split_at_commas(*text)
                                 : value,
               list.units);
}

void check(const Setup& setup, core::Check& that) {
  std::vector<Ref<Unit>> all = setup.grid.units;
  all.insert(all.end(), setup.support.units.begin(), setup.support.units.end());
  for (const UnitList* list : {&setup.grid, &setup.support}) {
    that.holds(*list, std::ssize(list->units) <= grid_size, "holds at most three cards");
    that.holds(
        *list,
        std::ranges::all_of(list->units, [&](auto unit) { return std::ranges::count(all, unit) == 1; }),
        "a card can be in the two grids only once");
  }
  that.holds(setup.support, setup.support.units.empty() || !setup.grid.units.empty(),
             "needs a grid to support");
  that.holds(setup.stage, !setup.stage || setup.mode == Mode::stage || setup.mode == Mode::story,
             "goes only with mode=stage");
}

}  // namespace dash
