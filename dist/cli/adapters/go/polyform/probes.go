// Polyform's probes for Go: the words of the code under test, and the lines that it ran.
// polyform.go works without this file.

package polyform

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/scanner"
	"go/token"
	"math"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"regexp/syntax"
	"runtime"
	"runtime/coverage"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

func init() {
	probes.words = wordsOf
	if os.Getenv("POLYFORM_COVERAGE") == "1" {
		// A process that an implementation starts is not measured.
		os.Unsetenv("POLYFORM_COVERAGE")
		counted := &counts{listed: map[string]int{}, sources: map[string]*source{}}
		probes.start, probes.aside, probes.coverage = counted.start, counted.aside, counted.report
	}
}

// ---- The packages of the harness

type goPackage struct {
	ImportPath, Dir, Name string
	Standard              bool
	GoFiles, CgoFiles     []string
	Module                *struct {
		Path, Version string
		Replace       *struct{ Version string }
	}
	// By the names that they declare. A method is there by its own name and by that of its type.
	declarations map[string][]ast.Node
}

func (p *goPackage) isProject() bool {
	module := p.Module
	return !p.Standard && (module == nil || module.Version == "" || module.Replace != nil && module.Replace.Version == "")
}

// library is what its files belong to: the project, a module, or a package of the standard library.
func (p *goPackage) library() string {
	if p.isProject() {
		return ""
	} else if p.Standard {
		return p.ImportPath
	}
	return p.Module.Path
}

type program struct {
	packages map[string]*goPackage
	main     *goPackage
	adapter  string
	places   *token.FileSet
	files    map[string]*ast.File
}

// loadProgram asks the go command, which built the harness, where its sources are.
func loadProgram(harness string) (*program, error) {
	target, folder := ".", filepath.Dir(harness)
	if build, known := debug.ReadBuildInfo(); known && build.Path == "command-line-arguments" {
		target = filepath.Base(harness)
	} else if known {
		target = build.Path
	}
	command := exec.Command("go", "list", "-e", "-deps", "-json=ImportPath,Dir,Name,Standard,GoFiles,CgoFiles,Module", target)
	if filepath.IsAbs(folder) {
		// Otherwise -trimpath has cut it.
		command.Dir = folder
	}
	listing, err := command.Output()
	found := &program{packages: map[string]*goPackage{}, places: token.NewFileSet(), files: map[string]*ast.File{}}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); err == nil && decoder.More(); {
		found.main = &goPackage{}
		err = decoder.Decode(found.main)
		found.packages[found.main.ImportPath] = found.main
	}
	if err != nil || found.main == nil || found.main.Dir == "" {
		return nil, fmt.Errorf("`go list` did not find the harness's source (%v). Run it with `go run`", err)
	}
	_, own, _, _ := runtime.Caller(0)
	found.adapter = filepath.Dir(found.onDisk(own))
	return found, nil
}

// onDisk takes a file's path, or its package's import path and its name.
func (p *program) onDisk(file string) string {
	if owner := p.packages[path.Dir(file)]; owner != nil {
		return filepath.Join(owner.Dir, path.Base(file))
	}
	whole, _ := filepath.Abs(file)
	return whole
}

func (p *program) packageOf(file string) *goPackage {
	folder := filepath.Dir(file)
	for _, each := range p.packages {
		if each.Dir == folder && folder != p.main.Dir {
			return each
		}
	}
	return p.main
}

func (p *program) parse(file string) *ast.File {
	if p.files[file] == nil {
		// After an error, it holds as much as could be read.
		if p.files[file], _ = parser.ParseFile(p.places, file, nil, 0); p.files[file] == nil {
			p.files[file] = &ast.File{Name: &ast.Ident{}}
		}
	}
	return p.files[file]
}

func (p *program) declared(owner *goPackage, name string) []ast.Node {
	if owner.declarations != nil {
		return owner.declarations[name]
	}
	owner.declarations = map[string][]ast.Node{}
	add := func(names ast.Node, declaration ast.Node) {
		ast.Inspect(names, func(node ast.Node) bool {
			if name, is := node.(*ast.Ident); is {
				owner.declarations[name.Name] = append(owner.declarations[name.Name], declaration)
			}
			return true
		})
	}
	for _, file := range append(owner.GoFiles, owner.CgoFiles...) {
		ast.Inspect(p.parse(filepath.Join(owner.Dir, file)), func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				if add(node.Name, node); node.Recv != nil && len(node.Recv.List) > 0 {
					add(node.Recv.List[0].Type, node)
				}
			case *ast.TypeSpec:
				add(node.Name, node)
			case *ast.ValueSpec:
				for _, name := range node.Names {
					add(name, node)
				}
			default:
				return true
			}
			return false
		})
	}
	return owner.declarations[name]
}

