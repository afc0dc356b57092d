import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** For OpenJDK: prints each workload's checksum and its best processor time, in nanoseconds. */
public class Stopwatch {
    public static void main(String[] args) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        for (int i = 1; i < args.length; i++) {
            long best = Long.MAX_VALUE;
            int checksum = 0;
            for (int left = Integer.parseInt(args[0]); left > 0; left--) {
                long start = clock.getCurrentThreadCpuTime();
                checksum = Workloads.run(args[i]);
                best = Math.min(best, clock.getCurrentThreadCpuTime() - start);
            }
            System.out.println(checksum + " " + best);
        }
    }
}
