package polyform

import (
	"bufio"
	"bytes"
	"encoding/json"
	"os"
	"runtime"
)

// ---- The protocol

const notValid = `{"valid":false,"input":null,"outcomes":[]}`

type request struct {
	SchemaVersion           int `json:"schema_version"`
	Operation, Function     string
	Form                    string
	Seed, Case, From, Count *uint64
	Input                   json.RawMessage
	Implementations         []string
}

// Served is a Target of any input type.
type Served interface {
	describe() (string, []string)
	answer(request) []byte
}

func answer(targets []Served, line []byte) []byte {
	var asked request
	if json.Unmarshal(line, &asked) != nil || asked.SchemaVersion != 1 {
		return []byte(notValid)
	}
	if asked.Operation == "coverage" && wantsCoverage {
		return reportCoverage()
	}
	var functions []any
	for _, target := range targets {
		if name, ids := target.describe(); asked.Operation == "describe" {
			functions = append(functions, map[string]any{"name": name, "implementations": ids})
		} else if name == asked.Function {
			return target.answer(asked)
		}
	}
	if asked.Operation != "describe" {
		return []byte(notValid)
	}
	out := encode([]byte(`{"schema_version":1,"adapter":{"language":"go","version":3},"functions":`), functions)
	out = append(out, `,"capabilities":["stream","isolate","sweep","words"`...)
	if wantsCoverage {
		out = append(out, `,"coverage"`...)
	}
	return append(out, "]}"...)
}

// Serve answers Polyform's requests until end of input.
func Serve(targets ...Served) {
	// Changing the file behind the pointer also moves loggers that already hold os.Stdout.
	protocol := *os.Stdout
	*os.Stdout = *os.Stderr
	if _, harness, _, _ := runtime.Caller(1); probes != nil {
		probes.start(harness)
	}
	requests, responses := bufio.NewReaderSize(os.Stdin, 1<<16), bufio.NewWriterSize(&protocol, 1<<16)
	for {
		line, err := requests.ReadBytes('\n')
		if line = bytes.Trim(line, "\ufeff \t\r\n"); len(line) > 0 {
			response := answer(targets, line)
			responses.Write(warnings)
			responses.Write(append(response, '\n'))
			warnings = nil
		}
		waiting, _ := requests.Peek(requests.Buffered())
		if !bytes.Contains(waiting, []byte{'\n'}) && responses.Flush() != nil || err != nil {
			return
		}
	}
}
