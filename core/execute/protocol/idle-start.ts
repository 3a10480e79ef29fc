import type { Loss } from "../../model/observation.js";
import { Child, type Program } from "../process/child.js";

/**
 * A process of a harness that is sent nothing, with its input left open. One that works waits for a request.
 * One that ends as it does on a case never read that case, as after a compile error, and would read no other.
 */
export class IdleStart {
  private readonly child: Child;
  private how?: string;

  constructor(program: Program) {
    this.child = new Child(program, () => undefined);
    void this.child.ended.then(({ how }) => {
      this.how = how;
    });
  }

  hasEndedLike({ how, stderr }: Loss): boolean {
    return this.how === how && this.child.stderr.text === stderr;
  }

  async close(): Promise<void> {
    await this.child.kill();
  }
}
