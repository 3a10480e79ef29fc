package polyform

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
)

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
