// Package slip is called by the rewritten libraries, which hold all their slips behind switches.
package slip

const maxTurns = 100_000

var (
	active = -1
	turns  int
	// Reached has the slips that the unchanged code came to.
	Reached [1 << 13]bool
)

// Begin chooses the slip of the next call, or none with -1.
func Begin(index int) { active, turns = index, 0 }

// On says whether the slip is to be made.
func On(index int) bool {
	if active < 0 {
		Reached[index] = true
	}
	return index == active
}

// Turn ends an endless loop.
func Turn() {
	if turns++; turns > maxTurns {
		panic("an endless loop")
	}
}
