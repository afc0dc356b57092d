import com.sun.source.tree.*;
import com.sun.source.util.SimpleTreeVisitor;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.Pretty;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;

/** Writes expressions, with their types and constant values, and every `this` made explicit. */
final class ExpressionWriter extends SimpleTreeVisitor<Json, Void> {
    private final Unit unit;
    private final DeclarationWriter declarations;

    ExpressionWriter(Unit unit, DeclarationWriter declarations) {
        this.unit = unit;
        this.declarations = declarations;
    }

    Json write(ExpressionTree tree) {
        Json json = tree == null ? null : tree.accept(this, null);
        if (json == null) {
            return null;
        }
        Type type = Unit.typeOf(tree);
        return json.with("type", unit.type(type, tree))
            .with("value", Symbols.constant(type.constValue()));
    }

    private static String operator(Tree tree) {
        JCTree.Tag tag = ((JCTree) tree).getTag();
        return new Pretty(null, false).operatorName(tag.isAssignop() ? tag.noAssignOp() : tag);
    }

    private Json self(Symbol type, Tree where) {
        return unit.node("this", where).with("type", unit.type(type.type, where));
    }

    /** The `this` of the innermost class that has a member, from the `skipped`th outwards. */
    private Json holderOf(Symbol member, int skipped, Tree where) {
        Type owner = member.owner.type;
        boolean inherited = !member.getModifiers().contains(Modifier.PRIVATE);
        for (ClassSymbol each : unit.classes) {
            if (skipped-- <= 0
                && (each == member.owner || inherited && unit.types.isSubtype(each.type, owner))) {
                return self(each, where).with("implicit", true);
            }
        }
        return unit.refuse(where, "cannot tell which object " + member + " belongs to");
    }

    /** What stands before the dot, or is implied there. Null for a static with no object. */
    private Json receiver(ExpressionTree name, Symbol member) {
        if (name instanceof MemberSelectTree) {
            ExpressionTree left = ((MemberSelectTree) name).getExpression();
            boolean isName = left instanceof IdentifierTree || left instanceof MemberSelectTree;
            return isName && Unit.symbolOf(left) instanceof ClassSymbol ? null : write(left);
        }
        return member.isStatic() ? null : holderOf(member, 0, name);
    }

    /** The enclosing object that a new object of an inner class is given. */
    private Json outerFor(ClassSymbol type, int skipped, Tree where) {
        if (!type.hasOuterInstance()) {
            return null;
        }
        return type.getNestingKind() == NestingKind.MEMBER ? holderOf(type, skipped, where)
            : self(type.owner.enclClass(), where);
    }

    private Json invocation(String kind, Tree tree, Symbol method, Json first,
            List<? extends ExpressionTree> arguments) {
        List<Json> children = new ArrayList<>();
        children.add(first);
        arguments.forEach(each -> children.add(write(each)));
        return unit.node(kind, tree, children).with("symbol", unit.symbols.numberOf(method));
    }

    private Json variable(ExpressionTree tree, Symbol symbol) {
        Json json = symbol.getKind().isField()
            ? unit.node("field", tree, receiver(tree, symbol)) : unit.node("local", tree);
        return json.with("symbol", unit.symbols.numberOf(symbol));
    }

    @Override protected Json defaultAction(Tree tree, Void none) {
        return unit.refuseModern(tree, "this expression");
    }

    @Override public Json visitLiteral(LiteralTree tree, Void none) {
        return unit.node("literal", tree).with("text", unit.spelling(tree));
    }

    @Override public Json visitParenthesized(ParenthesizedTree tree, Void none) {
        Json inner = write(tree.getExpression());
        return inner == null ? null : inner.with("parenthesised", true);
    }

    @Override public Json visitIdentifier(IdentifierTree tree, Void none) {
        boolean isSuper = tree.getName().contentEquals("super");
        if (isSuper || tree.getName().contentEquals("this")) {
            return unit.node(isSuper ? "super" : "this", tree);
        }
        return variable(tree, Unit.symbolOf(tree));
    }

    @Override public Json visitMemberSelect(MemberSelectTree tree, Void none) {
        Type left = Unit.typeOf(tree.getExpression());
        switch (tree.getIdentifier().toString()) {
            case "this":
                return unit.node("this", tree);
            case "super":
                return unit.refuse(tree, "the `super` of an outer class cannot be translated");
            case "class":
                return unit.node("classLiteral", tree).with("operandType", unit.type(left, tree));
            default:
                return left instanceof Type.ArrayType
                    ? unit.node("length", tree, write(tree.getExpression()))
                    : variable(tree, Unit.symbolOf(tree));
        }
    }