// ---- Words

const (
	maxWords, maxText = 4000, 64
	maxDeclarations   = 5000
	// Code with fewer words than this leaves its decisions to the libraries that it calls.
	fewWords = 40
	// Code of the project that is no longer than this, in lines, only wraps what it calls.
	wrapperLines = 40
)

type word struct {
	// A member of a JSON object.
	value, path string
	line        int
}

type reference struct {
	owner *goPackage
	name  string
}

// reading follows the names that one implementation uses to their declarations.
type reading struct {
	*program
	pending []ast.Node
	seen    map[ast.Node]bool
	// The names that lead into other libraries, which are followed only if there is need.
	outward      []reference
	words        []word
	projectLines int
	// Packages of the standard library that a wrapper uses without being about them.
	plumbing, patternSign *regexp.Regexp
}

// wordsOf has the implementations take turns, so that a large one leaves room for the others.
func wordsOf(implementations [][]place) []byte {
	var lists [][]word
	if len(implementations) > 0 {
		if found, err := loadProgram(implementations[0][0].file); err == nil {
			for _, places := range implementations {
				lists = append(lists, found.wordsFrom(places))
			}
		}
	}
	var firsts, repeats []string
	values, listed := map[string]bool{}, map[word]bool{}
	for turn := 0; slices.ContainsFunc(lists, func(list []word) bool { return turn < len(list) }); turn++ {
		for _, list := range lists {
			if turn >= len(list) || listed[list[turn]] {
				continue
			}
			each := list[turn]
			text := fmt.Sprintf(`{%s,"path":%s,"line":%d}`, each.value, appendString(nil, each.path), each.line)
			if values[each.value] {
				repeats = append(repeats, text)
			} else {
				firsts = append(firsts, text)
			}
			values[each.value], listed[each] = true, true
		}
	}
	all := append(firsts, repeats...)
	return []byte(`{"words":[` + strings.Join(all[:min(len(all), maxWords)], ",") + "]}")
}

// wordsFrom starts at the call of Add, and at the function that it was given.
func (p *program) wordsFrom(places []place) []word {
	r := &reading{
		program:     p,
		seen:        map[ast.Node]bool{},
		plumbing:    regexp.MustCompile(`^(bufio|bytes|cmp|context|errors|fmt|io|iter|log|maps|math|os|reflect|regexp|runtime|slices|sort|strings|sync|unicode|unsafe)$|^(internal|io|log|os|runtime|sync|unicode)/`),
		patternSign: regexp.MustCompile(`\\[dswDSW.]|\(\?|\[.*-.*\]|\w\|\w|[\])][*+?{]|^\^.|.\$$`),
	}
	for _, each := range places {
		ast.Inspect(p.parse(p.onDisk(each.file)), func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.CallExpr:
				if nameOf(node.Fun) == "Add" && len(node.Args) == 2 && p.places.Position(node.Lparen).Line == each.line {
					r.add(node.Args[1])
				}
			case *ast.FuncDecl, *ast.FuncLit:
				if each.isFunction && p.places.Position(node.Pos()).Line == each.line {
					r.add(node)
				}
			}
			return true
		})
	}
	r.read()
	for step := 0; step < 2; step++ {
		wraps, outward := step == 0 && r.projectLines <= wrapperLines, r.outward
		values := map[string]bool{}
		for _, each := range r.words {
			values[each.value] = true
		}
		for _, each := range outward {
			if wraps || len(values) < fewWords && !each.owner.Standard {
				r.enter(each)
			}
		}
		r.read()
	}
	return r.words
}

func nameOf(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Ident:
		return node.Name
	case *ast.SelectorExpr:
		return node.Sel.Name
	}
	return ""
}

func (r *reading) add(nodes ...ast.Node) {
	for _, node := range nodes {
		if !r.seen[node] && len(r.seen) < maxDeclarations {
			r.seen[node], r.pending = true, append(r.pending, node)
		}
	}
}

func (r *reading) enter(to reference) {
	r.add(r.declared(to.owner, to.name)...)
	r.add(r.declared(to.owner, "init")...)
}

func (r *reading) read() {
	for ; len(r.pending) > 0; r.pending = r.pending[1:] {
		top := r.pending[0]
		start := r.places.PositionFor(top.Pos(), false)
		owner := r.packageOf(start.Filename)
		if !start.IsValid() || owner.Dir == r.adapter {
			continue
		}
		if owner.isProject() {
			r.projectLines += r.places.PositionFor(top.End(), false).Line - start.Line + 1
		}
		imports := r.importsOf(r.parse(start.Filename))
		ast.Inspect(top, func(node ast.Node) bool { return r.visit(node, owner, imports) })
	}
}

