//go:build go1.21

// Works out which lines each block stands for. Go gives only where a block starts and ends.

package polyform

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// A choice is a switch or a select. Go counts its cases' bodies, from which follows whose conditions ran.
type choice struct {
	head  *block
	cases []clause
}

type clause struct {
	// The condition is a block that findChoices made up. fallsIn is the end of the clause before, if that falls through.
	condition, body, fallsIn *block
}

// A source is one counted file.
type source struct {
	blocks  []*block
	choices []choice
	// The harness's functions, from the outermost in.
	functions []ast.Node
}

func compare(a, b [2]int) int { return slices.Compare(a[:], b[:]) }

// findLines gives each block the lines of its tokens. A line that only opens one, as `case` does, is its too.
// It returns the lines that hold code.
func (s *source) findLines(text []byte) map[int]bool {
	slices.SortFunc(s.blocks, func(a, b *block) int { return compare(a.start, b.start) })
	var tokens scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	tokens.Init(file, text, nil, 0)
	next, hasCode, isInBlock := 0, map[int]bool{}, map[int]bool{}
	for position, kind, literal := tokens.Scan(); kind != token.EOF; position, kind, literal = tokens.Scan() {
		if kind.IsOperator() || kind == token.ELSE {
			continue
		}
		place := file.PositionFor(position, false)
		at := [2]int{place.Line, place.Column}
		for next < len(s.blocks) && compare(s.blocks[next].end, at) <= 0 {
			next++
		}
		if hasCode[place.Line] = true; next < len(s.blocks) && compare(s.blocks[next].start, at) <= 0 {
			for offset, part := range strings.Split(literal, "\n") {
				if offset == 0 || strings.Trim(part, " \t`") != "" {
					s.blocks[next].lines, isInBlock[place.Line+offset] = append(s.blocks[next].lines, place.Line+offset), true
				}
			}
		}
	}
	for _, each := range s.blocks {
		if line := each.start[0]; hasCode[line] && !isInBlock[line] {
			each.lines = append(each.lines, line)
		}
	}
	return hasCode
}

// findChoices adds a block for the condition of each case.
func (s *source) findChoices(text []byte, hasCode map[int]bool) {
	if !bytes.Contains(text, []byte("case")) {
		return
	}
	places := token.NewFileSet()
	file, err := parser.ParseFile(places, "", text, parser.SkipObjectResolution)
	if err != nil {
		return
	}
	placeOf := func(position token.Pos) [2]int {
		place := places.PositionFor(position, false)
		return [2]int{place.Line, place.Column}
	}
	counted := s.blocks
	// The place of the first block that starts after a position.
	after := func(position token.Pos) int {
		at, _ := slices.BinarySearchFunc(counted, placeOf(position+1), func(each *block, place [2]int) int { return compare(each.start, place) })
		return at
	}
	ast.Inspect(file, func(node ast.Node) bool {
		var body *ast.BlockStmt
		switch node := node.(type) {
		case *ast.SwitchStmt:
			body = node.Body
		case *ast.TypeSwitchStmt:
			body = node.Body
		case *ast.SelectStmt:
			body = node.Body
		}
		if body == nil || after(node.Pos()) == 0 {
			return true
		}
		found := choice{head: counted[after(node.Pos())-1]}
		var fallsIn, fallsOut *block
		for _, each := range body.List {
			fallsIn, fallsOut = fallsOut, nil
			var colon token.Pos
			var taken *block
			switch each := each.(type) {
			case *ast.CaseClause:
				if last := len(each.Body) - 1; last >= 0 {
					if jump, is := each.Body[last].(*ast.BranchStmt); is && jump.Tok == token.FALLTHROUGH {
						fallsOut = counted[after(jump.Pos())-1]
					}
				}
				if each.List == nil || after(each.Colon) == len(counted) {
					continue
				}
				colon, taken = each.Colon, counted[after(each.Colon)]
			case *ast.CommClause:
				if each.Comm == nil {
					continue
				}
				// A select evaluates all of its cases, whichever it takes.
				colon, taken = each.Colon, &block{}
			}
			condition := &block{start: placeOf(each.Pos()), end: placeOf(colon)}
			// A function in the condition has blocks of its own.
			inner := counted[after(each.Pos()):after(colon)]
			for line := condition.start[0]; line <= condition.end[0]; line++ {
				isInner := slices.ContainsFunc(inner, func(each *block) bool { return slices.Contains(each.lines, line) })
				if hasCode[line] && (line == condition.start[0] || !isInner) {
					condition.lines = append(condition.lines, line)
				}
			}
			found.cases, s.blocks = append(found.cases, clause{condition, taken, fallsIn}), append(s.blocks, condition)
		}
		s.choices = append(s.choices, found)
		return true
	})
}

// reachConditions marks each condition that ran: its choice ran more often than the cases before it were taken.
func (s *source) reachConditions() {
	for _, each := range s.choices {
		left := each.head.count
		for _, tried := range each.cases {
			tried.condition.isReached = tried.condition.isReached || left > 0
			if left -= tried.body.count; tried.fallsIn != nil {
				left += tried.fallsIn.count
			}
		}
	}
	for _, each := range s.blocks {
		each.count = 0
	}
}
