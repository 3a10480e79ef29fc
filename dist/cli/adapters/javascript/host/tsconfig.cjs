/* resolve-pkg-maps

MIT License

Copyright (c) Hiroki Osame <hiroki.osame@gmail.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/* get-tsconfig

MIT License

Copyright (c) Hiroki Osame <hiroki.osame@gmail.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
"use strict";
var __getOwnPropNames = Object.getOwnPropertyNames;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};

// node_modules/resolve-pkg-maps/dist/index.cjs
var require_dist = __commonJS({
  "node_modules/resolve-pkg-maps/dist/index.cjs"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    var d = (r) => r !== null && typeof r == "object";
    var s = (r, t) => Object.assign(new Error(`[${r}]: ${t}`), { code: r });
    var g = "ERR_INVALID_PACKAGE_CONFIG";
    var E = "ERR_INVALID_PACKAGE_TARGET";
    var I = "ERR_PACKAGE_PATH_NOT_EXPORTED";
    var P = "ERR_PACKAGE_IMPORT_NOT_DEFINED";
    var R = /^\d+$/;
    var O = /^(\.{1,2}|node_modules)$/i;
    var u = /\/|\\/;
    var h = ((r) => (r.Export = "exports", r.Import = "imports", r))(h || {});
    var f = (r, t, n, o, c) => {
      if (t == null) return [];
      if (typeof t == "string") {
        const [e, ...i] = t.split(u);
        if (e === ".." || i.some((l) => O.test(l))) throw s(E, `Invalid "${r}" target "${t}" defined in the package config`);
        return [c ? t.replace(/\*/g, c) : t];
      }
      if (Array.isArray(t)) return t.flatMap((e) => f(r, e, n, o, c));
      if (d(t)) {
        for (const e of Object.keys(t)) {
          if (R.test(e)) throw s(g, "Cannot contain numeric property keys");
          if (e === "default" || o.includes(e)) return f(r, t[e], n, o, c);
        }
        return [];
      }
      throw s(E, `Invalid "${r}" target "${t}"`);
    };
    var a = "*";
    var v = (r, t) => {
      const n = r.indexOf(a), o = t.indexOf(a);
      return n === o ? t.length > r.length : o > n;
    };
    function A(r, t) {
      if (!t.includes(a) && r.hasOwnProperty(t)) return [t];
      let n, o;
      for (const c of Object.keys(r)) if (c.includes(a)) {
        const [e, i, l] = c.split(a);
        if (l === void 0 && t.startsWith(e) && t.endsWith(i)) {
          const _ = t.slice(e.length, -i.length || void 0);
          _ && (!n || v(n, c)) && (n = c, o = _);
        }
      }
      return [n, o];
    }
    var p = (r) => Object.keys(r).reduce((t, n) => {
      const o = n === "" || n[0] !== ".";
      if (t === void 0 || t === o) return o;
      throw s(g, '"exports" cannot contain some keys starting with "." and some not');
    }, void 0);
    var w = /^\w+:/;
    var m = (r, t, n) => {
      if (!r) throw new Error('"exports" is required');
      t = t === "" ? "." : `./${t}`, (typeof r == "string" || Array.isArray(r) || d(r) && p(r)) && (r = { ".": r });
      const [o, c] = A(r, t), e = f(h.Export, r[o], t, n, c);
      if (e.length === 0) throw s(I, t === "." ? 'No "exports" main defined' : `Package subpath '${t}' is not defined by "exports"`);
      for (const i of e) if (!i.startsWith("./") && !w.test(i)) throw s(E, `Invalid "exports" target "${i}" defined in the package config`);
      return e;
    };
    var T = (r, t, n) => {
      if (!r) throw new Error('"imports" is required');
      const [o, c] = A(r, t), e = f(h.Import, r[o], t, n, c);
      if (e.length === 0) throw s(P, `Package import specifier "${t}" is not defined in package`);
      return e;
    };
    exports2.resolveExports = m, exports2.resolveImports = T;
  }
});

