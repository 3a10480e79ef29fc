package polyform

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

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
