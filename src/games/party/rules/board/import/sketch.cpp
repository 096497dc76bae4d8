#include "games/party/rules/board/import/sketch.hpp"

#include <fmt/format.h>

#include "games/party/rules/board/survey.hpp"

namespace party {

Place Sketch::add(Node node, int number) {
  board.places.push_back(std::move(node));
  numbers.push_back(number);
  return board.size() - 1;
}

void Sketch::keep_reachable() {
  const std::vector<bool> kept = reached(forward_links(board, true), {board.start});
  const std::vector<Node> old_places = std::exchange(board.places, {});
  const std::vector<int> old_numbers = std::exchange(numbers, {});
  std::vector<Place> moved_to(kept.size(), nowhere);
  for (std::size_t old = 0; old < kept.size(); ++old) {
    if (kept[old]) moved_to[old] = add(old_places[old], old_numbers[old]);
  }
  for (Node& node : board.places) {
    for (Place& to : node.next) to = moved_to[to];
  }
  board.start = moved_to[board.start];
}

void Sketch::lose(std::string_view what, int number) {
  const auto known = std::ranges::find(losses, what, &Loss::what);
  Loss& loss = known != losses.end() ? *known : losses.emplace_back(Loss{std::string(what)});
  if (number != added) loss.spaces.insert(number);
}

std::vector<std::string> Sketch::loss_lines() const {
  constexpr std::ptrdiff_t most_named = 30;
  std::vector<std::string> lines;
  for (const auto& [what, spaces] : losses) {
    const std::ptrdiff_t named = std::min(std::ssize(spaces), most_named);
    const std::string more =
        named < std::ssize(spaces) ? fmt::format(" and {} more", std::ssize(spaces) - named) : "";
    lines.push_back(spaces.empty()
                        ? what
                        : fmt::format("space{} {}{}: {}", named > 1 ? "s" : "",
                                      fmt::join(spaces.begin(), std::next(spaces.begin(), named), ", "), more,
                                      what));
  }
  return lines;
}

}  // namespace party
