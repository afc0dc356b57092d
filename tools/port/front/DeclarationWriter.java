import com.sun.source.tree.*;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.MethodSymbol;
import java.util.ArrayList;
import java.util.List;

/** Writes classes and their members. Nested classes come out as classes of their own. */
final class DeclarationWriter {
    private final Unit unit;
    private final List<Json> classes;
    private final StatementWriter statements;

    DeclarationWriter(Unit unit, List<Json> classes) {
        this.unit = unit;
        this.classes = classes;
        statements = new StatementWriter(unit, this);
    }

    void writeAll() {
        int first = classes.size();
        List<? extends Tree> imports = unit.tree.getImports();
        Tree lastImport =
            imports.isEmpty() ? unit.tree.getPackage() : imports.get(imports.size() - 1);
        List<String> opening =
            lastImport == null ? null : unit.comments.before(unit.end(lastImport));
        for (Tree each : unit.tree.getTypeDecls()) {
            if (each instanceof ClassTree) {
                writeClass((ClassTree) each);
            }
        }
        if (first < classes.size()) {
            classes.get(first).with("opening", opening)
                .with("ending", unit.comments.before(Integer.MAX_VALUE));
        }
    }

    void writeClass(ClassTree tree) {
        if (tree.getKind() != Tree.Kind.CLASS && tree.getKind() != Tree.Kind.INTERFACE) {
            unit.refuseModern(tree, "this kind of class");
            return;
        }
        if (!tree.getTypeParameters().isEmpty()) {
            unit.refuseModern(tree, "a generic class");
        }
        ClassSymbol symbol = (ClassSymbol) Unit.symbolOf(tree);
        Json json = new Json().with("symbol", unit.symbols.numberOf(symbol))
            .with("file", unit.tree.getSourceFile().getName()).with("line", unit.line(tree));
        classes.add(json);
        unit.classes.push(symbol);
        unit.commented(tree, () -> {
            List<Json> members = new ArrayList<>();
            Tree previous = null;
            for (Tree member : tree.getMembers()) {
                if (member instanceof ClassTree) {
                    writeClass((ClassTree) member);
                } else {
                    members.add(member(member, previous));
                }
                previous = member;
            }
            return json.with("members", members)
                .with("closing", unit.comments.before(unit.end(tree)));
        });
        unit.classes.pop();
    }

    private Json member(Tree tree, Tree previous) {
        if (tree instanceof VariableTree) {
            return statements.declaration((VariableTree) tree, previous);
        }
        return unit.commented(tree, () -> {
            if (tree instanceof BlockTree) {
                String kind = ((BlockTree) tree).isStatic() ? "staticBlock" : "instanceBlock";
                return unit.node(kind, tree, statements.block((BlockTree) tree));
            }
            return method((MethodTree) tree);
        });
    }

    private Json method(MethodTree tree) {
        MethodSymbol symbol = (MethodSymbol) Unit.symbolOf(tree);
        if (!tree.getTypeParameters().isEmpty() || symbol.isVarArgs() || symbol.isDefault()) {
            unit.refuseModern(tree, "this kind of method");
        }
        unit.type(symbol.getReturnType(), tree);
        List<Integer> parameters = new ArrayList<>();
        for (VariableTree parameter : tree.getParameters()) {
            unit.type(Unit.symbolOf(parameter).type, tree);
            parameters.add(unit.symbols.numberOf(Unit.symbolOf(parameter)));
        }
        Json body = tree.getBody() == null ? null : statements.block(tree.getBody());
        return unit.node("method", tree, body).with("symbol", unit.symbols.numberOf(symbol))
            .with("parameters", parameters).with("implicit", unit.end(tree) < 0);
    }
}
