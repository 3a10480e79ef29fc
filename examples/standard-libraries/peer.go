// A streaming peer: it answers describe and evaluate, one request a line.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
)

const (
	description = `{"schema_version":1,"functions":[{"name":"decode_utf8"}],"capabilities":["stream"]}`
	invalid     = `{"valid":false,"input":null,"outcomes":[]}`
	response    = `{"valid":true,"input":%s,"outcomes":[{"implementation":"runes","result":{"ok":%s}}]}`
)

type request struct {
	Operation string
	Function  string
	Input     json.RawMessage
}

func readBytes(input json.RawMessage) ([]byte, bool) {
	// Pointers, because encoding/json would read a null as 0 and a string as base64.
	var items []*byte
	if json.Unmarshal(input, &items) != nil || items == nil || slices.Contains(items, nil) {
		return nil, false
	}
	data := make([]byte, len(items))
	for i, item := range items {
		data[i] = *item
	}
	return data, true
}

func answer(r request) string {
	if r.Operation == "describe" {
		return description
	}
	data, ok := readBytes(r.Input)
	if r.Operation != "evaluate" || r.Function != "decode_utf8" || !ok {
		return invalid
	}
	text, err := json.Marshal(string([]rune(string(data))))
	if err != nil {
		log.Fatal(err)
	}
	return fmt.Sprintf(response, r.Input, text)
}

func main() {
	requests := json.NewDecoder(os.Stdin)
	for {
		var r request
		if err := requests.Decode(&r); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		fmt.Println(answer(r))
	}
}
