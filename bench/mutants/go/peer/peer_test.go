// The target for `go test -fuzz`. LIBRARY, CORPUS, RECORD and SECONDS come from the environment.
package peer

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"bench/subjects"
)

func secondsOf(pid int) float64 {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(stat))
	user, _ := strconv.ParseFloat(fields[13], 64)
	system, _ := strconv.ParseFloat(fields[14], 64)
	return (user + system) / 100
}

func FuzzLibrary(f *testing.F) {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("CORPUS"), "*"))
	for _, path := range paths {
		sample, _ := os.ReadFile(path)
		f.Add(string(sample))
	}
	file, err := os.OpenFile(os.Getenv("RECORD"), os.O_APPEND|os.O_WRONLY, 0)
	if err != nil {
		f.Fatal(err)
	}
	library, record, count, isOver := os.Getenv("LIBRARY"), bufio.NewWriter(file), 0, false
	seconds, _ := strconv.ParseFloat(os.Getenv("SECONDS"), 64)
	encoder := json.NewEncoder(record)
	f.Fuzz(func(_ *testing.T, text string) {
		// This is the worker, and its parent the coordinator.
		if count++; !isOver && count%1024 == 0 && secondsOf(os.Getpid())+secondsOf(os.Getppid()) >= seconds {
			isOver = true
			record.Flush()
			coordinator, _ := os.FindProcess(os.Getppid())
			coordinator.Signal(os.Interrupt)
		}
		if !isOver {
			text = strings.ToValidUTF8(text, "")
			encoder.Encode(text)
			subjects.Answer(library, text)
		}
	})
}
