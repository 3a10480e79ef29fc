import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Finding, messageOf, printReport, type Report, renderHtml } from "../core/index.js";
import type { Job } from "./job.js";
import { artifactPath, type Origin } from "./origin.js";
import { retry } from "./retry.js";
import type { Mask } from "./secrets.js";

export const REPORT_FILE = "polyform-report.json";
const HTML_FILE = "polyform-report.html";

/** Where a finding's counterexample is on this machine. */
export type SourceOf = (finding: Finding, file: string) => string;

/** The artifact's content. The client takes files below one folder only, so they are copied there. */
export class Staging {
  private readonly root: string;
  private readonly files = new Set<string>();
  readonly reportPath: string;

  constructor(
    private readonly job: Job,
    private readonly report: Report,
    private readonly origin: Origin,
  ) {
    mkdirSync(job.temp, { recursive: true });
    this.root = mkdtempSync(join(job.temp, "polyform-"));
    const recorded = { ...report, github: origin };
    this.reportPath = this.add(REPORT_FILE, printReport(recorded));
    this.add(HTML_FILE, renderHtml(report));
  }

  /** Adds the findings' files, and returns why any could not be read. The report holds their inputs and results all the same. */
  addCounterexamples(sourceOf: SourceOf, mask: Mask): string[] {
    const faults: string[] = [];
    for (const finding of this.report.findings) {
      if (finding.file === null) continue;
      try {
        // An earlier run may have saved it unmasked. Latin-1 gives back every byte, whatever the file's encoding.
        const content = mask(readFileSync(sourceOf(finding, finding.file), "latin1"));
        this.add(artifactPath(this.origin, finding.file), Buffer.from(content, "latin1"));
      } catch (error) {
        faults.push(messageOf(error));
      }
    }
    return faults;
  }

  /** The client retries a 5xx and a rate limit itself, but not a lost connection or a name in use. */
  async upload(): Promise<{ name: string; url: string }> {
    // The client takes longer to load than the rest of the Action, and a passing run uploads nothing.
    const { DefaultArtifactClient, NetworkError } = await import("@actions/artifact");
    const client = new DefaultArtifactClient();
    let name = this.origin.artifact;
    const { id } = await retry(
      () => client.uploadArtifact(name, [...this.files], this.root),
      (error, backoffMs) => {
        const message = messageOf(error);
        if (!message.includes("(409)")) {
          return error instanceof NetworkError || message.includes("Unable to make request")
            ? backoffMs
            : undefined;
        }
        // The name is an earlier attempt's or another job's. Deleting that artifact could lose its findings.
        name = `${this.origin.artifact}-attempt-${this.job.attempt}-${randomBytes(3).toString("hex")}`;
        return 0;
      },
    );
    return { name, url: `${this.job.runUrl}/artifacts/${id}` };
  }

  private add(name: string, content: string | Buffer): string {
    const path = join(this.root, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    this.files.add(path);
    return path;
  }
}

/** A name that the client accepts. */
export function cleanName(name: string): string {
  return name.replace(/["<>|*?:\\/\r\n]/g, "-");
}
