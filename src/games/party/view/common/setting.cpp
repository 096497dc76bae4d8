#include "games/party/view/common/setting.hpp"

namespace party {

std::string Setting::names(const State& state, const std::vector<Seat>& listed) const {
  std::string list;
  for (std::size_t at = 0; at < listed.size(); ++at) {
    const std::string next = name(state, listed[at]);
    const std::string_view joint = at + 1 == listed.size() ? "list.and" : "list.comma";
    list = at == 0 ? next : tr(joint, {{"first", list}, {"second", next}});
  }
  return list;
}

}  // namespace party
