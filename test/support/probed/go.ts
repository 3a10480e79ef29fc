/** A project for the probes. See `expectedLines` in test/adapters/probes.test.ts for the marks. */
export const go = {
  "fuzz/harness/main.go": `package main

import (
	"net/netip"

	"project/fuzz/harness/polyform"
	"project/rules"
)

func inline(text string) (any, error) { // +
	if text == "inline word" { // +
		return 1, nil // -
	}
	return len(text), nil // +
}

func echo(text string) (any, error) { return []byte(text), nil }

func main() {
	texts := polyform.Text(0, 20)
	polyform.Serve(
		polyform.Function("f", texts.Using(draw).Filter(rules.IsAllowed)).
			Add("wrapped", func(text string) (any, error) { return rules.Judge(text) }).
			Add("inline", inline),
		polyform.Function("library", texts).Add("a", func(text string) (any, error) {
			address, err := netip.ParseAddr(text)
			if err != nil {
				return nil, err
			}
			return address.String(), nil
		}),
		polyform.Function("raw", polyform.RawText(0, 6)).Add("a", echo),
		polyform.Function("any", polyform.Custom[string](nil)).Add("a", echo),
	)
}
`,
  "fuzz/harness/strategies.go": `package main

import (
	"project/fuzz/harness/polyform"
	"project/rules"
)

func draw(*polyform.Random) string {
	return rules.Example("generator word")
}
`,
  "rules/rules.go": `// Package rules has "a docstring".
package rules

import (
	"errors"
	"regexp"

	"project/late"
)

var month = regexp.MustCompile(\`^Jan(?:uary)?-\\d{2,31}[x-z]$\`)

const limit = 1 << 20

var years = table()

func table() []int { // +
	return []int{ // +
		1900, // +
	}
}

func IsAllowed(text string) bool { // -
	return true // -
}

func Example(text string) string { // -
	return text[:1] // -
}

func classify(size int) { // +
	for _, each := range []any{size, size} { // +
		switch each.(type) { // +
		case string: // +
		case int: // +
			// Nothing.
		case bool: // -
			size++ // -
		}
	}
	for step := 0; step < 2; step++ { // +
		switch step { // +
		default: // -
			size++ // -
		case 0: // +
			if size >= 0 { // +
				size++ // +
			}
			fallthrough // +
		case 7, // +
			8: // +
			size++ // +
		case 9: // +
			size++ // -
		case 1: // +
			size++ // +
		case 2: // -
			size++ // -
		}
	}
	switch size { // +
	case -1: // +
		size++ // -
	}
	var never chan int // +
	select { // +
	case <-never: // +
		size++ // -
	default: // +
	}
}

func Judge(text string) (any, error) { // +
	// A comment.
	if text == "magic" { // +
		return late.Answer( // -
			text, // -
		), nil // -
	}
	classify(len(text)) // +
	switch { // +
	case len(text) > limit || month.MatchString(text): // +
		return nil, errors.New("a message") // -
	case len(text) < 9: // +
		return "short", nil // +
	}
	return years, nil // -
}
`,
  "late/late.go": `package late

func Answer(text string) string { // -
	return "late word" // -
}
`,
};
