// Package polyform is Polyform's adapter for Go 1.21 and later: the harness protocol and a
// generator kit. Your part goes in main.go. Polyform's docs/adapters.md is the manual.
package polyform

import (
	"bufio"
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"math/big"
	"math/bits"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// ---- What an implementation can say, besides returning a value

type verdict struct {
	kind  string
	value any
}

func (v verdict) Error() string { return fmt.Sprint(v.kind, ": ", v.value) }

// Fail is a declared error with this JSON form: Fail("TooLong"), or any value.
func Fail(value any) error { return verdict{"error", value} }

// Skip says that one implementation does not support the input.
func Skip(reason string) error { return verdict{"skip", reason} }

// Invalid says that the input is outside the function's domain.
func Invalid() error { return verdict{kind: "invalid"} }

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

// ---- The fields of a struct

type member struct {
	index []int
	name  string
	// It is, or comes from, an embedded struct of an unexported type.
	embedded bool
}

// layout divides a struct's fields into those of its JSON form and the rest.
type layout struct {
	public, private []member
	// The struct may have an embedded field's marshaler, which knows nothing of the other fields.
	embedsMarshaler bool
}

var layouts = map[reflect.Type]*layout{}

func layoutOf(shape reflect.Type) *layout {
	found, known := layouts[shape]
	if known {
		return found
	}
	found = &layout{}
	layouts[shape] = found
	var promoted []member
	for at := 0; at < shape.NumField(); at++ {
		field := shape.Field(at)
		tag, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		own, inner := member{[]int{at}, field.Name, !field.IsExported()}, field.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		embeds := field.Anonymous && inner.Kind() == reflect.Struct && inner != shape
		if field.Anonymous && shape.NumField() > 1 && isMarshaler(reflect.New(inner).Interface()) {
			found.embedsMarshaler = true
		}
		switch {
		case field.Name == "_":
		case tag == "-" || !field.IsExported() && !embeds:
			found.private = append(found.private, own)
		case tag != "":
			own.name = tag
			fallthrough
		case field.IsExported():
			found.public = append(found.public, own)
		default:
			for _, each := range layoutOf(inner).public {
				promoted = append(promoted, member{append([]int{at}, each.index...), each.name, true})
			}
			for _, each := range layoutOf(inner).private {
				found.private = append(found.private, member{append([]int{at}, each.index...), field.Name + "." + each.name, true})
			}
		}
	}
	for _, each := range promoted {
		if slices.ContainsFunc(found.public, func(other member) bool { return other.name == each.name }) {
			each.name = shape.Field(each.index[0]).Name + "." + each.name
			found.private = append(found.private, each)
		} else {
			found.public = append(found.public, each)
		}
	}
	return found
}

func isMarshaler(value any) bool {
	switch value.(type) {
	case json.Marshaler, encoding.TextMarshaler:
		return true
	}
	return false
}

// fieldAt reaches an unexported field too. Behind a nil pointer it is invalid, unless allocate is set.
func fieldAt(value reflect.Value, index []int, allocate bool) reflect.Value {
	for _, at := range index {
		if value.Kind() == reflect.Pointer && value.IsNil() && allocate {
			value.Set(reflect.New(value.Type().Elem()))
		}
		if value = reflect.Indirect(value); !value.IsValid() {
			break
		}
		field := value.Field(at)
		if !field.CanInterface() {
			field = reflect.NewAt(field.Type(), addressable(value).Field(at).Addr().UnsafePointer()).Elem()
		}
		value = field
	}
	return value
}

func addressable(value reflect.Value) reflect.Value {
	if value.CanAddr() {
		return value
	}
	fresh := reflect.New(value.Type()).Elem()
	fresh.Set(value)
	return fresh
}

// ---- Writing values as JSON
// encoding/json refuses NaN, writes bytes as base64, hides invalid UTF-8 and reads a missing field
// as zero. Each would turn into a false finding or hide a real one, so values are walked here.

func appendFloat(out []byte, value float64, size int) []byte {
	switch {
	case math.IsNaN(value):
		return append(out, `"NaN"`...)
	case math.IsInf(value, 1):
		return append(out, `"Infinity"`...)
	case math.IsInf(value, -1):
		return append(out, `"-Infinity"`...)
	}
	digits := strconv.FormatFloat(value, 'g', -1, size)
	if !strings.ContainsAny(digits, ".e") {
		digits += ".0"
	}
	return append(out, digits...)
}

func appendString(out []byte, text string) []byte {
	out = append(out, '"')
	for len(text) > 0 {
		plain := 0
		for plain < len(text) && text[plain]-' ' < 0x60 && text[plain] != '"' && text[plain] != '\\' {
			plain++
		}
		if out, text = append(out, text[:plain]...), text[plain:]; text == "" {
			break
		}
		letter, size := utf8.DecodeRuneInString(text)
		switch {
		case letter == utf8.RuneError && size == 1:
			out = fmt.Appendf(out, `\udc%02x`, text[0])
		case letter < ' ':
			out = append(out, '\\', 'u', '0', '0', '0'+text[0]>>4, "0123456789abcdef"[text[0]&15])
		case letter == '"' || letter == '\\':
			out = append(out, '\\', text[0])
		default:
			out = append(out, text[:size]...)
		}
		text = text[size:]
	}
	return append(out, '"')
}

func must(data []byte, err error) []byte {
	if err != nil {
		panic(err)
	}
	return data
}

// A result is written once, with control characters around what its JSON form leaves out. JSON
// never holds those bare.
const (
	typeStart = iota + 1
	typeNameEnd
	typeEnd
	privateStart
	privateEnd
)

type writer struct {
	// Whether to mark types and private fields, and to refuse a struct that decode could not fill.
	marks, input bool
	// While private fields are written: the pointers that led here, and how many more to follow.
	inPrivate bool
	path      []uintptr
	budget    int
	// A type whose private fields could not be written.
	unseen reflect.Type
}

func encode(out []byte, value any) []byte {
	return (&writer{input: true}).write(out, reflect.ValueOf(value), 0)
}

func (w *writer) write(out []byte, value reflect.Value, depth int) []byte {
	if depth > 50000 {
		panic("a value that contains itself has no JSON form")
	}
	if value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	kind := value.Kind()
	if kind == reflect.Invalid || kind == reflect.Pointer && value.IsNil() {
		return append(out, "null"...)
	}
	if w.inPrivate && (kind == reflect.Pointer || kind == reflect.Map) {
		if at := slices.Index(w.path, value.Pointer()); at >= 0 {
			return fmt.Appendf(out, `{"$cycle":%d}`, at)
		}
		if w.budget--; w.budget < 0 {
			panic("a value has too many private fields to compare; return its contents")
		}
		w.path = append(w.path, value.Pointer())
		defer func() { w.path = w.path[:len(w.path)-1] }()
	}
	var marshaler any
	if value.NumMethod() > 0 && isMarshaler(value.Interface()) {
		marshaler, value = value.Interface(), reflect.Indirect(value)
	} else if kind == reflect.Pointer {
		return w.write(out, value.Elem(), depth+1)
	} else if kind == reflect.Struct && len(layoutOf(value.Type()).public) == 0 {
		if pointer := addressable(value).Addr().Interface(); isMarshaler(pointer) {
			marshaler = pointer
		}
	}
	name := ""
	if w.marks {
		name = typeName(value)
	}
	if name == "" {
		return w.form(out, value, marshaler, depth)
	}
	out = append(append(append(out, typeStart), name...), typeNameEnd)
	return append(w.form(out, value, marshaler, depth), typeEnd)
}

var (
	stringType, intType, boolType    = reflect.TypeOf(""), reflect.TypeOf(0), reflect.TypeOf(false)
	bigIntType, numberType, byteType = reflect.TypeOf(big.Int{}), reflect.TypeOf(json.Number("")), reflect.TypeOf(byte(0))
)

// typeName is empty for a value that its JSON form tells whole.
func typeName(value reflect.Value) string {
	kind, shape := value.Kind(), value.Type()
	switch {
	case shape == stringType || shape == intType || shape == boolType:
		return ""
	case (kind == reflect.Slice || kind == reflect.Map) && value.IsNil():
		return "nil"
	case shape.PkgPath() != "" && shape != bigIntType && shape != numberType:
		if kind == reflect.Struct && len(layoutOf(shape).private) > 0 {
			// Private fields compare only within one type, and two packages may share a type's name.
			return shape.PkgPath() + "." + shape.Name()
		}
		return shape.Name()
	case kind == reflect.Map && shape.Key().Kind() != reflect.String:
		return "map[" + shape.Key().Name() + "]"
	case kind == reflect.Float32 || value.CanComplex():
		return shape.Name()
	case kind == reflect.Float64 && !(math.Abs(value.Float()) <= math.MaxFloat64):
		return shape.Name()
	}
	return ""
}

func (w *writer) form(out []byte, value reflect.Value, marshaler any, depth int) []byte {
	switch kind := value.Kind(); {
	case kind == reflect.Struct:
		return w.structure(out, value, marshaler, depth)
	case marshaler != nil:
		return append(out, must(json.Marshal(marshaler))...)
	case kind == reflect.Bool:
		return strconv.AppendBool(out, value.Bool())
	case value.CanInt():
		return strconv.AppendInt(out, value.Int(), 10)
	case value.CanUint():
		return strconv.AppendUint(out, value.Uint(), 10)
	case value.CanFloat():
		return appendFloat(out, value.Float(), value.Type().Bits())
	case value.CanComplex():
		out = appendFloat(append(out, `{"real":`...), real(value.Complex()), value.Type().Bits()/2)
		return append(appendFloat(append(out, `,"imag":`...), imag(value.Complex()), value.Type().Bits()/2), '}')
	case value.Type() == numberType:
		return append(out, must(json.Marshal(value.Interface()))...)
	case kind == reflect.String:
		return appendString(out, value.String())
	case kind == reflect.Slice && value.Type().Elem() == byteType:
		out = append(out, '[')
		for _, item := range value.Bytes() {
			out = append(strconv.AppendUint(out, uint64(item), 10), ',')
		}
		return append(bytes.TrimSuffix(out, []byte{','}), ']')
	case kind == reflect.Slice || kind == reflect.Array:
		out = append(out, '[')
		for at := 0; at < value.Len(); at++ {
			out = append(w.write(out, value.Index(at), depth+1), ',')
		}
		return append(bytes.TrimSuffix(out, []byte{','}), ']')
	case kind == reflect.Map:
		var entries []string
		for entry := value.MapRange(); entry.Next(); {
			key := render(w.write(nil, entry.Key(), depth+1), false)
			if key[0] != '"' {
				key = appendString(nil, string(key))
			}
			entries = append(entries, string(w.write(append(key, ':'), entry.Value(), depth+1)))
		}
		slices.Sort(entries)
		return append(out, "{"+strings.Join(entries, ",")+"}"...)
	case w.inPrivate && value.IsZero():
		return append(out, "null"...)
	case w.inPrivate:
		w.unseen = value.Type()
		return appendString(out, value.Type().String())
	}
	panic(fmt.Sprintf("a %v has no JSON form; return its contents", value.Type()))
}

func (w *writer) structure(out []byte, value reflect.Value, marshaler any, depth int) []byte {
	fields := layoutOf(value.Type())
	private := fields.private
	if marshaler != nil {
		// That is the form which the type itself has chosen.
		if private = nil; fields.embedsMarshaler {
			private = append(slices.Clone(fields.public), fields.private...)
		}
	} else if len(fields.public) == 0 && len(private) > 0 {
		if w.input {
			panic(fmt.Sprintf("a %v has no JSON form; return its contents", value.Type()))
		}
		return w.privately(out, value, private, depth)
	}
	if !w.marks {
		private = nil
	}
	if len(private) > 0 {
		out = w.hidden(out, []byte(`{"public":`))
	}
	if moment, is := marshaler.(time.Time); is {
		// Its marshaler refuses a year beyond 9999.
		out = appendString(out, moment.Format(time.RFC3339Nano))
	} else if marshaler != nil {
		out = append(out, must(json.Marshal(marshaler))...)
	} else {
		out = w.members(out, value, fields.public, depth)
	}
	if len(private) == 0 {
		return out
	}
	state := []byte("null")
	func() {
		defer func() {
			if !w.inPrivate && recover() != nil {
				w.unseen = value.Type()
			}
		}()
		state = w.privately(nil, value, private, depth)
	}()
	return w.hidden(out, fmt.Appendf(nil, `,"private":%s}`, state))
}

func (w *writer) hidden(out, text []byte) []byte {
	return append(append(append(out, privateStart), text...), privateEnd)
}

func (w *writer) privately(out []byte, value reflect.Value, fields []member, depth int) []byte {
	if !w.inPrivate {
		w.inPrivate, w.budget = true, 10000
		defer func() { w.inPrivate = false }()
	}
	return w.members(out, addressable(value), fields, depth)
}

func (w *writer) members(out []byte, value reflect.Value, fields []member, depth int) []byte {
	out = append(out, '{')
	for _, field := range fields {
		if item := fieldAt(value, field.index, false); item.IsValid() {
			out = append(w.write(append(appendString(out, field.name), ':'), item, depth+1), ',')
		}
	}
	return append(bytes.TrimSuffix(out, []byte{','}), '}')
}

// ---- Reading inputs from JSON

// decode fills target from data, and says whether data had exactly its shape.
func decode(data any, target reflect.Value) bool {
	kind, shape := target.Kind(), target.Type()
	switch target.Addr().Interface().(type) {
	case json.Unmarshaler, encoding.TextUnmarshaler, *json.Number:
		return data != nil && json.Unmarshal(must(json.Marshal(data)), target.Addr().Interface()) == nil
	}
	if data == nil {
		return kind == reflect.Pointer || kind == reflect.Interface
	}
	if kind == reflect.Pointer {
		target.Set(reflect.New(shape.Elem()))
		return decode(data, target.Elem())
	}
	if kind == reflect.Interface {
		target.Set(reflect.ValueOf(data))
		return true
	}
	switch data := data.(type) {
	case bool:
		target.SetBool(data)
	case string:
		if target.CanFloat() && (data == "NaN" || data == "Infinity" || data == "-Infinity") {
			return decode(json.Number(data), target)
		}
		target.SetString(data)
	case json.Number:
		digits := string(data)
		number, err := data.Float64()
		if number == math.Trunc(number) && math.Abs(number) < 1<<53 {
			digits = strconv.FormatInt(int64(number), 10)
		}
		if target.CanFloat() {
			target.SetFloat(number)
			return err == nil
		}
		return (target.CanInt() || target.CanUint()) && json.Unmarshal([]byte(digits), target.Addr().Interface()) == nil
	case []any:
		if kind == reflect.Slice {
			target.Set(reflect.MakeSlice(shape, len(data), len(data)))
		} else if kind != reflect.Array || target.Len() != len(data) {
			return false
		}
		for at, item := range data {
			if !decode(item, target.Index(at)) {
				return false
			}
		}
	case map[string]any:
		if kind == reflect.Struct {
			left := len(data)
			for _, field := range layoutOf(shape).public {
				// An embedded pointer may be nil, and version 1 of this adapter stored no embedded field.
				if item, present := data[field.name]; present && decode(item, fieldAt(target, field.index, true)) {
					left--
				} else if !field.embedded {
					return false
				}
			}
			return left == 0
		}
		target.Set(reflect.MakeMap(shape))
		for name, item := range data {
			key, value := reflect.New(shape.Key()).Elem(), reflect.New(shape.Elem()).Elem()
			var keyData any = name
			if key.CanInt() || key.CanUint() {
				keyData = json.Number(name)
			}
			if !decode(keyData, key) || !decode(item, value) {
				return false
			}
			target.SetMapIndex(key, value)
		}
	}
	return true
}

// protectBytes carries \udc80 to \udcff past encoding/json, each as a NUL and then the byte's code.
// A real NUL is doubled.
func protectBytes(text []byte) []byte {
	var out []byte
	for at, afterHigh := 0, false; at < len(text); {
		size, unit := 1, uint64(1)
		if text[at] == '\\' {
			if size = 2; text[at+1] == 'u' {
				size = 6
				unit, _ = strconv.ParseUint(string(text[at+2:at+6]), 16, 16)
			}
		}
		if unit == 0 || unit>>7 == 0xdc80>>7 && !afterHigh {
			out = fmt.Appendf(out, `\u0000\u%04x`, unit&0xff)
		} else {
			out = append(out, text[at:at+size]...)
		}
		at, afterHigh = at+size, unit>>10 == 0x36
	}
	return out
}

// restoreBytes undoes protectBytes in decoded JSON.
func restoreBytes(data any) any {
	switch data := data.(type) {
	case []any:
		for at, item := range data {
			data[at] = restoreBytes(item)
		}
	case map[string]any:
		restored := map[string]any{}
		for name, item := range data {
			restored[restoreBytes(name).(string)] = restoreBytes(item)
		}
		return restored
	case string:
		var text []byte
		letters, raw := []rune(data), 0
		for at := 0; at < len(letters); at++ {
			if letters[at] != 0 {
				text = utf8.AppendRune(text, letters[at])
			} else if at++; letters[at] == 0 {
				text = append(text, 0)
			} else {
				text, raw = append(text, byte(letters[at])), raw+1
			}
		}
		if raw > 0 {
			unclaimed[string(text)] = true
			// Bytes that together are a character have another spelling.
			if utf8.RuneCount(text) != len(letters)-strings.Count(data, "\x00")+bytes.Count(text, []byte{0}) {
				panic("not the form in which this text is written")
			}
		}
		return string(text)
	}
	return data
}

// hasLoneSurrogate finds the escapes that encoding/json would silently read as U+FFFD.
func hasLoneSurrogate(text []byte) bool {
	open := false
	for at := 0; at < len(text); at++ {
		var unit uint64
		if text[at] == '\\' {
			if at++; text[at] == 'u' {
				unit, _ = strconv.ParseUint(string(text[at+1:at+5]), 16, 16)
				at += 4
			}
		}
		if open != (unit>>10 == 0x37) {
			return true
		}
		open = unit>>10 == 0x36
	}
	return false
}

// ---- Copying an input, so that no implementation sees another's changes

// detach replaces all that value points to with copies.
func detach(value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.Struct:
		if number, is := value.Addr().Interface().(*big.Int); is {
			*number = *new(big.Int).Set(number)
		}
		done := -1
		for _, field := range layoutOf(value.Type()).public {
			if field.index[0] != done {
				detach(fieldAt(value, field.index[:1], false))
			}
			done = field.index[0]
		}
	case kind == reflect.Slice || kind == reflect.Array:
		if kind == reflect.Slice {
			fresh := reflect.MakeSlice(value.Type(), value.Len(), value.Len())
			reflect.Copy(fresh, value)
			value.Set(fresh)
		}
		for at := 0; at < value.Len() && value.Type().Elem().Kind() > reflect.Complex128; at++ {
			detach(value.Index(at))
		}
	case kind == reflect.Map:
		fresh := reflect.MakeMap(value.Type())
		for entry := value.MapRange(); entry.Next(); {
			fresh.SetMapIndex(entry.Key(), copyOf(entry.Value()))
		}
		value.Set(fresh)
	case kind == reflect.Pointer && !value.IsNil():
		value.Set(copyOf(value.Elem()).Addr())
	case kind == reflect.Interface && !value.IsNil():
		value.Set(copyOf(value.Elem()))
	}
}

