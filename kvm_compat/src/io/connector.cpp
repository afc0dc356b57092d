// A program's resources, by Connector and by Class.

#include "io/common.hpp"

#include <kvm/class.hpp>
#include <kvm/hooks.hpp>

#include <algorithm>

namespace kvm {
namespace {

using ResourceBytes = std::span<const std::uint8_t>;

/// Takes none of the device's heap, as a resource lay in the Palm's storage.
class ResourceStream final : public InputStream {
public:
    explicit ResourceStream(ResourceBytes bytes) : rest_(bytes), marked_(bytes) {}

    using InputStream::read;
    int read() override {
        const ResourceBytes next = take(1);
        return next.empty() ? -1 : next[0];
    }
    int read(Array<byte> buffer, int offset, int length) override {
        const std::span<byte> target = detail::streamPart(buffer, offset, length);
        const ResourceBytes next = take(length);
        std::copy(next.begin(), next.end(), target.begin());
        return next.empty() && length > 0 ? -1 : static_cast<int>(next.size());
    }
    std::int64_t skip(std::int64_t count) override { return std::ssize(take(count)); }
    int available() override {
        take(0);
        return static_cast<int>(rest_.size());
    }
    void close() override { closed_ = true; }

    bool markSupported() override { return true; }
    void mark(int /*readLimit*/) override { marked_ = rest_; }
    void reset() override { rest_ = marked_; }

private:
    ResourceBytes take(std::int64_t wanted) {
        detail::chargeCall();
        if (closed_) {
            throw IOException("Stream closed");
        }
        const ResourceBytes taken = rest_.first(
            static_cast<std::size_t>(std::clamp<std::int64_t>(wanted, 0, std::ssize(rest_))));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }

    ResourceBytes rest_, marked_;
    bool closed_ = false;
};

class ResourceConnection final : public InputConnection {
public:
    explicit ResourceConnection(ResourceBytes bytes) : bytes_(bytes) {}

    Ref<InputStream> openInputStream() override {
        if (!bytes_) {
            throw IOException("Connection closed");
        }
        return make<ResourceStream>(*bytes_);
    }
    Ref<DataInputStream> openDataInputStream() override {
        return make<DataInputStream>(openInputStream());
    }
    void close() override { bytes_.reset(); }

private:
    std::optional<ResourceBytes> bytes_;
};

std::optional<ResourceBytes> resourceAt(std::string path) {
    return detail::programHooks().findResource(path.erase(0, path.find_first_not_of('/')));
}

} // namespace

Ref<InputStream> Class::getResourceAsStream(const String& name, Site site) const {
    return detail::openResource(getName(site).utf8(), name);
}

Ref<InputStream> detail::openResource(const std::string& className, const String& name) {
    std::string folder = className.substr(0, className.find_last_of("./") + 1);
    std::replace(folder.begin(), folder.end(), '.', '/');
    const std::string path = name.utf8();
    const auto bytes = resourceAt(path.starts_with('/') ? path : folder + path);
    return bytes ? make<ResourceStream>(*bytes) : nullptr;
}

Ref<Connection> Connector::open(const String& name, int mode, bool /*timeouts*/, Site site) {
    detail::chargeCall(site);
    const std::string url = String::valueOf(name).utf8();
    if (url.find(':') == std::string::npos || url.starts_with(':')) {
        detail::raise<IllegalArgumentException>("\"{}\" does not begin with a scheme", url);
    }
    if (mode < READ || mode > READ_WRITE) {
        detail::raise<IllegalArgumentException>("mode {} is none of READ, WRITE and READ_WRITE",
                                                mode);
    }
    constexpr std::string_view scheme = "resource:";
    if (!url.starts_with(scheme) || mode == WRITE) {
        detail::raise<ConnectionNotFoundException>("{}: only resources can be opened, to be read",
                                                   url);
    }
    const auto bytes = resourceAt(url.substr(scheme.size()));
    if (!bytes) {
        detail::raise<ConnectionNotFoundException>("{}: the program has no such resource", url);
    }
    return make<ResourceConnection>(*bytes);
}

Ref<InputStream> Connector::openInputStream(const String& name, Site site) {
    return cast<InputConnection>(open(name, READ, false, site))->openInputStream();
}

Ref<DataInputStream> Connector::openDataInputStream(const String& name, Site site) {
    return make<DataInputStream>(openInputStream(name, site));
}

Ref<OutputStream> Connector::openOutputStream(const String& name, Site site) {
    return cast<OutputConnection>(open(name, WRITE, false, site))->openOutputStream();
}

Ref<DataOutputStream> Connector::openDataOutputStream(const String& name, Site site) {
    return make<DataOutputStream>(openOutputStream(name, site));
}

} // namespace kvm