func (p *program) importsOf(file *ast.File) map[string]*goPackage {
	imports := map[string]*goPackage{}
	for _, each := range file.Imports {
		name, _ := strconv.Unquote(each.Path.Value)
		if imported := p.packages[name]; imported != nil && each.Name != nil {
			imports[each.Name.Name] = imported
		} else if imported != nil {
			imports[imported.Name] = imported
		}
	}
	return imports
}

func (r *reading) visit(node ast.Node, owner *goPackage, imports map[string]*goPackage) bool {
	switch node := node.(type) {
	case *ast.Field:
		// A tag is no literal of the code.
		ast.Inspect(node.Type, func(inner ast.Node) bool { return r.visit(inner, owner, imports) })
		return false
	case *ast.CallExpr:
		call, _ := node.Fun.(*ast.SelectorExpr)
		name := nameOf(node.Fun)
		if name == "panic" || name == "Errorf" || call != nil && nameOf(call.X) == "errors" && name == "New" {
			return false
		}
		if len(node.Args) > 0 && call != nil && nameOf(call.X) == "regexp" {
			if text := valueOf(node.Args[0]); text.Kind() == constant.String {
				r.pattern(node.Args[0], constant.StringVal(text))
				return false
			}
		}
		if len(node.Args) > 0 && (name == "Fields" || name == "Split") && valueOf(node.Args[0]).Kind() == constant.String {
			isMark := func(letter rune) bool { return strings.ContainsRune(" \t\n,|", letter) }
			for _, part := range strings.FieldsFunc(constant.StringVal(valueOf(node.Args[0])), isMark) {
				r.text(node, part)
			}
		}
	case *ast.SelectorExpr:
		if to := (reference{imports[nameOf(node.X)], node.Sel.Name}); to.owner != nil {
			if to.owner.library() == owner.library() {
				r.enter(to)
			} else if !r.plumbing.MatchString(to.owner.ImportPath) {
				r.outward = append(r.outward, to)
			}
			return false
		}
	case *ast.Ident:
		// A local variable of the harness may hold the parser that a closure calls.
		if node.Obj == nil || node.Obj.Kind != ast.Var {
			r.add(r.declared(owner, node.Name)...)
		} else if local, is := node.Obj.Decl.(ast.Node); is {
			if _, isGlobal := local.(*ast.ValueSpec); isGlobal || owner == r.main {
				r.add(local)
			}
		}
	case *ast.BasicLit, *ast.UnaryExpr, *ast.BinaryExpr:
		r.literal(node, valueOf(node))
	}
	return true
}

// valueOf is that of a literal, or of arithmetic on literals, as a limit such as 1<<31 - 1 is written.
func valueOf(node ast.Node) constant.Value {
	switch node := node.(type) {
	case *ast.BasicLit:
		return constant.MakeFromLiteral(node.Value, node.Kind, 0)
	case *ast.ParenExpr:
		return valueOf(node.X)
	case *ast.UnaryExpr:
		if node.Op == token.SUB {
			return constant.UnaryOp(token.SUB, valueOf(node.X), 0)
		}
	case *ast.BinaryExpr:
		right := valueOf(node.Y)
		if right.Kind() != constant.Int {
			break
		}
		left := valueOf(node.X)
		if shift, fits := constant.Uint64Val(right); node.Op == token.SHL && left.Kind() == constant.Int && fits && shift <= 64 {
			return constant.Shift(left, token.SHL, uint(shift))
		} else if left.Kind() == constant.Int && (node.Op == token.ADD || node.Op == token.SUB || node.Op == token.MUL) {
			return constant.BinaryOp(left, node.Op, right)
		}
	}
	return constant.MakeUnknown()
}

func (r *reading) literal(node ast.Node, value constant.Value) {
	switch written, _ := node.(*ast.BasicLit); {
	case value.Kind() == constant.String:
		text := constant.StringVal(value)
		if r.text(node, text); r.patternSign.MatchString(text[:min(len(text), 500)]) {
			r.pattern(node, text)
		}
	case value.Kind() == constant.Int && written != nil && written.Kind == token.CHAR:
		code, _ := constant.Int64Val(value)
		r.text(node, string(rune(code)))
	case value.Kind() == constant.Int && constant.BitLen(value) <= 128:
		r.note(node, `"number":`+value.ExactString())
	case value.Kind() == constant.Float:
		if number, _ := constant.Float64Val(value); !math.IsInf(number, 0) {
			r.note(node, `"number":`+string(appendFloat(nil, number, 64)))
		}
	}
}

