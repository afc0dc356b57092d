import com.sun.source.tree.*;
import com.sun.source.util.SimpleTreeVisitor;
import java.util.ArrayList;
import java.util.List;

/** Writes statements. tree.hpp says what children each kind of node has. */
final class StatementWriter extends SimpleTreeVisitor<Json, Void> {
    private final Unit unit;
    private final DeclarationWriter declarations;
    private final ExpressionWriter expressions;

    StatementWriter(Unit unit, DeclarationWriter declarations) {
        this.unit = unit;
        this.declarations = declarations;
        expressions = new ExpressionWriter(unit, declarations);
    }

    Json block(BlockTree tree) {
        return unit.node("block", tree, list(tree.getStatements()))
            .with("closing", unit.comments.before(unit.end(tree)));
    }

    /** javac splits `int x, y;` into two, which start at the same place. */
    Json declaration(VariableTree tree, Tree previous) {
        boolean continues =
            previous instanceof VariableTree && unit.start(previous) == unit.start(tree);
        unit.type(Unit.symbolOf(tree).type, tree);
        Json json = unit.commented(tree, () ->
            unit.node("declaration", tree, expressions.write(tree.getInitializer())));
        return json.with("symbol", unit.symbols.numberOf(Unit.symbolOf(tree)))
            .with("continues", continues);
    }

    private List<Json> list(List<? extends StatementTree> trees) {
        List<Json> list = new ArrayList<>();
        Tree previous = null;
        for (StatementTree tree : trees) {
            if (tree instanceof ClassTree) {
                declarations.writeClass((ClassTree) tree);
            } else if (tree instanceof VariableTree) {
                list.add(declaration((VariableTree) tree, previous));
            } else if (!(tree instanceof EmptyStatementTree)) {
                list.add(unit.commented(tree, () -> tree.accept(this, null)));
            }
            previous = tree;
        }
        return list;
    }

    /** The body of an `if` or a loop, which is always written as a block. */
    private Json body(StatementTree tree) {
        if (tree == null || tree instanceof BlockTree) {
            return tree == null ? null : block((BlockTree) tree);
        }
        return unit.node("block", tree, list(List.of(tree)));
    }

    private Json value(ExpressionTree tree) {
        return expressions.write(
            tree instanceof ParenthesizedTree ? ((ParenthesizedTree) tree).getExpression() : tree);
    }

    @Override protected Json defaultAction(Tree tree, Void none) {
        unit.refuseModern(tree, "this statement");
        return new Json();
    }

    @Override public Json visitBlock(BlockTree tree, Void none) {
        return block(tree);
    }

    @Override public Json visitExpressionStatement(ExpressionStatementTree tree, Void none) {
        Json expression = value(tree.getExpression());
        boolean chains = tree.getExpression() instanceof MethodInvocationTree
            && Unit.symbolOf(((MethodInvocationTree) tree.getExpression()).getMethodSelect())
                .isConstructor();
        return chains ? expression : unit.node("evaluation", tree, expression);
    }

    @Override public Json visitIf(IfTree tree, Void none) {
        return unit.node("if", tree, value(tree.getCondition()), body(tree.getThenStatement()),
            body(tree.getElseStatement()));
    }

    @Override public Json visitWhileLoop(WhileLoopTree tree, Void none) {
        return unit.node("while", tree, value(tree.getCondition()), body(tree.getStatement()));
    }

    @Override public Json visitDoWhileLoop(DoWhileLoopTree tree, Void none) {
        Json body = body(tree.getStatement());
        return unit.node("do", tree, value(tree.getCondition()), body);
    }

    @Override public Json visitForLoop(ForLoopTree tree, Void none) {
        Json start = unit.node("block", tree, list(tree.getInitializer()));
        Json condition = value(tree.getCondition());
        Json step = unit.node("block", tree, list(tree.getUpdate()));
        return unit.node("for", tree, condition, body(tree.getStatement()), start, step);
    }

    @Override public Json visitSwitch(SwitchTree tree, Void none) {
        if (!Unit.typeOf(tree.getExpression()).isPrimitive()) {
            unit.refuseModern(tree, "a switch on an object");
        }
        List<Json> children = new ArrayList<>();
        children.add(value(tree.getExpression()));
        for (CaseTree each : tree.getCases()) {
            List<String> above = unit.comments.above(unit.start(each));
            @SuppressWarnings("deprecation") Json label = value(each.getExpression());
            Json body = unit.node("block", each, list(each.getStatements()));
            children.add(unit.node("case", each, label, body).with("above", above));
        }
        return unit.node("switch", tree, children)
            .with("closing", unit.comments.before(unit.end(tree)));
    }

    @Override public Json visitLabeledStatement(LabeledStatementTree tree, Void none) {
        Json body = unit.node("block", tree, list(List.of(tree.getStatement())));
        return unit.node("labelled", tree, body).with("text", tree.getLabel());
    }

    @Override public Json visitBreak(BreakTree tree, Void none) {
        return unit.node("break", tree).with("text", tree.getLabel());
    }

    @Override public Json visitContinue(ContinueTree tree, Void none) {
        return unit.node("continue", tree).with("text", tree.getLabel());
    }

    @Override public Json visitReturn(ReturnTree tree, Void none) {
        return unit.node("return", tree, expressions.write(tree.getExpression()));
    }

    @Override public Json visitThrow(ThrowTree tree, Void none) {
        return unit.node("throw", tree, value(tree.getExpression()));
    }

    @Override public Json visitSynchronized(SynchronizedTree tree, Void none) {
        return unit.node("synchronized", tree, value(tree.getExpression()), block(tree.getBlock()));
    }

    @Override public Json visitTry(TryTree tree, Void none) {
        if (!tree.getResources().isEmpty()) {
            unit.refuseModern(tree, "a try with resources");
        }
        List<Json> children = new ArrayList<>();
        children.add(block(tree.getBlock()));
        for (CatchTree each : tree.getCatches()) {
            if (each.getParameter().getType() instanceof UnionTypeTree) {
                unit.refuseModern(each, "a catch of several classes");
            }
            children.add(unit.node("catch", each, block(each.getBlock()))
                .with("symbol", unit.symbols.numberOf(Unit.symbolOf(each.getParameter()))));
        }
        Json guarded = children.size() == 1 ? children.get(0)
            : unit.node("block", tree, unit.node("try", tree, children));
        return tree.getFinallyBlock() == null ? unit.node("try", tree, children)
            : unit.node("finally", tree, guarded, block(tree.getFinallyBlock()));
    }
}
