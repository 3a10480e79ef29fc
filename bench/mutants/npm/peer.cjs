/** The target for Jazzer.js. LIBRARY, RECORD and SECONDS come from the environment. */
const { writeFileSync } = require("node:fs");
const { answer, pathOf } = require("./subjects.cjs");

const { LIBRARY, RECORD, SECONDS } = process.env;
const library = require(pathOf(LIBRARY));
const inputs = [];

/** @param {Buffer} data */
exports.fuzz = (data) => {
  if (inputs.length % 64 === 0) {
    const { user, system } = process.cpuUsage();
    if (user + system >= SECONDS * 1e6) {
      writeFileSync(RECORD, `${inputs.join("\n")}\n`);
      process.kill(process.pid, "SIGKILL");
    }
  }
  const text = data.toString();
  inputs.push(JSON.stringify(text));
  answer(LIBRARY, library, text);
};
