#include "gfx/gl/objects.hpp"

#include <array>

#include "core/problem.hpp"

namespace gfx::gl {

Program::Program(const std::string& defines, const char* source) : id_(glCreateProgram()) {
  std::array<char, 2000> log{};
  std::string errors;
  for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const std::string text = "#version 300 es\nprecision highp float;\n" + defines +
                             (stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n"
                                                        : "#define FRAGMENT\n#define VARYING in\n") +
                             source;
    const char* start = text.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    errors += log.data();
    glAttachShader(id_, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(id_);
  GLint linked = 0;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked != 0) return;
  glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
  glDeleteProgram(id_);
  throw core::Error("the graphics driver refused a shader: " + errors + log.data());
}

Target::Target(int across, int down, int sample_count) : width(across), height(down), samples(sample_count) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  };
  attach(color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw core::Error("the graphics driver cannot draw at " + std::to_string(width) + "x" +
                      std::to_string(height));
  }
}

void Target::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, width, height);
}

void Target::copy_to(GLuint destination, int x, int y, int across, int down) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
  const bool same_size = across == width && down == height;
  glBlitFramebuffer(0, 0, width, height, x, y, x + across, y + down, GL_COLOR_BUFFER_BIT,
                    same_size ? GL_NEAREST : GL_LINEAR);
}

Texture make_texture(GLenum format, int width, int height, GLint filter) {
  Texture texture;
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

void attribute(GLuint location, int count, GLenum type, bool normalised, std::size_t stride,
               std::size_t offset, GLuint divisor) {
  glEnableVertexAttribArray(location);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
  const auto* start = reinterpret_cast<const void*>(offset);
  glVertexAttribPointer(location, count, type, normalised ? GL_TRUE : GL_FALSE, static_cast<GLsizei>(stride),
                        start);
  glVertexAttribDivisor(location, divisor);
}

}  // namespace gfx::gl