func copyOf(value reflect.Value) reflect.Value {
	fresh := reflect.New(value.Type()).Elem()
	fresh.Set(value)
	detach(fresh)
	return fresh
}

// ---- Comparing results

// render makes JSON of a marked text. If exact, it keeps private fields, and a type is an object of
// one key, such as "$Point".
func render(marked []byte, exact bool) []byte {
	if bytes.IndexByte(marked, typeStart) < 0 && bytes.IndexByte(marked, privateStart) < 0 {
		return marked
	}
	out, hidden := make([]byte, 0, len(marked)), 0
	for at := 0; at < len(marked); at++ {
		switch letter := marked[at]; {
		case letter == typeStart:
			length := bytes.IndexByte(marked[at:], typeNameEnd)
			if exact {
				out = append(appendString(append(out, '{'), "$"+string(marked[at+1:at+length])), ':')
			}
			at += length
		case letter == typeEnd && exact:
			out = append(out, '}')
		case letter == privateStart:
			hidden++
		case letter == privateEnd:
			hidden--
		case letter != typeEnd && (exact || hidden == 0):
			out = append(out, letter)
		}
	}
	return out
}

// typesIn counts the types in a marked text, outside its private fields.
func typesIn(marked []byte, counts map[string]int, each int) {
	hidden := 0
	for at, letter := range marked {
		switch {
		case letter == privateStart:
			hidden++
		case letter == privateEnd:
			hidden--
		case letter == typeStart && hidden == 0:
			name, _, _ := bytes.Cut(marked[at+1:], []byte{typeNameEnd})
			counts[string(name)] += each
		}
	}
}

