/** A reporter that ends a run in which a file never ends. A test's timeout cannot fire while its worker is blocked. */
const LONGEST_FILE_MS = 15 * 60_000;

export default class Watchdog {
  #timers = new Map();

  onTestModuleQueued({ moduleId }) {
    const giveUp = () => {
      console.error(`\n${moduleId} has not ended in ${LONGEST_FILE_MS / 60_000} minutes.`);
      process.exit(1);
    };
    this.#timers.set(moduleId, setTimeout(giveUp, LONGEST_FILE_MS).unref());
  }

  onTestModuleEnd({ moduleId }) {
    clearTimeout(this.#timers.get(moduleId));
  }
}
