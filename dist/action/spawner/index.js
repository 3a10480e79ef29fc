import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 546:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const cp = __nccwpck_require__(317);
const parse = __nccwpck_require__(877);
const enoent = __nccwpck_require__(469);

function spawn(command, args, options) {
    // Parse the arguments
    const parsed = parse(command, args, options);

    // Spawn the child process
    const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);

    // Hook into child process "exit" event to emit an error if the command
    // does not exists, see: https://github.com/IndigoUnited/node-cross-spawn/issues/16
    enoent.hookChildProcess(spawned, parsed);

    return spawned;
}

function spawnSync(command, args, options) {
    // Parse the arguments
    const parsed = parse(command, args, options);

    // Spawn the child process
    const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);

    // Analyze if the command does not exist, see: https://github.com/IndigoUnited/node-cross-spawn/issues/16
    result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);

    return result;
}

module.exports = spawn;
module.exports.spawn = spawn;
module.exports.sync = spawnSync;

module.exports._parse = parse;
module.exports._enoent = enoent;


/***/ }),

/***/ 469:
/***/ ((module) => {



const isWin = process.platform === 'win32';

function notFoundError(original, syscall) {
    return Object.assign(new Error(`${syscall} ${original.command} ENOENT`), {
        code: 'ENOENT',
        errno: 'ENOENT',
        syscall: `${syscall} ${original.command}`,
        path: original.command,
        spawnargs: original.args,
    });
}

function hookChildProcess(cp, parsed) {
    if (!isWin) {
        return;
    }

    const originalEmit = cp.emit;

    cp.emit = function (name, arg1) {
        // If emitting "exit" event and exit code is 1, we need to check if
        // the command exists and emit an "error" instead
        // See https://github.com/IndigoUnited/node-cross-spawn/issues/16
        if (name === 'exit') {
            const err = verifyENOENT(arg1, parsed);

            if (err) {
                return originalEmit.call(cp, 'error', err);
            }
        }

        return originalEmit.apply(cp, arguments); // eslint-disable-line prefer-rest-params
    };
}

function verifyENOENT(status, parsed) {
    if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, 'spawn');
    }

    return null;
}

function verifyENOENTSync(status, parsed) {
    if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, 'spawnSync');
    }

    return null;
}

module.exports = {
    hookChildProcess,
    verifyENOENT,
    verifyENOENTSync,
    notFoundError,
};


/***/ }),

/***/ 877:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const path = __nccwpck_require__(928);
const resolveCommand = __nccwpck_require__(866);
const escape = __nccwpck_require__(164);
const readShebang = __nccwpck_require__(599);

const isWin = process.platform === 'win32';
const isExecutableRegExp = /\.(?:com|exe)$/i;
const isBatchFileRegExp = /\.(?:bat|cmd)$/i;
// Windows strips trailing dots and spaces from file names, so `cmd.exe` runs `foo.bat ` as `foo.bat`
// Other trailing whitespace, such as tabs, is treated the same way to be safe
// See CVE-2024-36138 for the equivalent Node.js vulnerability
const trailingDotsAndSpacesRegExp = /[.\s]+$/;

function detectShebang(parsed) {
    parsed.file = resolveCommand(parsed);

    const shebang = parsed.file && readShebang(parsed.file);

    if (shebang) {
        parsed.args.unshift(parsed.file);
        parsed.command = shebang;

        return resolveCommand(parsed);
    }

    return parsed.file;
}

function isBatchFile(parsed, commandFile) {
    if (commandFile) {
        return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp, ''));
    }

    // The command couldn't be resolved, but cmd.exe might still find a batch file after stripping
    // trailing dots and spaces, e.g.: `foo ` might run `foo.bat`
    const command = parsed.command.replace(trailingDotsAndSpacesRegExp, '');
    const file = command !== parsed.command ? resolveCommand(Object.assign({}, parsed, { command })) : null;

    return isBatchFileRegExp.test(file || command);
}

