// Reads a tsconfig.json with no compiler. Polyform's bundler replaces this file with the package's code.
module.exports = require("get-tsconfig");
