/** Randomness. */
abstract class Randomness extends Results {
  /** Random numbers decided by a function's name, the seed and the case number alone. */
  public static final class Random {
    private long state;

    public Random(String name, long seed, long caseNumber) {
      state = name.hashCode();
      state = next() ^ seed;
      state = next() ^ caseNumber;
      state = next();
    }

    /** 64 random bits, from the SplitMix64 algorithm. */
    public long next() {
      state += 0x9e3779b97f4a7c15L;
      long z = (state ^ state >>> 30) * 0xbf58476d1ce4e5b9L;
      z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
      return z ^ z >>> 31;
    }

    /** Uniform from 0 to count - 1. */
    public int below(int count) {
      return (int) ((next() >>> 32) * count >>> 32);
    }

    /** Uniform from 0 to just under 1. */
    public double fraction() {
      return (next() >>> 11) * 0x1p-53;
    }

    public boolean chance(double probability) {
      return fraction() < probability;
    }

    @SafeVarargs
    public final <T> T pick(T... items) {
      return items[below(items.length)];
    }

    /** From min to max inclusive, leaning toward the bounds, zero and powers of two. */
    public long integer(long min, long max) {
      long span = max - min;
      int roll = below(8);
      if (roll < 4 && Long.compareUnsigned(span, 16) > 0) {
        int width = 64 - Long.numberOfLeadingZeros(span);
        long value = roll == 1 ? below(17) : (1L << below(width + 1)) + below(3) - 1;
        value = roll == 0 ? pick(min, min + 1, max - 1, max) : min < 0 && chance(0.5) ? -value : value;
        if (min <= value && value <= max) {
          return value;
        }
      }
      return span == -1 ? next() : min + Long.remainderUnsigned(next(), span + 1);
    }

    /** A size from min to max inclusive: mostly short, and now and then a bound. */
    public int size(int min, int max) {
      int roll = below(64);
      if (roll < 3) {
        return roll == 0 ? max : min;
      }
      return min + below((roll < 10 ? max - min : Math.min(max - min, 32)) + 1);
    }
  }
}
