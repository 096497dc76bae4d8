// Owners of OpenGL objects. All need a current context, from construction to destruction.
#pragma once

#include <GLES3/gl3.h>

#include <span>
#include <string>
#include <utility>

namespace gfx::gl {

template <void (*Create)(GLsizei, GLuint*), void (*Destroy)(GLsizei, const GLuint*)>
class Handle {
 public:
  Handle() { Create(1, &id_); }
  Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~Handle() { Destroy(1, &id_); }

  operator GLuint() const { return id_; }

 private:
  GLuint id_ = 0;
};

using Buffer = Handle<glGenBuffers, glDeleteBuffers>;
using VertexArray = Handle<glGenVertexArrays, glDeleteVertexArrays>;
using Texture = Handle<glGenTextures, glDeleteTextures>;
using Framebuffer = Handle<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Handle<glGenRenderbuffers, glDeleteRenderbuffers>;

class Program {
 public:
  // Compiles `source` twice, after `defines` and with VERTEX or FRAGMENT defined.
  Program(const std::string& defines, const char* source);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(id_); }

  void use() const { glUseProgram(id_); }
  GLint operator[](const char* uniform) const { return glGetUniformLocation(id_, uniform); }

 private:
  GLuint id_;
};

// Somewhere to draw, with colour and depth.
struct Target {
  Target(int across, int down, int sample_count);
  void bind() const;
  // Copies all of it into a rectangle of `destination`, scaled smoothly.
  void copy_to(GLuint destination, int x, int y, int across, int down) const;

  int width;
  int height;
  int samples;
  Framebuffer framebuffer;
  Renderbuffer color;
  Renderbuffer depth;
};

// Binds a new, empty texture.
Texture make_texture(GLenum format, int width, int height, GLint filter);

template <class T>
void upload(GLenum target, GLuint buffer, std::span<const T> data, GLenum usage) {
  glBindBuffer(target, buffer);
  glBufferData(target, static_cast<GLsizeiptr>(data.size_bytes()), data.data(), usage);
}

// Points an attribute at the bound buffer. A divisor of 1 steps it per instance.
void attribute(GLuint location, int count, GLenum type, bool normalised, std::size_t stride,
               std::size_t offset, GLuint divisor = 0);

}  // namespace gfx::gl
