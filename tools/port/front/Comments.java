import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A source's comments, which javac's tree leaves out. They are taken in order, each once. */
final class Comments {
    private final String source;
    private final Deque<int[]> spans = new ArrayDeque<>();

    Comments(String source) {
        this.source = source;
        for (int at = 0; at < source.length(); ) {
            int end = at + 1;
            char c = source.charAt(at);
            if (source.startsWith("//", at)) {
                end = source.indexOf('\n', at);
                end = end < 0 ? source.length() : end;
                spans.add(new int[] {at, end});
            } else if (source.startsWith("/*", at)) {
                end = source.indexOf("*/", at + 2);
                end = end < 0 ? source.length() : end + 2;
                spans.add(new int[] {at, end});
            } else if (c == '"' || c == '\'') {
                while (end < source.length() && source.charAt(end) != c) {
                    end += source.charAt(end) == '\\' ? 2 : 1;
                }
                end++;
            }
            at = end;
        }
    }

    /** Those that start before a position. An empty string stands for a blank line above one. */
    List<String> before(int position) {
        List<String> taken = new ArrayList<>();
        while (!spans.isEmpty() && spans.peek()[0] < position) {
            if (lineBreaksBefore(spans.peek()[0]) > 1) {
                taken.add("");
            }
            taken.add(take());
        }
        return taken;
    }

    /** The same, and the blank line above the position itself. */
    List<String> above(int position) {
        List<String> taken = before(position);
        if (lineBreaksBefore(position) > 1) {
            taken.add("");
        }
        return taken;
    }

    /** The one that follows a position on its line, or null. */
    String after(int position) {
        if (spans.isEmpty() || position < 0 || spans.peek()[0] < position) {
            return null;
        }
        return source.substring(position, spans.peek()[0]).matches("[ \t,;]*") ? take() : null;
    }

    int lineBreaksBefore(int position) {
        int count = 0;
        for (int at = position - 1; at >= 0 && Character.isWhitespace(source.charAt(at)); at--) {
            count += source.charAt(at) == '\n' ? 1 : 0;
        }
        return count;
    }

    /** Its further lines lose the indentation of its first. */
    private String take() {
        int[] span = spans.remove();
        int column = span[0] - (source.lastIndexOf('\n', span[0]) + 1);
        String text = source.substring(span[0], span[1]).stripTrailing();
        return text.contains("\n") ? text.replaceAll("\n[ \t]{0," + column + "}", "\n") : text;
    }
}
