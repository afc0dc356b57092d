#include "replay/dwarf/value.hpp"

#include "device/charset.hpp"

#include <boost/core/demangle.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace palmkvm::dwarf {
namespace {

constexpr std::size_t pointerSize = sizeof(void*);
constexpr std::size_t textLimit = 200;
/// kvm::detail::ArrayBlock, which stands in front of an Array's elements.
constexpr std::size_t arrayLengthOffset = 4, arrayBlockSize = 16;

std::string nameOfType(const Die& type) {
    switch (type.tag()) {
    case DW_TAG_pointer_type:
        return nameOfType(type.type()) + '*';
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type:
        return nameOfType(type.type()) + '&';
    case DW_TAG_array_type:
        return nameOfType(type.type()) + "[]";
    case DW_TAG_const_type:
    case DW_TAG_volatile_type:
        return nameOfType(type.type());
    default:
        return type ? type.name() : "void";
    }
}

std::size_t sizeOf(const Die& type) {
    Dwarf_Word size = 0;
    return type && dwarf_aggregate_size(type.raw(), &size) == 0 ? size : 0;
}

Die childOf(const Die& parent, int tag) {
    for (const Die& child : parent.children()) {
        if (child.tag() == tag) {
            return child;
        }
    }
    return {};
}

Die templateArgument(const Die& type) {
    return childOf(type, DW_TAG_template_type_parameter).type();
}

bool hasMember(const Die& type, std::string_view name) {
    const std::vector<Die> members = type.children();
    return std::any_of(members.begin(), members.end(),
                       [&](const Die& member) { return member.name() == name; });
}

bool isPolymorphic(const Die& type, DebugInfo& info) {
    const Die base = childOf(type, DW_TAG_inheritance);
    return type.has(DW_AT_containing_type) ||
           (base && isPolymorphic(info.complete(base.type().peeled()), info));
}

template <class Char>
std::basic_string<Char> charactersAt(std::uint64_t address, std::uint64_t count) {
    std::basic_string<Char> text(std::min(count, textLimit), Char{});
    return Location(address).read(std::as_writable_bytes(std::span(text))) ? text : text.erase();
}

std::string zeroEndedAt(std::uint64_t address) {
    std::string text;
    while (const std::uint64_t next = Location(address + text.size()).number(1).value_or(0)) {
        if (text.size() == textLimit) {
            break;
        }
        text += static_cast<char>(next);
    }
    return text;
}

} // namespace

Value::Value(DebugInfo& info, std::string name, const Die& type, Location location)
    : info_(&info), name_(std::move(name)), declared_(type), type_(info.complete(type.peeled())),
      location_(std::move(location)) {}

bool Value::isPointer() const {
    const std::string name = type_.name();
    return type_.tag() == DW_TAG_pointer_type || type_.tag() == DW_TAG_reference_type ||
           type_.tag() == DW_TAG_rvalue_reference_type || name.starts_with("Ref<") ||
           name.starts_with("unique_ptr<") || name.starts_with("shared_ptr<") ||
           name.starts_with("optional<");
}

std::optional<Value> Value::target() const {
    const Die held = type_.isClass() ? templateArgument(type_) : type_.type();
    if (type_.name().starts_with("optional<")) {
        const Value inside(*info_, name_, held, location_);
        const bool engaged = (location_ + sizeOf(inside.type_)).number(1).value_or(0) != 0;
        return engaged ? std::optional(inside) : std::nullopt;
    }
    const std::uint64_t address = location_.number().value_or(0);
    return address != 0
               ? std::optional(Value(*info_, name_, held, Location(address)).asItsTrueClass())
               : std::nullopt;
}

/// By the Itanium ABI, a virtual table follows the offset of the whole object and its type_info.
Value Value::asItsTrueClass() const {
    if (!type_.isClass() || !(type_.has(DW_AT_declaration) || isPolymorphic(type_, *info_))) {
        return *this;
    }
    const auto pointerAt = [](std::uint64_t at) { return Location(at).number().value_or(0); };
    const std::uint64_t table = location_.number().value_or(0);
    const std::string name = zeroEndedAt(pointerAt(pointerAt(table - pointerSize) + pointerSize));
    const Die whole =
        info_->classNamed(boost::core::demangle(name.c_str() + (name.starts_with('*') ? 1 : 0)));
    return whole && !name.empty()
               ? Value(*info_, name_, whole, location_ + pointerAt(table - 2 * pointerSize))
               : *this;
}

