#include "bitmap/bitmap_arrays.hpp"
#include "bitmap/class_values.hpp"
#include "bitmap/error.hpp"
#include "bitmap/extraction.hpp"

#include <set>

namespace palmkvm::bitmap {
namespace {

/// No array is larger than the Palm's heap.
constexpr std::int32_t longestArray = 256 << 10;

/// Nothing where an element is computed, or where there is no initialiser. Zeros need no store.
std::optional<std::vector<std::int32_t>> elementsOf(const CodeValue& array) {
    if (array.stores.empty() || array.number < 0 || array.number > longestArray) {
        return std::nullopt;
    }
    std::vector<std::int32_t> elements(array.number);
    for (const CodeValue::Store& store : array.stores) {
        const auto index = constantIn(*store.index), element = constantIn(*store.value);
        if (!index || !element || *index < 0 || *index >= array.number) {
            return std::nullopt;
        }
        elements[*index] = *element;
    }
    return elements;
}

/// The arrays of that kind which `value` may be or hold, in the order of the code.
std::vector<const CodeValue*> arraysIn(const CodeValue& value, CodeValue::Kind kind) {
    std::vector<const CodeValue*> reached{&value}, arrays;
    std::set<const CodeValue*> seen{&value};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const CodeValue& each = *reached[i];
        if (each.kind == kind && !each.stores.empty()) {
            arrays.push_back(&each);
        } else if (each.kind == CodeValue::Kind::field || each.kind == CodeValue::Kind::objects) {
            for (const CodeValue::Store& store : each.stores) {
                if (seen.insert(store.value).second) {
                    reached.push_back(store.value);
                }
            }
        }
    }
    return arrays;
}

std::string placeOf(const CodeValue& value) {
    return value.line == 0 ? std::string(value.owner)
                           : fmt::format("{}, line {}", value.owner, value.line);
}

class ClassScanner {
public:
    explicit ClassScanner(const vm::Archive::Files& classes) {
        for (const auto& [name, bytes] : classes) {
            try {
                values_.read(vm::parseClassFile(bytes), name);
            } catch (const vm::ClassFormatError& error) {
                found_.skip(name, error.what());
            }
        }
        values_.linkInheritedFields();
    }

    Extraction extract() {
        for (const CodeValue& value : values_.all()) {
            if (!value.arguments.empty()) {
                follow(value);
            }
        }
        // The constructor of these may be given them by a method, or be in another program.
        std::size_t examined = 0;
        for (const CodeValue& value : values_.all()) {
            const auto elements =
                value.kind == CodeValue::Kind::shorts ? elementsOf(value) : std::nullopt;
            if (elements && (examined += elements->size()) > Extraction::pixelLimit) {
                throw BadArt("the arrays are past the limit of {} elements in all",
                             Extraction::pixelLimit);
            }
            if (elements && opensWithHeader(*elements)) {
                take(value, 0, {});
            }
        }
        return std::move(found_);
    }

private:
    void follow(const CodeValue& bitmap) {
        const bool bytes = bitmap.arguments.size() == 2;
        const int width = bytes ? constantIn(*bitmap.arguments[0]).value_or(0) : 0;
        if (!followed_.emplace(bitmap.arguments.back(), width).second) {
            return;
        }
        const std::vector<const CodeValue*> arrays = arraysIn(
            *bitmap.arguments.back(), bytes ? CodeValue::Kind::bytes : CodeValue::Kind::shorts);
        if (arrays.empty() || (bytes && width == 0)) {
            found_.skip(placeOf(bitmap), notConstant);
            followed_.erase({bitmap.arguments.back(), width}); // each such place is reported
            return;
        }
        for (const CodeValue* array : arrays) {
            take(*array, width, bitmap.name);
        }
    }

    /// `widthInBytes` is 0 for an array with a header.
    void take(const CodeValue& array, int widthInBytes, const std::string& otherName) {
        if (!taken_.emplace(&array, widthInBytes).second) {
            return;
        }
        const std::string name = !array.name.empty()  ? array.name
                                 : !otherName.empty() ? otherName
                                 : array.line != 0    ? fmt::format("line{}", array.line)
                                                      : "bitmap";
        const auto decode = [&] {
            const auto elements = elementsOf(array);
            if (!elements) {
                throw BadArt("{}", notConstant);
            }
            return widthInBytes == 0 ? fromShorts(*elements) : fromBytes(*elements, widthInBytes);
        };
        found_.add(name, placeOf(array), decode, array.owner.substr(array.owner.rfind('/') + 1));
    }

    static constexpr std::string_view notConstant = "this Bitmap is not made of constants";

    ProgramValues values_;
    /// Each with a width: the constructors' arguments, and the arrays that those led to.
    std::set<std::pair<const CodeValue*, int>> followed_, taken_;
    Extraction found_;
};

} // namespace

Extraction extractFromClasses(const vm::Archive::Files& classes) {
    return ClassScanner(classes).extract();
}

} // namespace palmkvm::bitmap
