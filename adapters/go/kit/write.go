package polyform

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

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
