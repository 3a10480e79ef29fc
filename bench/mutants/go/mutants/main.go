// `mutants LIBRARY` describes its slips; with `JOB`, a JSON file, it replays inputs on some.
// It is built from the rewritten libraries, and lies beside their descriptions.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"bench/slip"
	"bench/subjects"
)

type listing struct{ Slips, Inputs []string }

func read(path string) ([]byte, listing) {
	var content listing
	text, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(text, &content) != nil {
		log.Fatal("cannot read ", path)
	}
	return text, content
}

func result(index int, text string) string {
	slip.Begin(index)
	value, err := subjects.Answer(os.Args[1], text)
	if err != nil {
		return fmt.Sprint("error ", err == subjects.ErrPanic)
	}
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

func main() {
	description, all := read(filepath.Join(filepath.Dir(os.Args[0]), os.Args[1]+".json"))
	if len(os.Args) == 2 {
		os.Stdout.Write(description)
		return
	}
	_, job := read(os.Args[2])
	var live []int
	for _, name := range job.Slips {
		live = append(live, slices.Index(all.Slips, name))
	}
	found := map[string]int{}
	for at, text := range job.Inputs {
		clear(slip.Reached[:len(all.Slips)])
		expected := result(-1, text)
		live = slices.DeleteFunc(live, func(index int) bool {
			shows := slip.Reached[index] && result(index, text) != expected
			if shows {
				found[all.Slips[index]] = at
			}
			return shows
		})
	}
	json.NewEncoder(os.Stdout).Encode(found)
}
