// Package subjects says how each library is called.
package subjects

import (
	"errors"
	"fmt"
	"time"

	"github.com/araddon/dateparse"
	"github.com/robfig/cron/v3"
)

// ErrPanic stands for any panic.
var ErrPanic = errors.New("panic")

// Answer calls a library. The value is plain JSON.
func Answer(library, text string) (value any, err error) {
	defer func() {
		if recover() != nil {
			value, err = nil, ErrPanic
		}
	}()
	if library == "dateparse" {
		date, err := dateparse.ParseIn(text, time.UTC)
		return date.Format(time.RFC3339Nano), err
	}
	schedule, err := cron.ParseStandard(text)
	if s, ok := schedule.(*cron.SpecSchedule); ok {
		return []any{s.Minute, s.Hour, s.Dom, s.Month, s.Dow, s.Location.String()}, err
	}
	return fmt.Sprint(schedule), err
}