func (r *reading) text(node ast.Node, text string) {
	if text != "" && utf8.RuneCountInString(text) <= maxText {
		r.note(node, `"text":`+string(appendString(nil, text)))
	}
}

func (r *reading) note(node ast.Node, value string) {
	at := r.places.PositionFor(node.Pos(), false)
	r.words = append(r.words, word{value, at.Filename, at.Line})
}

// pattern notes the literal texts of a regular expression, the ends of its ranges, and its counts.
func (r *reading) pattern(node ast.Node, text string) {
	// It gives the texts that a part matches, so that `Jan(uary)?` gives "January", or nil if they are many.
	var texts func(part *syntax.Regexp) []string
	texts = func(part *syntax.Regexp) (found []string) {
		switch part.Op {
		case syntax.OpLiteral:
			found = []string{string(part.Rune)}
		case syntax.OpCharClass:
			for _, end := range part.Rune[:min(len(part.Rune), 16)] {
				r.text(node, string(end))
			}
		case syntax.OpEmptyMatch:
			return []string{""}
		case syntax.OpConcat:
			found = []string{""}
			for _, each := range part.Sub {
				var joined []string
				for _, end := range texts(each) {
					for _, start := range found {
						joined = append(joined, start+end)
					}
				}
				for _, text := range joined {
					r.text(node, text)
				}
				if found = joined; len(joined) == 0 || len(joined) > 32 {
					found = []string{""}
				}
			}
		default:
			for _, each := range part.Sub {
				found = append(found, texts(each)...)
			}
			if len(found) > 0 && (part.Op == syntax.OpQuest || part.Op == syntax.OpStar) {
				found = append(found, "")
			} else if part.Op == syntax.OpRepeat {
				r.note(node, fmt.Sprint(`"number":`, part.Min))
				r.note(node, fmt.Sprint(`"number":`, max(part.Min, part.Max)))
			}
		}
		for _, text := range found {
			r.text(node, text)
		}
		return found
	}
	if parsed, err := syntax.Parse(text, syntax.Perl); err == nil {
		texts(parsed)
	}
}

// ---- Coverage
// `go run -cover` counts blocks, and the runtime writes its counters in the files' format of Go 1.20.
// Clearing them after a generator's work leaves that out.

type block struct {
	file string
	// Each is a line and a column.
	start, end [2]int
	lines      []int
	// It has run since the last request, and it has ever run in an implementation.
	isReached, isCalled bool
	// How often it has run since the last request.
	count int
}

// A choice is a switch or a select. Go counts its cases' bodies, from which follows whose conditions ran.
type choice struct {
	head  *block
	cases []clause
}

type clause struct {
	// The condition is the probes' own. The last is the block of the clause before that falls into the body, if any.
	condition, body, fallsIn *block
}

type source struct {
	blocks  []*block
	choices []choice
	// The harness's functions, from the outermost in.
	functions []ast.Node
}

type counts struct {
	*program
	harness, problem string
	// By package, function and position.
	blocks  [][][]block
	buffer  bytes.Buffer
	sources map[string]*source
	listed  map[string]int
}

type cursor []byte

func (c *cursor) number() int {
	value, size := binary.Uvarint(*c)
	*c = (*c)[size:]
	return int(value)
}

func at32(data []byte, offset int) int { return int(binary.LittleEndian.Uint32(data[offset:])) }

// guarded turns a panic, as over a format that has changed, into the reason for no coverage.
func (c *counts) guarded(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			c.problem = fmt.Sprint(cause)
		}
	}()
	if c.problem == "" {
		work()
	}
}

func (c *counts) start(harness string) {
	c.harness = harness
	c.guarded(func() {
		if coverage.WriteMeta(&c.buffer) != nil {
			panic("the harness was built without counters. Start it with `go run`, or build it with -cover -covermode=atomic")
		}
		meta := c.buffer.Bytes()
		if at32(meta, 4) != 1 {
			panic("this version of Go writes coverage in a new format. Run `polyform init --update`")
		}
		for at := 0; at < at32(meta, 16); at++ {
			c.blocks = append(c.blocks, blocksOf(meta[at32(meta, 56+8*at):]))
		}
		c.collect(false)
	})
}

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
			start, end, _ := [2]int{next.number(), next.number()}, [2]int{next.number(), next.number()}, next.number()
			functions[at] = append(functions[at], block{file: file, start: start, end: end})
		}
	}
	return functions
}

