#pragma once

namespace kvm {

/// Not KVM's, and free. While it is on, a letter key that the player has bound to a button types
/// its letter instead. The text widgets call it as they gain and lose their caret.
void expectText(bool on);

} // namespace kvm
