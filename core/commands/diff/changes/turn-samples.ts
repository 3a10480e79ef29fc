/** The samples of each turn: a route's recorded calls, in the order that suits the change whose turn it is. */

import { resolve } from "node:path";
import type { TemporaryFolders } from "../../../execute/temporary/folders.js";
import type { Json } from "../../../json/value.js";
import { sourceText } from "../../../source/source.js";
import { samplesFile } from "../recorded-samples.js";
import { codeAround } from "./relevance.js";
import type { Route } from "./routes.js";
import type { Turn } from "./schedule.js";
import type { Standing } from "./standing.js";

export interface Samples {
  /** Undefined if the route has no recorded calls. */
  readonly file?: string;
  /** The case that the turn starts at. */
  readonly firstCase: number;
}

export class TurnSamples {
  private readonly written = new Map<Standing, Map<Route, Samples>>();

  constructor(
    private readonly root: string,
    private readonly folders: TemporaryFolders,
  ) {}

  inputsFor({ change }: Standing, route: Route): Json[] {
    const code = codeAround(sourceText(resolve(this.root, change.path)) ?? "", change.lines);
    return route.samples({ change, code });
  }

  /** Only a first turn runs them as they are, or slow code would never get past them. A finding ends a turn early. */
  of({ standing, route }: Turn, hasFailed: boolean): Samples {
    const byRoute = this.written.get(standing) ?? new Map<Route, Samples>();
    this.written.set(standing, byRoute);
    const known = byRoute.get(route);
    if (known) return hasFailed ? { ...known, firstCase: 0 } : known;
    const inputs = this.inputsFor(standing, route);
    const file = inputs.length > 0 ? samplesFile(this.folders.make("calls"), inputs) : undefined;
    byRoute.set(route, { file, firstCase: inputs.length });
    return { file, firstCase: 0 };
  }
}
