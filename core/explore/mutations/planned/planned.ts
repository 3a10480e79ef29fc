import type { Json } from "../../../json/value.js";
import type { Site } from "../../site.js";
import type { Change } from "../scheduler.js";

/** An input that was worked out, and not drawn. */
export interface Planned {
  readonly input: Json;
  /** How it differs from an earlier input, if that is in one place. */
  readonly change?: Change;
}

export function changed(site: Site, value: Json): Planned {
  return { input: site.inputWith(value), change: { site: site.holding(value), before: site.value } };
}
