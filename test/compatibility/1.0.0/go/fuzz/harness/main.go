package main

import (
	"errors"
	"math"
	"time"

	p "project/fuzz/harness/polyform"
)

type forms struct {
	Bytes   []byte `json:"bytes"`
	Floats  []float64
	Big     uint64
	Nothing *int
	Empty   []int
	Time    time.Time
	Map     map[string]int
	Broken  string
}

type kit struct {
	Flag  bool
	Ratio float64
	Texts []string
	Data  *[]byte
	Tree  any
	Own   int
	Whole uint8
}

func behave(second bool) func(int) (any, error) {
	return func(n int) (any, error) {
		switch {
		case n == 0:
			floats := []float64{0.1, 1, math.NaN(), math.Inf(-1)}
			return forms{[]byte{0, 255}, floats, math.MaxUint64, nil, nil, time.Unix(0, 0).UTC(), map[string]int{"k": 1}, "\xff"}, nil
		case n == 1:
			return nil, errors.New("declared")
		case n == 2:
			return nil, p.Fail(map[string]string{"kind": "Custom"})
		case n == 3 && second:
			return nil, p.Skip("unsupported")
		case n == 4:
			return nil, p.Invalid()
		case n == 5 && second:
			panic("boom")
		case n == 7 && second:
			return -n, nil
		}
		return n, nil
	}
}

func main() {
	small := p.Int(0, 9)
	own := func(r *p.Random) int {
		if r.Chance(r.Fraction()) {
			return p.Pick(r, small.Draw(r), r.Below(9))
		}
		return r.Int(0, 4) + r.Size(0, 4)
	}
	kits := p.Record[kit](
		p.Bool(),
		p.Float(0, 1),
		p.List(p.OneOf(p.Text(0, 4), p.TextOf("ab", 1, 4), p.Choice("x", "y")), 0, 3),
		p.Nullable(p.Bytes(0, 4)),
		p.Recursive(p.JSON(), func(inner p.Gen[any]) p.Gen[any] { return inner }, 2),
		small.Filter(func(n int) bool { return n != 3 }).Using(own),
		p.Custom(func(r *p.Random) uint8 { return uint8(r.Next()) }),
	)
	echo := func(value kit) (any, error) { return value, nil }
	p.Serve(
		p.Function("behave", small).Add("a", behave(false)).Add("b", behave(true)).
			Errors(func(error) any { return "Declared" }),
		p.Function("kit", kits).Add("a", echo).Add("b", echo),
	)
}
