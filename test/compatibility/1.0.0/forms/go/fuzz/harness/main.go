package main

import (
	"os"

	p "project/fuzz/harness/polyform"
)

type base struct{ Total int }
type invoice struct {
	base
	Lines int
}

func bill(wrong string) func(invoice) (any, error) {
	return func(it invoice) (any, error) {
		it.Lines += len(os.Getenv(wrong)) + len(os.Getenv("REGRESSED"))
		return it, nil
	}
}

func main() {
	invoices := p.Custom(func(r *p.Random) invoice { return invoice{base{r.Int(1, 9)}, 0} })
	p.Serve(
		p.Function("conforms", invoices).Add("a", bill("")).Add("b", bill("UNMENDED")),
		p.Function("accepted", invoices).Add("a", bill("")).Add("b", func(invoice) (any, error) { return nil, p.Fail("Refused") }),
	)
}
