#include <fmt/format.h>

#include "content/toml.hpp"
#include "games/party/rules/board/import/sketch.hpp"

namespace party {
namespace {

class PlanWriter {
 public:
  explicit PlanWriter(const Sketch& sketch) : board_(sketch.board), written_(sketch.numbers.size()) {
    // Ids follow the file's indices, so that the importer's warnings can be looked up.
    std::set<int> used{Sketch::added};
    for (const int number : sketch.numbers) {
      ids_.push_back(used.insert(number).second ? fmt::format("s{}", number)
                                                : fmt::format("added{}", ids_.size()));
    }
  }

  std::string paths() {
    std::string text = path(nowhere, board_.start);
    for (std::size_t at = 0; at < branches_.size(); ++at) {  // NOLINT(modernize-loop-convert): it grows.
      const auto [from, to] = branches_[at];
      text += path(from, to);
    }
    return text;
  }

 private:
  // Follows each place's first link, and leaves the others for later.
  std::string path(Place from, Place first) {
    std::string places;
    Place place = first;
    for (; !written_[place] && board_[place].one_way == board_[first].one_way;
         place = board_[place].next.front()) {
      written_[place] = true;
      places += line(place);
      const std::vector<Place>& next = board_[place].next;
      for (std::size_t way = 1; way < next.size(); ++way) branches_.emplace_back(place, next[way]);
    }
    if (!written_[place]) branches_.emplace_back(nowhere, place);
    if (places.empty() && from == nowhere) return "";
    std::string text = fmt::format("\n[[board.{}.path]]\n", board_.id);
    if (from != nowhere) text += fmt::format("from = \"{}\"\n", ids_[from]);
    text += fmt::format("to = \"{}\"\n", ids_[place]);
    if (places.empty()) return text;
    return fmt::format("{}{}places = [\n{}]\n", text, board_[first].one_way ? "one_way = true\n" : "",
                       places);
  }

  std::string line(Place place) const {
    const Node& node = board_[place];
    return fmt::format("  {{ at = [{:.2f}, {:.2f}], kind = \"{}\", id = \"{}\"{}{} }},\n", node.at.x,
                       node.at.y, core::name_of(node.kind), ids_[place],
                       node.star_site ? ", star = true" : "", node.alley ? ", alley = true" : "");
  }

  const Board& board_;
  std::vector<bool> written_;
  std::vector<std::string> ids_;
  std::vector<std::pair<Place, Place>> branches_;
};

}  // namespace

std::string plan_text(const Sketch& sketch) {
  const Board& board = sketch.board;
  const auto spaces = std::ranges::count_if(board.places, is_space, &Node::kind);
  const core::Value heading = core::Value::Object{
      {"name", board.name}, {"about", fmt::format("An imported board of {} spaces.", spaces)}};
  return fmt::format("[board.{}]\n{}{}", board.id, content::to_toml(heading), PlanWriter(sketch).paths());
}

}  // namespace party
