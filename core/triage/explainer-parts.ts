import type { Bucket } from "./bucket.js";
import type { Cause } from "./cause.js";
import type { Describer } from "./describer.js";
import type { Investigator } from "./investigate.js";
import type { Row } from "./learn/evidence.js";
import type { TriageParts } from "./parts.js";

export interface ExplainerParts extends Pick<TriageParts, "oracle"> {
  readonly bucket: Bucket;
  readonly investigator: Investigator;
  readonly describer: Describer;
  readonly passing: readonly Row[];
  /** Whether there is still time, and room for another finding. */
  readonly mayGoOn: () => boolean;
  /** Whether there is time to spare for cases that are explained already. */
  readonly maySearch: () => boolean;
  /** Hears of each new cause as soon as its input is final, so that it can be saved. */
  readonly onCause: (cause: Cause) => void;
}