function parseNonShell(parsed) {
    if (!isWin) {
        return parsed;
    }

    // Windows file names can't contain double quotes, and cmd.exe ignores them in command names, so remove them
    // Otherwise a quoted command, e.g. `"foo.bat"`, wouldn't be found and could be run as a batch file without
    // being detected as one
    parsed.command = parsed.command.replace(/"/g, '');

    // Detect & add support for shebangs
    const commandFile = detectShebang(parsed);

    // We don't need a shell if the command filename is an executable
    const needsShell = !isExecutableRegExp.test(commandFile);

    // If a shell is required, use cmd.exe and take care of escaping everything correctly
    // Note that `forceShell` is an hidden option used only in tests
    if (parsed.options.forceShell || needsShell) {
        // Normalize posix paths into OS compatible paths (e.g.: foo/bar -> foo\bar)
        // This is necessary otherwise it will always fail with ENOENT in those cases
        parsed.command = path.normalize(parsed.command);

        // Escape command & arguments
        // Batch files need a different escaping strategy, see `lib/util/escape.js` for more information
        if (isBatchFile(parsed, commandFile)) {
            // Run the batch file by its resolved path, if it was found, otherwise as written
            // When a batch file is run through a quoted name found in PATH, e.g. `"gradle"`, cmd.exe sets `%~dp0` to
            // the current directory instead of the batch file's directory, which breaks batch files that use it to
            // find their own files, such as Gradle's
            parsed.command = escape.batchCommand(commandFile ? path.normalize(commandFile) : parsed.command);
            parsed.args = parsed.args.map((arg) => escape.batchArgument(arg));
        } else {
            parsed.command = escape.command(parsed.command);
            parsed.args = parsed.args.map((arg) => escape.argument(arg));
        }

        const shellCommand = [parsed.command].concat(parsed.args).join(' ');

        // Enable command extensions with /e:on, needed by the %cd:~,% trick, as they might be disabled in the registry
        // Disable delayed expansion with /v:off, otherwise !VAR! would be expanded if enabled in the registry
        parsed.args = ['/d', '/e:on', '/v:off', '/s', '/c', `"${shellCommand}"`];
        parsed.command = process.env.comspec || 'cmd.exe';
        parsed.options.windowsVerbatimArguments = true; // Tell node's spawn that the arguments are already escaped
    }

    return parsed;
}

function parse(command, args, options) {
    // Normalize arguments, similar to nodejs
    if (args && !Array.isArray(args)) {
        options = args;
        args = null;
    }

    args = args ? args.slice(0) : []; // Clone array to avoid changing the original
    options = Object.assign({}, options); // Clone object to avoid changing the original

    // Build our parsed object
    const parsed = {
        command,
        args,
        options,
        file: undefined,
        original: {
            command,
            args,
        },
    };

    // Delegate further parsing to shell or non-shell
    return options.shell ? parsed : parseNonShell(parsed);
}

module.exports = parse;


/***/ }),

/***/ 164:
/***/ ((module) => {



// See http://www.robvanderwoude.com/escapechars.php
// Note that % is not included because escaping it with ^ doesn't prevent %VAR% expansion if
// a variable named `VAR^` exists, see `escapePercent()` below
const metaCharsRegExp = /([()\][!^"`<>&|;, *?])/g;

// cmd.exe treats CR and LF as command separators and there's no way to escape them
// Allowing them would enable command injection, so we reject them instead
const lineBreakRegExp = /[\r\n]/;

function assertNoLineBreaks(arg) {
    if (lineBreakRegExp.test(arg)) {
        throw new TypeError('The command and its arguments cannot contain line breaks when executed through cmd.exe');
    }
}

// %VAR% is expanded even inside double quotes or when escaped with ^, so we replace % with %%cd:~,%
// The latter is an empty substring of the %cd% dynamic variable, which interrupts the expansion
// This must be done after escaping meta chars, as the replacement must not be escaped itself
function escapePercent(arg) {
    return arg.replace(/%/g, '%%cd:~,%');
}

// Quotes an argument so that it's parsed back verbatim by programs following the Microsoft C runtime rules,
// where backslashes are only special when they precede a double quote
// Algorithm below is based on https://qntm.org/cmd, but implemented with a loop instead of regular expressions,
// which runs in linear time and correctly handles any number of backslashes
function quoteArgument(arg, escapedQuote) {
    let quoted = '"';
    let backslashes = 0;

    for (const char of arg) {
        if (char === '\\') {
            backslashes += 1;
            continue;
        }

        if (char === '"') {
            // Sequence of backslashes followed by a double quote:
            // double up all the backslashes and escape the double quote
            quoted += '\\'.repeat(backslashes * 2) + escapedQuote;
        } else {
            // All other backslashes occur literally
            quoted += '\\'.repeat(backslashes) + char;
        }

        backslashes = 0;
    }

    // Sequence of backslashes followed by the end of the string (which will become a double quote):
    // double up all the backslashes
    return `${quoted}${'\\'.repeat(backslashes * 2)}"`;
}

function escapeCommand(arg) {
    assertNoLineBreaks(arg);

    // Quote the command, so that cmd.exe treats it as a single name
    // Otherwise cmd.exe would end the name at the first space, tab, `,`, `;` or `=`, even if escaped with ^,
    // and run whatever it finds with that name, e.g. a batch file, with the rest as extra arguments
    // Command names can't contain double quotes, see `parse.js`, and meta chars are literal inside quotes
    return `"${escapePercent(arg)}"`;
}

function escapeArgument(arg) {
    // Convert to string
    arg = `${arg}`;

    assertNoLineBreaks(arg);

    // Quote the whole thing, escaping double quotes with a backslash
    arg = quoteArgument(arg, '\\"');

    // Escape meta chars and neutralize %VAR% expansion
    arg = escapePercent(arg.replace(metaCharsRegExp, '^$1'));

    return arg;
}

// Batch files (.bat and .cmd) usually proxy their arguments with %* or read them with "%~1",
// which makes cmd.exe parse them a second time, after ^ escapes have already been consumed
// Instead of escaping meta chars with ^, we rely on double quotes, which keep meta chars literal in both parses
// This is the same approach taken by Rust after BatBadBut (CVE-2024-24576)

function escapeBatchCommand(arg) {
    assertNoLineBreaks(arg);

    // Command names can't contain double quotes, so we just need to quote it
    return `"${escapePercent(arg)}"`;
}

function escapeBatchArgument(arg) {
    // Convert to string
    arg = `${arg}`;

    assertNoLineBreaks(arg);

    // Quote the whole thing, escaping double quotes by doubling them, which keeps cmd.exe's quoting balanced
    return escapePercent(quoteArgument(arg, '""'));
}

module.exports.command = escapeCommand;
module.exports.argument = escapeArgument;
module.exports.batchCommand = escapeBatchCommand;
module.exports.batchArgument = escapeBatchArgument;


/***/ }),

/***/ 599:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const fs = __nccwpck_require__(896);
const shebangCommand = __nccwpck_require__(152);

function readShebang(command) {
    // Read the first 150 bytes from the file
    const size = 150;
    const buffer = Buffer.alloc(size);

    let fd;

    try {
        fd = fs.openSync(command, 'r');
        fs.readSync(fd, buffer, 0, size, 0);
    } catch (e) { /* Empty */ } finally {
        // Always close the file descriptor, even if reading failed
        if (fd !== undefined) {
            try {
                fs.closeSync(fd);
            } catch (e) { /* Empty */ }
        }
    }

    // Attempt to extract shebang (null is returned if not a shebang)
    return shebangCommand(buffer.toString());
}

module.exports = readShebang;


/***/ }),