// alike ignores the order of keys and the spelling of numbers. It rounds, so it never decides a pass.
func alike(a, b []byte) bool {
	var x, y any
	return bytes.Equal(a, b) || json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}

// differPrivately is whether two values differ in private fields alone. Other types draw a warning.
func (t *Target[T]) differPrivately(a, b outcome) bool {
	if t.exact || a.kind != "ok" || b.kind != "ok" || bytes.Equal(a.text, b.text) {
		return false
	}
	hasPrivate := bytes.IndexByte(a.text, privateStart) >= 0
	if warned[t.name] && !hasPrivate || !alike(render(a.text, false), render(b.text, false)) {
		return false
	}
	counts := map[string]int{}
	typesIn(a.text, counts, 1)
	typesIn(b.text, counts, -1)
	var all, unshared []string
	for name, count := range counts {
		if all = append(all, name); count != 0 {
			unshared = append(unshared, name)
		}
	}
	if len(unshared) == 0 && hasPrivate {
		return true
	}
	if len(unshared) == 0 && !alike(render(a.text, true), render(b.text, true)) {
		unshared = all
	}
	if slices.Sort(unshared); len(unshared) > 0 {
		warn(t.name, "results have the same JSON but different types ("+strings.Join(unshared, ", ")+
			"). Call Exact(true) to compare types, or")
	}
	return false
}

