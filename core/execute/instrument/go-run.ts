/** Takes a `go run` command apart, so that `go list` can be asked about the same build. */
import type { Command } from "../../model/settings.js";

export interface GoRun {
  /** The flags that `go list` takes too, each as one word. `-C` is first, as Go demands. */
  readonly flags: readonly string[];
  /** A package, or the files of one. */
  readonly targets: readonly string[];
  readonly coverpkg?: string;
  /** A flag in the command would hide the one in GOFLAGS. */
  readonly withoutCoverpkg: Command;
}

/** From `go help build` and `go help run`. Any other flag is a switch. */
const TAKES_VALUE =
  /^--?(C|p|(asm|gccgo|gc|ld)flags|buildmode|compiler|cover(mode|pkg)|exec|installsuffix|mod(file)?|overlay|pgo|pkgdir|tags|toolexec)$/;

/** Undefined for any other command of `go`. */
export function parseGoRun([go, ...given]: Command): GoRun | undefined {
  const rest = [...given];
  const takeFlags = (): string[] => {
    const taken: string[] = [];
    while (rest[0]?.startsWith("-")) taken.push(rest.splice(0, TAKES_VALUE.test(rest[0]) ? 2 : 1).join("="));
    return taken;
  };
  const before = takeFlags();
  if (rest.shift() !== "run") return undefined;
  const all = [...before, ...takeFlags()];
  const isCoverpkg = (flag: string): boolean => /^--?coverpkg=/.test(flag);
  const kept = all.filter((flag) => !isCoverpkg(flag));
  // What follows the package, or its files, is for the program.
  const end = rest.findIndex((word) => !word.endsWith(".go"));
  return {
    flags: kept.filter((flag) => !/^--?(exec=|$)/.test(flag)),
    targets: end < 0 ? rest : rest.slice(0, Math.max(end, 1)),
    coverpkg: all.findLast(isCoverpkg)?.replace(/^.*?=/, ""),
    withoutCoverpkg: kept.length === all.length ? [go, ...given] : [go, "run", ...kept, ...rest],
  };
}
