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

// Go's fuzzer takes no bounds on a length, so inputs are cut to the other side's mean.
func fit(data []byte) []byte {
	data = data[:min(len(data), 16)]
	cases++
	size += len(data)
	return data
}

func FuzzBytes(f *testing.F) {
	f.Add([]byte("a few short words"))
	f.Fuzz(func(t *testing.T, data []byte) {
		data = fit(data)
		if pairs.HexByLibrary(data) != pairs.HexByTable(data) {
			t.Fatalf("%x", data)
		}
	})
}

func FuzzText(f *testing.F) {
	f.Add([]byte("a few short words"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var printable [16]byte
		data = fit(data)
		for at, b := range data {
			printable[at] = ' ' + (b-' ')%95
		}
		text := string(printable[:len(data)])
		if pairs.WordsByFields(text) != pairs.WordsByScan(text) {
			t.Fatalf("%q", text)
		}
	})
}
