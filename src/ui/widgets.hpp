// The widgets. Text given to them has already been through `Ui::tr`.
#pragma once

#include "ui/paragraph.hpp"
#include "ui/ui.hpp"

namespace ui {

constexpr float gap = 8;
constexpr float margin = 24;
constexpr float row_height = 48;

enum class Align : std::uint8_t { left, centre, right };

struct Type {
  float size = 18;
  std::optional<Color> color;  // the theme's text colour unless given
  Align align = Align::left;
  bool top = false;     // starts at the top of its rectangle, and not half way down
  bool shadow = false;  // for text with no panel behind it
};

// Returns the rectangle that the text fills.
Rect label(Ui& ui, const Rect& rect, const std::string& text, const Type& type = {});
float text_width(const Ui& ui, std::string_view text, float size);
float text_height(const Ui& ui, std::string_view text, float size, float width);

void panel(Ui& ui, const Rect& rect);
// Darkens all that is drawn so far.
void dim(Ui& ui);
// Colours the left and right of the screen, fading inwards over `width`.
void tint_sides(Ui& ui, Color edge, float width);
// A titled panel in the middle of the screen. Returns the room inside it.
Rect window(Ui& ui, const std::string& title, float width, float height);

// `trail` is a share that was lost a moment ago, shown paler.
void bar(Ui& ui, const Rect& rect, float share, Color color, float trail = 0);
void icon(Ui& ui, const Rect& rect, std::string_view model, Color tint = gfx::white);
// Neither font has arrows or ticks.
void arrow(Ui& ui, Vec2 centre, Vec2 pointing, float size, Color color);
void tick_mark(Ui& ui, Vec2 centre, float size, Color color);

// A focusable slab for the caller to draw on. `text` only names it.
Response slab(Ui& ui, const Rect& rect, const std::string& text, Behaviour behaviour = {});
bool button(Ui& ui, const Rect& rect, const std::string& text, Behaviour behaviour = {});

// An icon, a name and a line or two under it.
struct Caption {
  const gfx::Model* icon = nullptr;
  std::string name;
  std::string about;
  std::optional<Color> about_color;
  float name_size = 18;
  bool faint = false;
};
void caption(Ui& ui, Rect rect, const Caption& shown);

struct Range {
  float low = 0;
  float high = 1;
  float step = 0.05F;
};
// Each returns whether it changed its value. A slider shows a percentage.
bool slider(Ui& ui, const Rect& rect, const std::string& name, float& value, Range range,
            Behaviour behaviour = {});
bool chooser(Ui& ui, const Rect& rect, const std::string& name, int& index,
             const std::vector<std::string>& choices, Behaviour behaviour = {});
bool tabs(Ui& ui, Rect rect, int& index, const std::vector<std::string>& names);

// Rows that scroll a whole row at a time, so that none is ever half shown. A page has one, with one focusable
// widget a row, or `columns` of them.
class List {
 public:
  struct Row {
    Rect rect;
    bool hidden = false;
  };

  List(Ui& ui, Rect area, int count, float height, int columns = 1);
  Row operator[](int index) const;

 private:
  Rect area_;
  float height_;
  int first_ = 0;
  int shown_ = 1;
};

}  // namespace ui
