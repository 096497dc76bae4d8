#include "platform/web/browser.hpp"

#include <emscripten/html5.h>

#include "core/problem.hpp"

namespace platform::web {
namespace {

using emscripten::val;

// web/events.d.ts lists the kinds.
void translate(const val& event, std::vector<Event>& events) {
  const auto text = [&](const char* key) { return event[key].as<std::string>(); };
  const auto whole = [&](const char* key) { return event[key].as<int>(); };
  const auto place = [&] { return core::Vec2(event["x"].as<float>(), event["y"].as<float>()); };
  const std::string kind = text("kind");

  if (kind == "control") {
    if (const auto control = find_control(text("name")); control && whole("pad") < max_pads)
      events.emplace_back(ControlMoved{*control, event["value"].as<float>(), whole("pad")});
  }
  if (kind == "pad" && whole("pad") < max_pads)
    events.emplace_back(PadChanged{whole("pad"), event["connected"].as<bool>()});
  if (kind == "pointer") events.emplace_back(PointerMoved{place()});
  if (kind == "travel") events.emplace_back(MouseTravelled{place()});
  if (kind == "wheel") events.emplace_back(WheelTurned{whole("notches")});
  if (kind == "finger") events.emplace_back(FingerMoved{whole("finger"), place()});
  if (kind == "lifted")
    events.emplace_back(FingerMoved{whole("finger"), place(), FingerMoved::Phase::lifted});
  if (kind == "cancelled")
    events.emplace_back(FingerMoved{whole("finger"), place(), FingerMoved::Phase::cancelled});
  if (kind == "typed") events.emplace_back(TextTyped{text("text")});
  if (kind == "edited") events.emplace_back(TextEdited{text("text")});
  if (kind == "file") events.emplace_back(FileOffered{text("text")});
  if (kind == "link") events.emplace_back(LinkFollowed{text("text")});
  if (kind == "refused") events.emplace_back(StorageRefused{text("text")});
  if (kind == "unfocused") events.emplace_back(FocusLost{});
}

}  // namespace

Browser::Browser(val host) : host_(std::move(host)) {
  EmscriptenWebGLContextAttributes wanted;
  emscripten_webgl_init_context_attributes(&wanted);
  wanted.majorVersion = 2;
  // The world has buffers of its own, which cannot be copied into a multisampled one.
  wanted.alpha = wanted.depth = wanted.antialias = EM_FALSE;
  wanted.enableExtensionsByDefault = EM_FALSE;
  context_ = emscripten_webgl_create_context("canvas", &wanted);
  if (context_ == 0) throw core::Error("the browser would not start WebGL 2");
  emscripten_webgl_make_context_current(context_);
  enable_extensions();
}

void Browser::enable_extensions() const {
  emscripten_webgl_enable_extension(context_, "WEBGL_debug_renderer_info");
}

std::vector<Event> Browser::poll() {
  std::vector<Event> events;
  for (const val& event : emscripten::vecFromJSArray<val>(host_.call<val>("poll"))) translate(event, events);
  return events;
}

Traits Browser::traits() const {
  return {.touch_density = host_["touchDensity"].as<float>(), .can_quit = false};
}

core::Vec2 Browser::pixels() const {
  return {host_["width"].as<float>(), host_["height"].as<float>()};
}

std::string Browser::key_label(Control key) const {
  return host_.call<std::string>("keyLabel", std::string(name_of(key)));
}

void Browser::set_fullscreen(bool fullscreen) {
  host_.call<void>("setFullscreen", fullscreen);
}

void Browser::set_typing(bool typing) {
  host_.call<void>("setTyping", typing);
}

void Browser::show_text_field(const std::optional<TextField>& field) {
  if (std::exchange(field_, field) == field) return;
  if (!field) return host_.call<void>("hideField");
  host_.call<void>("showField", field->corner.x, field->corner.y, field->size.x, field->size.y, field->text);
}

void Browser::capture_mouse(bool captured) {
  host_.call<void>("captureMouse", captured);
}

void Browser::rumble(int pad, float strength, float seconds) {
  host_.call<void>("rumble", pad, strength, seconds);
}

bool Browser::copy_text(const std::string& text) {
  return host_.call<bool>("copyText", text);
}

std::string Browser::give_file(const std::string& name, const core::Bytes& bytes) {
  host_.call<void>("giveFile", name, val(emscripten::typed_memory_view(bytes.size(), bytes.data())));
  return name;
}

bool Browser::ask_for_file() {
  host_.call<void>("askForFile");
  return true;
}

}  // namespace platform::web
