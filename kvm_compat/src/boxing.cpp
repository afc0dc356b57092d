#include <kvm/boxing.hpp>

namespace kvm::detail {

std::size_t Hash::operator()(const String& text) const {
    return std::hash<std::u16string_view>()(text.chars());
}

const std::type_info& classOf(const Object& object) {
    const auto* box = dynamic_cast<const Box*>(&object);
    return box != nullptr ? box->type() : typeid(object);
}

bool equalObjects(const Ref<Object>& a, const Ref<Object>& b) {
    if (a == b) {
        return true;
    }
    const auto* boxA = dynamic_cast<const Box*>(a.get());
    const auto* boxB = boxA != nullptr ? dynamic_cast<const Box*>(b.get()) : nullptr;
    return boxB != nullptr && boxA->equals(*boxB);
}

} // namespace kvm::detail
