// The side that runs Go's own fuzzer, already compiled, with one worker.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

const TARGETS = { bytes: "FuzzBytes", text: "FuzzText" };

export function goFuzz({ cwd, fuzzer }, kind) {
  return {
    label: "go test -fuzz",
    trial: 10_000,
    command(count) {
      for (const left of ["corpus", "totals.json"]) rmSync(join(cwd, left), { recursive: true, force: true });
      const flags = {
        run: "^$",
        fuzz: TARGETS[kind],
        fuzztime: `${count}x`,
        parallel: 1,
        fuzzcachedir: "corpus",
      };
      return {
        argv: [fuzzer, ...Object.entries(flags).map(([name, value]) => `-test.${name}=${value}`)],
        cwd,
      };
    },
    verify(_, count) {
      const { cases, size } = JSON.parse(readFileSync(join(cwd, "totals.json"), "utf8"));
      // It may run a few more than it was asked to, and those count.
      if (cases < count) throw new Error(`go test -fuzz ran ${cases} of ${count} cases`);
      return { count: cases, size: size / cases };
    },
  };
}
