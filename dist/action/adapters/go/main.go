// Your part of the harness: for each function, its inputs and its implementations.
package main

import (
	"regexp"
	"strings"

	"harness/polyform"
)

// A sample to replace. Import your own implementations instead.
func bySplit(text string) (any, error) {
	return len(strings.FieldsFunc(text, func(c rune) bool { return c == ' ' })), nil
}

var word = regexp.MustCompile("[^ ]+")

func byRegex(text string) (any, error) {
	return len(word.FindAllString(text, -1)), nil
}

func main() {
	// A returned error is a result, and a panic is a crash.
	polyform.Serve(
		polyform.Function("count_words", polyform.Text(0, 40)).
			Add("split", bySplit).
			Add("regex", byRegex),
	)
}
