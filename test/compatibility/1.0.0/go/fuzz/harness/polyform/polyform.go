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
	"reflect"
	"slices"
	"strconv"
	"strings"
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

// ---- The generator kit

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

// TextOf gives text of low to high characters from an alphabet.
func TextOf(alphabet string, low, high int) Gen[string] {
	letters := []rune(alphabet)
	runes := List(Gen[rune]{
		func(r *Random) rune { return Pick(r, letters...) },
		func(letter rune) bool { return slices.Contains(letters, letter) },
	}, low, high)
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
	if shape.NumField() != len(fields) || len(members(shape)) != len(fields) {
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

// ---- JSON
// encoding/json refuses NaN, writes bytes as base64, hides invalid UTF-8 and reads a missing field
// as zero. Each would turn into a false finding or hide a real one, so values are walked here.

type member struct {
	index int
	name  string
}

var memberCache = map[reflect.Type][]member{}

func members(shape reflect.Type) []member {
	list, known := memberCache[shape]
	for at := 0; !known && at < shape.NumField(); at++ {
		field := shape.Field(at)
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" {
			name = field.Name
		}
		if field.IsExported() && name != "-" {
			list = append(list, member{at, name})
			memberCache[shape] = list
		}
	}
	return list
}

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
		letter, size := utf8.DecodeRuneInString(text)
		switch {
		case letter == utf8.RuneError && size == 1:
			out = fmt.Appendf(out, `\udc%02x`, text[0])
		case letter < ' ':
			out = fmt.Appendf(out, `\u%04x`, letter)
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

func encode(out []byte, value reflect.Value, depth int) []byte {
	if depth > 50000 {
		panic("a value that contains itself has no JSON form")
	}
	kind := value.Kind()
	indirect := kind == reflect.Pointer || kind == reflect.Interface
	if kind == reflect.Invalid || indirect && value.IsNil() {
		return append(out, "null"...)
	}
	if value.NumMethod() > 0 || kind == reflect.Struct {
		switch special := value.Interface().(type) {
		case big.Int:
			return special.Append(out, 10)
		case json.Number, json.Marshaler, encoding.TextMarshaler:
			return append(out, must(json.Marshal(special))...)
		}
	}
	switch {
	case indirect:
		return encode(out, value.Elem(), depth+1)
	case kind == reflect.Bool:
		return strconv.AppendBool(out, value.Bool())
	case value.CanInt():
		return strconv.AppendInt(out, value.Int(), 10)
	case value.CanUint():
		return strconv.AppendUint(out, value.Uint(), 10)
	case value.CanFloat():
		return appendFloat(out, value.Float(), value.Type().Bits())
	case kind == reflect.String:
		return appendString(out, value.String())
	case kind == reflect.Slice || kind == reflect.Array:
		out = append(out, '[')
		for at := 0; at < value.Len(); at++ {
			out = append(encode(out, value.Index(at), depth+1), ',')
		}
		return append(bytes.TrimSuffix(out, []byte{','}), ']')
	case kind == reflect.Map:
		var entries []string
		for entry := value.MapRange(); entry.Next(); {
			key := encode(nil, entry.Key(), depth+1)
			if key[0] != '"' {
				key = appendString(nil, string(key))
			}
			entries = append(entries, string(encode(append(key, ':'), entry.Value(), depth+1)))
		}
		slices.Sort(entries)
		return append(out, "{"+strings.Join(entries, ",")+"}"...)
	case kind == reflect.Struct && (value.NumField() == 0 || len(members(value.Type())) > 0):
		out = append(out, '{')
		for _, field := range members(value.Type()) {
			out = append(appendString(out, field.name), ':')
			out = append(encode(out, value.Field(field.index), depth+1), ',')
		}
		return append(bytes.TrimSuffix(out, []byte{','}), '}')
	}
	panic(fmt.Sprintf("a %v has no JSON form; return its contents", value.Type()))
}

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
			fields := members(shape)
			return len(data) == len(fields) && !slices.ContainsFunc(fields, func(field member) bool {
				item, present := data[field.name]
				return !present || !decode(item, target.Field(field.index))
			})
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

// detach replaces all that value points to with copies.
func detach(value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.Struct:
		if number, is := value.Addr().Interface().(*big.Int); is {
			*number = *new(big.Int).Set(number)
		}
		for _, field := range members(value.Type()) {
			detach(value.Field(field.index))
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

// ---- The protocol

const notValid = `{"valid":false,"input":null,"outcomes":[]}`

type request struct {
	SchemaVersion           int `json:"schema_version"`
	Operation, Function     string
	Seed, Case, From, Count *uint64
	Input                   json.RawMessage
	Implementations         []string
}

// Target is one function of the harness.
type Target[T any] struct {
	name     string
	input    Gen[T]
	ids      []string
	calls    []func(T) (any, error)
	declared func(error) any
}

// Function names a function and gives its inputs. A peer may pass Custom[T](nil).
func Function[T any](name string, input Gen[T]) *Target[T] {
	return &Target[T]{name: name, input: input, declared: func(err error) any { return err.Error() }}
}

// Add registers an implementation.
func (t *Target[T]) Add(id string, call func(T) (any, error)) *Target[T] {
	t.ids, t.calls = append(t.ids, id), append(t.calls, call)
	return t
}

// Errors gives each returned error its JSON form, or nil for a crash. The default is its message.
func (t *Target[T]) Errors(declared func(error) any) *Target[T] {
	t.declared = declared
	return t
}

// run appends one implementation's result, and gives its kind.
func (t *Target[T]) run(out []byte, at int, input T) (result []byte, kind string) {
	defer func() {
		if cause := recover(); cause != nil {
			result, kind = append(appendString(append(out, `{"crash":`...), fmt.Sprint(cause)), '}'), "crash"
		}
	}()
	detach(reflect.ValueOf(&input).Elem())
	value, err := t.calls[at](input)
	said := verdict{"ok", value}
	if err != nil && !errors.As(err, &said) {
		if said = (verdict{"error", t.declared(err)}); said.value == nil {
			said = verdict{"crash", err.Error()}
		}
	}
	result = append(appendString(append(out, '{'), said.kind), ':')
	return append(encode(result, reflect.ValueOf(said.value), 0), '}'), said.kind
}

func (t *Target[T]) draw(seed, caseNumber uint64) (T, bool) {
	input := t.input.Draw(NewRandom(t.name, seed, caseNumber))
	return input, t.input.Accepts(input)
}

func (t *Target[T]) read(text []byte) (input T, valid bool) {
	// A setter for another type panics, and so may a filter. Neither has accepted the input.
	defer func() { valid = recover() == nil && valid }()
	var data any
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	valid = decoder.Decode(&data) == nil && !hasLoneSurrogate(text) && decode(data, reflect.ValueOf(&input).Elem())
	return input, valid && t.input.Accepts(input)
}

func (t *Target[T]) sweep(seed, from, count uint64) []byte {
	review, invalid := []uint64{}, 0
	var first, result []byte
	for caseNumber := from; caseNumber-from < count; caseNumber++ {
		input, valid := t.draw(seed, caseNumber)
		agreed := true
		for at := 0; valid && agreed && at < len(t.calls); at++ {
			var kind string
			if result, kind = t.run(result[:0], at, input); at == 0 {
				first = append(first[:0], result...)
			}
			valid, agreed = kind != "invalid", (kind == "ok" || kind == "error") && bytes.Equal(first, result)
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
		return t.sweep(*asked.Seed, *asked.From, *asked.Count)
	case asked.Operation == "generate" && generates && asked.Case != nil:
		input, valid = t.draw(*asked.Seed, *asked.Case)
		asked.Input = encode(nil, reflect.ValueOf(input), 0)
	case asked.Operation == "evaluate":
		input, valid = t.read(asked.Input)
	}
	out := fmt.Appendf(nil, `{"valid":true,"input":%s,"outcomes":[`, []byte(asked.Input))
	for at := 0; valid && at < len(t.ids); at++ {
		if asked.Implementations == nil || slices.Contains(asked.Implementations, t.ids[at]) {
			out = append(appendString(append(out, `{"implementation":`...), t.ids[at]), `,"result":`...)
			result, kind := t.run(out, at, input)
			out, valid = append(result, "},"...), kind != "invalid"
		}
	}
	if !valid {
		return []byte(notValid)
	}
	return append(bytes.TrimSuffix(out, []byte{','}), "]}"...)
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
	out := encode([]byte(`{"schema_version":1,"functions":`), reflect.ValueOf(functions), 0)
	return append(out, `,"capabilities":["stream","isolate","sweep"]}`...)
}

// Serve answers Polyform's requests until end of input.
func Serve(targets ...Served) {
	// Changing the file behind the pointer also moves loggers that already hold os.Stdout.
	protocol := *os.Stdout
	*os.Stdout = *os.Stderr
	requests, responses := bufio.NewReaderSize(os.Stdin, 1<<16), bufio.NewWriterSize(&protocol, 1<<16)
	for {
		line, err := requests.ReadBytes('\n')
		if line = bytes.Trim(line, "\ufeff \t\r\n"); len(line) > 0 {
			responses.Write(append(answer(targets, line), '\n'))
		}
		waiting, _ := requests.Peek(requests.Buffered())
		if !bytes.Contains(waiting, []byte{'\n'}) && responses.Flush() != nil || err != nil {
			return
		}
	}
}
