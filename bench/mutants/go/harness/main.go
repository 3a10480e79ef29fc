// Polyform's harness: `harness LIBRARY SAMPLES RECORD`. It records each input.
package main

import (
	"encoding/json"
	"log"
	"os"

	"bench/polyform"
	"bench/subjects"
)

func main() {
	var samples []string
	text, _ := os.ReadFile(os.Args[2])
	file, err := os.OpenFile(os.Args[3], os.O_APPEND|os.O_WRONLY, 0)
	if err != nil || json.Unmarshal(text, &samples) != nil {
		log.Fatal("cannot open the samples or the record")
	}
	record := json.NewEncoder(file)
	var value any
	input := polyform.Text(0, 100_000).Using(func(random *polyform.Random) string {
		return polyform.Pick(random, samples...)
	})
	// The peers call the library once for an input, so the second implementation does not.
	polyform.Serve(polyform.Function("parse", input).
		Add("first", func(text string) (any, error) {
			record.Encode(text)
			value, err = subjects.Answer(os.Args[1], text)
			return value, err
		}).
		Add("second", func(string) (any, error) { return value, err }).
		Errors(func(error) any { return "Error" }))
}
