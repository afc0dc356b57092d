#pragma once

#include "files/user_folders.hpp"
#include "handheld/notices.hpp"
#include "host/panel_dock.hpp"
#include "host/speaker.hpp"
#include "host/view.hpp"

namespace palmkvm {

/// What surrounds the Handheld, for the Emulator's loop and the Commands to share.
struct WindowParts {
    WindowParts(SidePanel& panel, bool roomForPanel)
        : view({settings->skin, roomForPanel}, settings->scale, settings->fullScreen),
          dock(panel, view.window(), view.renderer()) {}

    UserFolders folders = UserFolders::find();
    SettingsFile settings{folders.settingsFile()};
    Notices notices;
    View view;
    PanelDock dock;
    InputMap input;
    Speaker speaker;
};

} // namespace palmkvm