/***/ 866:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const path = __nccwpck_require__(928);
const which = __nccwpck_require__(270);
const getPathKey = __nccwpck_require__(689);

// Returns the child's PATHEXT, which cmd.exe will use to find the command
function getPathExt(env) {
    const key = Object.keys(env).find((name) => name.toUpperCase() === 'PATHEXT');

    return key ? env[key] : undefined;
}

function resolveCommandAttempt(parsed, withoutPathExt) {
    const env = parsed.options.env || process.env;
    const cwd = process.cwd();
    const hasCustomCwd = parsed.options.cwd != null;
    // Worker threads do not have process.chdir()
    const shouldSwitchCwd = hasCustomCwd && process.chdir !== undefined && !process.chdir.disabled;

    // If a custom `cwd` was specified, we need to change the process cwd
    // because `which` will do stat calls but does not support a custom cwd
    if (shouldSwitchCwd) {
        try {
            process.chdir(parsed.options.cwd);
        } catch (err) {
            /* Empty */
        }
    }

    let resolved;

    try {
        resolved = which.sync(parsed.command, {
            path: env[getPathKey({ env })],
            pathExt: withoutPathExt ? path.delimiter : getPathExt(env),
        });
    } catch (e) {
        /* Empty */
    } finally {
        if (shouldSwitchCwd) {
            process.chdir(cwd);
        }
    }

    // If we successfully resolved, ensure that an absolute path is returned
    // Note that when a custom `cwd` was used, we need to resolve to an absolute path based on it
    if (resolved) {
        resolved = path.resolve(hasCustomCwd ? parsed.options.cwd : '', resolved);
    }

    return resolved;
}

function resolveCommand(parsed) {
    return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
}

module.exports = resolveCommand;


/***/ }),

/***/ 290:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

var fs = __nccwpck_require__(896)
var core
if (process.platform === 'win32' || global.TESTING_WINDOWS) {
  core = __nccwpck_require__(775)
} else {
  core = __nccwpck_require__(35)
}

module.exports = isexe
isexe.sync = sync

function isexe (path, options, cb) {
  if (typeof options === 'function') {
    cb = options
    options = {}
  }

  if (!cb) {
    if (typeof Promise !== 'function') {
      throw new TypeError('callback not provided')
    }

    return new Promise(function (resolve, reject) {
      isexe(path, options || {}, function (er, is) {
        if (er) {
          reject(er)
        } else {
          resolve(is)
        }
      })
    })
  }

  core(path, options || {}, function (er, is) {
    // ignore EACCES because that just means we aren't allowed to run it
    if (er) {
      if (er.code === 'EACCES' || options && options.ignoreErrors) {
        er = null
        is = false
      }
    }
    cb(er, is)
  })
}

function sync (path, options) {
  // my kingdom for a filtered catch
  try {
    return core.sync(path, options || {})
  } catch (er) {
    if (options && options.ignoreErrors || er.code === 'EACCES') {
      return false
    } else {
      throw er
    }
  }
}


/***/ }),

/***/ 35:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

module.exports = isexe
isexe.sync = sync

var fs = __nccwpck_require__(896)

function isexe (path, options, cb) {
  fs.stat(path, function (er, stat) {
    cb(er, er ? false : checkStat(stat, options))
  })
}

function sync (path, options) {
  return checkStat(fs.statSync(path), options)
}

function checkStat (stat, options) {
  return stat.isFile() && checkMode(stat, options)
}

function checkMode (stat, options) {
  var mod = stat.mode
  var uid = stat.uid
  var gid = stat.gid

  var myUid = options.uid !== undefined ?
    options.uid : process.getuid && process.getuid()
  var myGid = options.gid !== undefined ?
    options.gid : process.getgid && process.getgid()

  var u = parseInt('100', 8)
  var g = parseInt('010', 8)
  var o = parseInt('001', 8)
  var ug = u | g

  var ret = (mod & o) ||
    (mod & g) && gid === myGid ||
    (mod & u) && uid === myUid ||
    (mod & ug) && myUid === 0

  return ret
}


/***/ }),

/***/ 775:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

module.exports = isexe
isexe.sync = sync

var fs = __nccwpck_require__(896)

