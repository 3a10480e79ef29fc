package polyform

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// ---- Generators

// Gen makes values, and knows which values of its type belong to its domain.
type Gen[T any] struct {
	Draw    func(*Random) T
	Accepts func(T) bool
}

// Custom has your own draw, and every value of T as its domain.
func Custom[T any](draw func(*Random) T) Gen[T] {
	return Gen[T]{draw, func(T) bool { return true }}
}

// Using keeps the domain and takes values from your own draw. One outside the domain is invalid.
func (g Gen[T]) Using(draw func(*Random) T) Gen[T] { return Gen[T]{draw, g.Accepts} }

// Filter narrows the domain to the values that keep accepts.
func (g Gen[T]) Filter(keep func(T) bool) Gen[T] {
	draw := func(r *Random) T {
		value := g.Draw(r)
		for attempt := 1; attempt < 100 && !(g.Accepts(value) && keep(value)); attempt++ {
			value = g.Draw(r)
		}
		return value
	}
	return Gen[T]{draw, func(value T) bool { return g.Accepts(value) && keep(value) }}
}

func checkRange[T integer | float64](low, high T) {
	if !(low <= high) {
		panic(fmt.Sprintf("polyform: a generator's minimum %v must not be above its maximum %v", low, high))
	}
}

// Bool gives true and false.
func Bool() Gen[bool] { return Choice(false, true) }

// Int gives integers of any Go type from low to high inclusive.
func Int[T integer](low, high T) Gen[T] {
	checkRange(low, high)
	return Gen[T]{
		func(r *Random) T { return drawInt(r, low, high) },
		func(value T) bool { return low <= value && value <= high },
	}
}

// Float gives floats from low to high inclusive, and NaN too when both are infinite.
func Float(low, high float64) Gen[float64] {
	checkRange(low, high)
	unbounded := math.IsInf(low, -1) && math.IsInf(high, 1)
	accepts := func(value float64) bool { return unbounded || low <= value && value <= high }
	least, most := max(low, -math.MaxFloat64), min(high, math.MaxFloat64)
	draw := func(r *Random) float64 {
		roll, value := r.Below(8), math.Float64frombits(r.Next())
		switch {
		case roll == 0:
			value = Pick(r, low, high, least, most, math.NaN())
		case roll == 1:
			value = Pick(r, 0, 0.1, 0.5, 1, 1.5, 2.5, 1e-7, 1e21, 1<<53, 1<<63, 5e-324) * Pick(r, 1.0, -1)
		case roll < 5:
			value = float64(r.Int(-100000, 100000)) / math.Pow10(r.Below(5))
		}
		if unbounded || roll < 7 && accepts(value) {
			return value
		}
		share := r.Fraction()
		return min(most, max(least, float64(least*(1-share))+float64(most*share)))
	}
	return Gen[float64]{draw, accepts}
}

var edgeRunes = []rune("\x00\t\n\r \"'\\\x7f\u0080\u0085\u00a0\u00df\u00e9\u0130\u0131\u0301\u03a3\u0660" +
	"\u07ff\u0800\u200d\u2028\u3000\ud7ff\ue000\ufeff\ufffd\uffff\U00010000\U0001f600\U0010ffff")

// Text gives Unicode text of low to high code points.
func Text(low, high int) Gen[string] {
	checkRange(low, high)
	draw := func(r *Random) string {
		// Of 8 characters, this many are not printable ASCII. Half of all texts have none.
		spice := r.Below(8) - 3
		var text strings.Builder
		for left := r.Size(low, high); left > 0; left-- {
			switch {
			case r.Below(8) >= spice:
				text.WriteByte(byte(32 + r.Below(95)))
			case r.Chance(0.5):
				text.WriteRune(Pick(r, edgeRunes...))
			default:
				text.WriteRune(rune(r.Below(Pick(r, 0x800, 0x800, 0x10000, 0x110000))))
			}
		}
		return text.String()
	}
	return Gen[string]{draw, func(text string) bool {
		count := utf8.RuneCountInString(text)
		return low <= count && count <= high && utf8.ValidString(text)
	}}
}

// unclaimed has the texts of the input being read that are not UTF-8, until a RawText accepts them.
var unclaimed map[string]bool

// RawText is Text that may hold invalid UTF-8. Each such byte counts as one code point.
func RawText(low, high int) Gen[string] {
	valid := Text(low, high)
	draw := func(r *Random) string {
		text := valid.Draw(r)
		if r.Chance(0.5) {
			return text
		}
		var broken []byte
		for _, letter := range text {
			if r.Chance(0.2) {
				// Stray, overlong, cut short, a surrogate, and beyond Unicode.
				broken = append(broken, Pick(r, "\x80", "\xbf", "\xff", "\xc0\x80", "\xc3", "\xe2\x82", "\xed\xa0\x80", "\xf0\x9f\x98", "\xf4\x90\x80\x80")...)
			} else {
				broken = utf8.AppendRune(broken, letter)
			}
		}
		if count := utf8.RuneCount(broken); count < low || count > high {
			return text
		}
		return string(broken)
	}
	return Gen[string]{draw, func(text string) bool {
		delete(unclaimed, text)
		count := utf8.RuneCountInString(text)
		return low <= count && count <= high
	}}
}

