#include "app/screens/screens.hpp"
#include "core/text.hpp"

namespace app {
namespace {

// A keyboard types straight in; a pad or a pointer picks letters from a grid.
class NameEntry final : public Screen {
 public:
  NameEntry(App& app, std::function<void()> named)
      : app_(app), named_(std::move(named)), name_(core::to_utf32(app.data.profile().name)) {}

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    // Whoever is typing wants Enter to finish; a pad starts among the letters.
    ui.page("name_entry", ui.devices.in_use() == ui::Device::pad ? first_letter_place : done_place);
    ui.want_text();
    for (const char32_t character : core::to_utf32(ui.devices.typed())) {
      type(character);
      ui.set_focus(done_place);
    }
    ui::Rect room = ui::window(ui, ui.tr("name.title"), 760, 492);
    ui::Footer footer(ui, room);
    ui::Rect top = room.cut_top(56, 16);
    if (ui::button(ui, top.cut_right(136, 16), ui.tr("name.done")) || ui.keys.take(ui::MenuKey::pause))
      finish();
    draw_field(top);
    offer_tools(room.cut_bottom(ui::row_height, 12));
    offer_letters(room);
    if (footer.offer(ui::MenuKey::erase, "name.erase")) erase();
    if (footer.back("ui.cancel")) app_.pop();
  }

 private:
  static constexpr int done_place = 0;
  static constexpr int first_letter_place = 5;
  static constexpr int columns = 13;
  static constexpr int alphabets = 4;

  void draw_field(ui::Rect field) {
    ui::Ui& ui = app_.ui;
    ui.canvas.fill(field, ui.theme().well, 10);
    field = field.inset(16, 4);
    ui::label(ui, field.cut_right(64, ui::gap),
              ui.tr("ui.count_of", {{"count", name_.size()}, {"total", store::max_name_characters}}),
              {.size = 16, .color = ui.theme().quiet, .align = ui::Align::right});
    const ui::Rect text = ui::label(ui, field.centred(field.w, 28), core::to_utf8(name_), {.size = 26});
    if (std::fmod(ui.clock(), 1.0F) < 0.6F)
      ui.canvas.fill({text.right() + 2, field.centre().y - 14, 2, 28}, ui.theme().gold);
  }

  void offer_letters(ui::Rect room) {
    ui::Ui& ui = app_.ui;
    const std::u32string letters =
        core::to_utf32(ui.tr("name.letters_" + std::to_string(alphabet_) + (capitals_ ? "_capital" : "")));
    const float step = (room.w + ui::gap) / columns;
    for (int index = 0; index < std::min(static_cast<int>(letters.size()), 4 * columns); ++index) {
      const int line = index / columns;
      const ui::Rect key{room.x + step * core::to_float(index % columns), room.y + 56 * core::to_float(line),
                         step - ui::gap, ui::row_height};
      if (!ui::button(ui, key, core::to_utf8(letters.substr(index, 1)))) continue;
      type(letters[index]);
      capitals_ = capitals_ && name_.size() > 1;
    }
  }

  void offer_tools(ui::Rect row) {
    ui::Ui& ui = app_.ui;
    const float width = (row.w - 3 * ui::gap) / 4;
    const auto tool = [&](const std::string& key) {
      return ui::button(ui, row.cut_left(width, ui::gap), ui.tr(key));
    };
    if (tool(capitals_ ? "name.small_letters" : "name.capitals")) capitals_ = !capitals_;
    if (tool("name.alphabet_" + std::to_string((alphabet_ + 1) % alphabets)))
      alphabet_ = (alphabet_ + 1) % alphabets;
    if (tool("name.space")) type(' ');
    if (tool("name.erase")) erase();
  }

  void type(char32_t character) {
    const bool fits = std::ssize(name_) < store::max_name_characters && character >= ' ' &&
                      character != core::replacement_character && app_.collection.font.has(character);
    if (fits) name_ += character;
    app_.ui.sound(fits ? "ui_type" : "ui_refuse");
  }

  void erase() {
    if (!name_.empty()) name_.pop_back();
  }

  void finish() {
    app_.data.change_profile(
        [name = store::tidy_name(core::to_utf8(name_))](store::Profile& profile) { profile.name = name; });
    app_.pop();
    if (named_) named_();
  }

  App& app_;
  std::function<void()> named_;
  std::u32string name_;
  int alphabet_ = 0;
  bool capitals_ = name_.empty();
};

}  // namespace

std::unique_ptr<Screen> name_entry_screen(App& app, std::function<void()> named) {
  return std::make_unique<NameEntry>(app, std::move(named));
}

}  // namespace app
