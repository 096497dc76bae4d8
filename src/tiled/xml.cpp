#include "tiled/xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "tiled/limits.hpp"
#include "tiled/node.hpp"

namespace tiled {
namespace {

using core::Value;

// A comment may split it.
std::string text_within(pugi::xml_node element) {
  std::string text;
  for (const pugi::xml_node child : element) text += child.value();
  return text;
}

// "0,0 16,-8"
Value::Array points_in(std::string_view text) {
  Value::Array points;
  while (!text.empty() && points.size() <= max_points) {
    const std::string_view pair = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(pair.size() + 1, text.size()));
    if (pair.empty()) continue;
    const std::size_t comma = pair.find(',');
    points.emplace_back(
        Value::Object{{"x", pair.substr(0, comma)}, {"y", comma == pair.npos ? "" : pair.substr(comma + 1)}});
  }
  return points;
}

class Reshaper {
 public:
  Reshaper(std::shared_ptr<const std::string> file, std::string_view text) : file_(std::move(file)) {
    for (std::size_t end = text.find('\n'); end != text.npos; end = text.find('\n', end + 1))
      line_ends_.push_back(static_cast<std::ptrdiff_t>(end));
  }

  [[noreturn]] void fail(std::ptrdiff_t offset, std::string cause) const {
    throw Fault({*file_, line_at(offset), std::move(cause)});
  }

  Value document(pugi::xml_node root) const {
    const std::string_view kind = root.name();
    Value value = kind == "tileset" ? tileset(root) : table(root);
    value.set("type", kind);
    if (kind == "map") {
      value.set("tilesets", each(root, "tileset", &Reshaper::tileset));
      value.set("layers", layers(root, 0));
    } else if (kind == "template") {
      if (const pugi::xml_node child = root.child("tileset")) value.set("tileset", tileset(child));
      if (const pugi::xml_node child = root.child("object")) value.set("object", object(child));
    }
    return value;
  }

 private:
  int line_at(std::ptrdiff_t offset) const {
    return static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin()) + 1;
  }

  Value::Array each(pugi::xml_node parent, const char* name,
                    Value (Reshaper::*reshape)(pugi::xml_node) const) const {
    Value::Array values;
    for (const pugi::xml_node child : parent.children(name)) values.push_back((this->*reshape)(child));
    return values;
  }

  Value attributes(pugi::xml_node element) const {
    Value::Object members;
    for (const pugi::xml_attribute each : element.attributes())
      members.push_back({each.name(), each.value()});
    Value value = std::move(members);
    value.origin = {file_, line_at(element.offset_debug())};
    return value;
  }

  // A value of several lines stands inside the element.
  Value property(pugi::xml_node element) const {
    Value value = attributes(element);
    if (value.find("value") == nullptr) value.set("value", text_within(element));
    return value;
  }

  Value table(pugi::xml_node element) const {
    Value value = attributes(element);
    if (const pugi::xml_node properties = element.child("properties"))
      value.set("properties", each(properties, "property", &Reshaper::property));
    return value;
  }

  Value tileset(pugi::xml_node element) const {
    Value value = table(element);
    value.set("tiles", each(element, "tile", &Reshaper::table));
    return value;
  }

  Value object(pugi::xml_node element) const {
    Value value = table(element);
    for (const char* line : {"polyline", "polygon"}) {
      if (const pugi::xml_node child = element.child(line))
        value.set(line, points_in(child.attribute("points").value()));
    }
    if (const pugi::xml_node text = element.child("text"))
      value.set("text", Value::Object{{"text", text_within(text)}});
    return value;
  }

  static Value cells(pugi::xml_node holder) {
    if (holder.child("tile").empty()) return text_within(holder);
    Value::Array ids;
    for (const pugi::xml_node tile : holder.children("tile"))
      ids.emplace_back(tile.attribute("gid").as_string("0"));
    return ids;
  }

  Value chunk(pugi::xml_node element) const {
    Value value = attributes(element);
    value.set("data", cells(element));
    return value;
  }

  void add_data(pugi::xml_node data, Value& layer) const {
    if (data.empty()) return;
    for (const char* key : {"encoding", "compression"}) layer.set(key, data.attribute(key).value());
    if (data.child("chunk").empty()) {
      layer.set("data", cells(data));
    } else {
      layer.set("chunks", each(data, "chunk", &Reshaper::chunk));
    }
  }

  Value::Array layers(pugi::xml_node parent, int depth) const {
    if (depth > max_nesting)
      fail(parent.offset_debug(), fmt::format("groups are nested over {} deep", max_nesting));
    Value::Array all;
    for (const pugi::xml_node element : parent) {
      const std::string_view kind = element.name();
      if (kind != "layer" && kind != "objectgroup" && kind != "group") continue;
      Value& layer = all.emplace_back(attributes(element));
      layer.set("type", kind == "layer" ? "tilelayer" : kind);
      if (kind == "layer") add_data(element.child("data"), layer);
      if (kind == "objectgroup") layer.set("objects", each(element, "object", &Reshaper::object));
      if (kind == "group") layer.set("layers", layers(element, depth + 1));
    }
    return all;
  }

  std::shared_ptr<const std::string> file_;
  std::vector<std::ptrdiff_t> line_ends_;
};

}  // namespace

core::Value parse_xml(const std::shared_ptr<const std::string>& file, std::string_view text) {
  const Reshaper reshaper(file, text);
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) reshaper.fail(result.offset, fmt::format("broken XML: {}", result.description()));
  return reshaper.document(document.document_element());
}

}  // namespace tiled
