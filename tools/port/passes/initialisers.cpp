#include "port/passes/initialisers.hpp"

#include "port/library.hpp"

#include <algorithm>

namespace palmkvm::port {
namespace {

/// It reads no variable, cannot throw, and makes no call that the device would notice.
bool isInert(const Node& value) {
    const auto isSize = [](const Node& each) {
        return each.constant && each.type.is(Basic::int_) && each.constant->number >= 0;
    };
    const std::vector<Node>& parts = value.children;
    switch (value.constant ? Kind::literal : value.kind) {
    case Kind::literal:
        return true;
    case Kind::arrayLiteral:
        return std::all_of(parts.begin(), parts.end(), isInert);
    case Kind::newArray:
        return std::all_of(parts.begin(), parts.end(), isSize);
    case Kind::call:
        return !value[0] && isLibraryMethod(*value.method, "Graphics", "getGraphics");
    case Kind::new_:
        return value.method->owner->isLibrary() &&
               isAmong(value.method->owner->name, " Hashtable Object Stack StringBuffer Vector ") &&
               std::all_of(parts.begin() + 1, parts.end(), isSize);
    default:
        return false;
    }
}

/// Whether it could see or set a field that is declared below it.
bool reachesLaterFields(const Node& code, const std::set<const Variable*>& earlier) {
    return contains(code, [&](const Node& node) {
        if (node.constant) {
            return false;
        }
        if (node.kind == Kind::field) {
            return !node.variable->owner->isLibrary() && !earlier.contains(node.variable);
        }
        const bool isOwn = node.method != nullptr && !node.method->owner->isLibrary();
        return isOwn || (node.kind == Kind::this_ && !node.implicit);
    });
}

} // namespace

std::vector<Node> takeInitialisers(Class& type, bool statics, bool orderShows) {
    std::vector<Node> statements;
    std::set<const Variable*> earlier;
    for (const Member& member : type.members) {
        Variable* const field = member.field;
        if (field != nullptr && field->isStatic == statics && !field->constant) {
            Node& value = field->initialiser;
            if (value && (orderShows || !isInert(value))) {
                orderShows = orderShows || reachesLaterFields(value, earlier);
                statements.push_back(makeAssignment(*field, std::exchange(value, {})));
            }
            earlier.insert(field);
        } else if (field == nullptr && member.method->role == Method::Role::initialiserBlock &&
                   member.method->isStatic == statics) {
            Node& block = member.method->body;
            orderShows = orderShows || reachesLaterFields(block, earlier);
            block.comments.above = member.method->comments.above;
            block.comments.after = member.method->comments.after;
            appendUnwrapped(statements, std::move(block));
        }
    }
    std::erase_if(type.members, [&](const Member& member) {
        return member.method != nullptr && member.method->isStatic == statics &&
               member.method->role == Method::Role::initialiserBlock;
    });
    return statements;
}

} // namespace palmkvm::port