// TextOf gives text of low to high characters from an alphabet.
func TextOf(alphabet string, low, high int) Gen[string] {
	runes := List(Choice([]rune(alphabet)...), low, high)
	return Gen[string]{
		func(r *Random) string { return string(runes.Draw(r)) },
		func(text string) bool { return runes.Accepts([]rune(text)) },
	}
}

// Bytes gives low to high bytes.
func Bytes(low, high int) Gen[[]byte] {
	checkRange(low, high)
	const edges = "\x00\x01\x0a\x20\x7f\x80\xa0\xbf\xc0\xc2\xe0\xed\xef\xf0\xf4\xff"
	draw := func(r *Random) []byte {
		value, share, mask := make([]byte, r.Size(low, high)), r.Next()&3, Pick[byte](r, 0x7f, 0xff, 0xff, 0xff)
		for at := range value {
			if word := r.Next(); word&3 < share {
				value[at] = edges[word>>60]
			} else {
				value[at] = byte(word>>8) & mask
			}
		}
		return value
	}
	return Gen[[]byte]{draw, func(value []byte) bool { return low <= len(value) && len(value) <= high }}
}

// List gives slices of low to high items.
func List[T any](item Gen[T], low, high int) Gen[[]T] {
	checkRange(low, high)
	draw := func(r *Random) []T {
		value := make([]T, r.Size(low, high))
		for at := range value {
			value[at] = item.Draw(r)
		}
		return value
	}
	refuses := func(value T) bool { return !item.Accepts(value) }
	return Gen[[]T]{draw, func(value []T) bool {
		return low <= len(value) && len(value) <= high && !slices.ContainsFunc(value, refuses)
	}}
}

// Choice gives one of these values.
func Choice[T comparable](values ...T) Gen[T] {
	return Gen[T]{
		func(r *Random) T { return Pick(r, values...) },
		func(value T) bool { return slices.Contains(values, value) },
	}
}

// OneOf gives a value from one of these generators.
func OneOf[T any](options ...Gen[T]) Gen[T] {
	return Gen[T]{
		func(r *Random) T { return Pick(r, options...).Draw(r) },
		func(value T) bool {
			return slices.ContainsFunc(options, func(g Gen[T]) bool { return g.Accepts(value) })
		},
	}
}

// Nullable gives nil, or a pointer to an item.
func Nullable[T any](item Gen[T]) Gen[*T] {
	draw := func(r *Random) *T {
		if r.Chance(0.25) {
			return nil
		}
		value := item.Draw(r)
		return &value
	}
	return Gen[*T]{draw, func(value *T) bool { return value == nil || item.Accepts(*value) }}
}

// Recursive gives a leaf, or branches nested at most depth deep.
func Recursive[T any](leaf Gen[T], branch func(Gen[T]) Gen[T], depth int) Gen[T] {
	if depth == 0 {
		return leaf
	}
	return OneOf(leaf, branch(Recursive(leaf, branch, depth-1)))
}

// Field is a Gen of any type.
type Field interface {
	fill(*Random, reflect.Value)
	holds(reflect.Value) bool
}

func (g Gen[T]) fill(r *Random, field reflect.Value) { *field.Addr().Interface().(*T) = g.Draw(r) }
func (g Gen[T]) holds(field reflect.Value) bool      { return g.Accepts(*field.Addr().Interface().(*T)) }

// Record gives structs, from one generator for each field, in order. The fields must be exported.
func Record[T any](fields ...Field) Gen[T] {
	shape := reflect.TypeOf((*T)(nil)).Elem()
	own := slices.DeleteFunc(slices.Clone(layoutOf(shape).public), func(field member) bool { return field.embedded })
	if shape.NumField() != len(fields) || len(own) != len(fields) {
		panic(fmt.Sprintf("polyform: %v needs exported fields, and one generator for each", shape))
	}
	draw := func(r *Random) (value T) {
		for at, field := range fields {
			field.fill(r, reflect.ValueOf(&value).Elem().Field(at))
		}
		return value
	}
	return Gen[T]{draw, func(value T) bool {
		for at, field := range fields {
			if !field.holds(reflect.ValueOf(&value).Elem().Field(at)) {
				return false
			}
		}
		return true
	}}
}

// JSON gives any JSON value: nil, bool, json.Number, string, []any or map[string]any.
func JSON() Gen[any] {
	text, key := Text(0, 16), OneOf(Choice("", "a", "b", "__proto__"), Text(0, 4))
	number := Float(-math.MaxFloat64, math.MaxFloat64)
	var draw func(r *Random, depth int) any
	draw = func(r *Random, depth int) any {
		switch r.Below(4 + 4*min(depth, 1)) {
		case 0:
			return Pick[any](r, nil, true, false)
		case 1:
			return json.Number(strconv.Itoa(r.Int(math.MinInt, math.MaxInt)))
		case 2:
			return json.Number(appendFloat(nil, number.Draw(r), 64))
		case 3:
			return text.Draw(r)
		case 4, 5:
			return List(Custom(func(r *Random) any { return draw(r, depth-1) }), 0, 4).Draw(r)
		}
		object := map[string]any{}
		for left := r.Size(0, 4); left > 0; left-- {
			name := key.Draw(r)
			object[name] = draw(r, depth-1)
		}
		return object
	}
	return Custom(func(r *Random) any { return draw(r, 4) })
}
