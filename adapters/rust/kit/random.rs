// ---- Randomness

/// Random numbers decided by a function's name, the seed and the case number alone.
pub struct Random(u64);

impl Random {
    pub fn new(name: &str, seed: u64, case: u64) -> Self {
        let parts = name.bytes().map(u64::from).chain([seed, case]);
        Random(parts.fold(0, |state, part| Random(state ^ part).bits()))
    }

    /// 64 random bits, from the SplitMix64 algorithm.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e3779b97f4a7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
        z ^ (z >> 31)
    }

    /// Uniform from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        ((self.bits() as u128 * count as u128) >> 64) as usize
    }

    /// Uniform from 0 to just under 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// An integer of up to 64 bits, leaning toward the bounds, zero and powers of two.
    pub fn int<T: Integer>(&mut self, range: RangeInclusive<T>) -> T {
        let (min, max) = (range.start().widen(), range.end().widen());
        let sign = if min < 0 { self.pick(&[1, -1]) } else { 1 };
        let width = 128 - max.max(-min).leading_zeros() as usize;
        let edge = match if max - min > 16 { self.below(8) } else { 7 } {
            0 => self.pick(&[min, min + 1, max - 1, max]),
            1 => sign * self.below(17) as i128,
            2 | 3 => (sign << self.below(width + 1)) + self.pick(&[-1, 0, 1]),
            _ => max + 1,
        };
        T::narrow(match (min..=max).contains(&edge) {
            true => edge,
            false => min + ((self.bits() as u128 * (max - min + 1) as u128) >> 64) as i128,
        })
    }

    /// A size: mostly short, and now and then a bound.
    pub fn size(&mut self, range: &RangeInclusive<usize>) -> usize {
        let (min, max) = (*range.start(), *range.end());
        match self.below(64) {
            0 => max,
            1..=2 => min,
            3..=9 => min + self.below(max - min + 1),
            _ => min + self.below((max - min).min(32) + 1),
        }
    }
}

pub trait Integer: Copy + 'static {
    fn widen(self) -> i128;
    fn narrow(value: i128) -> Self;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            fn widen(self) -> i128 { self as i128 }
            fn narrow(value: i128) -> Self { value as Self }
        }
    )*};
}
integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
