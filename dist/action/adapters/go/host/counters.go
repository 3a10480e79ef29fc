//go:build go1.21

// Reads the counters of `go run -cover`, which the runtime writes in the files' format of Go 1.20.
// They are cleared after a generator has run, so that its lines do not count.

package polyform

import (
	"encoding/binary"
	"runtime/coverage"
)

// A block is a run of statements that Go counts as one.
type block struct {
	span
	file  string
	lines []int
	// It has run since the last request, and it has ever run in an implementation.
	isReached, isCalled bool
	// How often it has run since the last request.
	count int
}

const newFormat = "this version of Go writes coverage in a new format. Update Polyform"

// A cursor reads the LEB128 numbers at its start.
type cursor []byte

func (c *cursor) number() int {
	value, size := binary.Uvarint(*c)
	*c = (*c)[size:]
	return int(value)
}

func at32(data []byte, offset int) int { return int(binary.LittleEndian.Uint32(data[offset:])) }

func (c *counts) start(harness string) {
	c.harness = harness
	c.guarded(func() {
		if coverage.WriteMeta(&c.buffer) != nil {
			panic("the harness was built without counters. Take -cover=false out of its command")
		}
		meta := c.buffer.Bytes()
		if at32(meta, 4) != 1 {
			panic(newFormat)
		}
		for at := 0; at < at32(meta, 16); at++ {
			c.blocks = append(c.blocks, blocksOf(meta[at32(meta, 56+8*at):]))
		}
		c.collect(false)
	})
}

// blocksOf reads the blocks of each function from the meta-data of one package.
func blocksOf(data []byte) [][]block {
	functions := make([][]block, at32(data, 40))
	table := cursor(data[44+4*len(functions):])
	texts := make([]string, table.number())
	for at := range texts {
		size := table.number()
		texts[at], table = string(table[:size]), table[size:]
	}
	for at := range functions {
		next := cursor(data[at32(data, 44+4*at):])
		count, _, file := next.number(), next.number(), texts[next.number()]
		for ; count > 0; count-- {
			start, end, _ := position{next.number(), next.number()}, position{next.number(), next.number()}, next.number()
			functions[at] = append(functions[at], block{span: span{start, end}, file: file})
		}
	}
	return functions
}

// collect moves the counters into the blocks. isCall says that implementations ran since it last did.
func (c *counts) collect(isCall bool) {
	c.buffer.Reset()
	if coverage.WriteCounters(&c.buffer) != nil || coverage.ClearCounters() != nil {
		panic("the harness's counters cannot be cleared. Take -covermode out of its command")
	}
	data := c.buffer.Bytes()
	if at32(data, 4) != 1 || data[24] != 2 {
		panic(newFormat)
	}
	next := cursor(data[48+at32(data, 40)+at32(data, 44):])
	for left := at32(data, 32); left > 0; left-- {
		count, blocks := next.number(), c.blocks[next.number()][next.number()]
		for at := 0; at < count; at++ {
			if each, count := &blocks[at], next.number(); count > 0 {
				each.isReached, each.isCalled, each.count = true, each.isCalled || isCall, each.count+count
			}
		}
	}
}

func (c *counts) aside(work func()) {
	c.guarded(func() { c.collect(true) })
	work()
	c.guarded(func() { coverage.ClearCounters() })
}
