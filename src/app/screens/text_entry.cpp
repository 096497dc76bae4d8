#include "app/screens/text_entry.hpp"

#include "app/screens/screens.hpp"
#include "core/text.hpp"

namespace app {
namespace {

// A keyboard types straight in; a pad or a mouse picks letters from a grid; a finger brings up the device's
// own keyboard.
class TextEntry final : public Screen {
 public:
  TextEntry(App& app, TextRequest request) : app_(app), request_(std::move(request)) {
    append_all(request_.text);
    capitals_ = text_.empty();
  }

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    // Whoever is typing wants Enter to finish; a pad starts among the letters.
    ui.page(request_.page, ui.devices.in_use() == ui::Device::pad ? done_place + tools() + 1 : done_place);
    ui.want_text();
    const std::optional<std::string>& edited = ui.devices.edited();
    const std::string& typed = edited ? *edited : ui.devices.typed();
    if (edited) text_.clear();
    if (request_.intercept && request_.intercept(typed)) return app_.pop();
    if (edited || !typed.empty()) {
      type(typed);
      ui.set_focus(done_place);
    }
    ui.by_touch() ? lay_out_field() : lay_out_grid();
  }

 private:
  static constexpr int done_place = 0;
  static constexpr int columns = 13;
  static constexpr int alphabets = 4;

  bool is_name() const { return request_.letters == Letters::name; }
  int tools() const { return is_name() ? 4 : 1; }

  std::u32string letters() const {
    const ui::Ui& ui = app_.ui;
    if (is_name())
      return core::to_utf32(
          ui.tr("name.letters_" + std::to_string(alphabet_) + (capitals_ ? "_capital" : "")));
    return core::to_utf32(
        ui.tr(request_.letters == Letters::id ? "join.id_letters" : "join.address_letters"));
  }

  void lay_out_grid() {
    ui::Ui& ui = app_.ui;
    ui::Rect room = ui::window(ui, request_.title, 760, request_.letters == Letters::id ? 436 : 492);
    ui::Footer footer(ui, room);
    ui::Rect top = room.cut_top(56, ui.phone() ? ui::gap : 16);
    offer_done(top.cut_right(136, 16));
    draw_field(top);
    offer_tools(room.cut_bottom(ui::row_height, 12));
    offer_letters(room);
    if (footer.offer(ui::MenuKey::erase, "name.erase")) erase();
    if (footer.back("ui.cancel")) app_.pop();
  }

  // At the top, since the device's keyboard will cover the rest.
  void lay_out_field() {
    ui::Ui& ui = app_.ui;
    const ui::Rect frame = ui.screen().inset(ui::gap / 2).cut_top(116).centred(900, 116);
    ui::panel(ui, frame);
    ui::Rect room = frame.inset(2 * ui::gap, ui::gap);
    ui::label(ui, room.cut_top(32, ui::gap), request_.title, {.size = 24});
    ui::Rect field = room.cut_top(56);
    const ui::Rect cancel = field.cut_right(120, ui::gap);
    offer_done(field.cut_right(120, ui::gap));
    if (ui::button(ui, cancel, ui.tr("ui.cancel")) || ui.back()) app_.pop();
    ui.want_text(field, core::to_utf8(text_));
    draw_field(field);
    if (text_.empty())
      ui::label(ui, field.inset(28, 0), ui.tr("name.tap_to_type"), {.color = ui.theme().quiet});
  }

  void offer_done(const ui::Rect& rect) {
    ui::Ui& ui = app_.ui;
    if (ui::button(ui, rect, ui.tr("name.done")) || ui.keys.take(ui::MenuKey::pause)) finish();
  }

