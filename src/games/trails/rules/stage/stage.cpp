#include "games/trails/rules/stage/stage.hpp"

#include <fmt/format.h>

#include "core/rows.hpp"

namespace trails {
namespace {

constexpr std::size_t most_faults = 20;

// A row of these marks is one wide thing.
bool joins_up(Part part) {
  return part == Part::platform || part == Part::raft || part == Part::wind || part == Part::piston;
}

bool continues_a_letter(char byte) {
  return (static_cast<std::uint8_t>(byte) & 0xC0U) == 0x80U;
}

std::string describe_unknown(std::string_view rest) {
  if (rest.front() == '\t') return "a tab is no part; use dots or spaces";
  const auto length = std::find_if_not(rest.begin() + 1, rest.end(), continues_a_letter) - rest.begin();
  return fmt::format("'{}' is no part, and is not in the legend", rest.substr(0, length));
}

void check_counts(const Stage& stage, const Sketch& sketch, core::Check& that) {
  const auto need = [&](bool condition, std::string cause) {
    that.holds(stage.grid, condition, std::move(cause));
  };
  need(sketch.count(Part::start) > 0, "the stage has no start; mark one with 'S'");
  need(sketch.count(Part::exit) > 0, "the stage has no exit; mark one with 'E'");
  for (const Part only : {Part::start, Part::orb, Part::piece}) {
    int seen = 0;
    for (const Sketch::Mark& mark : sketch.marks) {
      if (mark.entry->part != only || ++seen != 2) continue;
      need(false, fmt::format("{}: a second {}; a stage has only one", sketch.place_of(mark.cell),
                              core::name_of(only)));
    }
  }
  int things = 0;
  int movers = 0;
  for (const Sketch::Mark& mark : sketch.marks) {
    const Entry& entry = *mark.entry;
    things += int{is_thing(entry.part)};
    movers +=
        int{entry.part >= Part::platform || (is_thing(entry.part) && (entry.radius || !entry.path.empty()))};
  }
  need(things <= most_things, fmt::format("holds {} things, and the limit is {}", things, most_things));
  need(movers <= most_movers,
       fmt::format("holds {} moving things, and the limit is {}", movers, most_movers));
  need(sketch.count(Part::key) <= most_locks / 2, "a stage has at most 8 keys");
}

}  // namespace

Sketch::Sketch(const Stage& stage) {
  const std::vector<std::string_view> rows = core::rows_of(stage.grid);
  std::size_t widest = 0;
  for (const std::string_view row : rows) widest = std::max(widest, row.size());
  if (widest > longest_side || rows.size() > longest_side || widest * rows.size() > most_cells) {
    faults.push_back(fmt::format("is {} by {} cells, and the limits are {} a side and {} in all", widest,
                                 rows.size(), longest_side, most_cells));
    return;
  }
  size = {static_cast<int>(widest), static_cast<int>(rows.size())};

  std::array<const Entry*, 256> meanings{};
  for (const std::vector<Entry>* legend : {&usual_legend(), &stage.legend}) {
    for (const Entry& entry : *legend) {
      if (entry.mark.size() == 1) meanings[static_cast<std::uint8_t>(entry.mark[0])] = &entry;
    }
  }
  for (int row = 0; row < size.y; ++row) {
    const std::string_view text = rows[row];
    for (int column = 0; column < std::ssize(text); ++column) {
      const Entry* entry = meanings[static_cast<std::uint8_t>(text[column])];
      const Cell cell{column, size.y - 1 - row};
      if (entry == nullptr) {
        if (faults.size() < most_faults && !continues_a_letter(text[column]))
          faults.push_back(place_of(cell) + ": " + describe_unknown(text.substr(column)));
      } else if (joins_up(entry->part) && column > 0 && text[column - 1] == text[column]) {
        ++marks.back().width;
      } else if (entry->part != Part::air) {
        marks.push_back({entry, cell});
      }
    }
  }
  for (const Entry& entry : stage.legend) {
    if (!entry.at) continue;
    const Cell at = *entry.at;
    if (at.x >= 1 && at.y >= 1 && at.x <= size.x && at.y <= size.y) {
      marks.push_back({&entry, {at.x - 1, size.y - at.y}, joins_up(entry.part) ? entry.width : 1});
    } else if (faults.size() < most_faults) {
      faults.push_back(fmt::format("row {}, column {}: the legend puts a {} outside the grid", at.y, at.x,
                                   core::name_of(entry.part)));
    }
  }
}

int Sketch::count(Part part) const {
  return static_cast<int>(std::ranges::count(marks, part, [](const Mark& mark) { return mark.entry->part; }));
}

std::string Sketch::place_of(Cell cell) const {
  return fmt::format("row {}, column {}", size.y - cell.y, cell.x + 1);
}

void check(const Tide& tide, core::Check& that) {
  that.within(tide.speed, 0.1, 12);
  that.within(tide.lead, 2, 100);
}

void check(const Proof& proof, core::Check& that) {
  for (const Route* route : {&proof.clear, &proof.orb, &proof.piece})
    that.holds(*route, unrolled(*route).has_value(), "is no route; 'duskwheel solve' prints one");
}

void check(const Stage& stage, core::Check& that) {
  that.within(stage.tempo, 0.5, 10);
  that.within(stage.time_goal, 1, 600);
  that.holds(stage.tile, !stage.tile || stage.world, "needs a world");
  const auto is_on_a_map = [](Cell tile) { return tile.x >= 0 && tile.y >= 0 && tile.x < 32 && tile.y < 32; };
  that.holds(stage.tile, !stage.tile || is_on_a_map(*stage.tile), "must be from 0 to 31");
  if (stage.legend.size() > most_things) return that.holds(stage.legend, false, "has at most 3000 entries");
  std::string marks;
  for (const Entry& entry : stage.legend) {
    that.holds(stage.legend, entry.mark.empty() || marks.find(entry.mark) == marks.npos,
               fmt::format("gives '{}' two meanings", entry.mark));
    marks += entry.mark;
  }
  const Sketch sketch(stage);
  for (const std::string& fault : sketch.faults) that.holds(stage.grid, false, fault);
  if (sketch.size.x > 0 || sketch.faults.empty()) check_counts(stage, sketch, that);
}

}  // namespace trails
