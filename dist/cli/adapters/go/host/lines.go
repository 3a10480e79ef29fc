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
}

// A position is a line and a column.
type position [2]int

type span struct{ start, end position }

func compare(a, b position) int { return slices.Compare(a[:], b[:]) }

func positionIn(files *token.FileSet, at token.Pos) position {
	place := files.PositionFor(at, false)
	return position{place.Line, place.Column}
}

func (s span) holds(each *block) bool {
	return compare(s.start, each.start) < 0 && compare(each.start, s.end) < 0
}

// decidingFunctions leaves out those that only wrap another function, and check its error.
func decidingFunctions(text []byte) (found []span) {
	files := token.NewFileSet()
	// After an error, it holds as much as could be read.
	file, _ := parser.ParseFile(files, "", text, parser.SkipObjectResolution)
	ast.Inspect(file, func(node ast.Node) bool {
		switch node.(type) {
		case *ast.FuncDecl, *ast.FuncLit:
			if decides(node) {
				found = append(found, span{positionIn(files, node.Pos()), positionIn(files, node.End())})
			}
		}
		return true
	})
	return found
}

func decides(function ast.Node) (found bool) {
	ast.Inspect(function, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			name, isName := node.Y.(*ast.Ident)
			found = found || !isName || name.Name != "nil"
		case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt:
			found = true
		}
		return true
	})
	return found
}

// findLines gives each block the lines of its tokens. A line that only opens one, as `case` does, is its too.
// It returns the lines that hold code.
func (s *source) findLines(text []byte) map[int]bool {
	slices.SortFunc(s.blocks, func(a, b *block) int { return compare(a.start, b.start) })
	var tokens scanner.Scanner
	files := token.NewFileSet()
	tokens.Init(files.AddFile("", -1, len(text)), text, nil, 0)
	next, hasCode, isInBlock := 0, map[int]bool{}, map[int]bool{}
	for offset, kind, literal := tokens.Scan(); kind != token.EOF; offset, kind, literal = tokens.Scan() {
		if kind.IsOperator() || kind == token.ELSE {
			continue
		}
		at := positionIn(files, offset)
		for next < len(s.blocks) && compare(s.blocks[next].end, at) <= 0 {
			next++
		}
		if hasCode[at[0]] = true; next < len(s.blocks) && compare(s.blocks[next].start, at) <= 0 {
			for below, part := range strings.Split(literal, "\n") {
				if line := at[0] + below; below == 0 || strings.Trim(part, " \t`") != "" {
					s.blocks[next].lines, isInBlock[line] = append(s.blocks[next].lines, line), true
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
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", text, parser.SkipObjectResolution)
	if err != nil {
		return
	}
	counted := s.blocks
	// The index of the first block that starts after a position.
	after := func(offset token.Pos) int {
		at, _ := slices.BinarySearchFunc(counted, positionIn(files, offset+1), func(each *block, place position) int { return compare(each.start, place) })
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
			condition := &block{span: span{positionIn(files, each.Pos()), positionIn(files, colon)}}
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
