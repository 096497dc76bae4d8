#include "app/desktop/drive.hpp"

#include <fmt/format.h>

#include <istream>
#include <ostream>

#include "app/inspection.hpp"
#include "content/json.hpp"
#include "core/text.hpp"
#include "net/native/network.hpp"

namespace app {

struct DriveRequest {
  std::vector<std::string> hold;
  std::map<std::string, float> axes;
  std::vector<int> plug;
  std::vector<int> unplug;
  std::optional<core::Vec2> mouse;
  std::optional<core::Vec2> look;
  std::optional<std::map<std::string, core::Vec2>> fingers;
  std::optional<std::string> edit;
  std::optional<std::string> file;
  std::optional<std::string> link;
  std::optional<core::Seed> seed;
  bool close = false;
  std::optional<std::string> text;
  std::optional<core::BotLevel> bot;
  std::optional<int> ticks;
  bool ui = false;
  std::optional<std::string> state;
  std::optional<std::string> shot;
  int window = 0;
};
DW_FIELDS(DriveRequest, hold, axes, plug, unplug, mouse, look, fingers, edit, file, link, seed, close, text,
          bot, ticks, ui, state, shot, window)

void check(const DriveRequest& request, core::Check& that) {
  constexpr int most_ticks = 24 * 3600 * core::ticks_per_second;
  const int ticks = request.ticks.value_or(0);
  that.holds(request.ticks, ticks >= 0 && ticks <= most_ticks,
             fmt::format("must be from 0 to {}", most_ticks));
  that.holds(request.window, request.window == 0 || request.window == 1, "must be 0 or 1");
  for (const std::vector<int>* pads : {&request.plug, &request.unplug}) {
    that.holds(*pads,
               std::ranges::all_of(*pads, [](int pad) { return pad >= 0 && pad < platform::max_pads; }),
               fmt::format("pads are 0 to {}", platform::max_pads - 1));
  }
  if (request.fingers) {
    for (const auto& [name, place] : *request.fingers)
      that.holds(request.fingers, name.size() == 1 && name >= "0" && name <= "9", "are named 0 to 9");
  }
  for (const auto& [axis, value] : request.axes)
    that.holds(request.axes, std::abs(value) <= 1, axis + " must be from -1 to 1");
}

namespace {

constexpr std::size_t longest_request = 1U << 20U;

// "pad2:a" is pad 2's "pad:a". Anything else is itself, on pad 0.
std::pair<std::string, int> without_pad_number(const std::string& name) {
  const bool numbered = name.size() > 5 && core::lower_case(name).starts_with("pad") && name[4] == ':';
  if (!numbered) return {name, 0};
  const int pad = name[3] - '0';
  if (pad < 0 || pad >= platform::max_pads) {
    throw core::Error(fmt::format("'{}': pads are pad0 to pad{}", name, platform::max_pads - 1));
  }
  return {"pad" + name.substr(4), pad};
}

std::vector<platform::ControlMoved> controls_in(const DriveRequest& request) {
  std::vector<platform::ControlMoved> held;
  for (const std::string& name : request.hold) {
    const auto [control, pad] = without_pad_number(name);
    held.push_back({platform::control_named(control), 1, pad});
  }
  for (const auto& [name, value] : request.axes) {
    const auto [axis, pad] = without_pad_number(name);
    const bool trigger = core::lower_case(axis).ends_with("trigger");
    const auto control = platform::find_control(trigger ? axis : axis + (value < 0 ? "-" : "+"));
    if (!control || !control->is_pad()) {
      throw core::Error(
          "there is no axis '" + name +
          "'; a pad has leftx, lefty, rightx, righty, lefttrigger and righttrigger, as in pad0:leftx");
    }
    held.push_back({*control, trigger ? std::max(value, 0.0F) : std::abs(value), pad});
  }
  return held;
}

// Reads no more than `longest_request` and one byte into `line`, however long the line is.
bool read_request(std::istream& in, std::string& line) {
  line.clear();
  for (char letter = 0; in.get(letter);) {
    if (letter == '\n') return true;
    if (line.size() <= longest_request) line += letter;
  }
  return !line.empty();
}

}  // namespace

Driver::Driver(const Collection& collection, store::DataFolder folder, core::Vec2 size,
               const std::function<void(App&)>& open, audio::Output sound, platform::Traits traits,
               std::shared_ptr<net::Network> network)
    : collection_(collection),
      folder_(std::move(folder)),
      platform_(size),
      audio_(sound),
      network_(network ? std::move(network) : net::native::make_network(collection.site)) {
  platform_.own_traits = traits;
  platform_.downloads = folder_.root() / "exported";
  if (traits.touch_density > 0) platform_.second_size.reset();
  launch();
  if (!open) return;
  open(*app_);
  app_->frame(0);
}

void Driver::launch() {
  app_.reset();
  // The renderer keeps a copy of the old canvas's atlas.
  darkroom_.reset();
  app_.emplace(collection_, platform_, audio_, *network_, folder_);
  app_->frame(0);
}

void Driver::serve(std::istream& in, std::ostream& out) {
  for (std::string line; read_request(in, line);) {
    if (!core::trimmed(line).empty()) out << content::to_json(answer(line)) << '\n' << std::flush;
  }
}

core::Value Driver::answer(std::string_view line) {
  core::Value reply;
  try {
    if (line.size() > longest_request) throw core::Error("a request is at most 1 MB");
    const auto request =
        core::decode<DriveRequest>(content::parse_json(line), core::Decoder::Source::authored);
    play(request, controls_in(request));
    reply.set("ok", true);
    if (request.ui) describe_ui(*app_, reply);
    if (request.state) reply.set("state", state_at(*app_, *request.state));
    if (request.shot) shoot(*request.shot, gfx::Preset::high, request.window);
  } catch (const core::Error& error) {
    reply = core::Value::Object{{"error", error.what()}};
  }
  return reply;
}

void Driver::play(const DriveRequest& request, const Held& held) {
  std::vector<platform::Event>& events = platform_.queued;
  const core::Vec2 corner{area_of(request.window).x, 0};
  for (const int pad : request.unplug) events.emplace_back(platform::PadChanged{pad, false});
  for (const int pad : request.plug) events.emplace_back(platform::PadChanged{pad, true});
  if (request.mouse) events.emplace_back(platform::PointerMoved{corner + *request.mouse});
  if (request.look && platform_.mouse_captured) events.emplace_back(platform::MouseTravelled{*request.look});
  if (request.seed) app_->fixed_seed = request.seed;
  if (request.fingers) place_fingers(*request.fingers);
  if (request.edit && platform_.text_field) events.emplace_back(platform::TextEdited{*request.edit});
  if (request.file) events.emplace_back(platform::FileOffered{*request.file});
  if (request.link) events.emplace_back(platform::LinkFollowed{*request.link});
  if (request.close) events.emplace_back(platform::CloseRequested{request.window});
  if (request.text) events.emplace_back(platform::TextTyped{*request.text});
  events.insert(events.end(), held.begin(), held.end());

  const auto autopilot = app_->autopilot;
  if (request.bot) app_->autopilot = request.bot;
  const int ticks = request.ticks.value_or(events.empty() && !request.bot ? 0 : 1);
  for (int tick = 0; tick < ticks && !app_->quitting(); ++tick) app_->frame(core::tick_seconds);
  app_->autopilot = autopilot;

  // A frame that takes no time lets go of everything, and shows what the last tick did.
  for (const platform::ControlMoved& control : held)
    events.emplace_back(platform::ControlMoved{control.control, 0, control.pad});
  if (ticks > 0 || !events.empty()) app_->frame(0);
  if (app_->quitting()) launch();
}

const gfx::Rect& Driver::area_of(int window) const {
  if (window >= app_->windows()) throw core::Error("window: only window 0 is open");
  return app_->ui.layout().window(window);
}

// Whichever of them are no longer listed are lifted.
void Driver::place_fingers(const std::map<std::string, core::Vec2>& fingers) {
  using platform::FingerMoved;
  for (const auto& [name, place] : std::exchange(fingers_, fingers)) {
    if (!fingers.contains(name))
      platform_.queued.emplace_back(FingerMoved{name[0] - '0', place, FingerMoved::Phase::lifted});
  }
  for (const auto& [name, place] : fingers) platform_.queued.emplace_back(FingerMoved{name[0] - '0', place});
}

void Driver::shoot(const platform::Path& file, gfx::Preset automatic, int window) {
  if (window >= app_->windows()) throw core::Error("the second window has closed");
  if (!darkroom_) darkroom_.emplace();
  darkroom_->save(app_->compose_window(automatic, window), file);
}

}  // namespace app
