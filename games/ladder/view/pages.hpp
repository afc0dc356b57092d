#pragma once

// The screens around play: the title, the help, the panel that opens a department, and the ending.

#include "tower/departments.hpp"

#include <string_view>

namespace ladder {

constexpr int helpPages = 3;

/// As on its sign.
std::string_view departmentName(int level);

void drawTitlePicture();
void animateTitlePicture(int frame);
/// These two return the page's heading.
std::string_view drawHelpPage(int page);
std::string_view drawEndingPage(int score);

/// Names the new job, at the end of the screen away from the row that the hero stands on. `news`
/// is one line, or empty.
void drawWelcome(const Department& department, std::string_view heading, std::string_view news,
                 int herosGround);

} // namespace ladder
