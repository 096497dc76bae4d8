#pragma once

#include "net/native/server.hpp"
#include "platform/files.hpp"

namespace net::native {

bool is_site(const platform::Path& folder);
// The file of the browser build at a URL's `path`, or 404. It reads the disk.
HttpResponse site_file(const platform::Path& folder, std::string path);

}  // namespace net::native
