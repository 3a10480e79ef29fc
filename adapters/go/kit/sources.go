package polyform

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
)

// ---- The source files of the code under test, whose literals Polyform tries in inputs

// place is where an implementation was added, or where its function begins.
type place struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}

// goPackage is what `go list` says of a package.
type goPackage struct {
	ImportPath, Dir            string
	Standard                   bool
	GoFiles, CgoFiles, Imports []string
	Module                     *struct {
		Path, Version string
		Replace       *struct{ Version string }
	}
}

func (p *goPackage) isProject() bool {
	module := p.Module
	return !p.Standard && (module == nil || module.Version == "" || module.Replace != nil && module.Replace.Version == "")
}

func (p *goPackage) isAdapter() bool { return p.ImportPath == reflect.TypeOf(*p).PkgPath() }

// program has the harness's package first, and each package before those that it imports.
type program []*goPackage

// loadProgram asks the go command, which built the harness, where its sources are.
func loadProgram(harness string) (program, error) {
	target, folder := ".", filepath.Dir(harness)
	if build, known := debug.ReadBuildInfo(); known && build.Path == "command-line-arguments" {
		target = filepath.Base(harness)
	} else if known {
		target = build.Path
	}
	command := exec.Command("go", "list", "-e", "-deps", "-json=ImportPath,Dir,Standard,GoFiles,CgoFiles,Imports,Module", target)
	if filepath.IsAbs(folder) {
		// Otherwise -trimpath has cut it.
		command.Dir = folder
	}
	listing, err := command.Output()
	var found program
	for decoder := json.NewDecoder(bytes.NewReader(listing)); err == nil && decoder.More(); {
		found = append(found, &goPackage{})
		err = decoder.Decode(found[len(found)-1])
	}
	if slices.Reverse(found); err != nil || len(found) == 0 || found[0].Dir == "" {
		return nil, fmt.Errorf("`go list` did not find the harness's source (%v). Run it with `go run`", err)
	}
	return found, nil
}

// onDisk takes a file's path, or its package's import path and its name.
func (p program) onDisk(file string) string {
	for _, each := range p {
		if each.ImportPath == path.Dir(file) {
			return filepath.Join(each.Dir, path.Base(file))
		}
	}
	whole, _ := filepath.Abs(file)
	return whole
}

// files lists the sources of the packages that keep accepts, without this adapter's.
func (p program) files(keep func(*goPackage) bool) []string {
	files := []string{}
	for _, each := range p {
		if !each.isAdapter() && keep(each) {
			for _, name := range append(each.GoFiles, each.CgoFiles...) {
				files = append(files, filepath.Join(each.Dir, name))
			}
		}
	}
	return files
}

// isPlumbing is true of the standard packages that code uses without being about them.
func isPlumbing(importPath string) bool {
	const packages = "bufio bytes cmp context errors fmt iter maps math reflect regexp slices sort strings unsafe"
	const families = "internal io log os runtime sync unicode"
	family, _, _ := strings.Cut(importPath, "/")
	return slices.Contains(strings.Fields(packages), importPath) || slices.Contains(strings.Fields(families), family)
}

// sourcesOf answers the `words` request. Polyform reads on from each implementation's places.
func sourcesOf(implementations [][]place) []byte {
	var found program
	if len(implementations) > 0 {
		// A harness that runs away from its source has no words, and needs none.
		found, _ = loadProgram(implementations[0][0].Path)
	}
	imported, modules := map[string]bool{}, map[string]bool{}
	for _, each := range found {
		if each.isProject() && !each.isAdapter() {
			for _, name := range each.Imports {
				imported[name] = true
			}
		} else if each.Module != nil && imported[each.ImportPath] {
			modules[each.Module.Path] = true
		}
	}
	library := func(isDirect bool) []string {
		return found.files(func(p *goPackage) bool { return !p.Standard && !p.isProject() && modules[p.Module.Path] == isDirect })
	}
	own, libraries := found.files((*goPackage).isProject), [][]string{library(true), library(false)}
	standard := found.files(func(p *goPackage) bool { return p.Standard && imported[p.ImportPath] && !isPlumbing(p.ImportPath) })
	sources := []any{}
	for _, places := range implementations {
		var from []place
		for _, each := range places {
			from = append(from, place{found.onDisk(each.Path), each.Line})
		}
		sources = append(sources, map[string]any{"from": from, "files": own, "libraries": libraries, "standard": standard})
	}
	return must(json.Marshal(map[string]any{"sources": sources}))
}
