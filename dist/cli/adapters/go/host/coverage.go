//go:build go1.21

// Polyform's coverage for Go. It is no part of a project: Polyform adds the files of this folder to the
// package of the user's kit with -overlay, in the build that it makes with -cover. So they may use only
// what kit/coverage.go promises. The build line gives them generics in a module that declares an older Go.

package polyform

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func init() {
	if wantsCoverage {
		probes = &counts{listed: map[string]int{}, sources: map[string]*source{}}
	}
}

type counts struct {
	harness, problem string
	// By package, function and position.
	blocks   [][][]block
	buffer   bytes.Buffer
	isLoaded bool
	sources  map[string]*source
	// The functions of the harness's own file that do more than wrap another.
	deciding []span
	// How many blocks of each file have had their lines reported.
	listed map[string]int
}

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

// load finds the source of each block. It waits for the first report, since `go list` is slow.
func (c *counts) load() {
	found, err := loadProgram(c.harness)
	if err != nil {
		panic(err)
	}
	c.isLoaded, c.harness = true, found.onDisk(c.harness)
	for _, functions := range c.blocks {
		for _, blocks := range functions {
			for at := range blocks {
				file := found.onDisk(blocks[at].file)
				if c.sources[file] == nil {
					c.sources[file] = &source{}
				}
				c.sources[file].blocks = append(c.sources[file].blocks, &blocks[at])
			}
		}
	}
	for file, each := range c.sources {
		// A file that cgo or a generator wrote may not be on disk.
		text, err := os.ReadFile(file)
		if err != nil {
			delete(c.sources, file)
			continue
		}
		each.findChoices(text, each.findLines(text))
		if file == c.harness {
			c.deciding = decidingFunctions(text)
		}
	}
}

// own keeps the blocks of the harness's functions that an implementation entered, and that decide something.
func (c *counts) own(blocks []*block) []*block {
	var entered []span
	for _, function := range c.deciding {
		if first := slices.IndexFunc(blocks, function.holds); first >= 0 && blocks[first].isCalled {
			entered = append(entered, function)
		}
	}
	return slices.DeleteFunc(slices.Clone(blocks), func(each *block) bool {
		return !slices.ContainsFunc(entered, func(function span) bool { return function.holds(each) })
	})
}

func (c *counts) report() []byte {
	type file struct {
		Path    string `json:"path"`
		Lines   []int  `json:"lines,omitempty"`
		Reached []int  `json:"reached"`
	}
	c.guarded(func() {
		if c.collect(true); !c.isLoaded {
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
			blocks = c.own(blocks)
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