func (c *counts) collect(isCall bool) {
	c.buffer.Reset()
	if coverage.WriteCounters(&c.buffer) != nil || coverage.ClearCounters() != nil {
		panic("the harness's counters cannot be cleared. Build it with -covermode=atomic")
	}
	data := c.buffer.Bytes()
	if at32(data, 4) != 1 || data[24] != 2 {
		panic("this version of Go writes coverage in a new format. Run `polyform init --update`")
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

func (c *counts) load() {
	found, err := loadProgram(c.harness)
	if err != nil {
		panic(err)
	}
	c.program, c.harness = found, found.onDisk(c.harness)
	for _, functions := range c.blocks {
		for _, blocks := range functions {
			for at := range blocks {
				if file := c.onDisk(blocks[at].file); filepath.Dir(file) != c.adapter {
					if c.sources[file] == nil {
						c.sources[file] = &source{}
					}
					c.sources[file].blocks = append(c.sources[file].blocks, &blocks[at])
				}
			}
		}
	}
	for file, each := range c.sources {
		// A file that cgo or a generator wrote may not be on disk.
		if text, err := os.ReadFile(file); err != nil {
			delete(c.sources, file)
		} else {
			each.findChoices(text, each.findLines(text))
		}
	}
	if harness := c.sources[c.harness]; harness != nil {
		ast.Inspect(c.parse(c.harness), func(node ast.Node) bool {
			switch node.(type) {
			case *ast.FuncDecl, *ast.FuncLit:
				harness.functions = append(harness.functions, node)
			}
			return true
		})
	}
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

// own keeps the blocks of the harness's functions that an implementation entered, and that decide something.
func (c *counts) own(harness *source) (kept []*block) {
	holds := func(function ast.Node, each *block) bool {
		start, end := c.places.PositionFor(function.Pos(), false), c.places.PositionFor(function.End(), false)
		return compare([2]int{start.Line, start.Column}, each.start) < 0 && compare(each.start, [2]int{end.Line, end.Column}) < 0
	}
	var entered []ast.Node
	for _, function := range harness.functions {
		first := slices.IndexFunc(harness.blocks, func(each *block) bool { return holds(function, each) })
		if first >= 0 && harness.blocks[first].isCalled && decides(function) {
			entered = append(entered, function)
		}
	}
	for _, each := range harness.blocks {
		if slices.ContainsFunc(entered, func(function ast.Node) bool { return holds(function, each) }) {
			kept = append(kept, each)
		}
	}
	return kept
}

func decides(function ast.Node) (found bool) {
	ast.Inspect(function, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			found = found || nameOf(node.Y) != "nil"
		case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt:
			found = true
		}
		return true
	})
	return found
}

func (c *counts) report() []byte {
	type file struct {
		Path    string `json:"path"`
		Lines   []int  `json:"lines,omitempty"`
		Reached []int  `json:"reached"`
	}
	c.guarded(func() {
		if c.collect(true); c.program == nil {
			c.load()
		}
	})
	files, counted := []file{}, map[string][]*block{}
	isCalled := func(each *block) bool { return each.isCalled }
	hasRun := false
	for name, each := range c.sources {
		each.reachConditions()
		blocks := each.blocks
		if name == c.harness {
			blocks = c.own(each)
		}
		// A file in the harness's own folder may serve only its generators.
		if isEntered := slices.ContainsFunc(blocks, isCalled); isEntered || filepath.Dir(name) != filepath.Dir(c.harness) {
			counted[name], hasRun = blocks, hasRun || isEntered
		}
	}
	if c.problem != "" {
		return must(json.Marshal(map[string]string{"unavailable": c.problem}))
	} else if !hasRun {
		return []byte(`{"unavailable":"no implementation ran a line of the project. To measure a library, name it in GOFLAGS, as in -coverpkg=net/netip"}`)
	}
	for name, blocks := range counted {
		found := file{Path: name, Reached: []int{}}
		for _, each := range blocks {
			if c.listed[name] != len(blocks) {
				found.Lines = append(found.Lines, each.lines...)
			}
			if each.isReached {
				found.Reached, each.isReached = append(found.Reached, each.lines...), false
			}
		}
		slices.Sort(found.Lines)
		slices.Sort(found.Reached)
		if c.listed[name] = len(blocks); len(found.Lines)+len(found.Reached) > 0 {
			files = append(files, file{name, slices.Compact(found.Lines), slices.Compact(found.Reached)})
		}
	}
	slices.SortFunc(files, func(a, b file) int { return strings.Compare(a.Path, b.Path) })
	return must(json.Marshal(map[string]any{"files": files}))
}
