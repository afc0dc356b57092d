#include "bitmap/bitmap_arrays.hpp"
#include "bitmap/constants.hpp"
#include "bitmap/error.hpp"
#include "bitmap/extraction.hpp"

#include <map>
#include <set>

namespace palmkvm::bitmap {
namespace {

/// Constants in braces.
struct List {
    std::string_view name; ///< Of the variable that it goes into, if any.
    const Token* statement;
    int line;
    bool bytes;
    std::vector<std::int32_t> values;
};

/// `Bitmap(array)` or `Bitmap(width, array)`.
struct Construction {
    std::string_view name;
    const Token* array;
    Constants::Value widthInBytes;
};

/// Of `new short[]` or `Array<byte>`.
bool isPartOfArrayType(const Token& token) {
    static const std::set<std::string_view> parts{"new", "short", "byte", "Array", "kvm",
                                                  "[",   "]",     "<",    ">",     ":"};
    return token.kind != Token::Kind::string && parts.contains(token.text);
}

/// Reads a source without parsing it: it follows assignments, braces and constructions alone.
class Scanner {
public:
    explicit Scanner(std::string_view source) : tokens_(tokenize(source)) {
        // Ahead of time, since a field may be declared below the code that uses it, or below
        // another that it is made of.
        for (int pass = 0; pass < 2; ++pass) {
            for (const Token& token : tokens_) {
                defineIfAssigned(&token);
            }
        }
        findListsAndConstructions();
    }

    Extraction extract() {
        for (const Construction& construction : constructions_) {
            follow(construction);
        }
        // The constructor of these may be in another file.
        for (const auto& [brace, list] : lists_) {
            if (!taken_.contains({brace, 0}) && !list.bytes && opensWithHeader(list.values)) {
                take(brace, 0, {});
            }
        }
        return std::move(found_);
    }

private:
    static bool assigns(const Token* at) { return at->is("=") && !at[1].is("="); }

    void defineIfAssigned(const Token* name) {
        if (name->kind == Token::Kind::name && assigns(name + 1)) {
            const Token* at = name + 2;
            const Constants::Value value = constants_.evaluate(at);
            constants_.define(name->text, at->is(";") || at->is(",") ? value : std::nullopt);
        }
    }

    void findListsAndConstructions() {
        const Token* statement = tokens_.data();
        std::string_view lastName, target;
        bool bytes = false;
        int brackets = 0;
        for (const Token* at = tokens_.data(); at->kind != Token::Kind::end; ++at) {
            defineIfAssigned(at);
            brackets += at->is("[") ? 1 : at->is("]") && brackets > 0 ? -1 : 0;
            if (at->is(";")) {
                statement = at;
                lastName = target = {};
                bytes = false;
            } else if ((at->is("byte") || at->is("short")) && !at[1].is(")") && !at[1].is("(")) {
                bytes = at->is("byte");
            } else if (at->is("Bitmap") && at[1].is("(")) {
                readConstruction(at + 2, target);
            } else if (at->kind == Token::Kind::name && brackets == 0) {
                lastName = at->text;
                // C++ needs no equals sign: `Array<short> life{...}`.
                target =
                    at != tokens_.data() && at[-1].is(">") && at[1].is("{") ? lastName : target;
            } else if (assigns(at)) {
                target = lastName;
                // `frames[0] = ...; frames[1] = ...;` fill one variable, as a single statement
                // would.
                if (at - tokens_.data() >= 2 && at[-1].is("]") && !at[-2].is("[") &&
                    byName_.contains(target)) {
                    statement = byName_[target].rbegin()->first;
                }
            } else if (at->is("{")) {
                readList(at, {target, statement, at->line, bytes});
            }
        }
    }

    void readConstruction(const Token* arguments, std::string_view name) {
        const Token* at = arguments;
        const Constants::Value width = constants_.evaluate(at);
        constructions_.push_back(width && at->is(",") ? Construction{name, at + 1, width}
                                                      : Construction{name, arguments, {}});
    }

    void readList(const Token* brace, List list) {
        for (const Token* at = brace + 1; !at->is("}"); at += at->is(",") ? 1 : 0) {
            const Constants::Value value = constants_.evaluate(at);
            if (!value || !(at->is(",") || at->is("}"))) {
                return;
            }
            list.values.push_back(*value);
        }
        if (!list.values.empty()) {
            byName_[list.name][list.statement].push_back(brace);
            lists_.emplace(brace, std::move(list));
        }
    }

    /// The lists that an argument stands for: its own, or those last put in the variable it names.
    std::span<const Token* const> listsAt(const Token* at) const {
        while (isPartOfArrayType(*at)) {
            ++at;
        }
        if (const auto own = lists_.find(at); own != lists_.end()) {
            return {&own->first, 1};
        }
        const auto named =
            at->kind == Token::Kind::name ? byName_.find(readQualifiedName(at)) : byName_.end();
        if (named == byName_.end()) {
            return {};
        }
        const auto later = named->second.upper_bound(at);
        return (later == named->second.begin() ? later : std::prev(later))->second;
    }

    void follow(const Construction& construction) {
        const auto braces = listsAt(construction.array);
        const int width = construction.widthInBytes.value_or(0);
        if (braces.empty() || construction.widthInBytes == 0) {
            found_.skip(fmt::format("line {}", construction.array->line),
                        "this Bitmap is not made of constants in this file");
        } else if (!taken_.contains({braces[0], width})) {
            for (const Token* brace : braces) {
                take(brace, width, construction.name);
            }
        }
    }

    /// `widthInBytes` is 0 for an array with a header.
    void take(const Token* brace, int widthInBytes, std::string_view otherName) {
        const List& list = lists_.at(brace);
        const std::string place = fmt::format("line {}", list.line);
        const std::string_view name = list.name.empty() ? otherName : list.name;
        taken_.emplace(brace, widthInBytes);
        found_.add(name.empty() ? fmt::format("line{}", list.line) : std::string(name), place, [&] {
            return widthInBytes == 0 ? fromShorts(list.values)
                                     : fromBytes(list.values, widthInBytes);
        });
    }

    std::vector<Token> tokens_;
    Constants constants_;
    std::map<const Token*, List> lists_; ///< By opening brace.
    /// The braces of each variable, by statement.
    std::map<std::string_view, std::map<const Token*, std::vector<const Token*>>> byName_;
    std::vector<Construction> constructions_;
    std::set<std::pair<const Token*, int>> taken_;
    Extraction found_;
};

} // namespace

Extraction extractFromSource(std::string_view source) {
    return Scanner(source).extract();
}

} // namespace palmkvm::bitmap
