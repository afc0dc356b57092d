#pragma once

// The title, help and ending that the shell asks for. They need no sheet.

#include <string_view>

namespace webtrouble {

constexpr int helpPages = 3;

void drawTitlePicture();
void animateTitlePicture(int frame);
/// These two return the page's heading.
std::string_view drawHelpPage(int page);
std::string_view drawEndingPage();

} // namespace webtrouble
