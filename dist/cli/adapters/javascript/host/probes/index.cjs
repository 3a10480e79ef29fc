// Polyform's probes for JavaScript and TypeScript, which the adapter loads when it is asked for the
// words of the code under test or the lines that it ran. They are CommonJS because `node --require`
// must load them before the harness, in whatever version of Node a command leads to.
const { Coverage } = require("./coverage.cjs");
const { words } = require("./words.cjs");

module.exports = { Coverage, words };