func (t *Target[T]) agree(a, b outcome) bool {
	return a.kind == b.kind && (bytes.Equal(a.text, b.text) ||
		!t.exact && !t.differPrivately(a, b) && bytes.Equal(render(a.text, false), render(b.text, false)))
}

// ---- Calling an implementation: its outcome, warnings, stack, and the work that outlives it

var (
	warned   = map[string]bool{}
	warnings []byte
)

func warn(function, message string) {
	if !warned[function] {
		message = function + ": " + message + " Exact(false) to allow it."
		warnings = append(appendString(append(warnings, `{"warning":`...), message), "}\n"...)
	}
	warned[function] = true
}

// stack is "at FILE:LINE" and then a panic's frames, or empty if they are all this file's.
func stack() string {
	_, adapter, _, _ := runtime.Caller(0)
	sample, _ := runtime.FuncForPC(reflect.ValueOf(strings.Cut).Pointer()).FileLine(reflect.ValueOf(strings.Cut).Pointer())
	standard := path.Dir(path.Dir(sample)) + "/"
	folder, _ := os.Getwd()
	folder, _ = filepath.EvalSymlinks(folder)
	counters := make([]uintptr, 40)
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	first, listed := "", ""
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if frame.File == adapter && strings.HasSuffix(frame.Function, ".run") {
			break
		} else if frame.File == adapter || frame.File == "<autogenerated>" || strings.HasPrefix(frame.Function, "runtime.") {
			continue
		}
		file := frame.File
		if real, err := filepath.EvalSymlinks(file); err == nil {
			if inside, err := filepath.Rel(folder, real); err == nil && filepath.IsLocal(inside) {
				file = filepath.ToSlash(inside)
			}
		}
		listed += fmt.Sprintf("\n  %s (%s:%d)", frame.Function, file, frame.Line)
		// The standard library only reports a mistake that its caller made.
		if first == "" && !strings.HasPrefix(frame.File, standard) {
			first = fmt.Sprintf("at %s:%d", file, frame.Line)
		}
	}
	if first == "" {
		return ""
	}
	return first + listed
}