// node_modules/get-tsconfig/dist/index.cjs
var require_dist2 = __commonJS({
  "node_modules/get-tsconfig/dist/index.cjs"(exports2) {
    "use strict";
    var Ue = Object.defineProperty;
    var r = (e, t) => Ue(e, "name", { value: t, configurable: true });
    var v = require("node:path");
    var de = require("node:fs");
    var Se = require("node:module");
    var We = require_dist();
    var Ne = require("fs");
    var Pe = require("os");
    var Me = require("path");
    function I(e) {
      return e.startsWith("\\\\?\\") ? e : e.replace(/\\/g, "/");
    }
    r(I, "slash");
    var Q = r((e) => {
      const t = de[e];
      return (l, ...n) => {
        const s = `${e}:${n.join(":")}`;
        let o = l == null ? void 0 : l.get(s);
        return o === void 0 && (o = Reflect.apply(t, de, n), l == null || l.set(s, o)), o;
      };
    }, "cacheFs");
    var B = Q("existsSync");
    var Je = Q("readFileSync");
    var Z = Q("statSync");
    var Ve = Q("realpathSync");
    var ze = r((...[e, t]) => {
      const l = Ve(e, t);
      if (typeof l != "string") throw new TypeError(`Unexpected resolved path type for ${l} in ${t}`);
      return l;
    }, "realpath");
    var C = r((e, t, l) => {
      for (; ; ) {
        const n = v.posix.join(e, t);
        if (B(l, n)) return n;
        const s = v.dirname(e);
        if (s === e) return;
        e = s;
      }
    }, "findUp");
    var Ge = /^\.{1,2}(\/.*)?$/;
    var ke = r((e) => {
      const t = I(e);
      return Ge.test(t) || v.isAbsolute(t) ? t : `./${t}`;
    }, "normalizeRelativePath");
    function qe(e, t = false) {
      const l = e.length;
      let n = 0, s = "", o = 0, i = 16, f = 0, u = 0, c = 0, g = 0, w = 0;
      function _(a, h) {
        let L = 0, T = 0;
        for (; L < a; ) {
          let k = e.charCodeAt(n);
          if (k >= 48 && k <= 57) T = T * 16 + k - 48;
          else if (k >= 65 && k <= 70) T = T * 16 + k - 65 + 10;
          else if (k >= 97 && k <= 102) T = T * 16 + k - 97 + 10;
          else break;
          n++, L++;
        }
        return L < a && (T = -1), T;
      }
      r(_, "scanHexDigits");
      function y(a) {
        n = a, s = "", o = 0, i = 16, w = 0;
      }
      r(y, "setPosition");
      function $() {
        let a = n;
        if (e.charCodeAt(n) === 48) n++;
        else for (n++; n < e.length && S(e.charCodeAt(n)); ) n++;
        if (n < e.length && e.charCodeAt(n) === 46) if (n++, n < e.length && S(e.charCodeAt(n))) for (n++; n < e.length && S(e.charCodeAt(n)); ) n++;
        else return w = 3, e.substring(a, n);
        let h = n;
        if (n < e.length && (e.charCodeAt(n) === 69 || e.charCodeAt(n) === 101)) if (n++, (n < e.length && e.charCodeAt(n) === 43 || e.charCodeAt(n) === 45) && n++, n < e.length && S(e.charCodeAt(n))) {
          for (n++; n < e.length && S(e.charCodeAt(n)); ) n++;
          h = n;
        } else w = 3;
        return e.substring(a, h);
      }
      r($, "scanNumber");
      function m() {
        let a = "", h = n;
        for (; ; ) {
          if (n >= l) {
            a += e.substring(h, n), w = 2;
            break;
          }
          const L = e.charCodeAt(n);
          if (L === 34) {
            a += e.substring(h, n), n++;
            break;
          }
          if (L === 92) {
            if (a += e.substring(h, n), n++, n >= l) {
              w = 2;
              break;
            }
            switch (e.charCodeAt(n++)) {
              case 34:
                a += '"';
                break;
              case 92:
                a += "\\";
                break;
              case 47:
                a += "/";
                break;
              case 98:
                a += "\b";
                break;
              case 102:
                a += "\f";
                break;
              case 110:
                a += `
`;
                break;
              case 114:
                a += "\r";
                break;
              case 116:
                a += "	";
                break;
              case 117:
                const k = _(4);
                k >= 0 ? a += String.fromCharCode(k) : w = 4;
                break;
              default:
                w = 5;
            }
            h = n;
            continue;
          }
          if (L >= 0 && L <= 31) if (M(L)) {
            a += e.substring(h, n), w = 2;
            break;
          } else w = 6;
          n++;
        }
        return a;
      }
      r(m, "scanString");
      function p() {
        if (s = "", w = 0, o = n, u = f, g = c, n >= l) return o = l, i = 17;
        let a = e.charCodeAt(n);
        if (ee(a)) {
          do
            n++, s += String.fromCharCode(a), a = e.charCodeAt(n);
          while (ee(a));
          return i = 15;
        }
        if (M(a)) return n++, s += String.fromCharCode(a), a === 13 && e.charCodeAt(n) === 10 && (n++, s += `
`), f++, c = n, i = 14;
        switch (a) {
          case 123:
            return n++, i = 1;
          case 125:
            return n++, i = 2;
          case 91:
            return n++, i = 3;
          case 93:
            return n++, i = 4;
          case 58:
            return n++, i = 6;
          case 44:
            return n++, i = 5;
          case 34:
            return n++, s = m(), i = 10;
          case 47:
            const h = n - 1;
            if (e.charCodeAt(n + 1) === 47) {
              for (n += 2; n < l && !M(e.charCodeAt(n)); ) n++;
              return s = e.substring(h, n), i = 12;
            }
            if (e.charCodeAt(n + 1) === 42) {
              n += 2;
              const L = l - 1;
              let T = false;
              for (; n < L; ) {
                const k = e.charCodeAt(n);
                if (k === 42 && e.charCodeAt(n + 1) === 47) {
                  n += 2, T = true;
                  break;
                }
                n++, M(k) && (k === 13 && e.charCodeAt(n) === 10 && n++, f++, c = n);
              }
              return T || (n++, w = 1), s = e.substring(h, n), i = 13;
            }
            return s += String.fromCharCode(a), n++, i = 16;
          case 45:
            if (s += String.fromCharCode(a), n++, n === l || !S(e.charCodeAt(n))) return i = 16;
          case 48:
          case 49:
          case 50:
          case 51:
          case 52:
          case 53:
          case 54:
          case 55:
          case 56:
          case 57:
            return s += $(), i = 11;
          default:
            for (; n < l && j(a); ) n++, a = e.charCodeAt(n);
            if (o !== n) {
              switch (s = e.substring(o, n), s) {
                case "true":
                  return i = 8;
                case "false":
                  return i = 9;
                case "null":
                  return i = 7;
              }
              return i = 16;
            }
            return s += String.fromCharCode(a), n++, i = 16;
        }
      }
      r(p, "scanNext");
      function j(a) {
        if (ee(a) || M(a)) return false;
        switch (a) {
          case 125:
          case 93:
          case 123:
          case 91:
          case 34:
          case 58:
          case 44:
          case 47:
            return false;
        }
        return true;
      }
      r(j, "isUnknownContentCharacter");
      function A() {
        let a;
        do
          a = p();
        while (a >= 12 && a <= 15);
        return a;
      }
      return r(A, "scanNextNonTrivia"), { setPosition: y, getPosition: r(() => n, "getPosition"), scan: t ? A : p, getToken: r(() => i, "getToken"), getTokenValue: r(() => s, "getTokenValue"), getTokenOffset: r(() => o, "getTokenOffset"), getTokenLength: r(() => n - o, "getTokenLength"), getTokenStartLine: r(() => u, "getTokenStartLine"), getTokenStartCharacter: r(() => o - g, "getTokenStartCharacter"), getTokenError: r(() => w, "getTokenError") };
    }
    r(qe, "createScanner");
    function ee(e) {
      return e === 32 || e === 9;
    }
    r(ee, "isWhiteSpace");
    function M(e) {
      return e === 10 || e === 13;
    }
    r(M, "isLineBreak");
    function S(e) {
      return e >= 48 && e <= 57;
    }
    r(S, "isDigit");
    var we;
    (function(e) {
      e[e.lineFeed = 10] = "lineFeed", e[e.carriageReturn = 13] = "carriageReturn", e[e.space = 32] = "space", e[e._0 = 48] = "_0", e[e._1 = 49] = "_1", e[e._2 = 50] = "_2", e[e._3 = 51] = "_3", e[e._4 = 52] = "_4", e[e._5 = 53] = "_5", e[e._6 = 54] = "_6", e[e._7 = 55] = "_7", e[e._8 = 56] = "_8", e[e._9 = 57] = "_9", e[e.a = 97] = "a", e[e.b = 98] = "b", e[e.c = 99] = "c", e[e.d = 100] = "d", e[e.e = 101] = "e", e[e.f = 102] = "f", e[e.g = 103] = "g", e[e.h = 104] = "h", e[e.i = 105] = "i", e[e.j = 106] = "j", e[e.k = 107] = "k", e[e.l = 108] = "l", e[e.m = 109] = "m", e[e.n = 110] = "n", e[e.o = 111] = "o", e[e.p = 112] = "p", e[e.q = 113] = "q", e[e.r = 114] = "r", e[e.s = 115] = "s", e[e.t = 116] = "t", e[e.u = 117] = "u", e[e.v = 118] = "v", e[e.w = 119] = "w", e[e.x = 120] = "x", e[e.y = 121] = "y", e[e.z = 122] = "z", e[e.A = 65] = "A", e[e.B = 66] = "B", e[e.C = 67] = "C", e[e.D = 68] = "D", e[e.E = 69] = "E", e[e.F = 70] = "F", e[e.G = 71] = "G", e[e.H = 72] = "H", e[e.I = 73] = "I", e[e.J = 74] = "J", e[e.K = 75] = "K", e[e.L = 76] = "L", e[e.M = 77] = "M", e[e.N = 78] = "N", e[e.O = 79] = "O", e[e.P = 80] = "P", e[e.Q = 81] = "Q", e[e.R = 82] = "R", e[e.S = 83] = "S", e[e.T = 84] = "T", e[e.U = 85] = "U", e[e.V = 86] = "V", e[e.W = 87] = "W", e[e.X = 88] = "X", e[e.Y = 89] = "Y", e[e.Z = 90] = "Z", e[e.asterisk = 42] = "asterisk", e[e.backslash = 92] = "backslash", e[e.closeBrace = 125] = "closeBrace", e[e.closeBracket = 93] = "closeBracket", e[e.colon = 58] = "colon", e[e.comma = 44] = "comma", e[e.dot = 46] = "dot", e[e.doubleQuote = 34] = "doubleQuote", e[e.minus = 45] = "minus", e[e.openBrace = 123] = "openBrace", e[e.openBracket = 91] = "openBracket", e[e.plus = 43] = "plus", e[e.slash = 47] = "slash", e[e.formFeed = 12] = "formFeed", e[e.tab = 9] = "tab";
    })(we || (we = {})), new Array(20).fill(0).map((e, t) => " ".repeat(t));
    var W = 200;
    new Array(W).fill(0).map((e, t) => `
` + " ".repeat(t)), new Array(W).fill(0).map((e, t) => "\r" + " ".repeat(t)), new Array(W).fill(0).map((e, t) => `\r
` + " ".repeat(t)), new Array(W).fill(0).map((e, t) => `
` + "	".repeat(t)), new Array(W).fill(0).map((e, t) => "\r" + "	".repeat(t)), new Array(W).fill(0).map((e, t) => `\r
` + "	".repeat(t));
    var H;
    (function(e) {
      e.DEFAULT = { allowTrailingComma: false };
    })(H || (H = {}));
    function Qe(e, t = [], l = H.DEFAULT) {
      let n = null, s = [];
      const o = [];
      function i(u) {
        Array.isArray(s) ? s.push(u) : n !== null && (s[n] = u);
      }
      return r(i, "onValue"), Ze(e, { onObjectBegin: r(() => {
        const u = {};
        i(u), o.push(s), s = u, n = null;
      }, "onObjectBegin"), onObjectProperty: r((u) => {
        n = u;
      }, "onObjectProperty"), onObjectEnd: r(() => {
        s = o.pop();
      }, "onObjectEnd"), onArrayBegin: r(() => {
        const u = [];
        i(u), o.push(s), s = u, n = null;
      }, "onArrayBegin"), onArrayEnd: r(() => {
        s = o.pop();
      }, "onArrayEnd"), onLiteralValue: i, onError: r((u, c, g) => {
        t.push({ error: u, offset: c, length: g });
      }, "onError") }, l), s[0];
    }
    r(Qe, "parse$1");
    function Ze(e, t, l = H.DEFAULT) {
      const n = qe(e, false), s = [];
      let o = 0;
      function i(b) {
        return b ? () => o === 0 && b(n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter()) : () => true;
      }
      r(i, "toNoArgVisit");
      function f(b) {
        return b ? (F) => o === 0 && b(F, n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter()) : () => true;
      }
      r(f, "toOneArgVisit");
      function u(b) {
        return b ? (F) => o === 0 && b(F, n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter(), () => s.slice()) : () => true;
      }
      r(u, "toOneArgVisitWithPath");
      function c(b) {
        return b ? () => {
          o > 0 ? o++ : b(n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter(), () => s.slice()) === false && (o = 1);
        } : () => true;
      }
      r(c, "toBeginVisit");
      function g(b) {
        return b ? () => {
          o > 0 && o--, o === 0 && b(n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter());
        } : () => true;
      }
      r(g, "toEndVisit");
      const w = c(t.onObjectBegin), _ = u(t.onObjectProperty), y = g(t.onObjectEnd), $ = c(t.onArrayBegin), m = g(t.onArrayEnd), p = u(t.onLiteralValue), j = f(t.onSeparator), A = i(t.onComment), a = f(t.onError), h = l && l.disallowComments, L = l && l.allowTrailingComma;
      function T() {
        for (; ; ) {
          const b = n.scan();
          switch (n.getTokenError()) {
            case 4:
              k(14);
              break;
            case 5:
              k(15);
              break;
            case 3:
              k(13);
              break;
            case 1:
              h || k(11);
              break;
            case 2:
              k(12);
              break;
            case 6:
              k(16);
              break;
          }
          switch (b) {
            case 12:
            case 13:
              h ? k(10) : A();
              break;
            case 16:
              k(1);
              break;
            case 15:
            case 14:
              break;
            default:
              return b;
          }
        }
      }
      r(T, "scanNext");
      function k(b, F = [], P = []) {
        if (a(b), F.length + P.length > 0) {
          let R = n.getToken();
          for (; R !== 17; ) {
            if (F.indexOf(R) !== -1) {
              T();
              break;
            } else if (P.indexOf(R) !== -1) break;
            R = T();
          }
        }
      }
      r(k, "handleError");
      function N(b) {
        const F = n.getTokenValue();
        return b ? p(F) : (_(F), s.push(F)), T(), true;
      }
      r(N, "parseString");
      function V() {
        switch (n.getToken()) {
          case 11:
            const b = n.getTokenValue();
            let F = Number(b);
            isNaN(F) && (k(2), F = 0), p(F);
            break;
          case 7:
            p(null);
            break;
          case 8:
            p(true);
            break;
          case 9:
            p(false);
            break;
          default:
            return false;
        }
        return T(), true;
      }
      r(V, "parseLiteral");
      function z() {
        return n.getToken() !== 10 ? (k(3, [], [2, 5]), false) : (N(false), n.getToken() === 6 ? (j(":"), T(), U() || k(4, [], [2, 5])) : k(5, [], [2, 5]), s.pop(), true);
      }
      r(z, "parseProperty");
      function G() {
        w(), T();
        let b = false;
        for (; n.getToken() !== 2 && n.getToken() !== 17; ) {
          if (n.getToken() === 5) {
            if (b || k(4, [], []), j(","), T(), n.getToken() === 2 && L) break;
          } else b && k(6, [], []);
          z() || k(4, [], [2, 5]), b = true;
        }
        return y(), n.getToken() !== 2 ? k(7, [2], []) : T(), true;
      }
      r(G, "parseObject");
      function q() {
        $(), T();
        let b = true, F = false;
        for (; n.getToken() !== 4 && n.getToken() !== 17; ) {
          if (n.getToken() === 5) {
            if (F || k(4, [], []), j(","), T(), n.getToken() === 4 && L) break;
          } else F && k(6, [], []);
          b ? (s.push(0), b = false) : s[s.length - 1]++, U() || k(4, [], [4, 5]), F = true;
        }
        return m(), b || s.pop(), n.getToken() !== 4 ? k(8, [4], []) : T(), true;
      }
      r(q, "parseArray");
      function U() {
        switch (n.getToken()) {
          case 3:
            return q();
          case 1:
            return G();
          case 10:
            return N(true);
          default:
            return V();
        }
      }
      return r(U, "parseValue"), T(), n.getToken() === 17 ? l.allowEmptyContent ? true : (k(4, [], []), false) : U() ? (n.getToken() !== 17 && k(9, [], []), true) : (k(4, [], []), false);
    }
    r(Ze, "visit");
    var me;
    (function(e) {
      e[e.None = 0] = "None", e[e.UnexpectedEndOfComment = 1] = "UnexpectedEndOfComment", e[e.UnexpectedEndOfString = 2] = "UnexpectedEndOfString", e[e.UnexpectedEndOfNumber = 3] = "UnexpectedEndOfNumber", e[e.InvalidUnicode = 4] = "InvalidUnicode", e[e.InvalidEscapeCharacter = 5] = "InvalidEscapeCharacter", e[e.InvalidCharacter = 6] = "InvalidCharacter";
    })(me || (me = {}));
    var ve;
    (function(e) {
      e[e.OpenBraceToken = 1] = "OpenBraceToken", e[e.CloseBraceToken = 2] = "CloseBraceToken", e[e.OpenBracketToken = 3] = "OpenBracketToken", e[e.CloseBracketToken = 4] = "CloseBracketToken", e[e.CommaToken = 5] = "CommaToken", e[e.ColonToken = 6] = "ColonToken", e[e.NullKeyword = 7] = "NullKeyword", e[e.TrueKeyword = 8] = "TrueKeyword", e[e.FalseKeyword = 9] = "FalseKeyword", e[e.StringLiteral = 10] = "StringLiteral", e[e.NumericLiteral = 11] = "NumericLiteral", e[e.LineCommentTrivia = 12] = "LineCommentTrivia", e[e.BlockCommentTrivia = 13] = "BlockCommentTrivia", e[e.LineBreakTrivia = 14] = "LineBreakTrivia", e[e.Trivia = 15] = "Trivia", e[e.Unknown = 16] = "Unknown", e[e.EOF = 17] = "EOF";
    })(ve || (ve = {}));
    var He = Qe;
    var be;
    (function(e) {
      e[e.InvalidSymbol = 1] = "InvalidSymbol", e[e.InvalidNumberFormat = 2] = "InvalidNumberFormat", e[e.PropertyNameExpected = 3] = "PropertyNameExpected", e[e.ValueExpected = 4] = "ValueExpected", e[e.ColonExpected = 5] = "ColonExpected", e[e.CommaExpected = 6] = "CommaExpected", e[e.CloseBraceExpected = 7] = "CloseBraceExpected", e[e.CloseBracketExpected = 8] = "CloseBracketExpected", e[e.EndOfFileExpected = 9] = "EndOfFileExpected", e[e.InvalidCommentToken = 10] = "InvalidCommentToken", e[e.UnexpectedEndOfComment = 11] = "UnexpectedEndOfComment", e[e.UnexpectedEndOfString = 12] = "UnexpectedEndOfString", e[e.UnexpectedEndOfNumber = 13] = "UnexpectedEndOfNumber", e[e.InvalidUnicode = 14] = "InvalidUnicode", e[e.InvalidEscapeCharacter = 15] = "InvalidEscapeCharacter", e[e.InvalidCharacter = 16] = "InvalidCharacter";
    })(be || (be = {}));
    var pe = r((e, t) => {
      const l = Je(t, e, "utf8");
      try {
        return JSON.parse(l);
      } catch {
        return He(l);
      }
    }, "readJsonc");
    var ne = /* @__PURE__ */ Symbol("implicitBaseUrl");
    var D = "${configDir}";
    var Xe = r(() => {
      const { findPnpApi: e } = Se;
      return e && e(process.cwd());
    }, "getPnpApi");
    var te = r((e, t, l, n) => {
      const s = `resolveFromPackageJsonPath:${e}:${t}:${l}`;
      if (n != null && n.has(s)) return n.get(s);
      const o = pe(e, n);
      if (!o) return;
      let i = t || "tsconfig.json";
      if (!l && o.exports) try {
        const [f] = We.resolveExports(o.exports, t, ["require", "types"]);
        i = f;
      } catch {
        return false;
      }
      else !t && o.tsconfig && (i = o.tsconfig);
      return i = v.join(e, "..", i), n == null || n.set(s, i), i;
    }, "resolveFromPackageJsonPath");
    var se = "package.json";
    var le = "tsconfig.json";
    var Ye = r((e, t, l) => {
      var n;
      let s = e;
      if (e === ".." && (s = v.join(s, le)), e[0] === "." && (s = v.resolve(t, s)), v.isAbsolute(s)) {
        if (B(l, s)) {
          if (Z(l, s).isFile()) return s;
        } else if (!s.endsWith(".json")) {
          const m = `${s}.json`;
          if (B(l, m)) return m;
        }
        return;
      }
      const [o, ...i] = e.split("/"), f = o[0] === "@" ? `${o}/${i.shift()}` : o, u = i.join("/"), c = Xe();
      if (c) {
        const { resolveRequest: m } = c;
        try {
          if (f === e) {
            const p = m(v.join(f, se), t);
            if (p) {
              const j = te(p, u, false, l);
              if (j && B(l, j)) return j;
            }
          } else {
            let p;
            try {
              p = m(e, t, { extensions: [".json"] });
            } catch {
              p = m(v.join(e, le), t);
            }
            if (p) return p;
          }
        } catch {
        }
      }
      const g = C(v.resolve(t), v.join("node_modules", f), l);
      if (!g || !((n = Z(l, g)) != null && n.isDirectory())) return;
      const w = ze(l, g), _ = v.join(w, se);
      if (B(l, _)) {
        const m = te(_, u, false, l);
        if (m === false) return;
        if (m && B(l, m) && Z(l, m).isFile()) return m;
      }
      const y = v.join(w, u), $ = y.endsWith(".json");
      if (!$) {
        const m = `${y}.json`;
        if (B(l, m)) return m;
      }
      if (B(l, y)) {
        if (Z(l, y).isDirectory()) {
          const m = v.join(y, se);
          if (B(l, m)) {
            const j = te(m, "", true, l);
            if (j && B(l, j)) return j;
          }
          const p = v.join(y, le);
          if (B(l, p)) return p;
        } else if ($) return y;
      }
    }, "resolveExtendsPath");
    var oe = r((e, t) => ke(v.relative(e, t)), "pathRelative");
    var ie = r((e, t) => v.isAbsolute(t) ? oe(e, t) : ke(t), "relativizeToConfig");
    var Te = ["files", "include", "exclude"];
    var Ae = ["excludeDirectories", "excludeFiles"];
    var x = r((e, t, l) => {
      const n = v.resolve(t, l), s = v.relative(e, n);
      return I(s) || "./";
    }, "resolveAndRelativize");
    var Ke = r((e, t, l) => {
      const n = v.relative(e, t);
      if (!n || v.isAbsolute(l)) return l;
      const s = l.startsWith("./") ? l.slice(2) : l;
      return I(`${n}/${s}`);
    }, "prefixPattern");
    var Oe = r((e, t, l, n) => {
      const s = Ye(e, t, n);
      if (!s) throw new Error(`File '${e}' not found.`);
      if (l.has(s)) throw new Error(`Circularity detected while resolving configuration: ${s}`);
      l.add(s);
      const o = v.dirname(s), i = ye(s, n, l, true);
      delete i.references;
      const { compilerOptions: f } = i;
      if (f) {
        const { baseUrl: u } = f;
        u && !u.startsWith(D) && (f.baseUrl = x(t, o, u));
        const { outDir: c } = f;
        c && !c.startsWith(D) && (f.outDir = x(t, o, c));
        const { declarationDir: g } = f;
        g && !g.startsWith(D) && (f.declarationDir = x(t, o, g));
        const { rootDir: w } = f;
        w && !w.startsWith(D) && (f.rootDir = x(t, o, w));
        const { outFile: _ } = f;
        _ && !_.startsWith(D) && (f.outFile = x(t, o, _));
        const { tsBuildInfoFile: y } = f;
        y && !y.startsWith(D) && (f.tsBuildInfoFile = x(t, o, y));
        const { rootDirs: $ } = f;
        $ && (f.rootDirs = $.map((p) => p.startsWith(D) ? p : x(t, o, p)));
        const { typeRoots: m } = f;
        m && (f.typeRoots = m.map((p) => p.startsWith(D) ? p : x(t, o, p)));
      }
      for (const u of Te) {
        const c = i[u];
        c && (i[u] = c.map((g) => g.startsWith(D) ? g : Ke(t, o, g)));
      }
      return i;
    }, "resolveExtends");
    var _e = ["outDir", "declarationDir"];
    var ye = r((e, t, l = /* @__PURE__ */ new Set(), n = false) => {
      let s;
      try {
        s = pe(e, t) || {};
      } catch {
        throw new Error(`Cannot resolve tsconfig at path: ${e}`);
      }
      if (typeof s != "object") throw new SyntaxError(`Failed to parse tsconfig at: ${e}`);
      const o = v.dirname(e);
      if (s.compilerOptions) {
        const { compilerOptions: i } = s;
        i.paths && !i.baseUrl && (i[ne] = o);
      }
      if (s.extends) {
        const i = Array.isArray(s.extends) ? s.extends : [s.extends];
        delete s.extends;
        for (const f of i.reverse()) {
          const u = Oe(f, o, new Set(l), t), c = { ...u, ...s, compilerOptions: { ...u.compilerOptions, ...s.compilerOptions } };
          u.watchOptions && (c.watchOptions = { ...u.watchOptions, ...s.watchOptions }), s = c;
        }
      }
      if (s.compilerOptions) {
        const { compilerOptions: i } = s, f = ["baseUrl", "rootDir", "outFile", "tsBuildInfoFile"];
        for (const u of f) {
          const c = i[u];
          if (c && !c.startsWith(D)) {
            const g = v.resolve(o, c), w = oe(o, g);
            i[u] = w;
          }
        }
        for (const u of _e) {
          let c = i[u];
          c && (!n && !Array.isArray(s.exclude) && (s.exclude = _e.map((g) => i[g]).filter(Boolean)), c.startsWith(D) || (c = ie(o, c)), i[u] = c);
        }
      } else s.compilerOptions = {};
      if (s.include && (s.include = s.include.map(I)), s.files && (s.files = s.files.map((i) => i.startsWith(D) ? i : ie(o, i))), s.watchOptions) {
        const { watchOptions: i } = s;
        for (const f of Ae) {
          const u = i[f];
          u && (i[f] = u.map((c) => c.startsWith(D) ? c : I(v.resolve(o, c))));
        }
        i.watchFile && (i.watchFile = i.watchFile.toLowerCase()), i.watchDirectory && (i.watchDirectory = i.watchDirectory.toLowerCase()), i.fallbackPolling && (i.fallbackPolling = i.fallbackPolling.toLowerCase());
      }
      return s;
    }, "_parseTsconfig");
    var J = r((e, t) => {
      if (e.startsWith(D)) return I(v.resolve(t, `./${e.slice(D.length)}`));
    }, "interpolateConfigDir");
    var Ce = ["outDir", "declarationDir", "outFile", "rootDir", "baseUrl", "tsBuildInfoFile"];
    var en = r((e) => {
      var t, l, n, s, o, i, f, u, c, g, w, _, y, $, m, p, j, A, a, h, L, T, k, N, V, z, G, q, U, b, F, P, R;
      if (e.strict) {
        const d = ["noImplicitAny", "noImplicitThis", "strictNullChecks", "strictFunctionTypes", "strictBindCallApply", "strictPropertyInitialization", "strictBuiltinIteratorReturn", "alwaysStrict", "useUnknownInCatchVariables"];
        for (const E of d) e[E] === void 0 && (e[E] = true);
      }
      if (e.composite && ((t = e.declaration) != null || (e.declaration = true), (l = e.incremental) != null || (e.incremental = true)), e.target) {
        let d = e.target.toLowerCase();
        d === "es2015" && (d = "es6"), e.target = d, d === "esnext" && ((n = e.module) != null || (e.module = "es6"), (s = e.useDefineForClassFields) != null || (e.useDefineForClassFields = true)), (d === "es6" || d === "es2016" || d === "es2017" || d === "es2018" || d === "es2019" || d === "es2020" || d === "es2021" || d === "es2022" || d === "es2023" || d === "es2024") && ((o = e.module) != null || (e.module = "es6")), (d === "es2022" || d === "es2023" || d === "es2024") && ((i = e.useDefineForClassFields) != null || (e.useDefineForClassFields = true));
      }
      if (e.module) {
        let d = e.module.toLowerCase();
        if (d === "es2015" && (d = "es6"), e.module = d, (d === "es6" || d === "es2020" || d === "es2022" || d === "esnext" || d === "none" || d === "system" || d === "umd" || d === "amd") && ((f = e.moduleResolution) != null || (e.moduleResolution = "classic")), d === "system" && ((u = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true)), (d === "node16" || d === "node18" || d === "node20" || d === "nodenext" || d === "preserve") && ((c = e.esModuleInterop) != null || (e.esModuleInterop = true), (g = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true)), (d === "node16" || d === "node18" || d === "node20" || d === "nodenext") && ((w = e.moduleDetection) != null || (e.moduleDetection = "force")), d === "node16" && ((_ = e.target) != null || (e.target = "es2022"), (y = e.moduleResolution) != null || (e.moduleResolution = "node16")), d === "node18" && (($ = e.target) != null || (e.target = "es2022"), (m = e.moduleResolution) != null || (e.moduleResolution = "node16")), d === "node20" && ((p = e.target) != null || (e.target = "es2023"), (j = e.moduleResolution) != null || (e.moduleResolution = "node16"), (A = e.resolveJsonModule) != null || (e.resolveJsonModule = true)), d === "nodenext" && ((a = e.target) != null || (e.target = "esnext"), (h = e.moduleResolution) != null || (e.moduleResolution = "nodenext"), (L = e.resolveJsonModule) != null || (e.resolveJsonModule = true)), d === "node16" || d === "node18" || d === "node20" || d === "nodenext") {
          const E = e.target;
          (E === "es3" || E === "es2022" || E === "es2023" || E === "es2024" || E === "esnext") && ((T = e.useDefineForClassFields) != null || (e.useDefineForClassFields = true));
        }
        d === "preserve" && ((k = e.moduleResolution) != null || (e.moduleResolution = "bundler"));
      }
      if (e.moduleResolution) {
        let d = e.moduleResolution.toLowerCase();
        d === "node" && (d = "node10"), e.moduleResolution = d, (d === "node16" || d === "nodenext" || d === "bundler") && ((N = e.resolvePackageJsonExports) != null || (e.resolvePackageJsonExports = true), (V = e.resolvePackageJsonImports) != null || (e.resolvePackageJsonImports = true)), d === "bundler" && ((z = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true), (G = e.resolveJsonModule) != null || (e.resolveJsonModule = true));
      }
      e.jsx && (e.jsx = e.jsx.toLowerCase()), e.moduleDetection && (e.moduleDetection = e.moduleDetection.toLowerCase()), e.importsNotUsedAsValues && (e.importsNotUsedAsValues = e.importsNotUsedAsValues.toLowerCase()), e.newLine && (e.newLine = e.newLine.toLowerCase()), e.esModuleInterop && ((q = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true)), e.verbatimModuleSyntax && ((U = e.isolatedModules) != null || (e.isolatedModules = true), (b = e.preserveConstEnums) != null || (e.preserveConstEnums = true)), e.isolatedModules && ((F = e.preserveConstEnums) != null || (e.preserveConstEnums = true)), e.rewriteRelativeImportExtensions && ((P = e.allowImportingTsExtensions) != null || (e.allowImportingTsExtensions = true)), e.lib && (e.lib = e.lib.map((d) => d.toLowerCase())), e.checkJs && ((R = e.allowJs) != null || (e.allowJs = true));
    }, "normalizeCompilerOptions");
    var re = r((e, t = /* @__PURE__ */ new Map()) => {
      const l = v.resolve(e), n = ye(l, t), s = v.dirname(l), { compilerOptions: o } = n;
      if (o) {
        for (const u of Ce) {
          const c = o[u];
          if (c) {
            const g = J(c, s);
            o[u] = g ? oe(s, g) : c;
          }
        }
        for (const u of ["rootDirs", "typeRoots"]) {
          const c = o[u];
          c && (o[u] = c.map((g) => {
            var w;
            return ie(s, (w = J(g, s)) != null ? w : g);
          }));
        }
        const { paths: f } = o;
        if (f) for (const u of Object.keys(f)) f[u] = f[u].map((c) => {
          var g;
          return (g = J(c, s)) != null ? g : c;
        });
        en(o);
      }
      for (const f of Te) {
        const u = n[f];
        u && (n[f] = u.map((c) => {
          var g;
          return (g = J(c, s)) != null ? g : c;
        }));
      }
      const { watchOptions: i } = n;
      if (i) for (const f of Ae) {
        const u = i[f];
        u && (i[f] = u.map((c) => {
          var g;
          return (g = J(c, s)) != null ? g : c;
        }));
      }
      return n;
    }, "parseTsconfig");
    var nn = Object.defineProperty;
    var X = r((e, t) => nn(e, "name", { value: t, configurable: true }), "s");
    var he = X((e) => {
      let t = "";
      for (let l = 0; l < e.length; l += 1) {
        const n = e[l], s = n.toUpperCase();
        t += n === s ? n.toLowerCase() : s;
      }
      return t;
    }, "invertCase");
    var ue = /* @__PURE__ */ new Map();
    var Fe = X((e, t) => {
      const l = Me.join(e, `.is-fs-case-sensitive-test-${process.pid}`);
      try {
        return t.writeFileSync(l, ""), !t.existsSync(he(l));
      } finally {
        try {
          t.unlinkSync(l);
        } catch {
        }
      }
    }, "checkDirectoryCaseWithWrite");
    var tn = X((e, t, l) => {
      try {
        return Fe(e, l);
      } catch (n) {
        if (t === void 0) return Fe(Pe.tmpdir(), l);
        throw n;
      }
    }, "checkDirectoryCaseWithFallback");
    var sn = X((e, t = Ne, l = true) => {
      const n = e != null ? e : process.cwd();
      if (l && ue.has(n)) return ue.get(n);
      let s;
      const o = he(n);
      return o !== n && t.existsSync(n) ? s = !t.existsSync(o) : s = tn(n, e, t), l && ue.set(n, s), s;
    }, "isFsCaseSensitive");
    var fe = /^(?:\/\/[^/]*\/?|\\\\[^\\]*\\?|[/\\]|[a-zA-Z]:(?:[/\\]|$)|(file:\/\/(?:localhost)?\/[a-zA-Z](?::|%3[aA])(?:\/|$)|[\s\S]*?:\/\/[^/]*(?:\/|$)))/;
    var ln = r((e) => {
      var t, l;
      return (l = (t = fe.exec(e)) == null ? void 0 : t[0].length) != null ? l : 0;
    }, "getRootLength");
    var je = r((e) => fe.test(e), "pathIsAbsolute");
    var on = r((e) => {
      const t = fe.exec(e);
      return t !== null && t[1] === void 0;
    }, "isRootedDiskPath");
    var Le = r((e) => /^\.\.?(?:$|[/\\])/.test(e), "pathIsRelative");
    var ae = r((e) => {
      if (!/\/\/|(?:^|\/)\.\.?(?:$|\/)/.test(e)) return e;
      const t = ln(e), { length: l } = e;
      let n, s = t, o = t;
      for (; o < l; ) {
        const i = o;
        for (; e[o] === "/" && o + 1 < l; ) o += 1;
        o > i && (n != null || (n = e.slice(0, i - 1)));
        let f = e.indexOf("/", o + 1);
        f === -1 && (f = l);
        const u = f - o;
        if (u === 1 && e[o] === ".") n != null || (n = e.slice(0, s));
        else if (u === 2 && e.startsWith("..", o)) {
          const c = n != null ? n : e.slice(0, s), g = c.lastIndexOf("/");
          n = g === -1 ? e.slice(0, t) : c.slice(0, Math.max(t, g));
        } else n === void 0 ? s = f : n += `${n.length === t ? "" : "/"}${e.slice(o, f)}`;
        o = f + 1;
      }
      return n === void 0 ? l > t && e.endsWith("//") ? e.slice(0, -1) : e : e.endsWith("/") && !n.endsWith("/") ? `${n}/` : n;
    }, "normalizeRootedPath");
    var Y = r((e, t) => {
      const l = t.replaceAll("\\", "/");
      if (je(l)) return ae(l);
      const n = e.replaceAll("\\", "/");
      return ae(l ? `${n.endsWith("/") ? n : `${n}/`}${l}` : n);
    }, "resolvePath");
    var ce = { ts: [".ts", ".tsx", ".d.ts"], cts: [".cts", ".d.cts"], mts: [".mts", ".d.mts"] };
    var rn = r((e) => {
      const t = [...ce.ts], l = [...ce.cts], n = [...ce.mts];
      return e != null && e.allowJs && (t.push(".js", ".jsx"), l.push(".cjs"), n.push(".mjs")), [...t, ...l, ...n];
    }, "getSupportedExtensions");
    var un = r((e) => {
      const t = [];
      if (!e) return t;
      const { outDir: l, declarationDir: n } = e;
      return l && t.push(l), n && t.push(n), t;
    }, "getDefaultExcludeSpec");
    var $e = r((e) => e.replaceAll(/[.*+?^${}()|[\]\\]/g, String.raw`\$&`), "escapeForRegexp");
    var fn = ["node_modules", "bower_components", "jspm_packages"];
    var ge = `(?!(${fn.join("|")})(/|$))`;
    var an = /(?:^|\/)[^.*?]+$/;
    var De = "**/*";
    var cn = /(?<=[^/])\/+$/;
    var gn = /(?:^|\/)\*\*$/;
    var dn = /[^\u0130\u0131\u00DFa-z0-9\\/:\-_. ]+/g;
    var K = "[^/]";
    var O = "[^./]";
    var Ie = process.platform === "win32";
    var Be = r(({ config: e, path: t }, l = sn()) => {
      if ("extends" in e) throw new Error("tsconfig#extends must be resolved. Use getTsconfig or parseTsconfig to resolve it.");
      if (!v.isAbsolute(t)) throw new Error("The tsconfig path must be absolute");
      Ie && (t = I(t));
      const n = v.dirname(t), { files: s, include: o, exclude: i, compilerOptions: f } = e, u = r((A) => Y(n, A).replace(cn, ""), "resolvePattern"), c = r((A) => l ? A : A.replaceAll(dn, (a) => a.toLowerCase()), "canonicalizePath"), g = s && new Set(s.map((A) => c(u(A)))), w = rn(f), _ = l ? "" : "i", $ = (i || un(f)).map((A) => {
        const a = u(A), h = $e(a).replaceAll(/(?<=\/)\\\*\\\*\//g, "(.+/)?").replaceAll(String.raw`\*`, `${K}*`).replaceAll(String.raw`\?`, K);
        return new RegExp(`^${h}($|/)`, _);
      }), m = s || o ? o : [De], p = m == null ? void 0 : m.filter((A) => !gn.test(u(A))), j = p ? p.map((A) => {
        let a = u(A);
        an.test(a) && (a = Y(a, De));
        const h = $e(a).replaceAll(/\/\\\*\\\*(?=\/)/g, `(/${ge}${O}${K}*)*?`).replaceAll(/(\/)?\\\*/g, (L, T) => {
          const k = `(${O}|(\\.(?!min\\.js$))?)*`;
          return T ? `/${ge}${O}${k}` : k;
        }).replaceAll(/(\/)?\\\?/g, (L, T) => T ? `/${ge}${O}` : K);
        return new RegExp(`^${h}$`, _);
      }) : void 0;
      return (A) => {
        if (!v.isAbsolute(A)) throw new Error("filePath must be absolute");
        if (Ie && (A = I(A)), g != null && g.has(c(A))) return e;
        if (!(!w.some((a) => A.endsWith(a)) || $.some((a) => a.test(A))) && j && j.some((a) => a.test(A))) return e;
      };
    }, "createFilesMatcher");
    var Ee = r((e, t, l) => {
      const n = v.resolve(e);
      let s = I(e);
      for (; ; ) {
        const o = C(s, t, l);
        if (!o) return;
        const i = v.resolve(o), f = re(i, l), u = { path: I(i), config: f };
        if (Be(u)(n)) return u;
        const g = v.dirname(o), w = v.dirname(g);
        if (w === g) return;
        s = w;
      }
    }, "findConfigApplicable");
    var xe = r((e = process.cwd(), t = "tsconfig.json", l = /* @__PURE__ */ new Map(), n = false) => {
      var s;
      return n ? (s = Ee(e, t, l)) == null ? void 0 : s.path : C(I(e), t, l);
    }, "findTsconfig");
    var kn = r((e = process.cwd(), t = "tsconfig.json", l = /* @__PURE__ */ new Map(), n = false) => {
      var s;
      if (!n) {
        const o = xe(e, t, l);
        if (!o) return null;
        const i = re(o, l);
        return { path: o, config: i };
      }
      return (s = Ee(e, t, l)) != null ? s : null;
    }, "getTsconfig");
    var wn = /\*/g;
    var Re = r((e, t) => {
      const l = e.match(wn);
      if (l && l.length > 1) throw new Error(t);
    }, "assertStarCount");
    var mn = r((e) => {
      if (e.includes("*")) {
        const [t, l] = e.split("*");
        return { prefix: t, suffix: l };
      }
      return e;
    }, "parsePattern");
    var vn = r(({ prefix: e, suffix: t }, l) => l.length >= e.length + t.length && l.startsWith(e) && l.endsWith(t), "isPatternMatch");
    var bn = r((e, t) => Object.entries(e).map(([l, n]) => (Re(l, `Pattern '${l}' can have at most one '*' character.`), { pattern: mn(l), substitutions: n.map((s) => {
      if (Re(s, `Substitution '${s}' in pattern '${l}' can have at most one '*' character.`), t === void 0 && !Le(s) && !je(s)) throw new Error("Non-relative paths are not allowed when 'baseUrl' is not set. Did you forget a leading './'?");
      return s;
    }) })), "parsePaths");
    var pn = r((e) => {
      const { compilerOptions: t } = e.config;
      if (!t) return null;
      const { baseUrl: l, paths: n } = t;
      if (l === void 0 && !n) return null;
      const s = ne in t && t[ne], o = Y(v.resolve(v.dirname(e.path)), l || s || "."), i = n ? bn(n, l) : [], f = r((g) => Y(o, g), "toCandidate"), u = /* @__PURE__ */ new Map(), c = [];
      for (const { pattern: g, substitutions: w } of i) typeof g == "string" ? u.set(g, w.map(f)) : c.push({ pattern: g, substitutions: w });
      return (g) => {
        if (Le(g)) return [];
        const w = u.get(g);
        if (w) return w.slice();
        let _, y = -1;
        for (const m of c) vn(m.pattern, g) && m.pattern.prefix.length > y && (y = m.pattern.prefix.length, _ = m);
        if (!_) return l !== void 0 && !on(g) ? [f(g)] : [];
        const $ = g.slice(_.pattern.prefix.length, g.length - _.pattern.suffix.length);
        return _.substitutions.map((m) => f($ ? m.replace("*", $) : m));
      };
    }, "createPathsMatcher");
    exports2.createFilesMatcher = Be, exports2.createPathsMatcher = pn, exports2.findTsconfig = xe, exports2.getTsconfig = kn, exports2.parseTsconfig = re;
  }
});

// adapters/javascript/host/tsconfig.cjs
module.exports = require_dist2();
