package polyform

import (
	"hash/fnv"
	"math"
	"math/bits"
)

// ---- Randomness

// Random gives numbers decided by a function's name, the seed and the case number alone.
type Random struct{ state uint64 }

// NewRandom is at the beginning of a case.
func NewRandom(name string, seed, caseNumber uint64) *Random {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	r := &Random{hash.Sum64()}
	r.state = r.Next() ^ seed
	r.state = r.Next() ^ caseNumber
	r.state = r.Next()
	return r
}

// Next gives 64 random bits, from the SplitMix64 algorithm.
func (r *Random) Next() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := (r.state ^ r.state>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below is uniform from 0 to count-1.
func (r *Random) Below(count int) int {
	high, _ := bits.Mul64(r.Next(), uint64(count))
	return int(high)
}

// Fraction is uniform from 0 to just under 1.
func (r *Random) Fraction() float64 { return float64(r.Next()>>11) / (1 << 53) }

// Chance is true with this probability.
func (r *Random) Chance(probability float64) bool { return r.Fraction() < probability }

// Int is from low to high inclusive, leaning toward the bounds, zero and powers of two.
func (r *Random) Int(low, high int) int { return drawInt(r, low, high) }

// Size is from low to high inclusive: mostly short, and now and then a bound.
func (r *Random) Size(low, high int) int {
	switch roll := r.Below(64); {
	case roll == 0:
		return high
	case roll < 3:
		return low
	case roll < 10:
		return low + r.Below(high-low+1)
	}
	return low + r.Below(min(high-low, 32)+1)
}

// Pick gives one of the items.
func Pick[T any](r *Random, items ...T) T { return items[r.Below(len(items))] }

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

func drawInt[T integer](r *Random, low, high T) T {
	span := uint64(high) - uint64(low)
	if roll := r.Below(8); span > 16 && roll < 4 {
		value := T(r.Below(17))
		if roll > 1 {
			value = T(1)<<r.Below(bits.Len64(span)+1) + T(r.Below(3)) - 1
		}
		if low < 0 && r.Chance(0.5) {
			value = -value
		}
		if roll == 0 {
			value = Pick(r, low, low+1, high-1, high)
		}
		if low <= value && value <= high {
			return value
		}
	}
	if span == math.MaxUint64 {
		return T(r.Next())
	}
	return low + T(r.Next()%(span+1))
}
