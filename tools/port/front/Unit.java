import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Types;

/** One source file as it is being written out: what all three writers need of it. */
final class Unit {
    final CompilationUnitTree tree;
    final Symbols symbols;
    final Types types;
    final Comments comments;
    /** The classes around the code being written, innermost first. */
    final Deque<Symbol.ClassSymbol> classes = new ArrayDeque<>();

    private final String source;
    private final SourcePositions positions;
    private final List<String> problems;

    Unit(JavacTask task, CompilationUnitTree tree, Symbols symbols, List<String> problems)
            throws IOException {
        this.tree = tree;
        this.symbols = symbols;
        this.problems = problems;
        types = task.getTypes();
        positions = Trees.instance(task).getSourcePositions();
        source = tree.getSourceFile().getCharContent(true).toString();
        comments = new Comments(source);
    }

    static Type typeOf(Tree node) { return ((JCTree) node).type; }
    static Symbol symbolOf(Tree node) { return TreeInfo.symbolFor((JCTree) node); }

    int start(Tree node) { return (int) positions.getStartPosition(tree, node); }
    /** Negative for what the compiler added. */
    int end(Tree node) { return (int) positions.getEndPosition(tree, node); }
    long line(Tree node) { return tree.getLineMap().getLineNumber(Math.max(0, start(node))); }
    String spelling(Tree node) { return source.substring(start(node), end(node)); }

    Json node(String kind, Tree node, Json... children) {
        return node(kind, node, Arrays.asList(children));
    }

    Json node(String kind, Tree node, List<Json> children) {
        return new Json().with("kind", kind).with("line", line(node))
            .with("children", children.isEmpty() ? null : children);
    }

    Json type(Type type, Tree where) {
        Type element = type;
        while (element instanceof Type.ArrayType) {
            element = ((Type.ArrayType) element).elemtype;
        }
        if (element.getKind() == TypeKind.FLOAT || element.getKind() == TypeKind.DOUBLE) {
            refuse(where, "KVM had no floating point");
        }
        return symbols.typeOf(types.erasure(type));
    }

    /** Writes a node with the comments above it, within it and after it. */
    Json commented(Tree node, Supplier<Json> writer) {
        if (end(node) < 0) {
            return writer.get();
        }
        List<String> above = comments.above(start(node));
        Json json = writer.get();
        above.addAll(comments.before(end(node)));
        return json.with("above", above.isEmpty() ? null : above)
            .with("after", comments.after(end(node)));
    }

    Json refuse(Tree node, String why) {
        String problem = tree.getSourceFile().getName() + ":" + line(node) + ": " + why;
        if (!problems.contains(problem)) {
            problems.add(problem);
        }
        return null;
    }

    Json refuseModern(Tree node, String feature) {
        return refuse(node, feature + " came after the Java of 2000, and cannot be translated");
    }
}