function checkPathExt (path, options) {
  var pathext = options.pathExt !== undefined ?
    options.pathExt : process.env.PATHEXT

  if (!pathext) {
    return true
  }

  pathext = pathext.split(';')
  if (pathext.indexOf('') !== -1) {
    return true
  }
  for (var i = 0; i < pathext.length; i++) {
    var p = pathext[i].toLowerCase()
    if (p && path.substr(-p.length).toLowerCase() === p) {
      return true
    }
  }
  return false
}

function checkStat (stat, path, options) {
  if (!stat.isSymbolicLink() && !stat.isFile()) {
    return false
  }
  return checkPathExt(path, options)
}

function isexe (path, options, cb) {
  fs.stat(path, function (er, stat) {
    cb(er, er ? false : checkStat(stat, path, options))
  })
}

function sync (path, options) {
  return checkStat(fs.statSync(path), path, options)
}


/***/ }),

/***/ 270:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const isWindows = process.platform === 'win32' ||
    process.env.OSTYPE === 'cygwin' ||
    process.env.OSTYPE === 'msys'

const path = __nccwpck_require__(928)
const COLON = isWindows ? ';' : ':'
const isexe = __nccwpck_require__(290)

const getNotFoundError = (cmd) =>
  Object.assign(new Error(`not found: ${cmd}`), { code: 'ENOENT' })

const getPathInfo = (cmd, opt) => {
  const colon = opt.colon || COLON

  // If it has a slash, then we don't bother searching the pathenv.
  // just check the file itself, and that's it.
  const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? ['']
    : (
      [
        // windows always checks the cwd first
        ...(isWindows ? [process.cwd()] : []),
        ...(opt.path || process.env.PATH ||
          /* istanbul ignore next: very unusual */ '').split(colon),
      ]
    )
  const pathExtExe = isWindows
    ? opt.pathExt || process.env.PATHEXT || '.EXE;.CMD;.BAT;.COM'
    : ''
  const pathExt = isWindows ? pathExtExe.split(colon) : ['']

  if (isWindows) {
    if (cmd.indexOf('.') !== -1 && pathExt[0] !== '')
      pathExt.unshift('')
  }

  return {
    pathEnv,
    pathExt,
    pathExtExe,
  }
}

const which = (cmd, opt, cb) => {
  if (typeof opt === 'function') {
    cb = opt
    opt = {}
  }
  if (!opt)
    opt = {}

  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  const step = i => new Promise((resolve, reject) => {
    if (i === pathEnv.length)
      return opt.all && found.length ? resolve(found)
        : reject(getNotFoundError(cmd))

    const ppRaw = pathEnv[i]
    const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw

    const pCmd = path.join(pathPart, cmd)
    const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd
      : pCmd

    resolve(subStep(p, i, 0))
  })

  const subStep = (p, i, ii) => new Promise((resolve, reject) => {
    if (ii === pathExt.length)
      return resolve(step(i + 1))
    const ext = pathExt[ii]
    isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
      if (!er && is) {
        if (opt.all)
          found.push(p + ext)
        else
          return resolve(p + ext)
      }
      return resolve(subStep(p, i, ii + 1))
    })
  })

  return cb ? step(0).then(res => cb(null, res), cb) : step(0)
}

const whichSync = (cmd, opt) => {
  opt = opt || {}

  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (let i = 0; i < pathEnv.length; i ++) {
    const ppRaw = pathEnv[i]
    const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw

    const pCmd = path.join(pathPart, cmd)
    const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd
      : pCmd

    for (let j = 0; j < pathExt.length; j ++) {
      const cur = p + pathExt[j]
      try {
        const is = isexe.sync(cur, { pathExt: pathExtExe })
        if (is) {
          if (opt.all)
            found.push(cur)
          else
            return cur
        }
      } catch (ex) {}
    }
  }

  if (opt.all && found.length)
    return found

  if (opt.nothrow)
    return null

  throw getNotFoundError(cmd)
}

module.exports = which
which.sync = whichSync


/***/ }),

/***/ 689:
/***/ ((module) => {



const pathKey = (options = {}) => {
	const environment = options.env || process.env;
	const platform = options.platform || process.platform;

	if (platform !== 'win32') {
		return 'PATH';
	}

	return Object.keys(environment).reverse().find(key => key.toUpperCase() === 'PATH') || 'Path';
};

module.exports = pathKey;
// TODO: Remove this for the next major release
module.exports["default"] = pathKey;


/***/ }),

/***/ 152:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {


const shebangRegex = __nccwpck_require__(334);

module.exports = (string = '') => {
	const match = string.match(shebangRegex);

	if (!match) {
		return null;
	}

	const [path, argument] = match[0].replace(/#! ?/, '').split(' ');
	const binary = path.split('/').pop();

	if (binary === 'env') {
		return argument;
	}

	return argument ? `${binary} ${argument}` : binary;
};


/***/ }),

/***/ 334:
/***/ ((module) => {


module.exports = /^#!(.*)/;


/***/ }),

/***/ 189:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const { isexe, sync: isexeSync } = __nccwpck_require__(289)
const { join, delimiter, sep, posix } = __nccwpck_require__(928)

const isWindows = process.platform === 'win32'

// used to check for slashed in commands passed in. always checks for the posix
// seperator on all platforms, and checks for the current separator when not on
// a posix platform. don't use the isWindows check for this since that is mocked
// in tests but we still need the code to actually work when called. that is also
// why it is ignored from coverage.
/* istanbul ignore next */
const rSlash = new RegExp(`[${posix.sep}${sep === posix.sep ? '' : sep}]`.replace(/(\\)/g, '\\$1'))
const rRel = new RegExp(`^\\.${rSlash.source}`)