    @Override public Json visitMethodInvocation(MethodInvocationTree tree, Void none) {
        ExpressionTree name = tree.getMethodSelect();
        Symbol method = Unit.symbolOf(name);
        if (method.isConstructor()) {
            Json outer = name instanceof MemberSelectTree ? receiver(name, method)
                : method.owner == unit.classes.peek() && method.owner.hasOuterInstance()
                    ? self(method.owner.owner.enclClass(), tree)
                    : outerFor((ClassSymbol) method.owner, 1, tree);
            return invocation("chain", tree, method, outer, tree.getArguments());
        }
        if (method.name.contentEquals("clone") && method.owner.name.contentEquals("Array")) {
            return unit.refuse(tree, "KVM had no clone(); use System.arraycopy");
        }
        return invocation("call", tree, method, receiver(name, method), tree.getArguments());
    }

    @Override public Json visitNewClass(NewClassTree tree, Void none) {
        Symbol constructor = ((JCTree.JCNewClass) tree).constructor;
        List<ExpressionTree> arguments = new ArrayList<>(tree.getArguments());
        ExpressionTree given = tree.getEnclosingExpression();
        if (given != null && tree.getClassBody() != null) {
            arguments.add(0, given); // for its base class
            given = null;
        }
        Json outer =
            given != null ? write(given) : outerFor((ClassSymbol) constructor.owner, 0, tree);
        Json json = invocation("new", tree, constructor, outer, arguments);
        if (tree.getClassBody() != null) {
            declarations.writeClass(tree.getClassBody());
        }
        return json;
    }

    @Override public Json visitNewArray(NewArrayTree tree, Void none) {
        List<Json> children = new ArrayList<>();
        if (tree.getInitializers() == null) {
            tree.getDimensions().forEach(each -> children.add(write(each)));
            return unit.node("newArray", tree, children);
        }
        for (ExpressionTree each : tree.getInitializers()) {
            boolean startsLine = unit.comments.lineBreaksBefore(unit.start(each)) > 0;
            children.add(unit.commented(each, () -> {
                Json element = write(each);
                return element == null ? new Json() : element.with("startsLine", startsLine);
            }));
        }
        return unit.node("arrayLiteral", tree, children);
    }

    @Override public Json visitArrayAccess(ArrayAccessTree tree, Void none) {
        return unit.node("element", tree, write(tree.getExpression()), write(tree.getIndex()));
    }

    @Override public Json visitUnary(UnaryTree tree, Void none) {
        String kind = tree.getKind().name().startsWith("POSTFIX") ? "postfix"
            : tree.getKind().name().startsWith("PREFIX") ? "prefix" : "unary";
        return unit.node(kind, tree, write(tree.getExpression())).with("text", operator(tree));
    }

    @Override public Json visitBinary(BinaryTree tree, Void none) {
        Json left = write(tree.getLeftOperand());
        return unit.node("binary", tree, left, write(tree.getRightOperand()))
            .with("text", operator(tree));
    }

    @Override public Json visitAssignment(AssignmentTree tree, Void none) {
        Json target = write(tree.getVariable());
        return unit.node("assignment", tree, target, write(tree.getExpression()));
    }

    @Override public Json visitCompoundAssignment(CompoundAssignmentTree tree, Void none) {
        return unit.node("assignment", tree, write(tree.getVariable()), write(tree.getExpression()))
            .with("text", operator(tree));
    }

    @Override public Json visitConditionalExpression(ConditionalExpressionTree tree, Void none) {
        return unit.node("conditional", tree, write(tree.getCondition()),
            write(tree.getTrueExpression()), write(tree.getFalseExpression()));
    }

    @Override public Json visitTypeCast(TypeCastTree tree, Void none) {
        return unit.node("cast", tree, write(tree.getExpression()));
    }

    @Override public Json visitInstanceOf(InstanceOfTree tree, Void none) {
        return unit.node("instanceOf", tree, write(tree.getExpression()))
            .with("operandType", unit.type(Unit.typeOf(tree.getType()), tree));
    }
}
