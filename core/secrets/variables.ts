/** Which environment variables hold secrets, judged by their names and values. */
import { unescape as percentDecoded } from "node:querystring";

/** A variable's value, or a part of it. */
export interface Credential {
  /** Such as `API_TOKEN` or `DATABASE_URL.password`. */
  readonly label: string;
  readonly value: string;
  /** If not, it is too ordinary to look for, and only serves to put back what another machine masked. */
  readonly isSecret: boolean;
}

/** Masking anything shorter would garble ordinary text. */
export const LEAST_LENGTH = 8;
const LONGER_THAN_A_WORD = 16;

const SURE_NAME =
  /(TOKEN|SECRET|PASS(WORD|WD|PHRASE)|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY)S?(_|\d|$)|(^|_)PASS$|._PWD$/;
/** These also name settings, such as SORT_KEY, so the value has to look the part too. */
const LIKELY_NAME = /(^|_)(KEYS?|AUTH|AUTHORIZATION|PAT|JWT|BEARER|COOKIE|SALT|WEBHOOK)(_|$)/;
const ABOUT_A_SECRET =
  /_(FILE|PATH|DIR|SOCK|NAME|USER|USERNAME|TYPE|HOST|ENDPOINT)$|(CACHE|PUBLIC|GIT_CONFIG)_KEY|(TOKEN|AUTH)_UR[IL]$/;
const PATH = /^(~|\.\.?|[A-Za-z]:)[/\\]|^\/([a-z._-]+|Users)\/|^[\w./-]+\.(json|pem|key|txt|ya?ml)$/;
/** A placeholder or a setting, such as "postgres", "Disabled" or "86400000". */
const PLAIN = /^([A-Z]?[a-z]{1,11}|[A-Z]{1,12}|[\d.]{1,12})$/;
const ORIGIN = /^\w+:\/\/[^/]*/;
const LOGIN = /:\/\/([^\s:/@]*)(?::([^\s/]*))?@/;
/** As in a URL's query, or in a connection string. */
const SETTING = /(?:^|[?&;\s])(\w+)=([^&;\s]+)/g;

/** Whether text is unlike the words, numbers and names that turn up by chance. */
export function isDistinctive(text: string): boolean {
  return text.length >= LONGER_THAN_A_WORD || /[a-z]\d|\d[a-z]/i.test(text) || /([a-z][A-Z].*){2}/.test(text);
}

export function credentialsIn(env: NodeJS.ProcessEnv): Credential[] {
  // In order, so that of two variables with one value, the same one names it on every machine.
  return Object.keys(env)
    .sort()
    .flatMap((name) => {
      const [label, value] = [name.replace(/\W/g, "_"), env[name] ?? ""];
      const parts = [
        ...loginIn(value),
        ...[...value.matchAll(SETTING)].flatMap(([, key = "", setting = ""]) => named(key, setting)),
      ];
      return [...named(label, value), ...parts.map((part) => ({ ...part, label: `${label}.${part.label}` }))];
    })
    .filter(({ value }) => value !== "");
}

/** Whether a header, parameter or field of this name and value is a way to log in. */
export function isCredential(given: string, value: string): boolean {
  const name = given.replace(/(?<=[a-z])(?=[A-Z])|\W/g, "_").toUpperCase();
  if (SURE_NAME.test(name) || /AUTHORIZATION|COOKIE|^(PWD|PIN|OTP|CV[CV])$/.test(name)) return true;
  const isLikely = LIKELY_NAME.test(name) || /SESSION|[CX]SRF|(^|_)(SID|SIG|SIGNATURE|CODE)$/.test(name);
  return /eyJ[\w-]+\.eyJ/.test(value) || (isLikely && mayBeSecret(value) && isDistinctive(value));
}

const mayBeSecret = (value: string): boolean => value.length >= LEAST_LENGTH && !PLAIN.test(value);

function named(label: string, given: string): Credential[] {
  const name = label.toUpperCase();
  const isSure = SURE_NAME.test(name);
  if (!(isSure || LIKELY_NAME.test(name)) || ABOUT_A_SECRET.test(name)) return [];
  // A webhook's host is known to all.
  const value = given.trim().replace(ORIGIN, "");
  const isSecret = mayBeSecret(value) && !PATH.test(given) && (isSure || isDistinctive(value));
  return [{ label, value, isSecret }];
}

/** The password in a URL. One that is an ordinary word is known only beside its user. */
function loginIn(url: string): Credential[] {
  const [, user = "", password = ""] = LOGIN.exec(url) ?? [];
  // A token often stands in the user's place.
  const token = {
    label: "user",
    value: user,
    isSecret: user.length >= LONGER_THAN_A_WORD && /\d/.test(user),
  };
  if (password === "") return [token];
  const isSecret = mayBeSecret(password);
  return [
    token,
    { label: "password", value: password, isSecret },
    { label: "password.decoded", value: percentDecoded(password), isSecret },
    { label: "login", value: `${user}:${password}@`, isSecret: !isSecret },
  ];
}
