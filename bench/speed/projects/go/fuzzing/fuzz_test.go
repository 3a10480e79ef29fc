package fuzzing

import (
	"fmt"
	"os"
	"testing"

	"harness/pairs"
)

var cases, size int

// The cases run in a worker process, whose output is not shown.
func TestMain(m *testing.M) {
	code := m.Run()
	if cases > 0 {
		totals := fmt.Sprintf(`{"cases":%d,"size":%d}`, cases, size)
		if err := os.WriteFile("totals.json", []byte(totals), 0o644); err != nil {
			panic(err)
		}
	}
	os.Exit(code)
}

// Go's fuzzer takes no bounds on a length, so inputs are cut or padded to the other side's mean.
func fit(data []byte) (fitted [16]byte) {
	copy(fitted[:], data)
	cases++
	size += len(fitted)
	return fitted
}

func FuzzBytes(f *testing.F) {
	f.Add([]byte("a few short words"))
	f.Fuzz(func(t *testing.T, data []byte) {
		input := fit(data)
		if pairs.HexByLibrary(input[:]) != pairs.HexByTable(input[:]) {
			t.Fatalf("%x", input)
		}
	})
}

func FuzzText(f *testing.F) {
	f.Add([]byte("a few short words"))
	f.Fuzz(func(t *testing.T, data []byte) {
		printable := fit(data)
		for at, b := range printable {
			printable[at] = ' ' + (b-' ')%95
		}
		text := string(printable[:])
		if pairs.WordsByFields(text) != pairs.WordsByScan(text) {
			t.Fatalf("%q", text)
		}
	})
}