const getNotFoundError = (cmd) =>
  Object.assign(new Error(`not found: ${cmd}`), { code: 'ENOENT' })

const getPathInfo = (cmd, {
  path: optPath = process.env.PATH,
  pathExt: optPathExt = process.env.PATHEXT,
  delimiter: optDelimiter = delimiter,
}) => {
  // If it has a slash, then we don't bother searching the pathenv.
  // just check the file itself, and that's it.
  const pathEnv = cmd.match(rSlash) ? [''] : [
    // windows always checks the cwd first
    ...(isWindows ? [process.cwd()] : []),
    ...(optPath || /* istanbul ignore next: very unusual */ '').split(optDelimiter),
  ]

  if (isWindows) {
    const pathExtExe = optPathExt ||
      ['.EXE', '.CMD', '.BAT', '.COM'].join(optDelimiter)
    const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()])
    if (cmd.includes('.') && pathExt[0] !== '') {
      pathExt.unshift('')
    }
    return { pathEnv, pathExt, pathExtExe }
  }

  return { pathEnv, pathExt: [''] }
}

const getPathPart = (raw, cmd) => {
  const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw
  const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : ''
  return prefix + join(pathPart, cmd)
}

const which = async (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const envPart of pathEnv) {
    const p = getPathPart(envPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

const whichSync = (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const pathEnvPart of pathEnv) {
    const p = getPathPart(pathEnvPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

module.exports = which
which.sync = whichSync


/***/ }),

/***/ 645:
/***/ (function(__unused_webpack_module, exports, __nccwpck_require__) {


var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.ProcessGroup = void 0;
exports.within = within;
const node_fs_1 = __nccwpck_require__(24);
const cross_spawn_1 = __importDefault(__nccwpck_require__(546));
const errors_js_1 = __nccwpck_require__(479);
const platform_js_1 = __nccwpck_require__(595);
const process_tree_js_1 = __nccwpck_require__(516);
const windows_js_1 = __nccwpck_require__(659);
const TERM_GRACE_MS = 1000;
// After its exit, a process that escaped the group may still hold the pipes open.
const DRAIN_MS = 500;
/** A program in a process group of its own, which leaves nothing behind when it ends. */
class ProcessGroup {
    ended;
    process;
    running = false;
    wasStopped = false;
    constructor(start, onOutput) {
        this.ended = new Promise((resolve) => {
            const failed = (error) => resolve({ type: "unstarted", cause: (0, errors_js_1.codeOf)(error) ?? (0, errors_js_1.messageOf)(error) });
            try {
                this.process = launch(start);
            }
            catch (error) {
                return failed(error);
            }
            const { pid, stdin, stdout, stderr } = this.process.on("error", failed);
            // A harness that dies with requests unread breaks the pipe; its ending tells the story.
            stdin?.on("error", () => undefined);
            if (pid === undefined)
                return;
            this.running = true;
            (0, process_tree_js_1.track)(pid, true);
            stdout?.on("data", (chunk) => onOutput("stdout", chunk));
            stderr?.on("data", (chunk) => onOutput("stderr", chunk));
            let drain;
            const endGroup = () => {
                if (!platform_js_1.IS_WINDOWS)
                    (0, process_tree_js_1.signalProcess)(-pid, "SIGKILL");
                (0, process_tree_js_1.track)(pid, false);
            };
            this.process.on("exit", () => {
                this.running = false;
                this.resumeOutput();
                // Behind `cat`, the last output is still on its way.
                if (!start.piped)
                    endGroup();
                const abandon = () => [stdin, stdout, stderr].forEach((pipe) => void pipe?.destroy());
                drain = setTimeout(() => setImmediate(abandon), DRAIN_MS);
            });
            this.process.on("close", (code, signal) => {
                clearTimeout(drain);
                // cross-spawn sends an error in place of "exit" when cmd.exe did not find the program.
                if (start.piped || this.running)
                    endGroup();
                this.running = false;
                if ((0, windows_js_1.isMissingOnWindows)(code, start.command[0], start.cwd, start.env))
                    failed({ code: "ENOENT" });
                else
                    resolve({ type: "exit", code, signal, wasStopped: this.wasStopped });
            });
        });
    }
    get pid() {
        return this.process?.pid;
    }
    write(bytes) {
        this.process?.stdin?.write(bytes);
    }
    closeInput(text) {
        if (this.process?.stdin?.writable)
            this.process.stdin.end(text);
    }
    give({ input, timeoutMs, onLate }) {
        this.closeInput(input);
        void within(timeoutMs, this.ended).then((fate) => fate ?? onLate());
    }
    /** Makes a process that still runs wait when its pipes are full. What an ended one left is always read. */
    pauseOutput() {
        if (!this.running)
            return;
        this.process?.stdout?.pause();
        this.process?.stderr?.pause();
    }
    resumeOutput() {
        this.process?.stdout?.resume();
        this.process?.stderr?.resume();
    }
    async stop() {
        const pid = this.process?.pid;
        if (pid === undefined || !this.running || platform_js_1.IS_WINDOWS)
            return this.kill();
        // Listed first: once a parent has gone, nothing ties its children to it.
        const below = (0, process_tree_js_1.descendantsOf)(pid);
        this.wasStopped = true;
        (0, process_tree_js_1.signalProcess)(-pid, "SIGTERM");
        await within(TERM_GRACE_MS, this.ended);
        const fate = this.kill();
        for (const id of below)
            (0, process_tree_js_1.signalProcess)(id, "SIGKILL");
        return fate;
    }
    kill() {
        this.wasStopped ||= this.running;
        if (this.running && this.process?.pid !== undefined)
            (0, process_tree_js_1.killTree)(this.process.pid);
        return this.ended;
    }
}
exports.ProcessGroup = ProcessGroup;
/** The value, if it comes within this time. Output that is already waiting is read first. */
async function within(ms, promise) {
    let timer;
    const late = new Promise((resolve) => {
        timer = setTimeout(() => setImmediate(resolve, undefined), ms);
    });
    return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}
function launch({ command: [file, ...args], cwd, env, standIn }) {
    if (standIn && !isStill(standIn.file, standIn.identity))
        return launch(standIn.copy);
    const child = (0, cross_spawn_1.default)(file, args, { cwd, env, detached: !platform_js_1.IS_WINDOWS, windowsHide: true });
    if (!standIn || isStill(standIn.file, standIn.identity))
        return child;
    // Another build took the file's place just now, so this may be the wrong program. It has been asked nothing.
    child.on("error", () => undefined);
    if (child.pid !== undefined)
        (0, process_tree_js_1.killTree)(child.pid);
    return launch(standIn.copy);
}
function isStill(file, { ino, size, mtimeMs }) {
    try {
        const now = (0, node_fs_1.statSync)(file);
        return now.ino === ino && now.size === size && now.mtimeMs === mtimeMs;
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 516:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.signalProcess = signalProcess;
exports.descendantsOf = descendantsOf;
exports.killTree = killTree;
exports.track = track;
/**
 * Ends a child together with everything that it started. tree-kill and pidtree cannot stand in:
 * they are asynchronous, so of no use while Polyform exits, and need `ps`, which slim images lack.
 */
const node_child_process_1 = __nccwpck_require__(421);
const node_fs_1 = __nccwpck_require__(24);
const platform_js_1 = __nccwpck_require__(595);
/** A negative ID is a process group. One that has already ended is no fault. */
function signalProcess(id, signal) {
    // The group of nearly every one-shot process has ended, and the error's stack costs more than the signal.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
        return process.kill(id, signal);
    }
    catch {
        return false;
    }
    finally {
        Error.stackTraceLimit = stackTraceLimit;
    }
}
function parentsOfAll() {
    try {
        if (process.platform !== "linux") {
            const rows = (0, node_child_process_1.execFileSync)("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
            return rows.map((row) => row.trim().split(/\s+/).map(Number));
        }
        return (0, node_fs_1.readdirSync)("/proc")
            .filter((name) => /^\d+$/.test(name))
            .map((name) => [Number(name), parentOnLinux(name)]);
    }
    catch {
        // Without a process table, the process group is still ended.
        return [];
    }
}
function parentOnLinux(id) {
    try {
        const status = (0, node_fs_1.readFileSync)(`/proc/${id}/stat`, "latin1");
        return Number(status.slice(status.lastIndexOf(")")).split(" ")[2]);
    }
    catch {
        return 0;
    }
}
/** The processes below this one, including those that left its process group. */
function descendantsOf(root) {
    const table = parentsOfAll();
    const found = new Set([root]);
    for (const ancestor of found)
        for (const [id, parent] of table)
            if (parent === ancestor)
                found.add(id);
    return [...found].slice(1);
}
function killTree(root) {
    if (!platform_js_1.IS_WINDOWS) {
        for (const id of [...descendantsOf(root), -root])
            signalProcess(id, "SIGKILL");
        return;
    }
    try {
        (0, node_child_process_1.execFileSync)("taskkill", ["/pid", String(root), "/t", "/f"], { stdio: "ignore", windowsHide: true });
    }
    catch {
        signalProcess(root, "SIGKILL");
    }
}
const living = new Set();
let watchdog;
let isUpdateDue = false;
const UPDATE_MS = 50;
// Each child has its own process group, so nothing would end it if Polyform were killed outright.
// This shell holds the latest list of groups and kills them when its input closes.
const WATCHDOG = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';
function startWatchdog() {
    const child = (0, node_child_process_1.spawn)("/bin/sh", ["-c", WATCHDOG], {
        cwd: "/",
        env: {},
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
    });
    // It is a second line of defence, and a system without a shell runs without it.
    child.on("error", () => undefined).unref();
    child.stdin?.on("error", () => undefined).unref();
    return child;
}
function tellWatchdog() {
    isUpdateDue = false;
    if (living.size > 0)
        watchdog ??= startWatchdog();
    watchdog?.stdin?.write(`${[...living].map((group) => -group).join(" ")}\n`);
}
function killLiving() {
    for (const id of living)
        killTree(id);
    living.clear();
    tellWatchdog();
}
/** While a process is tracked, it is ended however Polyform itself ends. */
function track(id, isLiving) {
    if (isLiving)
        living.add(id);
    else
        living.delete(id);
    if (!process.listeners("exit").includes(killLiving))
        process.on("exit", killLiving);
    // Waking the watchdog for each of a one-shot run's processes would cost a tenth of its speed.
    if (!platform_js_1.IS_WINDOWS && !isUpdateDue)
        setTimeout(tellWatchdog, UPDATE_MS).unref();
    isUpdateDue = true;
}


/***/ }),

/***/ 659:
/***/ (function(__unused_webpack_module, exports, __nccwpck_require__) {


var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.isMissingOnWindows = isMissingOnWindows;
exports.isWindowsException = isWindowsException;
/** What exit codes mean on Windows, which has no signals and starts some programs through cmd.exe. */
const node_path_1 = __nccwpck_require__(760);
const which_1 = __importDefault(__nccwpck_require__(189));
const platform_js_1 = __nccwpck_require__(595);
const NOT_RECOGNIZED = 9009;
/**
 * A name that is no file is handed to cmd.exe, since it may be one of its own commands. A batch
 * file that exists gives the same code when a program inside it is missing, and says which.
 */
function isMissingOnWindows(code, program, cwd, env) {
    if (!platform_js_1.IS_WINDOWS || code !== NOT_RECOGNIZED)
        return false;
    const folders = Object.entries(env).findLast(([name]) => name.toUpperCase() === "PATH")?.[1] ?? "";
    const name = /[\\/]/.test(program) ? (0, node_path_1.resolve)(cwd, program) : program;
    return which_1.default.sync(name, { path: cwd + node_path_1.delimiter + folders, nothrow: true }) === null;
}
/** An unhandled exception, such as an access violation, ends a process with its NTSTATUS error code. */
function isWindowsException(code) {
    return platform_js_1.IS_WINDOWS && code >>> 28 === 0xc;
}


/***/ }),

/***/ 297:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.HeapFull = void 0;
exports.shedGarbage = shedGarbage;
exports.shedBuffers = shedBuffers;
exports.checkHeap = checkHeap;
exports.hasRoomForText = hasRoomForText;
exports.countAllocation = countAllocation;
/** A parsed value can take thirty times the room of its text, and V8 aborts when its heap is full. */
const node_v8_1 = __nccwpck_require__(258);
const node_vm_1 = __nccwpck_require__(714);
// The rest is for comparing, printing and saving what was read.
const MOST_FILLED = 0.55;
// The limit that V8 reports includes its young generation, in which nothing stays.
const YOUNG_BYTES = 48 * 2 ** 20;
// More than the young generation holds of its own garbage, which is collected soon and cheaply.
const LEAST_SHED_BYTES = 24 * 2 ** 20;
/** The message is a phrase to put after the name of what was being read. */
class HeapFull extends Error {
    constructor() {
        const mebibytes = Math.round(((0, node_v8_1.getHeapStatistics)().heap_size_limit - YOUNG_BYTES) / 2 ** 20);
        super(`Node's heap of ${mebibytes} MiB has no room for it. To double that, set NODE_OPTIONS=--max-old-space-size=${2 * mebibytes}`);
    }
}
exports.HeapFull = HeapFull;
let gc;
let liveBytes = 0;
function collector() {
    // This is the only way that Node offers to collect garbage.
    if (!gc)
        (0, node_v8_1.setFlagsFromString)("--expose-gc");
    gc ??= (0, node_vm_1.runInNewContext)("gc");
    return gc;
}
/**
 * For work on large values. Left to itself, V8 lets its heap grow to four times what is in use.
 * `passingBytes` are in use now, and will be garbage by the time of a call without them.
 */
function shedGarbage(passingBytes = 0) {
    const usedBytes = () => (0, node_v8_1.getHeapStatistics)().used_heap_size - passingBytes;
    if (usedBytes() - liveBytes <= Math.max(LEAST_SHED_BYTES, liveBytes / 4))
        return;
    collector()();
    liveBytes = usedBytes();
}
/** Frees the buffers that were dropped a moment ago. V8 is slow to, since their bytes lie outside its heap. */
function shedBuffers() {
    collector()({ type: "minor" });
}
function isFilledTo(share, moreBytes) {
    const { used_heap_size: used, heap_size_limit: limit } = (0, node_v8_1.getHeapStatistics)();
    return used + moreBytes > share * (limit - YOUNG_BYTES);
}
function staysBelow(share, moreBytes = 0) {
    // The margin keeps a heap that is nearly at its mark from being collected at every check.
    if (!isFilledTo(share + 0.05, moreBytes))
        return true;
    // Garbage must not count.
    collector()();
    return !isFilledTo(share, moreBytes);
}
/** Throws while there is still room to say so. */
function checkHeap() {
    if (!staysBelow(MOST_FILLED))
        throw new HeapFull();
}
/** Whether a text of this length can be put together. Indenting lengthens it, and three copies are alive at once. */
function hasRoomForText(length) {
    return staysBelow(0.9, 3 * length);
}
let allocations = 0;
/** For a walk that builds something for each value, to call at each. */
function countAllocation() {
    if (++allocations % 2 ** 14 === 0)
        checkHeap();
}


/***/ }),

/***/ 479:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.Stopped = exports.ProtocolError = exports.HarnessError = exports.TemporaryFolderError = exports.CorpusError = exports.ConfigError = exports.UsageError = exports.PolyformError = void 0;
exports.userFault = userFault;
exports.unlessStopped = unlessStopped;
exports.messageOf = messageOf;
exports.codeOf = codeOf;
const heap_js_1 = __nccwpck_require__(297);
/** A fault that the user can mend. Its message says what happened, where, and what to try. */
class PolyformError extends Error {
}
exports.PolyformError = PolyformError;
/** The command line or the Action's inputs are wrong. */
class UsageError extends PolyformError {
    exitCode = 2;
}
exports.UsageError = UsageError;
/** polyform.toml or a spec file is wrong. */
class ConfigError extends PolyformError {
    exitCode = 2;
}
exports.ConfigError = ConfigError;
/** A stored file is wrong, or cannot be written. */
class CorpusError extends PolyformError {
    exitCode = 2;
}
exports.CorpusError = CorpusError;
/** The system's temporary folder is missing, full or not writable. */
class TemporaryFolderError extends PolyformError {
    exitCode = 2;
}
exports.TemporaryFolderError = TemporaryFolderError;
/** The harness does not start, breaks the protocol, or gives nothing to compare. */
class HarnessError extends PolyformError {
    exitCode = 3;
}
exports.HarnessError = HarnessError;
/** A response that the protocol does not allow. */
class ProtocolError extends HarnessError {
}
exports.ProtocolError = ProtocolError;
/** The error as a fault that the user can mend. Undefined if it is Polyform's own. */
function userFault(error) {
    if (error instanceof heap_js_1.HeapFull)
        return new HarnessError(`an input or result is too large to work on. ${error.message}, or make them smaller.`);
    return error instanceof PolyformError ? error : undefined;
}
/** Thrown through the work in hand when the run is interrupted or its time is up. */
class Stopped extends Error {
}
exports.Stopped = Stopped;
function unlessStopped(value) {
    if (value === undefined)
        throw new Stopped();
    return value;
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** A system error's code, such as `ENOENT`. */
function codeOf(error) {
    return error?.code;
}


/***/ }),

/***/ 595:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.IS_WINDOWS = void 0;
exports.IS_WINDOWS = process.platform === "win32";


/***/ }),

