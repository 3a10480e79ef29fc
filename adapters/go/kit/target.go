package polyform

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"runtime"
	"slices"
)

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
