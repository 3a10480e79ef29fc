package polyform

import (
	"os"
)

// ---- Coverage

// probes is set by files that Polyform adds to this package, in the build that it makes for coverage.
// The directive tells it that they may set this, and call loadProgram and onDisk.
//
//polyform:probes 1
var probes interface {
	start(harness string)
	aside(work func())
	report() []byte
}

var wantsCoverage = os.Getenv("POLYFORM_COVERAGE") == "1"

// A process that an implementation starts is not measured.
func init() { os.Unsetenv("POLYFORM_COVERAGE") }

// aside runs what is no implementation's work, so that its lines do not count.
func aside(work func()) {
	if probes == nil {
		work()
	} else {
		probes.aside(work)
	}
}

func reportCoverage() []byte {
	if probes == nil {
		return []byte(`{"unavailable":"the harness was built without counters. Start it with ` + "`go run`" + `, and with no -overlay of your own"}`)
	}
	return probes.report()
}
