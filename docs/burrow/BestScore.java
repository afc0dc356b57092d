import com.sun.kjava.Database;

/** The best score, as four bytes in a database's one record. */
final class BestScore {
    private static final int CREATOR = 0x42727277; // "Brrw"
    private static final int TYPE = 0x44415441;    // "DATA"

    static int read() {
        Database database = new Database(TYPE, CREATOR, Database.READONLY);
        if (!database.isOpen()) {
            return 0;
        }
        try {
            byte[] record = database.getRecord(0);
            int best = 0;
            for (int i = 0; record != null && i < Math.min(record.length, 4); i++) {
                best = best << 8 | record[i] & 0xFF;
            }
            return best;
        } finally {
            database.close();
        }
    }

    /** Keeps the score if it is the best. */
    static void offer(int points) {
        if (points <= read()) {
            return;
        }
        byte[] record = new byte[4];
        for (int i = 0; i < 4; i++) {
            record[i] = (byte) (points >> 24 - 8 * i);
        }
        Database.create(0, "Burrow Best", CREATOR, TYPE, false); // It fails if there is one.
        Database database = new Database(TYPE, CREATOR, Database.READWRITE);
        if (database.isOpen()) {
            if (!database.setRecord(0, record)) {
                database.addRecord(record);
            }
            database.close();
        }
    }
}