std::optional<Value::Elements> Value::elements() const {
    if (type_.tag() == DW_TAG_array_type) {
        const std::vector<Die> ranges = type_.children();
        if (dimension_ >= ranges.size()) {
            return std::nullopt;
        }
        const Die& range = ranges[dimension_];
        const std::size_t count =
            range.number(DW_AT_count).value_or(range.number(DW_AT_upper_bound).value_or(~0UL) + 1);
        return dimension_ + 1 < ranges.size() ? Elements{type_, location_, count, dimension_ + 1}
                                              : Elements{type_.type(), location_, count};
    }
    const std::string name = type_.name();
    const Die element = templateArgument(type_);
    const std::size_t size = element ? sizeOf(info_->complete(element.peeled())) : 0;
    if (size != 0 && name.starts_with("array<")) {
        return Elements{element, location_, sizeOf(type_) / size};
    }
    const auto first = size != 0 ? location_.number() : std::nullopt;
    if (!first) {
        return std::nullopt;
    }
    if (name.starts_with("Array<") && *first != 0) {
        return Elements{element, Location(*first + arrayBlockSize),
                        Location(*first + arrayLengthOffset).number(sizeof(int)).value_or(0)};
    }
    const auto second = (location_ + pointerSize).number();
    if (second && name.starts_with("vector<") && !name.starts_with("vector<bool")) {
        return Elements{element, Location(*first), (*second - *first) / size};
    }
    if (second && name.starts_with("span<") && sizeOf(type_) == 2 * pointerSize) {
        return Elements{element, Location(*first), *second};
    }
    return std::nullopt;
}

/// It goes by the layouts of kvm::String and of libstdc++.
std::optional<std::string> Value::text() const {
    const auto word = [&](std::size_t index) { return (location_ + index * pointerSize).number(); };
    const std::string name = type_.name();
    if (name == "String" && hasMember(type_, "text_") && word(1) && word(2)) {
        return *word(2) == 0
                   ? "null"
                   : fmt::format("{:?}", toUtf8(charactersAt<char16_t>(*word(2), *word(1))));
    }
    const bool isView = name.starts_with("basic_string_view<char,");
    if ((isView || name.starts_with("basic_string<char,")) && word(0) && word(1)) {
        return fmt::format("{:?}",
                           charactersAt<char>(*word(isView ? 1 : 0), *word(isView ? 0 : 1)));
    }
    if (type_.tag() == DW_TAG_pointer_type && type_.type().peeled().name() == "char" &&
        word(0).value_or(0) != 0) {
        return fmt::format("{:?}", zeroEndedAt(*word(0)));
    }
    return std::nullopt;
}

std::optional<std::int64_t> Value::integer() const {
    const bool isEnum = type_.tag() == DW_TAG_enumeration_type;
    const auto encoding =
        (isEnum && type_.type() ? type_.type().peeled() : type_).number(DW_AT_encoding);
    if ((!isEnum && type_.tag() != DW_TAG_base_type) || encoding == DW_ATE_float) {
        return std::nullopt;
    }
    const std::size_t bits = bits_ != 0 ? bits_ : sizeOf(type_) * 8;
    const auto raw = location_.number((firstBit_ + bits + 7) / 8);
    if (!raw || bits == 0) {
        return std::nullopt;
    }
    const std::uint64_t atTop = *raw >> firstBit_ << (64 - bits);
    // NOLINTNEXTLINE(misc-redundant-expression): the encoding is compared with two different values
    const bool isSigned = encoding == DW_ATE_signed || encoding == DW_ATE_signed_char;
    return isSigned ? static_cast<std::int64_t>(atTop) >> (64 - bits)
                    : static_cast<std::int64_t>(atTop >> (64 - bits));
}

std::string Value::summaryOfNumber() const {
    const auto encoding = type_.number(DW_AT_encoding);
    if (const auto raw = location_.number(sizeOf(type_)); raw && encoding == DW_ATE_float) {
        return sizeOf(type_) == sizeof(float)
                   ? fmt::format("{}", std::bit_cast<float>(static_cast<std::uint32_t>(*raw)))
                   : fmt::format("{}", std::bit_cast<double>(*raw));
    }
    const std::optional<std::int64_t> number = integer();
    if (!number) {
        return location_.isInMemory() ? "(unreadable)" : "(optimised out)";
    }
    if (encoding == DW_ATE_boolean) {
        return *number != 0 ? "true" : "false";
    }
    for (const Die& enumerator : type_.children()) {
        if (enumerator.number(DW_AT_const_value) == static_cast<std::uint64_t>(*number)) {
            return enumerator.name();
        }
    }
    return encoding == DW_ATE_unsigned ? std::to_string(static_cast<std::uint64_t>(*number))
                                       : std::to_string(*number);
}

