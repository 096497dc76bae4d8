#include "net/native/site.hpp"

#include <algorithm>

namespace net::native {
namespace {

constexpr std::size_t max_site_file_bytes = 128U << 20U;

std::string type_of(const platform::Path& file) {
  static const std::map<std::string, std::string> types{
      {".css", "text/css"},
      {".html", "text/html"},
      {".js", "text/javascript"},
      {".json", "application/json"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".txt", "text/plain; charset=utf-8"},
  };
  const auto found = types.find(file.extension().string());
  return found != types.end() ? found->second : "application/octet-stream";
}

// It cannot leave the folder, or name a hidden file.
bool is_plain_path(std::string_view path) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '/' || letter == '.' || letter == '-' || letter == '_';
  };
  return path.starts_with('/') && std::ranges::all_of(path, is_plain) &&
         path.find("/.") == std::string_view::npos && path.find("//") == std::string_view::npos;
}

}  // namespace

bool is_site(const platform::Path& folder) {
  return !folder.empty() && platform::is_there(folder / "index.html");
}

HttpResponse site_file(const platform::Path& folder, std::string path) {
  const auto not_found = [] { return HttpResponse{.status = 404, .body = "Not Found\n"}; };
  if (path.ends_with('/')) path += "index.html";
  if (!is_plain_path(path)) return not_found();
  const platform::Path file = folder / path.substr(1);
  // The large files have their hash in their name.
  const char* caching = file.extension() == ".bin" ? "max-age=31536000, immutable" : "no-cache";
  try {
    return {200, type_of(file), platform::read_file(file, max_site_file_bytes), {{"Cache-Control", caching}}};
  } catch (const core::Error&) {
    return not_found();
  }
}

}  // namespace net::native
