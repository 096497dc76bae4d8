#include "gfx/atlas.hpp"

#include <glm/common.hpp>

namespace gfx {
namespace {

// Keeps filtering from reaching a neighbour.
constexpr int gutter = 2;

std::shared_ptr<const Scene> stage_portrait(const Portrait& portrait) {
  const Model& model = *portrait.model;
  const Vec3 turn = portrait.turn.value_or(model.icon_turn);
  const Mat4 turned = transform({}, {turn.x, 0, turn.z}) * transform({}, {0, turn.y, 0});
  Vec3 low(model.mesh->vertices.empty() ? 0 : 1e9F);
  Vec3 high = -low;
  for (const Vertex& vertex : model.mesh->vertices) {
    low = glm::min(low, apply(turned, vertex.position));
    high = glm::max(high, apply(turned, vertex.position));
  }
  constexpr float lens = core::radians(8);
  const float half = std::max({high.x - low.x, high.y - low.y, 0.01F}) * 0.54F / portrait.zoom;
  // Zooming in keeps the top of the model, where its face is.
  const Vec3 middle = (low + high) * 0.5F;
  const Vec3 target{middle.x, portrait.zoom > 1 ? high.y - half * 0.96F : middle.y, middle.z};
  const Lighting studio{.towards_sun = {-0.45F, 0.7F, 0.65F},
                        .sun = {1.15F, 1.05F, 0.9F},
                        .sky = {0.55F, 0.6F, 0.75F},
                        .ground = {0.35F, 0.3F, 0.32F},
                        .fog_start = 1000};
  auto scene = std::make_shared<Scene>();
  scene->begin({{target, half / std::tan(lens / 2), 0, 0, lens}, {1, 1}}, studio, 0);
  scene->add(model, turned, {}, portrait.pose);
  return scene;
}

}  // namespace

void Atlas::reset() {
  entries_.clear();
  tiles_.clear();
  shelves_.clear();
  used_height_ = 0;
  ++generation_;
  auto patch = std::make_shared<Image>(4, 4);
  std::ranges::fill(patch->pixels, Rgba{255, 255, 255, 255});
  picture(patch);
}

void Atlas::tidy() {
  if (used_height_ > side * 7 / 8) reset();
}

Atlas::Tile Atlas::allocate(int width, int height) {
  const int row_height = (height + gutter + 7) / 8 * 8;
  auto shelf = std::ranges::find_if(
      shelves_, [&](const Tile& free) { return free.height == row_height && free.x + width <= side; });
  if (shelf == shelves_.end()) {
    if (width > side || used_height_ + row_height > side) {
      used_height_ = side;
      return {};
    }
    shelf = shelves_.insert(shelves_.end(), {0, used_height_, 0, row_height});
    used_height_ += row_height;
  }
  const Tile tile{shelf->x, shelf->y, width, height};
  shelf->x += width + gutter;
  return tile;
}

Atlas::Tile Atlas::add(const Key& key, Entry entry) {
  const Tile tile = tiles_[key] = entry.tile;
  if (tile.width > 0) entries_.push_back(std::move(entry));
  return tile;
}

Atlas::Tile Atlas::glyph(const Font& font, char32_t character, int pixels) {
  const Key key{&font, nullptr, static_cast<int>(character), pixels};
  if (const auto found = tiles_.find(key); found != tiles_.end()) return found->second;
  Font::Glyph drawn = font.draw(character, core::to_float(pixels));
  Tile tile = allocate(drawn.image.width, drawn.image.height);
  tile.offset = drawn.offset;
  return add(key, {tile, std::make_shared<const Image>(std::move(drawn.image)), nullptr});
}

Atlas::Tile Atlas::portrait(const Portrait& portrait, int pixels) {
  const Vec3 turn = portrait.turn.value_or(Vec3(9));
  const int variant = core::round_to_int(portrait.pose.now.phase * 1009 + portrait.zoom * 7919 +
                                         glm::dot(turn, Vec3(101, 211, 307)));
  // The entry's scene keeps the mesh alive, so no other can take its address.
  const Key key{portrait.model->mesh.get(), portrait.pose.now.clip, variant, pixels};
  if (const auto found = tiles_.find(key); found != tiles_.end()) return found->second;
  return add(key, {allocate(pixels, pixels), nullptr, stage_portrait(portrait)});
}

Atlas::Tile Atlas::rounded(int radius, int thickness) {
  const Key key{nullptr, nullptr, radius, thickness};
  if (const auto found = tiles_.find(key); found != tiles_.end()) return found->second;
  auto image = std::make_shared<Image>(2 * radius + 2, 2 * radius + 2);
  for (int y = 0; y < image->height; ++y) {
    for (int x = 0; x < image->width; ++x) {
      const Vec2 out = glm::abs(Vec2(x, y) - core::to_float(radius) - 0.5F) - 1.0F;
      const float depth =
          core::to_float(radius) - core::length(glm::max(out, 0.0F)) - std::min(std::max(out.x, out.y), 0.0F);
      const float hollow = thickness > 0 ? core::saturate(depth - core::to_float(thickness) + 0.5F) : 0;
      image->at(x, y).fill(to_byte(core::saturate(depth + 0.5F) - hollow));
    }
  }
  return add(key, {allocate(image->width, image->height), image, nullptr});
}

Atlas::Tile Atlas::picture(const std::shared_ptr<const Image>& image) {
  const Key key{image.get(), nullptr, 0, 0};
  if (const auto found = tiles_.find(key); found != tiles_.end()) return found->second;
  return add(key, {allocate(image->width, image->height), image, nullptr});
}

}  // namespace gfx
