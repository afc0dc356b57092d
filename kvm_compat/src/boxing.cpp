#include <kvm/boxing.hpp>

namespace kvm {

const std::type_info& detail::classOf(const Object& object) {
    if (typeid(object) == typeid(BoxOf<String>)) { // the usual key, spared a dynamic_cast
        return typeid(String);
    }
    const auto* box = dynamic_cast<const Box*>(&object);
    return box != nullptr ? box->type : typeid(object);
}

String String::heldBy(const Ref<Object>& object) {
    return instanceOf<String>(object) ? cast<String>(object) : nullptr;
}

} // namespace kvm