// waitBudget is for the whole run, which goroutines that are meant to outlive their call must not slow.
var waitBudget = time.Second

// settle gives a call's goroutines a moment to end. A panic in one ends the process, and Polyform
// blames the case that is then unanswered.
func settle(before int) {
	if runtime.NumGoroutine() <= before {
		return
	}
	begun := time.Now()
	for runtime.NumGoroutine() > before && time.Since(begun) < min(waitBudget, 200*time.Millisecond) {
		if runtime.Gosched(); time.Since(begun) > time.Millisecond {
			time.Sleep(time.Millisecond)
		}
	}
	if waited := time.Since(begun); waited > time.Millisecond {
		waitBudget -= waited
	}
}

// outcome is one call's result. Its text is JSON with marks such as typeStart, which render resolves.
// Its detail is left empty in a sweep.
type outcome struct {
	kind, detail string
	text         []byte
}

// run calls one implementation on a copy of the input, and writes the outcome's text over buffer.
func (t *Target[T]) run(buffer []byte, at int, input T, asked *request) (result outcome) {
	explains, goroutines := asked.Operation != "sweep", runtime.NumGoroutine()
	defer func() {
		if cause := recover(); cause != nil {
			if result = (outcome{kind: "crash", text: appendString(buffer[:0], fmt.Sprint(cause))}); explains {
				result.detail = stack()
			}
		}
		settle(goroutines)
	}()
	detach(reflect.ValueOf(&input).Elem())
	value, err := t.calls[at](input)
	said := verdict{"ok", value}
	if err != nil && !errors.As(err, &said) {
		if said = (verdict{"error", t.declared(err)}); said.value == nil {
			said = verdict{"crash", err.Error()}
		}
	}
	if _, bare := err.(verdict); explains && said.kind == "error" && !bare && said.value != err.Error() {
		result.detail = strings.ToValidUTF8(fmt.Sprintf("%.2000s", err.Error()), "\ufffd")
	}
	w := writer{marks: said.kind == "ok" && !t.lenient}
	result.kind, result.text = said.kind, w.write(buffer[:0], reflect.ValueOf(said.value), 0)
	if w.unseen != nil && !t.lenient {
		warn(t.name, fmt.Sprintf("Polyform cannot see all the state of a %v. Return its contents, or call", w.unseen))
	} else if len(t.calls) == 1 && !t.exact && bytes.IndexByte(result.text, privateStart) >= 0 {
		warn(t.name, "results have private state, which no other harness is sent. Call Exact(true) to send it, or")
	}
	return result
}

