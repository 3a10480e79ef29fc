// The functions that test/adapters/adapters.test.ts asks of every adapter.
package main

import (
	"errors"
	"fmt"
	"math"

	p "project/fuzz/harness/polyform"
)

type shape struct {
	Count int      `json:"count"`
	Text  string   `json:"text"`
	Data  []byte   `json:"data"`
	Ratio float64  `json:"ratio"`
	Big   int64    `json:"big"`
	Tags  []string `json:"tags"`
	Maybe *bool    `json:"maybe"`
}

func same[T any](value T) (any, error) { return value, nil }

func twice[T any](name string, input p.Gen[T], call func(T) (any, error)) p.Served {
	return p.Function(name, input).Add("a", call).Add("b", call)
}

func behave(second bool) func(int) (any, error) {
	return func(n int) (any, error) {
		switch {
		case n == 1:
			return nil, errors.New("Declared")
		case n == 2:
			panic("boom")
		case n == 3 && second:
			return nil, p.Skip("unsupported")
		case n == 4:
			return nil, p.Invalid()
		case n == 5:
			fmt.Print("noise")
		case n == 6 && second:
			return true, nil
		case n == 6:
			return 1, nil
		case n == 8 && second:
			return math.NaN(), nil
		case n == 8:
			return math.Inf(1), nil
		case n == 9:
			return nil, p.Fail(map[string]string{"kind": "Custom"})
		}
		return n, nil
	}
}

func mutate(rows [][]byte) (any, error) {
	rows[0][0]++
	return rows[0][0] - 1, nil
}

func main() {
	shapes := p.Record[shape](p.Int(0, 100), p.Text(0, 8), p.Bytes(0, 8), p.Float(math.Inf(-1), math.Inf(1)),
		p.Int[int64](math.MinInt64, math.MaxInt64), p.List(p.Choice("x", "y"), 0, 3), p.Nullable(p.Bool()))
	even := p.Int(0, 100).Filter(func(n int) bool { return n%2 == 0 })
	p.Serve(
		twice("echo", p.JSON(), same),
		twice("shape", shapes, same),
		p.Function("behave", p.Int(0, 9)).Add("a", behave(false)).Add("b", behave(true)),
		twice("mutate", p.List(p.Bytes(1, 2), 1, 2), mutate),
		twice("even", even.Using(func(r *p.Random) int { return r.Below(120) }), same),
		p.Function("peer", p.Custom[any](nil)).Add("a", same),
	)
}
