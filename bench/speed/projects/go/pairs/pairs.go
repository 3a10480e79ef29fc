// Package pairs has implementations that always agree, and are cheap, so that the tool around them
// decides the time.
package pairs

import (
	"encoding/hex"
	"strings"
)

func HexByLibrary(data []byte) string { return hex.EncodeToString(data) }

func HexByTable(data []byte) string {
	const digits = "0123456789abcdef"
	out := make([]byte, 0, 2*len(data))
	for _, b := range data {
		out = append(out, digits[b>>4], digits[b&15])
	}
	return string(out)
}

func WordsByFields(text string) int { return len(strings.Fields(text)) }

func WordsByScan(text string) int {
	words := 0
	for at := range text {
		if text[at] != ' ' && (at == 0 || text[at-1] == ' ') {
			words++
		}
	}
	return words
}