/// It holds no address, since those differ from one replay to the next.
std::string Value::summary(bool withFields) const {
    if (location_.isNowhere()) {
        return "(optimised out)";
    }
    if (auto quoted = text()) {
        return *quoted;
    }
    if (isPointer()) {
        const std::optional<Value> held = target();
        return held                  ? held->type_ ? held->summary(withFields) : "not null"
               : location_.number(1) ? "null"
                                     : "(optimised out)";
    }
    if (const auto all = elements()) {
        return fmt::format("{} elements", all->count);
    }
    if (type_.name().starts_with("Array<") && location_.number() == 0) {
        return "null";
    }
    if (type_.tag() == DW_TAG_base_type || type_.tag() == DW_TAG_enumeration_type) {
        return summaryOfNumber();
    }
    const std::vector<Value> fields = withFields ? parts() : std::vector<Value>();
    if (fields.empty() || fields.size() > 4) {
        return type_.name().empty() ? "{...}" : type_.name();
    }
    std::string words;
    for (const Value& field : fields) {
        words +=
            fmt::format("{}{}={}", words.empty() ? "{" : ", ", field.name_, field.summary(false));
    }
    return words + '}';
}

Variable Value::describe() const {
    const std::optional<Value> held = isPointer() ? target() : *this;
    const bool opens = held && !location_.isNowhere() && !text() && !held->text() &&
                       (held->type_.isClass() || held->type_.tag() == DW_TAG_array_type);
    return {name_, nameOfType(declared_), summary(true), held ? held->integer() : std::nullopt,
            opens};
}

void Value::addFields(const Die& type, const Location& location, std::vector<Value>& fields) const {
    for (const Die& member : type.children()) {
        const auto bit = member.number(DW_AT_data_bit_offset);
        const std::size_t offset =
            bit ? *bit / 8 : member.number(DW_AT_data_member_location).value_or(0);
        // What a kvm::Object holds is the API's business, and a virtual base has no fixed place.
        if (member.tag() == DW_TAG_inheritance && !member.has(DW_AT_virtuality) &&
            member.type().name() != "Object") {
            addFields(info_->complete(member.type().peeled()), location + offset, fields);
        } else if (member.tag() == DW_TAG_member && !member.has(DW_AT_declaration) &&
                   !member.name().starts_with("_vptr")) {
            std::string name = member.name().empty() ? "(unnamed)" : member.name();
            while (std::any_of(fields.begin(), fields.end(),
                               [&](const Value& other) { return other.name_ == name; })) {
                name += '\'';
            }
            Value& field = fields.emplace_back(*info_, name, member.type(), location + offset);
            field.bits_ = member.number(DW_AT_bit_size).value_or(0);
            const auto fromTop = member.number(DW_AT_bit_offset); // as DWARF 2 counted
            field.firstBit_ =
                fromTop ? sizeOf(field.type_) * 8 - *fromTop - field.bits_ : bit.value_or(0) % 8;
        }
    }
}

std::vector<Value> Value::parts(OnlyNamed only) const {
    std::vector<Value> parts;
    if (isPointer()) {
        const std::optional<Value> held = target();
        return held ? held->parts(only) : parts;
    }
    if (const auto all = elements()) {
        std::size_t stride = sizeOf(info_->complete(all->type.peeled()));
        for (Value row = *this; all->dimension != 0 && row.dimension_ > 0;) {
            --row.dimension_;
            stride /= std::max<std::size_t>(row.elements()->count, 1);
        }
        stride /= all->dimension != 0 ? std::max<std::size_t>(all->count, 1) : 1;
        for (auto [i, end] = only.elements(all->count); i < end; ++i) {
            parts.emplace_back(*info_, fmt::format("[{}]", i), all->type, all->first + i * stride)
                .dimension_ = all->dimension;
        }
    } else if (type_.isClass() && !type_.name().starts_with("Array<")) {
        addFields(type_, location_, parts);
        std::erase_if(parts, [&](const Value& field) { return !only.admits(field.name_); });
    }
    return parts;
}

} // namespace palmkvm::dwarf