  void draw_field(ui::Rect field) {
    ui::Ui& ui = app_.ui;
    ui.canvas.fill(field, ui.theme().well, 10);
    field = field.inset(16, 4);
    if (is_name()) {
      ui::label(ui, field.cut_right(64, ui::gap),
                ui.tr("ui.count_of", {{"count", text_.size()}, {"total", request_.longest}}),
                {.size = 16, .color = ui.theme().quiet, .align = ui::Align::right});
    }
    const ui::Rect text = ui::label(ui, field.centred(field.w, 28),
                                    fitting_end(ui, core::to_utf8(text_), field.w), {.size = 26});
    if (std::fmod(ui.clock(), 1.0F) < 0.6F)
      ui.canvas.fill({text.right() + 2, field.centre().y - 14, 2, 28}, ui.theme().gold);
  }

  void offer_letters(ui::Rect room) {
    ui::Ui& ui = app_.ui;
    const std::u32string offered = letters();
    const float step = (room.w + ui::gap) / columns;
    for (int index = 0; index < std::min(static_cast<int>(offered.size()), 4 * columns); ++index) {
      const int line = index / columns;
      const ui::Rect key{room.x + step * core::to_float(index % columns), room.y + 56 * core::to_float(line),
                         step - ui::gap, ui::row_height};
      const std::string letter = core::to_utf8(offered.substr(index, 1));
      if (!ui::button(ui, key, letter)) continue;
      type(letter);
      capitals_ = capitals_ && text_.size() > 1;
    }
  }

  void offer_tools(ui::Rect row) {
    ui::Ui& ui = app_.ui;
    const float width = (row.w + ui::gap) / core::to_float(tools()) - ui::gap;
    const auto tool = [&](const std::string& key) {
      return ui::button(ui, row.cut_left(width, ui::gap), ui.tr(key));
    };
    if (is_name()) {
      if (tool(capitals_ ? "name.small_letters" : "name.capitals")) capitals_ = !capitals_;
      if (tool("name.alphabet_" + std::to_string((alphabet_ + 1) % alphabets)))
        alphabet_ = (alphabet_ + 1) % alphabets;
      if (tool("name.space")) type(" ");
    }
    if (tool("name.erase")) erase();
  }

  bool append(char32_t character) {
    const bool fits = std::ssize(text_) < request_.longest && character >= ' ' &&
                      character != core::replacement_character && app_.collection.font.has(character);
    if (fits) text_ += character;
    return fits;
  }

  bool append_all(const std::string& text) {
    bool whole = true;
    for (const char32_t character : core::to_utf32(text)) whole = append(character) && whole;
    return whole;
  }

  void type(const std::string& text) { app_.ui.sound(append_all(text) ? "ui_type" : "ui_refuse"); }

  void erase() {
    if (!text_.empty()) text_.pop_back();
  }

  void finish() {
    app_.pop();
    request_.done(core::to_utf8(text_));
  }

  App& app_;
  TextRequest request_;
  std::u32string text_;
  int alphabet_ = 0;
  bool capitals_ = false;
};

}  // namespace

std::unique_ptr<Screen> name_entry_screen(App& app, std::function<void()> named) {
  const auto done = [&app, named = std::move(named)](const std::string& text) {
    app.data.change_profile(
        [name = store::tidy_name(text)](store::Profile& profile) { profile.name = name; });
    if (named) named();
  };
  return text_entry_screen(app, {"name_entry", app.ui.tr("name.title"), Letters::name,
                                 store::max_name_characters, app.data.profile().name, done});
}

std::unique_ptr<Screen> text_entry_screen(App& app, TextRequest request) {
  return std::make_unique<TextEntry>(app, std::move(request));
}

std::string fitting_end(const ui::Ui& ui, const std::string& text, float width) {
  const auto width_of = [&](std::string_view part) { return ui::text_width(ui, part, ui::smallest_text); };
  float excess = width_of(text) - width;
  if (excess <= 0) return text;
  std::string_view rest = text;
  for (excess += width_of("…"); excess > 0 && !rest.empty();)
    excess -= ui.canvas.font().advance(core::take_character(rest)) * ui::smallest_text;
  return "…" + std::string(rest);
}

}  // namespace app
