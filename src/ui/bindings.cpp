#include "ui/bindings.hpp"

namespace ui {

Bindings::Bindings(const core::Table<Action>& actions, const Rebindings& rebindings) : actions_(&actions) {
  const bool split = splits_keyboard();
  for (const auto ref : actions.refs()) {
    const std::string& id = actions.id(ref);
    add({id, id, false, actions[ref].controls}, rebindings);
    if (split) add({id, id + "_second", true, actions[ref].second}, rebindings);
  }
}

void Bindings::add(Entry entry, const Rebindings& rebindings) {
  if (const auto changed = rebindings.find(entry.name); changed != rebindings.end()) {
    for (const std::string& name : changed->second) {
      if (const auto control = platform::find_control(name)) entry.controls.push_back(*control);
    }
  }
  if (entry.controls.empty()) entry.controls = entry.defaults;
  entries_.push_back(std::move(entry));
}

bool Bindings::splits_keyboard() const {
  return std::ranges::any_of(*actions_, [](const Action& action) { return !action.second.empty(); });
}

std::vector<Control> Bindings::bound(std::string_view action, Column column) const {
  if (column == Column::pad) return bound(action, Source{Source::Kind::pad});
  return bound(action, Source{column == Column::keys ? Source::Kind::first_half : Source::Kind::second_half});
}

std::vector<Control> Bindings::bound(std::string_view action, Source source) const {
  std::vector<Control> found;
  for (const Entry& entry : entries_) {
    const Source::Kind other_half = entry.second ? Source::Kind::first_half : Source::Kind::second_half;
    if (entry.action != action || source.kind == other_half) continue;
    std::ranges::copy_if(entry.controls, std::back_inserter(found),
                         [&](Control control) { return source.has(control); });
  }
  return found;
}

MenuMap Bindings::menu_map(Source source) const {
  MenuMap own;
  std::vector<Control> claimed;
  for (const auto ref : actions_->refs()) {
    const std::optional<MenuKey> key = (*actions_)[ref].menu;
    if (!key) continue;
    for (const Control control : bound(actions_->id(ref), source)) own.push_back({*key, control});
    std::ranges::copy(bound(actions_->id(ref), Source{}), std::back_inserter(claimed));
  }
  MenuMap all = own;
  for (const MenuBinding& usual : usual_menu_map()) {
    const bool replaced = source.is_half() && std::ranges::count(own, usual.key, &MenuBinding::key) > 0;
    if (!replaced && std::ranges::count(claimed, usual.control) == 0) all.push_back(usual);
  }
  return all;
}

void Bindings::rebind(std::string_view action, Column column, Control control) {
  const auto target = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return entry.action == action && entry.second == (column == Column::second_keys);
  });
  if (target == entries_.end()) return;
  const auto same_kind = [&](Control other) { return other.is_pad() == control.is_pad(); };
  std::vector<Control> freed;
  std::ranges::copy_if(target->controls, std::back_inserter(freed), same_kind);
  std::erase(freed, control);
  std::erase_if(target->controls, same_kind);
  for (Entry& other : entries_) {
    const bool lost = std::erase(other.controls, control) > 0;
    if (lost && !freed.empty() && std::ranges::none_of(other.controls, same_kind)) {
      other.controls.push_back(freed.front());
    }
  }
  target->controls.push_back(control);
}

Rebindings Bindings::rebindings() const {
  Rebindings changed;
  for (const Entry& entry : entries_) {
    if (std::ranges::is_permutation(entry.controls, entry.defaults)) continue;
    std::vector<std::string>& listed = changed[entry.name];
    for (const Control control : entry.controls) listed.emplace_back(platform::name_of(control));
  }
  return changed;
}

std::vector<std::string_view> Bindings::names() const {
  std::vector<std::string_view> all(entries_.size());
  std::ranges::transform(entries_, all.begin(),
                         [](const Entry& entry) { return std::string_view(entry.name); });
  return all;
}

}  // namespace ui
