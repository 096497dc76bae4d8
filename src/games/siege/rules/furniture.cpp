// What furniture does for the village.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// How many of its kind were placed before it.
int copies_before(const Village& village, const Furniture& piece) {
  return static_cast<int>(std::count_if(village.furniture.data(), &piece,
                                        [&](const Furniture& other) { return other.kind == piece.kind; }));
}

}  // namespace

float base_quality(const Content& content, const Village& village, std::optional<Ref<Trade>> trade) {
  float quality = 0;
  for (const Furniture& piece : village.furniture) {
    const FurnitureKind& kind = content.furniture[piece.kind];
    const float liking = trade && kind.favourite_of == trade ? 2 : 1;
    const float novelty = 1 / core::to_float(1U << std::min(copies_before(village, piece), 16));
    quality += kind.quality * liking * novelty * piece.condition;
  }
  return quality;
}

float boon_of(const Content& content, const Village& village, Boon boon) {
  float factor = 1;
  for (const Furniture& piece : village.furniture) {
    const FurnitureKind& kind = content.furniture[piece.kind];
    if (kind.boon == boon && copies_before(village, piece) == 0) factor += kind.share * piece.condition;
  }
  return factor;
}

void harvest_furniture(Turn& turn) {
  const Village& village = turn.state.village;
  if (!village.walls_stand()) return;
  for (const Furniture& piece : village.furniture) {
    if (copies_before(village, piece) > 0) continue;
    scatter(turn, turn.content.furniture[piece.kind].yields, piece.condition, piece.body.position);
  }
}

Vec2 clear_of_furniture(const Content& content, const Village& village, sim::Circle body) {
  for (const Furniture& piece : village.furniture) {
    body.centre =
        sim::pushed_out(body, sim::Circle{piece.body.position, content.furniture[piece.kind].radius});
  }
  return body.centre;
}

}  // namespace siege
