export interface Remark {
  readonly message: string;
  readonly fix: string;
}

/** What `doctor` found. Only faults make a harness unusable. */
export interface Diagnosis {
  readonly passed: string[];
  readonly warnings: Remark[];
  readonly faults: Remark[];
}
