// The compiler for a project that has none of its own. Polyform's bundler replaces this file with its code.
exports.transform = require("sucrase").transform;
