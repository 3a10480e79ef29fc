import type { Pair } from "../pair.js";
import { addresses } from "./addresses.js";
import { calendar } from "./calendar.js";
import { csv } from "./csv.js";
import { formula } from "./formula.js";
import { frames } from "./frames.js";
import { invoice } from "./invoice.js";
import { json } from "./json.js";
import { msgpack } from "./msgpack.js";
import { patch } from "./patch.js";
import { shell } from "./shell.js";
import { store } from "./store.js";
import { template } from "./template.js";
import { toml } from "./toml.js";
import { unpack } from "./unpack.js";
import { url } from "./url.js";
import { versions } from "./versions.js";

/** The explorer is adjusted while watching the first set. The second is only ever measured. */
export const SETS: Record<string, readonly Pair[]> = {
  tuning: [json, versions, toml, msgpack, shell, url, frames, store, invoice, template],
  "held-out": [csv, addresses, patch, calendar, unpack, formula],
};
