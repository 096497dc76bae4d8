#include "games/trails/rules/stage/route.hpp"

#include <charconv>

namespace trails {
namespace {

constexpr std::string_view letters = "slrdSLRD";
constexpr std::size_t steerings = 4;

}  // namespace

void extend(Route& route, Moves moves, Tick ticks) {
  const char letter = letters[static_cast<std::size_t>(moves.steer) + (moves.jump ? steerings : 0)];
  const std::size_t last = route.find_last_of(letters);
  Tick before = 0;
  if (last != Route::npos && route[last] == letter) {
    std::from_chars(route.data() + last + 1, route.data() + route.size(), before);
    route.resize(last);
  }
  route += letter;
  route += std::to_string(std::min(before, longest_route) + ticks);
}

std::optional<std::vector<Moves>> unrolled(std::string_view route) {
  std::vector<Moves> moves;
  const char* const end = route.data() + route.size();
  for (const char* at = route.data(); at != end;) {
    const std::size_t letter = letters.find(*at);
    Tick ticks = 0;
    at = std::from_chars(at + 1, end, ticks).ptr;
    if (letter == letters.npos || ticks <= 0 || ticks > longest_route - std::ssize(moves))
      return std::nullopt;
    moves.insert(moves.end(), ticks, {static_cast<Steer>(letter % steerings), letter >= steerings});
  }
  return moves;
}

}  // namespace trails