// ---- The source files of the code under test, whose literals Polyform tries in inputs

// place is where an implementation was added, or where its function begins.
type place struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}

// goPackage is what `go list` says of a package.
type goPackage struct {
	ImportPath, Dir            string
	Standard                   bool
	GoFiles, CgoFiles, Imports []string
	Module                     *struct {
		Path, Version string
		Replace       *struct{ Version string }
	}
}

func (p *goPackage) isProject() bool {
	module := p.Module
	return !p.Standard && (module == nil || module.Version == "" || module.Replace != nil && module.Replace.Version == "")
}

func (p *goPackage) isAdapter() bool { return p.ImportPath == reflect.TypeOf(*p).PkgPath() }

// program has the harness's package first, and each package before those that it imports.
type program []*goPackage

// loadProgram asks the go command, which built the harness, where its sources are.
func loadProgram(harness string) (program, error) {
	target, folder := ".", filepath.Dir(harness)
	if build, known := debug.ReadBuildInfo(); known && build.Path == "command-line-arguments" {
		target = filepath.Base(harness)
	} else if known {
		target = build.Path
	}
	command := exec.Command("go", "list", "-e", "-deps", "-json=ImportPath,Dir,Standard,GoFiles,CgoFiles,Imports,Module", target)
	if filepath.IsAbs(folder) {
		// Otherwise -trimpath has cut it.
		command.Dir = folder
	}
	listing, err := command.Output()
	var found program
	for decoder := json.NewDecoder(bytes.NewReader(listing)); err == nil && decoder.More(); {
		found = append(found, &goPackage{})
		err = decoder.Decode(found[len(found)-1])
	}
	if slices.Reverse(found); err != nil || len(found) == 0 || found[0].Dir == "" {
		return nil, fmt.Errorf("`go list` did not find the harness's source (%v). Run it with `go run`", err)
	}
	return found, nil
}

// onDisk takes a file's path, or its package's import path and its name.
func (p program) onDisk(file string) string {
	for _, each := range p {
		if each.ImportPath == path.Dir(file) {
			return filepath.Join(each.Dir, path.Base(file))
		}
	}
	whole, _ := filepath.Abs(file)
	return whole
}

// files lists the sources of the packages that keep accepts, without this adapter's.
func (p program) files(keep func(*goPackage) bool) []string {
	files := []string{}
	for _, each := range p {
		if !each.isAdapter() && keep(each) {
			for _, name := range append(each.GoFiles, each.CgoFiles...) {
				files = append(files, filepath.Join(each.Dir, name))
			}
		}
	}
	return files
}

// isPlumbing is true of the standard packages that code uses without being about them.
func isPlumbing(importPath string) bool {
	const packages = "bufio bytes cmp context errors fmt iter maps math reflect regexp slices sort strings unsafe"
	const families = "internal io log os runtime sync unicode"
	family, _, _ := strings.Cut(importPath, "/")
	return slices.Contains(strings.Fields(packages), importPath) || slices.Contains(strings.Fields(families), family)
}

