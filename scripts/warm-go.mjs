// Compiles the part of Go's standard library that the kit uses, as the tests and `go vet` will ask for it.
// Go's cache has no lock, so on a new machine each of those that start together would compile all of it.
import { execFileSync } from "node:child_process";
import { QUICK_BUILDS } from "./quick-builds.mjs";

const cwd = new URL("../adapters/go", import.meta.url);
execFileSync("go", ["build", "./kit"], { cwd, env: { ...process.env, ...QUICK_BUILDS }, stdio: "inherit" });
