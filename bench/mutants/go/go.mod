module bench

go 1.22

require (
	github.com/araddon/dateparse v0.0.0-20210429162001-6b43995a97de
	github.com/robfig/cron/v3 v3.0.1
)
