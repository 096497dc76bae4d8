#pragma once

namespace gfx::gl {

// Meshes. JOINTED reads each vertex's matrix from a texture. PER_PIXEL lights in the fragment stage and with
// the shadow map. Without it all the work is per vertex, which a software renderer does much faster, and only
// the GROUND adds up the lamps itself: the rest bring the sum with their instance. FLAT draws one colour, for
// shadow maps and silhouettes.
constexpr const char* mesh_shader = R"(
uniform mat4 u_view_projection;
uniform mat4 u_to_shadow;
uniform vec3 u_eye, u_towards_sun, u_sun, u_sky, u_ground, u_fog, u_rim;
uniform vec2 u_fog_range;
uniform vec2 u_wave;  // seconds, height
uniform vec4 u_lights[16];
uniform vec3 u_light_colors[16];
uniform highp int u_light_count;
uniform vec4 u_flat;

vec3 lamplight(vec3 position, vec3 normal) {
  vec3 light = vec3(0.0);
  for (int i = 0; i < u_light_count; ++i) {
    vec3 towards = u_lights[i].xyz - position;
    float span = length(towards) + 0.001;
    float falloff = max(1.0 - span * u_lights[i].w, 0.0);
    light += u_light_colors[i] * (falloff * falloff * max(dot(normal, towards) / span * 0.65 + 0.35, 0.0));
  }
  return light;
}

vec3 shade(vec3 position, vec3 normal, vec4 surface, vec4 flash, float rim, float sunlit, vec3 lamps) {
  float sunward = max(dot(normal, u_towards_sun), 0.0);
  vec3 light = u_sun * (sunward * sunlit) + mix(u_ground, u_sky, normal.y * 0.5 + 0.5) + lamps +
               u_rim * (rim * (0.2 + sunward * sunward));
  vec3 to_eye = u_eye - position;
  float range = length(to_eye);
  float edge = 1.0 - max(dot(normal, to_eye) / range, 0.0);
  vec3 color = surface.rgb * mix(light, vec3(1.9), surface.a) + u_rim * (rim * 0.12 * edge * edge * edge);
  color = mix(color, u_fog, clamp((range - u_fog_range.x) * u_fog_range.y, 0.0, 1.0));
  color = color * (1.0 + color / 9.0) / (1.0 + 0.55 * color);
  // A gamma of 2.2, to within a hundredth, without the cost of pow.
  vec3 root = sqrt(color);
  return mix(mix(root, sqrt(root), 0.15), flash.rgb, flash.a);
}

#if defined(PER_PIXEL)
VARYING vec3 v_position;
VARYING vec4 v_normal_rim, v_surface, v_flash;
#elif !defined(FLAT)
VARYING vec3 v_color;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal_joint;
layout(location = 2) in vec4 a_color;
layout(location = 3) in vec4 a_row0;
layout(location = 4) in vec4 a_row1;
layout(location = 5) in vec4 a_row2;
layout(location = 6) in vec4 a_flash;
layout(location = 7) in vec3 a_joint_rim_brightness;
layout(location = 8) in vec3 a_lamps;
uniform highp sampler2D u_joints;
invariant gl_Position;

void main() {
#ifdef JOINTED
  int joint = int(a_joint_rim_brightness.x + a_normal_joint.w);
  ivec2 texel = ivec2((joint & 255) * 3, joint >> 8);
  mat3x4 rows = mat3x4(texelFetch(u_joints, texel, 0), texelFetch(u_joints, texel + ivec2(1, 0), 0),
                       texelFetch(u_joints, texel + ivec2(2, 0), 0));
#else
  mat3x4 rows = mat3x4(a_row0, a_row1, a_row2);
#endif
  vec3 position = vec4(a_position, 1.0) * rows;
  vec3 normal = normalize(vec4(a_normal_joint.xyz, 0.0) * rows);
  vec4 surface = vec4(a_color.rgb * a_color.rgb * a_joint_rim_brightness.z, a_color.a);
#ifdef WATER
  float swell = sin(position.x * 1.3 + u_wave.x * 1.4) * sin(position.z * 1.7 + position.x * 0.5 - u_wave.x);
  position.y += swell * u_wave.y;
  surface.rgb *= 1.0 + swell * 0.16;
#endif
  gl_Position = u_view_projection * vec4(position, 1.0);
#if defined(PER_PIXEL)
  v_position = position;
  v_normal_rim = vec4(normal, a_joint_rim_brightness.y);
  v_surface = surface;
  v_flash = a_flash;
#elif defined(GROUND)
  v_color = shade(position, normal, surface, a_flash, 0.0, 1.0, lamplight(position, normal));
#elif !defined(FLAT)
  v_color = shade(position, normal, surface, a_flash, a_joint_rim_brightness.y, 1.0,
                  a_lamps * (0.7 + 0.3 * normal.y));
#endif
}
#endif

#ifdef FRAGMENT
uniform highp sampler2DShadow u_shadow;
uniform float u_shadow_texel;
uniform float u_shadow_fade;  // the share of the map, at each edge, over which shadows die away
out vec4 o_color;

void main() {
#if defined(FLAT)
  o_color = u_flat;
#elif defined(PER_PIXEL)
  vec3 at = (u_to_shadow * vec4(v_position + v_normal_rim.xyz * 0.06, 1.0)).xyz * 0.5 + 0.5;
  vec3 a = vec3(0.9, 0.35, 0.0) * u_shadow_texel;
  vec3 b = vec3(-a.y, a.x, 0.0);
  float sunlit = (texture(u_shadow, at + a) + texture(u_shadow, at - a) + texture(u_shadow, at + b) +
                  texture(u_shadow, at - b)) * 0.25;
  float inside = 0.5 - max(abs(at.x - 0.5), abs(at.y - 0.5));
  if (inside < u_shadow_fade) sunlit = inside > 0.0 ? mix(1.0, sunlit, inside / u_shadow_fade) : 1.0;
  o_color = vec4(shade(v_position, v_normal_rim.xyz, v_surface, v_flash, v_normal_rim.w, sunlit,
                       lamplight(v_position, v_normal_rim.xyz)), 1.0);
#else
  o_color = vec4(v_color, 1.0);
#endif
}
#endif
)";

constexpr const char* paint_shader = R"(
VARYING vec4 v_color;
#ifdef VERTEX
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_color;
uniform mat4 u_view_projection;
void main() {
  gl_Position = u_view_projection * vec4(a_position, 1.0);
  v_color = a_color;
}
#else
out vec4 o_color;
void main() { o_color = v_color; }
#endif
)";

constexpr const char* canvas_shader = R"(
VARYING vec2 v_texel;
VARYING vec4 v_color;
#ifdef VERTEX
layout(location = 0) in vec4 a_position_texel;
layout(location = 1) in vec4 a_color;
uniform vec3 u_screen_atlas;
uniform vec2 u_origin;
void main() {
  gl_Position = vec4(((a_position_texel.xy + u_origin) / u_screen_atlas.xy - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
  v_texel = a_position_texel.zw / u_screen_atlas.z;
  v_color = a_color;
}
#else
uniform sampler2D u_atlas;
out vec4 o_color;
void main() { o_color = texture(u_atlas, v_texel) * v_color; }
#endif
)";

}  // namespace gfx::gl
