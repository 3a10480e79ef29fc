// Package polyform is Polyform's adapter for Go 1.21 and later: the harness protocol and a
// generator kit. Your part goes in main.go. Polyform's docs/adapters.md is the manual.
package polyform

import (
	"fmt"
)

// ---- What an implementation can say, besides returning a value

type verdict struct {
	kind  string
	value any
}

func (v verdict) Error() string { return fmt.Sprint(v.kind, ": ", v.value) }

// Fail is a declared error with this JSON form: Fail("TooLong"), or any value.
func Fail(value any) error { return verdict{"error", value} }

// Skip says that one implementation does not support the input.
func Skip(reason string) error { return verdict{"skip", reason} }

// Invalid says that the input is outside the function's domain.
func Invalid() error { return verdict{kind: "invalid"} }
