#include "app/toasts.hpp"

#include <limits>

namespace app {
namespace {

// How much it would cost to cover each part of the screen, judged by what this frame has drawn so far. So no
// HUD has to say where it is.
class Clutter {
 public:
  explicit Clutter(const ui::Ui& ui)
      : screen_(ui.screen()),
        columns_(core::ceil_to_int(screen_.w / cell)),
        costs_(static_cast<std::size_t>(columns_) * core::ceil_to_int(screen_.h / cell)) {
    add_drawing(ui.canvas);
    for (const ui::Widget& widget : ui.widgets())
      add(widget.rect, widget.interactive ? button_cost : text_cost);
    add(screen_.centred(screen_.w / 3, screen_.h / 2), hero_cost);
  }

  float under(const ui::Rect& rect) const {
    float sum = 0;
    for_cells(rect, [&](std::size_t index) { sum += costs_[index]; });
    return sum;
  }

 private:
  static constexpr float cell = 8;
  // For each cell. A triangle costs 1.
  static constexpr float text_cost = 200;
  static constexpr float button_cost = 2;
  static constexpr float hero_cost = 0.2F;

  void add_drawing(const gfx::Canvas& canvas) {
    const auto& points = canvas.triangles();
    const auto& runs = canvas.runs();
    for (std::size_t run = 0; run < runs.size(); ++run) {
      const std::size_t end = run + 1 < runs.size() ? runs[run + 1].first : points.size();
      for (std::size_t at = runs[run].first; at + 2 < end; at += 3) {
        const core::Vec2 a = points[at].position;
        const core::Vec2 b = points[at + 1].position;
        const core::Vec2 c = points[at + 2].position;
        const core::Vec2 low = glm::min(a, glm::min(b, c));
        const core::Vec2 size = (glm::max(a, glm::max(b, c)) - low) / canvas.scale();
        const core::Vec2 corner = (low + runs[run].origin) / canvas.scale();
        // What is this large is only a backdrop.
        if (size.x * size.y < screen_.w * screen_.h / 4) add({corner.x, corner.y, size.x, size.y}, 1);
      }
    }
  }

  void add(const ui::Rect& rect, float cost) {
    for_cells(rect, [&](std::size_t index) { costs_[index] += cost; });
  }

  void for_cells(const ui::Rect& rect, const auto& visit) const {
    const ui::Rect seen = rect.overlap(screen_.inset(1));
    if (seen.w <= 0 || seen.h <= 0) return;
    const int left = core::floor_to_int(seen.x / cell);
    const int right = core::ceil_to_int(seen.right() / cell);
    const int bottom = core::ceil_to_int(seen.bottom() / cell);
    for (int row = core::floor_to_int(seen.y / cell); row < bottom; ++row) {
      for (int column = left; column < right; ++column)
        visit(static_cast<std::size_t>(row) * columns_ + column);
    }
  }

  ui::Rect screen_;
  int columns_;
  std::vector<float> costs_;
};

// `lean` runs from 0 to 1 each way: from the top left of the screen to its bottom right.
ui::Rect toast_at(const ui::Ui& ui, core::Vec2 size, core::Vec2 lean) {
  ui::Rect room = ui.screen().inset(ui.phone() ? ui::gap : 16);
  if (ui.phone()) room.cut_right(ui::finger_room);  // the pause button, and a thumb
  return {room.x + (room.w - size.x) * lean.x, room.y + (room.h - size.y) * lean.y, size.x, size.y};
}

// Of places that are equally clear, the nearest to the top right.
core::Vec2 clearest_lean(const ui::Ui& ui, core::Vec2 size) {
  constexpr int columns = 8;
  constexpr int rows = 32;
  const Clutter clutter(ui);
  core::Vec2 best{1, 0};
  float least = std::numeric_limits<float>::max();
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const core::Vec2 lean = core::Vec2(column, row) / core::Vec2(columns, rows);
      const float cost = clutter.under(toast_at(ui, size, lean).inset(-4)) + 12 * (1 - lean.x) + 30 * lean.y;
      if (cost >= least) continue;
      least = cost;
      best = lean;
    }
  }
  return best;
}

bool covers_text(const ui::Ui& ui, const ui::Rect& rect) {
  return std::ranges::any_of(ui.widgets(), [&](const ui::Widget& widget) {
    const ui::Rect shared = widget.rect.overlap(rect);
    return !widget.interactive && shared.w > 0 && shared.h > 0;
  });
}

// So that it can be read, a toast keeps the place that it first finds on each page. It moves only for text
// that comes to stay beneath it, and not for a number that floats by.
ui::Rect place_toast(ui::Ui& ui, const std::string& text, core::Vec2 size) {
  constexpr float never = std::numeric_limits<float>::infinity();
  constexpr float at_once = 1e-4F;
  constexpr float patience = 0.5F;
  const core::Vec2 clearest = clearest_lean(ui, size);
  const std::string name = ui.page_name() + text;
  const auto follow = [&](float half_life) {
    return toast_at(
        ui, size, {ui.eased("x" + name, clearest.x, half_life), ui.eased("y" + name, clearest.y, half_life)});
  };
  const ui::Rect kept = follow(never);
  const bool in_the_way = covers_text(ui, kept);
  const bool for_a_while = ui.eased("in the way" + name, in_the_way ? 1.0F : 0.0F, patience) > 0.5F;
  return in_the_way && for_a_while ? follow(at_once) : kept;
}

// A short text is kept narrow, to fit between the parts of a HUD.
core::Vec2 toast_text_size(const ui::Ui& ui, const std::string& text) {
  constexpr std::size_t most_narrow_lines = 3;
  const auto wrapped = [&](float width) {
    return ui::fit_text(ui.canvas.font(), text, ui::smallest_text, {width, 180});
  };
  ui::Paragraph paragraph = wrapped(264);
  if (paragraph.lines.size() > most_narrow_lines) paragraph = wrapped(480);
  return {std::ceil(paragraph.width), std::max(paragraph.height(), 32.0F)};
}

}  // namespace

void Toasts::add(std::string text, const gfx::Model& icon) {
  if (std::ranges::count(toasts_, text, &Toast::text) == 0) toasts_.push_back({std::move(text), &icon});
}

void Toasts::update(ui::Ui& ui, float seconds) {
  constexpr float slide_seconds = 0.25F;
  constexpr float icon_width = 36;
  const core::Vec2 padding{12, ui.phone() ? 6 : 12};
  std::erase_if(toasts_, [](const Toast& toast) { return toast.age > toast.life(); });
  for (Toast& toast : toasts_ | std::views::take(2)) {
    toast.age += seconds;
    const core::Vec2 size = toast_text_size(ui, toast.text) + 2.0F * padding + core::Vec2(icon_width + 16, 0);
    const float out = 1 - core::smoothstep(0, slide_seconds, std::min(toast.age, toast.life() - toast.age));
    const ui::Rect frame = place_toast(ui, toast.text, size).moved(out * ui::gap, 0);
    ui.canvas.opacity = 1 - out;
    ui::panel(ui, frame);
    ui.canvas.outline(frame, ui.theme().gold, 12, 2);
    ui::Rect room = frame.inset(padding.x, padding.y);
    ui.canvas.portrait(room.cut_left(icon_width, 12), {toast.icon});
    room.cut_right(4);
    ui::label(ui, room, toast.text, {.size = ui::smallest_text});
  }
  ui.canvas.opacity = 1;
}

}  // namespace app
