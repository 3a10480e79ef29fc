// Rewrites a Go file in place, with each one-token slip behind a switch, and describes the slips:
// `rewrite FILE ORIGINAL`. Conditions and simple statements get slips; case labels and tables do not.
package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
	"sort"
	"strconv"
)

var swaps = map[token.Token]string{
	token.LSS: "<=", token.LEQ: "<", token.GTR: ">=", token.GEQ: ">",
	token.EQL: "!=", token.NEQ: "==", token.LAND: "||", token.LOR: "&&", token.SUB: "+",
}

type insertion struct {
	at   int
	text string
}

type rewriter struct {
	Path       string   `json:"path"`
	Slips      []string `json:"slips"`
	Literals   []string `json:"literals"`
	file       *token.File
	source     string
	insertions []insertion
}

// change gives a token of the node, and what a slip makes of it.
func change(node ast.Node) (at token.Pos, from, to string) {
	switch n := node.(type) {
	case *ast.BinaryExpr:
		if literal, ok := n.Y.(*ast.BasicLit); ok && n.Op == token.ADD && literal.Kind == token.INT {
			return n.OpPos, "+", "-"
		}
		return n.OpPos, n.Op.String(), swaps[n.Op]
	case *ast.UnaryExpr:
		return n.OpPos, "!", map[token.Token]string{token.NOT: "!!"}[n.Op]
	case *ast.Ident:
		return n.Pos(), n.Name, map[string]string{"true": "false", "false": "true"}[n.Name]
	case *ast.BasicLit:
		if number, err := strconv.Atoi(n.Value); err == nil {
			return n.Pos(), n.Value, strconv.Itoa(number + 1)
		}
		if text, _ := strconv.Unquote(n.Value); n.Kind == token.CHAR {
			return n.Pos(), n.Value, "'~'"
		} else if text != "" && len(text) <= 24 {
			return n.Pos(), n.Value, strconv.Quote(text[:len(text)-1])
		}
	}
	return 0, "", ""
}

// switches puts each slip of the node before it, in a form that has the slip's number and the changed node.
func (r *rewriter) switches(unit ast.Node, form, opening, closing string) {
	start, end := r.file.Offset(unit.Pos()), r.file.Offset(unit.End())
	before := ""
	ast.Inspect(unit, func(node ast.Node) bool {
		if pos, from, to := change(node); to != "" {
			at, place := r.file.Offset(pos), r.file.Position(pos)
			before += fmt.Sprintf(form, len(r.Slips), r.source[start:at]+to+r.source[at+len(from):end])
			r.Slips = append(r.Slips, fmt.Sprintf("%d:%d %s", place.Line, place.Column-1, to))
		}
		return true
	})
	if before != "" {
		r.insertions = append(r.insertions, insertion{start, before + opening}, insertion{end, closing})
	}
}

func (r *rewriter) condition(test ast.Expr) {
	if test != nil {
		at := r.file.Offset(test.Pos())
		r.insertions = append(r.insertions, insertion{at, "func() bool { "})
		r.switches(test, "if slip.On(%d) { return %s }; ", "", "")
		r.insertions = append(r.insertions, insertion{at, "return "}, insertion{r.file.Offset(test.End()), " }()"})
	}
}

func (r *rewriter) statements(list []ast.Stmt) {
	for _, statement := range list {
		assignment, isAssignment := statement.(*ast.AssignStmt)
		_, isCall := statement.(*ast.ExprStmt)
		_, isReturn := statement.(*ast.ReturnStmt)
		if (isCall || isReturn || isAssignment && assignment.Tok != token.DEFINE) && !holdsFunction(statement) {
			r.switches(statement, "if slip.On(%d) { %s } else ", "{ ", " }")
		}
	}
}

func holdsFunction(node ast.Node) (holds bool) {
	ast.Inspect(node, func(inner ast.Node) bool {
		_, is := inner.(*ast.FuncLit)
		holds = holds || is
		return !holds
	})
	return holds
}

func (r *rewriter) visit(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.IfStmt:
		r.condition(n.Cond)
	case *ast.ForStmt:
		r.condition(n.Cond)
		r.insertions = append(r.insertions, insertion{r.file.Offset(n.Body.Lbrace) + 1, "slip.Turn();"})
	case *ast.BlockStmt:
		r.statements(n.List)
	case *ast.CaseClause:
		r.statements(n.Body)
	case *ast.BasicLit:
		if text, err := strconv.Unquote(n.Value); err == nil {
			r.Literals = append(r.Literals, text)
		}
	}
	return true
}

func check[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	source := check(os.ReadFile(os.Args[2]))
	files := token.NewFileSet()
	tree := check(parser.ParseFile(files, os.Args[2], source, 0))
	r := rewriter{Path: os.Args[2], file: files.File(tree.Pos()), source: string(source)}
	r.insertions = append(r.insertions, insertion{r.file.Offset(tree.Name.End()), `; import "bench/slip"`})
	ast.Inspect(tree, r.visit)
	sort.SliceStable(r.insertions, func(i, j int) bool { return r.insertions[i].at < r.insertions[j].at })
	text, from := "", 0
	for _, each := range r.insertions {
		text, from = text+r.source[from:each.at]+each.text, each.at
	}
	check(0, os.WriteFile(os.Args[1], []byte(text+r.source[from:]), 0o644))
	check(0, json.NewEncoder(os.Stdout).Encode(r))
}