// sourcesOf answers the `words` request. Polyform reads on from each implementation's places.
func sourcesOf(implementations [][]place) []byte {
	var found program
	if len(implementations) > 0 {
		// A harness that runs away from its source has no words, and needs none.
		found, _ = loadProgram(implementations[0][0].Path)
	}
	imported, modules := map[string]bool{}, map[string]bool{}
	for _, each := range found {
		if each.isProject() && !each.isAdapter() {
			for _, name := range each.Imports {
				imported[name] = true
			}
		} else if each.Module != nil && imported[each.ImportPath] {
			modules[each.Module.Path] = true
		}
	}
	library := func(isDirect bool) []string {
		return found.files(func(p *goPackage) bool { return !p.Standard && !p.isProject() && modules[p.Module.Path] == isDirect })
	}
	own, libraries := found.files((*goPackage).isProject), [][]string{library(true), library(false)}
	standard := found.files(func(p *goPackage) bool { return p.Standard && imported[p.ImportPath] && !isPlumbing(p.ImportPath) })
	sources := []any{}
	for _, places := range implementations {
		var from []place
		for _, each := range places {
			from = append(from, place{found.onDisk(each.Path), each.Line})
		}
		sources = append(sources, map[string]any{"from": from, "files": own, "libraries": libraries, "standard": standard})
	}
	return must(json.Marshal(map[string]any{"sources": sources}))
}

// ---- Coverage

// probes is set by files that Polyform adds to this package, in the build that it makes for coverage.
// The directive tells it that they may set this, and call loadProgram and onDisk.
//
//polyform:probes 1
var probes interface {
	start(harness string)
	aside(work func())
	report() []byte
}

var wantsCoverage = os.Getenv("POLYFORM_COVERAGE") == "1"

// A process that an implementation starts is not measured.
func init() { os.Unsetenv("POLYFORM_COVERAGE") }

// aside runs what is no implementation's work, so that its lines do not count.
func aside(work func()) {
	if probes == nil {
		work()
	} else {
		probes.aside(work)
	}
}

func reportCoverage() []byte {
	if probes == nil {
		return []byte(`{"unavailable":"the harness was built without counters. Start it with ` + "`go run`" + `, and with no -overlay of your own"}`)
	}
	return probes.report()
}

// ---- One function of the harness: its implementations, and its cases

// Target is one function of the harness.
type Target[T any] struct {
	name           string
	input          Gen[T]
	ids            []string
	calls          []func(T) (any, error)
	places         [][]place
	declared       func(error) any
	exact, lenient bool
}

// Function names a function and gives its inputs. A peer may pass Custom[T](nil).
func Function[T any](name string, input Gen[T]) *Target[T] {
	return &Target[T]{name: name, input: input, declared: func(err error) any { return err.Error() }}
}

// Add registers an implementation.
func (t *Target[T]) Add(id string, call func(T) (any, error)) *Target[T] {
	t.ids, t.calls = append(t.ids, id), append(t.calls, call)
	places := make([]place, 2)
	_, places[0].Path, places[0].Line, _ = runtime.Caller(1)
	if function := runtime.FuncForPC(reflect.ValueOf(call).Pointer()); function != nil {
		places[1].Path, places[1].Line = function.FileLine(function.Entry())
	}
	t.places = append(t.places, places)
	return t
}

// Errors gives each returned error its JSON form, or nil for a crash. The default is its message.
func (t *Target[T]) Errors(declared func(error) any) *Target[T] {
	t.declared = declared
	return t
}

// Exact decides about results whose JSON is the same while their types or unexported fields are
// not. With true they differ, and with false they agree. By default, other types draw a warning.
func (t *Target[T]) Exact(exact bool) *Target[T] {
	t.exact, t.lenient = exact, !exact
	return t
}

func (t *Target[T]) draw(seed, caseNumber uint64) (T, bool) {
	input := t.input.Draw(NewRandom(t.name, seed, caseNumber))
	return input, t.input.Accepts(input)
}

