import java.util.*;

/** Calendars over four thousand years, with fields that are set out of range. */
public class Dates extends Probe {
    static int[] fields = {Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY, Calendar.MINUTE,
                           Calendar.SECOND, Calendar.MILLISECOND, Calendar.HOUR, Calendar.AM_PM, Calendar.DAY_OF_WEEK};
    Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("GMT"));
    Calendar other = Calendar.getInstance();

    Object step(int which) {
        Date date = new Date(random.nextLong() % 70000000000000L);
        switch (which) {
        case 0: calendar.setTime(date); break;
        case 1: calendar.set(Calendar.YEAR, between(1700, 2400)); break;
        case 2: for (int i = 0; i < 3; i++) calendar.set(fields[between(1, 6)], between(-40, 70)); break;
        case 3: calendar.set(Calendar.HOUR, between(0, 11)); calendar.set(Calendar.AM_PM, between(0, 1)); break;
        case 4: other.setTime(date); return calendar.before(other) + " " + calendar.after(other) + calendar.after(date);
        default: return date + " " + date.hashCode() + date.equals(new Date(date.getTime())) + calendar.getTimeZone().getID();
        }
        String text = "" + calendar.getTime().getTime();
        for (int i = 0; i < fields.length; i++) text += " " + calendar.get(fields[i]);
        return text;
    }

    public static void main(String[] args) {
        Dates dates = new Dates();
        dates.calendar.setTime(new Date(0));
        dates.run(6, 1500);
    }
}
