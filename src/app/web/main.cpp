// The app in a page. web/main.js makes a `Page` once the files are in place, and calls it for each frame.
#include <emscripten/bind.h>

#include "app/inspection.hpp"
#include "content/json.hpp"
#include "gfx/gl/renderer.hpp"
#include "net/web/network.hpp"
#include "platform/web/browser.hpp"

namespace app {

// Like the requests of `drive`, but they press nothing.
struct PageRequest {
  bool ui = false;
  bool standing = false;
  std::optional<std::string> state;
  std::optional<core::Seed> seed;
  std::optional<core::BotLevel> bot;
};
DW_FIELDS(PageRequest, ui, standing, state, seed, bot)

namespace {

// Where web/main.js puts them.
constexpr const char* program_folder = "/duskwheel";
constexpr const char* data_folder = "/data";

// An exception would reach JavaScript without its message.
auto explained(const auto& work) -> decltype(work()) {
  try {
    return work();
  } catch (const std::exception& error) {
    emscripten::val::global("Error").new_(std::string(error.what())).throw_();
  }
}

std::unique_ptr<const Collection> load_collection() {
  return Collection::load(store::install(store::find_built_in_content(program_folder), {}, {}),
                          program_folder);
}

class Page {
 public:
  explicit Page(const emscripten::val& host)
      : browser_(host),
        network_(net::web::make_network(host["wires"])),
        collection_(load_collection()),
        app_(*collection_, browser_, audio_, *network_, store::DataFolder(data_folder)) {}

  void frame(float seconds) {
    explained([&] { app_.frame(seconds); });
  }

  void draw() {
    explained([&] {
      if (!renderer_) make_renderer();
      renderer_->draw_to_window(app_.compose_window(automatic_, 0));
    });
  }

  // The next `draw` makes it all again.
  void lose_graphics() { renderer_.reset(); }

  // The tab may never run again.
  void save() {
    explained([&] { app_.tell(app_.shut_down()); });
  }

  int frame_cap() const { return app_.data.settings.picture.frame_cap; }

  std::string ask(const std::string& line) {
    return explained([&] {
      const auto request =
          core::decode<PageRequest>(content::parse_json(line), core::Decoder::Source::authored);
      core::Value reply;
      reply.set("ok", true);
      if (request.seed) app_.fixed_seed = request.seed;
      if (request.bot) app_.autopilot = request.bot;
      if (request.ui) describe_ui(app_, reply);
      if (request.standing && app_.show() != nullptr) {
        reply.set("tick", app_.show()->standing().tick);
        reply.set("hash", core::to_hex(app_.show()->standing().hash));
      }
      if (request.state) reply.set("state", state_at(app_, *request.state));
      return content::to_json(reply);
    });
  }

 private:
  void make_renderer() {
    browser_.enable_extensions();
    automatic_ = renderer_.emplace().best_playable_preset();
    // A phone could draw more, but would grow hot.
    if (browser_.traits().touch_density > 0) automatic_ = std::min(automatic_, gfx::Preset::medium);
  }

  platform::web::Browser browser_;
  std::unique_ptr<net::Network> network_;
  std::unique_ptr<const Collection> collection_;
  std::optional<gfx::gl::Renderer> renderer_;
  gfx::Preset automatic_ = gfx::Preset::low;
  audio::Player audio_;
  App app_;
};

Page* open_page(const emscripten::val& host) {
  return explained([&] { return new Page(host); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(duskwheel) {
  emscripten::class_<Page>("Page")
      .constructor(&open_page, emscripten::allow_raw_pointers())
      .function("frame", &Page::frame)
      .function("draw", &Page::draw)
      .function("loseGraphics", &Page::lose_graphics)
      .function("save", &Page::save)
      .function("frameCap", &Page::frame_cap)
      .function("ask", &Page::ask);
}

}  // namespace app
