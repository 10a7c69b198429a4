#pragma once

#include <string>

#include "platform/host.hpp"

namespace vecgon::app::browser {

/// What is written under this outlasts the page. Any other file that is written is a download.
inline constexpr std::string_view kept_folder = "/kept/";

/// `awaiting_clipboard` holds a request until the page answers it, and must outlive the host.
Host make_host(std::string page_address, Reply<std::string>& awaiting_clipboard);

}  // namespace vecgon::app::browser
