import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.*;

/**
 * Has javac parse and type a program, and writes its tree as JSON for read_tree.cpp.
 *
 * <p>Usage: Front LIBRARY OUTPUT FILE... where each FILE has a name for messages, a NUL and a
 * source, in UTF-8. What is wrong with the program goes into the JSON too, as its "problems".
 */
public final class Front {
    private static final class Source extends SimpleJavaFileObject {
        private final String name, text;

        Source(Path file) throws IOException {
            super(file.toUri(), Kind.SOURCE);
            String[] parts = new String(Files.readAllBytes(file), UTF_8).split("\0", 2);
            name = parts[0];
            // A class of the unnamed package could be imported then, though it needed no import.
            text = parts[1].replaceAll("(?m)^[ \t]*import[ \t]+\\w+[ \t]*;", "");
        }

        @Override public String getName() { return name; }
        @Override public CharSequence getCharContent(boolean ignoreErrors) { return text; }
        /** Compilers of the time let a public class be in a file of any name. */
        @Override public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    public static void main(String[] args) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (int i = 2; i < args.length; i++) {
            sources.add(new Source(Path.of(args[i])));
        }
        List<String> problems = new ArrayList<>();
        DiagnosticListener<JavaFileObject> listener = each -> {
            if (each.getKind() == Diagnostic.Kind.ERROR) {
                String place = each.getSource() == null
                    ? "" : each.getSource().getName() + ":" + each.getLineNumber() + ": ";
                problems.add(place + each.getMessage(Locale.ROOT));
            }
        };
        List<String> options = List.of("-source", "8", "-bootclasspath", args[0], "-classpath",
            args[0], "-proc:none", "-nowarn", "-XDallowStringFolding=false");
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, listener, options, null, sources);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        if (problems.isEmpty()) {
            task.analyze();
        }

        Symbols symbols = new Symbols();
        List<Json> classes = new ArrayList<>();
        if (problems.isEmpty()) {
            for (CompilationUnitTree unit : units) {
                new DeclarationWriter(new Unit(task, unit, symbols, problems), classes).writeAll();
            }
        }
        StringBuilder out = new StringBuilder();
        Json.write(new Json().with("problems", problems).with("symbols", symbols.table)
            .with("classes", classes), out);
        Files.write(Path.of(args[1]), out.toString().getBytes(UTF_8));
    }
}