func (t *Target[T]) read(text []byte) (input T, valid bool) {
	// A setter for another type panics, and so may a filter. Neither has accepted the input.
	defer func() { valid = recover() == nil && valid }()
	var data any
	if unclaimed = nil; hasLoneSurrogate(text) {
		if text, unclaimed = protectBytes(text), map[string]bool{}; hasLoneSurrogate(text) {
			return input, false
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if valid = decoder.Decode(&data) == nil; unclaimed != nil {
		data = restoreBytes(data)
	}
	valid = valid && decode(data, reflect.ValueOf(&input).Elem()) && t.input.Accepts(input)
	return input, valid && len(unclaimed) == 0
}

// drawer gives the inputs of consecutive cases. Under coverage it makes many at a time, since
// setting the generator's work aside is slow.
func (t *Target[T]) drawer(seed, end uint64) func(caseNumber uint64) (T, bool) {
	if probes == nil {
		return func(caseNumber uint64) (T, bool) { return t.draw(seed, caseNumber) }
	}
	var inputs []T
	var valid []bool
	return func(caseNumber uint64) (input T, isValid bool) {
		if len(inputs) == 0 {
			inputs, valid = make([]T, min(end-caseNumber, 1000)), make([]bool, 1000)
			aside(func() {
				for at := range inputs {
					inputs[at], valid[at] = t.draw(seed, caseNumber+uint64(at))
				}
			})
		}
		input, isValid, inputs, valid = inputs[0], valid[0], inputs[1:], valid[1:]
		return input, isValid
	}
}

func (t *Target[T]) sweep(asked *request) []byte {
	seed, from, count := *asked.Seed, *asked.From, *asked.Count
	review, invalid := []uint64{}, 0
	var results [2]outcome
	draw := t.drawer(seed, from+count)
	for caseNumber := from; caseNumber-from < count; caseNumber++ {
		input, valid := draw(caseNumber)
		agreed := true
		for at := 0; valid && agreed && at < len(t.calls); at++ {
			result := &results[min(at, 1)]
			*result = t.run(result.text, at, input, asked)
			valid = result.kind != "invalid"
			agreed = (result.kind == "ok" || result.kind == "error") && (at == 0 || t.agree(results[0], *result))
		}
		if !valid {
			invalid++
		} else if !agreed {
			review = append(review, caseNumber)
		}
	}
	return fmt.Appendf(nil, `{"ran":%d,"invalid":%d,"review":%s}`, count, invalid, must(json.Marshal(review)))
}

func (t *Target[T]) describe() (string, []string) { return t.name, t.ids }

func (t *Target[T]) answer(asked request) []byte {
	var input T
	valid, generates := false, t.input.Draw != nil && asked.Seed != nil
	switch {
	case asked.Operation == "sweep" && generates && asked.From != nil && asked.Count != nil:
		return t.sweep(&asked)
	case asked.Operation == "generate" && generates && asked.Case != nil:
		aside(func() {
			input, valid = t.draw(*asked.Seed, *asked.Case)
			asked.Input = encode(nil, input)
		})
	case asked.Operation == "evaluate":
		aside(func() { input, valid = t.read(asked.Input) })
	case asked.Operation == "words":
		return sourcesOf(t.places)
	}
	results, exact := make([]outcome, len(t.ids)), t.exact || asked.Form == "exact"
	for at := 0; valid && at < len(t.ids); at++ {
		if asked.Implementations == nil || slices.Contains(asked.Implementations, t.ids[at]) {
			results[at] = t.run(nil, at, input, &asked)
			valid = results[at].kind != "invalid"
			exact = exact || slices.ContainsFunc(results[:at], func(a outcome) bool { return t.differPrivately(a, results[at]) })
		}
	}
	if !valid {
		return []byte(notValid)
	}
	out := fmt.Appendf(nil, `{"valid":true,"input":%s,"outcomes":[`, []byte(asked.Input))
	for at, result := range results {
		if result.kind != "" {
			out = append(appendString(append(out, `{"implementation":`...), t.ids[at]), `,"result":{`...)
			out = append(append(appendString(out, result.kind), ':'), render(result.text, exact)...)
			if result.detail != "" {
				out = appendString(append(out, `,"detail":`...), result.detail)
			}
			out = append(out, "}},"...)
		}
	}
	return append(bytes.TrimSuffix(out, []byte{','}), "]}"...)
}

// ---- The protocol

const notValid = `{"valid":false,"input":null,"outcomes":[]}`

type request struct {
	SchemaVersion           int `json:"schema_version"`
	Operation, Function     string
	Form                    string
	Seed, Case, From, Count *uint64
	Input                   json.RawMessage
	Implementations         []string
}

// Served is a Target of any input type.
type Served interface {
	describe() (string, []string)
	answer(request) []byte
}

func answer(targets []Served, line []byte) []byte {
	var asked request
	if json.Unmarshal(line, &asked) != nil || asked.SchemaVersion != 1 {
		return []byte(notValid)
	}
	if asked.Operation == "coverage" && wantsCoverage {
		return reportCoverage()
	}
	var functions []any
	for _, target := range targets {
		if name, ids := target.describe(); asked.Operation == "describe" {
			functions = append(functions, map[string]any{"name": name, "implementations": ids})
		} else if name == asked.Function {
			return target.answer(asked)
		}
	}
	if asked.Operation != "describe" {
		return []byte(notValid)
	}
	out := encode([]byte(`{"schema_version":1,"adapter":{"language":"go","version":3},"functions":`), functions)
	out = append(out, `,"capabilities":["stream","isolate","sweep","words"`...)
	if wantsCoverage {
		out = append(out, `,"coverage"`...)
	}
	return append(out, "]}"...)
}

// Serve answers Polyform's requests until end of input.
func Serve(targets ...Served) {
	// Changing the file behind the pointer also moves loggers that already hold os.Stdout.
	protocol := *os.Stdout
	*os.Stdout = *os.Stderr
	if _, harness, _, _ := runtime.Caller(1); probes != nil {
		probes.start(harness)
	}
	requests, responses := bufio.NewReaderSize(os.Stdin, 1<<16), bufio.NewWriterSize(&protocol, 1<<16)
	for {
		line, err := requests.ReadBytes('\n')
		if line = bytes.Trim(line, "\ufeff \t\r\n"); len(line) > 0 {
			response := answer(targets, line)
			responses.Write(warnings)
			responses.Write(append(response, '\n'))
			warnings = nil
		}
		waiting, _ := requests.Peek(requests.Buffered())
		if !bytes.Contains(waiting, []byte{'\n'}) && responses.Flush() != nil || err != nil {
			return
		}
	}
}