/***/ 317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 24:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 258:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 714:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:vm");

/***/ }),

/***/ 928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 289:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports);var _=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:!0});i.sync=i.isexe=void 0;var M=__nccwpck_require__(24),x=__nccwpck_require__(455),q=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.isexe=q;var m=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],n=e.gid??process.getgid?.()??s[0];if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}});var g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:!0});o.sync=o.isexe=void 0;var T=__nccwpck_require__(24),I=__nccwpck_require__(455),D=__nccwpck_require__(760),F=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.isexe=F;var L=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r=process.env.PATHEXT||""}=e,s=r.split(D.delimiter);if(s.indexOf("")!==-1)return!0;for(let n of s){let u=n.toLowerCase(),c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return!0}return!1},y=(t,e,r)=>t.isFile()&&B(e,r)});var p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0})});var v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:!0,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports, "__esModule", ({value:!0}));exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(_());exports.posix=E;var O=w(g());exports.win32=O;X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,b=H==="win32"?O:E;exports.isexe=b.isexe;exports.sync=b.sync;
//# sourceMappingURL=index.min.js.map


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/************************************************************************/
var __webpack_exports__ = {};
// This entry need to be wrapped in an IIFE because it uses a non-standard name for the exports (exports).
(() => {
var exports = __webpack_exports__;

Object.defineProperty(exports, "B", ({ value: true }));
/** The spawner's own program. It is bundled apart, and imports little, since its worth is its small size. */
const process_group_js_1 = __nccwpck_require__(645);
// Output waits this long for the ending, so that a quick process costs Polyform one message.
const HOLD_MS = 10;
const MAX_HELD_BYTES = 2 ** 16;
const groups = new Map();
function tell(message, onSent = () => undefined) {
    // With a callback, a channel that Polyform has closed is no error.
    process.send?.(message, onSent);
}
function start({ id, start, input, timeoutMs }) {
    const held = [];
    let heldBytes = 0;
    let timer;
    const flush = (more = {}) => {
        clearTimeout(timer);
        timer = undefined;
        heldBytes = 0;
        // A process may write faster than Polyform reads, and the rest would pile up here.
        group.pauseOutput();
        tell({ id, output: held.splice(0), ...more }, () => group.resumeOutput());
    };
    const hold = (stream, chunk) => {
        held.push([stream, chunk.toString("base64")]);
        heldBytes += chunk.length;
        if (heldBytes > MAX_HELD_BYTES)
            flush();
        else
            timer ??= setTimeout(flush, HOLD_MS);
    };
    const group = new process_group_js_1.ProcessGroup(start, hold);
    groups.set(id, group);
    group.give({ input: Buffer.from(input, "base64"), timeoutMs, onLate: () => flush({ isLate: true }) });
    void group.ended.then((fate) => {
        groups.delete(id);
        flush({ fate });
    });
}
process.on("message", (order) => {
    if (order.type === "start")
        start(order);
    else
        void groups.get(order.id)?.[order.type]();
});
// Polyform has ended, perhaps by force.
process.on("disconnect", () => {
    for (const group of groups.values())
        void group.kill();
});
tell("ready");

})();

var __webpack_exports___esModule = __webpack_exports__.B;
export { __webpack_exports___esModule as __esModule };
