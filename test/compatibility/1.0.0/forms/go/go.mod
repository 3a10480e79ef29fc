module project

go 1.21
