import com.sun.tools.javac.code.Symbol.ClassSymbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** Numbers and describes the classes, methods and variables that a program names. */
final class Symbols {
    final List<Json> table = new ArrayList<>();
    private final Map<Element, Integer> numbers = new HashMap<>();

    int numberOf(Element element) {
        Integer known = numbers.get(element);
        if (known != null) {
            return known;
        }
        int number = table.size();
        Json symbol = new Json().with("name", element.getSimpleName());
        numbers.put(element, number);
        table.add(symbol);
        for (Modifier modifier : element.getModifiers()) {
            symbol.with(modifier.toString(), true);
        }
        TypeElement owner = classAround(element);
        symbol.with("owner", owner == null ? null : numberOf(owner));
        if (element instanceof ClassSymbol) {
            describeClass((ClassSymbol) element, symbol);
        } else if (element instanceof ExecutableElement) {
            ExecutableElement method = (ExecutableElement) element;
            symbol.with("kind", "method")
                .with("type", typeOf(method.getReturnType()))
                .with("parameters", numbersOf(method.getParameters()));
        } else {
            symbol.with("kind", element.getKind().isField() ? "field" : "local")
                .with("type", typeOf(element.asType()))
                .with("value", constant(((VariableElement) element).getConstantValue()));
        }
        return number;
    }

    Json typeOf(TypeMirror type) {
        int dimensions = 0;
        for (; type.getKind() == TypeKind.ARRAY; dimensions++) {
            type = ((ArrayType) type).getComponentType();
        }
        Json json = new Json().with("dimensions", dimensions == 0 ? null : dimensions);
        if (type instanceof DeclaredType) {
            Element element = ((DeclaredType) type).asElement();
            if (type instanceof IntersectionType) {
                return typeOf(((IntersectionType) type).getBounds().get(0))
                    .with("dimensions", dimensions);
            }
            return json.with("class", numberOf(element));
        }
        return json.with("primitive", type.getKind().name().toLowerCase(Locale.ROOT));
    }

    /** A number, or a String's UTF-16 units, since JSON has no lone surrogates. */
    static Object constant(Object value) {
        if (value instanceof String) {
            List<Integer> units = new ArrayList<>();
            ((String) value).chars().forEach(units::add);
            return units;
        } else if (value instanceof Character) {
            return (int) (Character) value;
        } else if (value instanceof Boolean) {
            return (Boolean) value ? 1 : 0;
        }
        return value == null ? null : ((Number) value).longValue();
    }

    static TypeElement classAround(Element element) {
        do {
            element = element.getEnclosingElement();
        } while (element != null && !(element instanceof TypeElement));
        return (TypeElement) element;
    }

    private void describeClass(ClassSymbol type, Json symbol) {
        List<Integer> interfaces = new ArrayList<>();
        type.getInterfaces().forEach(each -> interfaces.add(numberOf(each.asElement())));
        List<Element> members = new ArrayList<>(type.getEnclosedElements());
        members.removeIf(each -> each instanceof TypeElement);
        Element base = type.getSuperclass().asElement();
        symbol.with("kind", "class")
            .with("javaName", type.flatName())
            .with("interface", type.isInterface())
            .with("hasOuter", type.hasOuterInstance())
            .with("base", base == null ? null : numberOf(base))
            .with("interfaces", interfaces)
            .with("members", numbersOf(members));
    }

    private List<Integer> numbersOf(List<? extends Element> elements) {
        List<Integer> list = new ArrayList<>();
        elements.forEach(each -> list.add(numberOf(each)));
        return list;
    }
}
