// The functions that test/adapters/adapters.test.ts asks of every adapter.
package main

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"time"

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
			return nil, errors.New("declared")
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
			return nil, fmt.Errorf("in other words: %w", p.Fail(map[string]string{"kind": "Custom"}))
		}
		return n, nil
	}
}

func mutate(rows [][]byte) (any, error) {
	rows[0][0]++
	return rows[0][0] - 1, nil
}

func late(n int) (any, error) {
	if n == 1 || n == 2 {
		go func() {
			time.Sleep(time.Duration(n-1) * 5 * time.Millisecond)
			panic("late")
		}()
	}
	return n, nil
}

type (
	base    struct{ Total int }
	invoice struct {
		*base
		Currency string
	}
	account struct {
		Currency string
		cents    int
		self     *account
	}
	stamped struct {
		time.Time
		Count int
	}
	lazy struct {
		Name string
		get  func() int
	}
	point  struct{ X int }
	size   struct{ X int }
	colour int
	wine   int
	set    []int
)

func newAccount(cents int) *account {
	made := &account{Currency: "USD", cents: cents}
	made.self = made
	return made
}

func values(name string, a, b any) *p.Target[bool] {
	return p.Function(name, p.Bool()).
		Add("a", func(bool) (any, error) { return a, nil }).
		Add("b", func(bool) (any, error) { return b, nil })
}

func main() {
	epoch := time.Unix(0, 0).UTC()
	shapes := p.Record[shape](p.Int(0, 100), p.Text(0, 8), p.Bytes(0, 8), p.Float(math.Inf(-1), math.Inf(1)),
		p.Int[int64](math.MinInt64, math.MaxInt64), p.List(p.Choice("x", "y"), 0, 3), p.Nullable(p.Bool()))
	even := p.Int(0, 100).Filter(func(n int) bool { return n%2 == 0 })
	p.Serve(
		twice("echo", p.JSON(), same),
		twice("shape", shapes, same),
		p.Function("behave", p.Int(0, 9)).Add("a", behave(false)).Add("b", behave(true)).
			Errors(func(error) any { return "Declared" }),
		twice("mutate", p.List(p.Bytes(1, 2), 1, 2), mutate),
		twice("even", even.Using(func(r *p.Random) int { return r.Below(120) }), same),
		p.Function("peer", p.Custom[any](nil)).Add("a", same),
		twice("chosen", p.Custom(func(*p.Random) invoice { return invoice{&base{2}, "USD"} }), func(it invoice) (any, error) {
			it.Total++
			return it.Total, nil
		}),
		p.Function("late", p.Int(0, 9)).Add("a", same).Add("b", late),
		values("equal maps", map[string]int{"a": 1, "b": 2}, map[string]any{"b": 2, "a": 1}),
		values("equal maps by number", map[int]int{1: 1, 2: 2}, map[int]int{2: 2, 1: 1}),
		values("equal instants", epoch, epoch.In(time.FixedZone("GMT", 0))),
		values("other instants", epoch, epoch.Add(1)),
		values("other durations", 1500*time.Millisecond, time.Second),
		values("decimals of two scales", *big.NewRat(150, 100), big.NewRat(15, 10)),
		values("other decimals", *big.NewRat(1, 3), *big.NewRat(1, 4)),
		values("other enum members", colour(0), colour(1)),
		values("members of two enums", colour(0), wine(0)),
		values("other errors", errors.New("a"), errors.New("b")),
		values("other inherited state", invoice{&base{1}, "USD"}, invoice{&base{2}, "USD"}),
		values("state beside an inherited form", stamped{epoch, 1}, stamped{epoch, 2}),
		values("other private state", newAccount(1), newAccount(2)),
		values("equal private state", newAccount(1), newAccount(1)),
		values("state out of sight", lazy{"a", func() int { return 1 }}, lazy{"a", func() int { return 2 }}),
		values("two record types", []point{{1}}, []size{{1}}),
		values("a set and a list", set{1}, []int{1}),
		values("a set and a list, exactly", set{1}, []int{1}).Exact(true),
		values("a set and a list, allowed", set{1}, []int{1}).Exact(false),
		values("two kinds of nothing", []int(nil), []int{}),
		values("NaN and its name", math.NaN(), "NaN"),
		values("spelling and order", struct {
			B float64 `json:"2"`
			A float64 `json:"1"`
		}{1, math.Copysign(0, -1)}, map[string]int{"1": 0, "2": 1}),
	)
}
