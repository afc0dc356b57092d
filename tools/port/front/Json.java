import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** A JSON object that can be written out, which is all that the front needs. The JDK has none. */
final class Json {
    private final Map<String, Object> members = new LinkedHashMap<>();

    /** Leaves out null and false. */
    Json with(String name, Object value) {
        if (value != null && !Boolean.FALSE.equals(value)) {
            members.put(name, value);
        }
        return this;
    }

    static void write(Object value, StringBuilder out) {
        if (value instanceof Json) {
            String separator = "";
            out.append('{');
            for (Map.Entry<String, Object> member : ((Json) value).members.entrySet()) {
                out.append(separator).append('"').append(member.getKey()).append("\":");
                write(member.getValue(), out);
                separator = ",";
            }
            out.append('}');
        } else if (value instanceof Collection) {
            String separator = "";
            out.append('[');
            for (Object element : (Collection<?>) value) {
                write(element, out.append(separator));
                separator = ",";
            }
            out.append(']');
        } else if (value instanceof CharSequence) {
            out.append('"');
            for (char c : value.toString().toCharArray()) {
                if (c < ' ' || c == '"' || c == '\\') {
                    out.append(String.format("\\u%04x", (int) c));
                } else {
                    out.append(c);
                }
            }
            out.append('"');
        } else {
            out.append(value);
        }
    }
}
