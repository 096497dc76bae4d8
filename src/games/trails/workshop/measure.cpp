#include "games/trails/workshop/workshop.hpp"

namespace trails {

core::Value measure_stage(const core::Value& stage) {
  const core::Catalog no_content;
  core::Decoder decoder(no_content, core::Decoder::Source::authored);
  Stage drawn;
  if (const core::Value* grid = stage.find("grid")) decoder.read(*grid, drawn.grid);
  if (const core::Value* legend = stage.find("legend")) decoder.read(*legend, drawn.legend);
  const Sketch sketch(drawn);
  std::vector<Part> cells(static_cast<std::size_t>(sketch.size.x) * sketch.size.y, Part::air);
  for (const Sketch::Mark& mark : sketch.marks) {
    if (fills_cell(mark.entry->part)) cells[mark.cell.y * sketch.size.x + mark.cell.x] = mark.entry->part;
  }
  return core::Value::Object{{"width", sketch.size.x},
                             {"height", sketch.size.y},
                             {"solid", static_cast<int>(std::ranges::count_if(cells, is_firm))}};
}

std::optional<char> usual_mark(Part part, std::optional<Way> way) {
  for (const Entry& entry : usual_legend()) {
    if (entry.part == part && entry.way == way) return entry.mark.front();
  }
  return std::nullopt;
}

}  // namespace trails
