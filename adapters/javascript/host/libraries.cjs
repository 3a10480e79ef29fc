// The packages that the host uses. Polyform's bundler replaces this file with their code.
exports.acorn = require("acorn");
exports.mappings = require("@jridgewell/sourcemap-codec");
