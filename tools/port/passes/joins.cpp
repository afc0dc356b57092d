#include "port/passes/passes.hpp"

namespace palmkvm::port {
namespace {

bool isStringSum(const Node& node) {
    return node.kind == Kind::binary && node.type.isString();
}

/// An object's toString runs when its turn comes, so that call gets a node to be ordered by.
Node asPart(Node value, const Type& string) {
    const bool isObject =
        value.type.isReference() && !value.type.isString() && !value.type.is(Basic::null);
    return isObject ? makeNode(Kind::asText, string, std::move(value)) : std::move(value);
}

void collectParts(Node sum, std::vector<Node>& parts) {
    if (isStringSum(sum[0])) {
        collectParts(std::move(sum[0]), parts);
    } else {
        parts.push_back(asPart(std::move(sum[0]), sum.type));
    }
    parts.push_back(asPart(std::move(sum[1]), sum.type));
}

} // namespace

void flattenJoins(Program& program) {
    const Type string = program.stringType();
    program.forEachNode([&](Class& /*owner*/, Node& node) {
        if (isStringSum(node)) {
            Node sum = makeNode(Kind::binary, string, std::move(node[0]), std::move(node[1]));
            node.kind = Kind::join;
            node.children.clear();
            collectParts(std::move(sum), node.children);
        } else if (node.kind == Kind::assignment && node.text == "+" && node.type.isReference()) {
            node[1] = asPart(std::move(node[1]), string);
        }
    });
}

} // namespace palmkvm::port
