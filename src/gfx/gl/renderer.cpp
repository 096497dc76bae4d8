#include "gfx/gl/renderer.hpp"

#include "core/text.hpp"
#include "gfx/gl/scene_pass.hpp"
#include "gfx/gl/shaders.hpp"

namespace gfx::gl {
namespace {

struct Quality {
  int shadow_side;
  int samples;
  float most_pixels;  // in the world's buffer; the interface is always sharp
};

Quality quality_of(Preset preset, int panes) {
  if (preset == Preset::low) return {0, 0, 854 * 480 / core::to_float(panes)};
  if (preset == Preset::medium) return {1024, 0, 1920 * 1080};
  return {2048, 4, 3840 * 2160};
}

bool is_software() {
  // A browser gives the true name only through an extension.
  constexpr GLenum unmasked_renderer = 0x9246;
  const auto text_of = [](GLenum key) {
    const auto* text = reinterpret_cast<const char*>(glGetString(key));
    return core::lower_case(text != nullptr ? text : "");
  };
  const bool masked = text_of(GL_EXTENSIONS).find("webgl_debug_renderer_info") != std::string::npos;
  const std::string name = text_of(masked ? unmasked_renderer : GL_RENDERER);
  return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"},
                             [&](const char* sign) { return name.find(sign) != std::string::npos; });
}

const Target& sized(std::optional<Target>& target, int width, int height, int samples = 0) {
  if (!target || target->width != width || target->height != height || target->samples != samples) {
    target.emplace(width, height, samples);
  }
  return *target;
}

}  // namespace

struct Renderer::Parts {
  struct Buffers {
    std::optional<Target> world;
    std::optional<Target> resolved;
  };

  ScenePass scenes{is_software()};
  std::map<int, Buffers> buffers;  // by pane, since two may differ in size

  Program canvas_program{"", canvas_shader};
  VertexArray canvas_layout;
  Buffer canvas_points;

  Texture atlas;
  Framebuffer atlas_framebuffer;
  std::optional<Target> studio;
  const Atlas* atlas_source = nullptr;
  int atlas_generation = 0;
  std::size_t atlas_entries = 0;

  void catch_up(const Atlas& source) {
    if (&source != atlas_source || source.generation() != atlas_generation) {
      glBindFramebuffer(GL_FRAMEBUFFER, atlas_framebuffer);
      glClearColor(0, 0, 0, 0);
      glClear(GL_COLOR_BUFFER_BIT);
      atlas_source = &source;
      atlas_generation = source.generation();
      atlas_entries = 0;
    }
    for (; atlas_entries < source.entries().size(); ++atlas_entries) {
      const auto& [tile, image, scene] = source.entries()[atlas_entries];
      if (image) {
        glActiveTexture(GL_TEXTURE0);
        glTexSubImage2D(GL_TEXTURE_2D, 0, tile.x, tile.y, tile.width, tile.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        image->pixels.data());
      } else {
        // Drawn at twice the size, which halving turns into smooth edges.
        scenes.draw(*scene, sized(studio, tile.width * 2, tile.height * 2), 0, false);
        studio->copy_to(atlas_framebuffer, tile.x, tile.y, tile.width, tile.height);
      }
    }
  }

  void draw_world(const Frame& frame, const Frame::Pane& pane, GLuint destination) {
    const Scene& scene = *pane.scene;
    const int width = core::round_to_int(pane.area.w);
    const int height = core::round_to_int(pane.area.h);
    auto& [world, resolved] = buffers[pane.number];
    const Quality quality = quality_of(scene.preset, frame.panes_in_all);
    const float shrink = std::min(1.0F, std::sqrt(quality.most_pixels / core::to_float(width * height)));
    const int across = core::ceil_to_int(core::to_float(width) * shrink);
    const int down = core::ceil_to_int(core::to_float(height) * shrink);
    const Target* finished = &sized(world, across, down, quality.samples);
    scenes.draw(scene, *finished, quality.shadow_side, true);
    if (quality.samples > 0) {
      finished = &sized(resolved, across, down);
      world->copy_to(finished->framebuffer, 0, 0, across, down);
    }
    finished->copy_to(destination, core::round_to_int(pane.area.x - frame.area.x), 0, width, height);
  }

  int draw_canvas(const Canvas& canvas, const Rect& area) const {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    canvas_program.use();
    glUniform3f(canvas_program["u_screen_atlas"], area.w, area.h, Atlas::side);
    glBindVertexArray(canvas_layout);
    upload<Canvas::Point>(GL_ARRAY_BUFFER, canvas_points, canvas.triangles(), GL_STREAM_DRAW);
    const auto& runs = canvas.runs();
    int calls = 0;
    for (std::size_t at = 0; at < runs.size(); ++at) {
      const std::size_t end = at + 1 < runs.size() ? runs[at + 1].first : canvas.triangles().size();
      const Vec2 origin = runs[at].origin - Vec2(area.x, area.y);
      const Rect clip = runs[at].clip.moved(origin.x, origin.y).overlap({0, 0, area.w, area.h});
      if (end == runs[at].first || clip.w == 0) continue;
      ++calls;
      glUniform2f(canvas_program["u_origin"], origin.x, origin.y);
      glScissor(core::round_to_int(clip.x), core::round_to_int(area.h - clip.bottom()),
                core::round_to_int(clip.w), core::round_to_int(clip.h));
      glDrawArrays(GL_TRIANGLES, static_cast<GLint>(runs[at].first),
                   static_cast<GLsizei>(end - runs[at].first));
    }
    glDisable(GL_SCISSOR_TEST);
    return calls;
  }

  FrameCost draw(const Frame& frame, GLuint destination) {
    const Canvas& canvas = frame.canvas;
    scenes.draw_calls = 0;
    scenes.triangles = 0;
    catch_up(canvas.atlas());
    for (const Frame::Pane& pane : frame.panes) draw_world(frame, pane, destination);
    glBindFramebuffer(GL_FRAMEBUFFER, destination);
    glViewport(0, 0, core::round_to_int(frame.area.w), core::round_to_int(frame.area.h));
    const int canvas_calls = draw_canvas(canvas, frame.area);
    return {scenes.draw_calls + canvas_calls, scenes.triangles + canvas.triangles().size() / 3};
  }
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {
  glBindVertexArray(parts_->canvas_layout);
  glBindBuffer(GL_ARRAY_BUFFER, parts_->canvas_points);
  attribute(0, 4, GL_FLOAT, false, sizeof(Canvas::Point), offsetof(Canvas::Point, position));
  attribute(1, 4, GL_UNSIGNED_BYTE, true, sizeof(Canvas::Point), offsetof(Canvas::Point, color));
  glActiveTexture(GL_TEXTURE0);
  parts_->atlas = make_texture(GL_RGBA8, Atlas::side, Atlas::side, GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, parts_->atlas_framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, parts_->atlas, 0);
}

Renderer::~Renderer() = default;

Preset Renderer::best_playable_preset() const {
  return is_software() ? Preset::low : Preset::high;
}

FrameCost Renderer::draw_to_window(const Frame& frame) {
  return parts_->draw(frame, 0);
}

Image Renderer::draw_to_image(const Frame& frame) {
  Image image(core::round_to_int(frame.area.w), core::round_to_int(frame.area.h));
  const Target target(image.width, image.height, 0);
  parts_->draw(frame, target.framebuffer);
  glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (int y = 0; y < image.height / 2; ++y) {
    std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.width, &image.at(0, image.height - 1 - y));
  }
  return image;
}

}  // namespace gfx::gl
