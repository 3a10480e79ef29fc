package main

import (
	"harness/pairs"
	"harness/polyform"
)

func main() {
	var printable []byte
	for c := byte(' '); c <= '~'; c++ {
		printable = append(printable, c)
	}
	polyform.Serve(
		polyform.Function("bytes", polyform.Bytes(8, 24)).
			Add("a", func(data []byte) (any, error) { return pairs.HexByLibrary(data), nil }).
			Add("b", func(data []byte) (any, error) { return pairs.HexByTable(data), nil }),
		polyform.Function("text", polyform.TextOf(string(printable), 8, 24)).
			Add("a", func(text string) (any, error) { return pairs.WordsByFields(text), nil }).
			Add("b", func(text string) (any, error) { return pairs.WordsByScan(text), nil }),
	)
}
