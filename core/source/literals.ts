/** The texts and numbers that code spells out, and that it may compare an input with. */
import { JsonNumber } from "../json/value.js";
import type { Literal } from "../model/word.js";
import { unescaped } from "./escapes.js";
import type { Language } from "./language.js";
import { numberAt } from "./numbers.js";
import { looksLikePattern, piecesOf } from "./pattern.js";
import type { Source } from "./source.js";
import { type Node, walk } from "./syntax.js";

const MAX_TEXT = 64;
const ARGUMENTS = /^(ArgList|Arguments|ArgumentList|ParenthesizedTokens)$/;
/** The code inside a template or a formatted text. */
const HOLE = /^(Interpolation|FormatReplacement)$/;
/** Enough of a call's start to tell what it calls. */
const CALLEE_LENGTH = 40;
const SUM = /^(Binary|Parenthesized)Exp/;
const MAX_TERMS = 20;

export interface Found {
  readonly value: Literal;
  readonly line: number;
  /** The regular expression that it is cut from. */
  readonly pattern?: string;
}

export const keyOf = (value: Literal): string => (typeof value === "string" ? `"${value}` : value.text);

/** What is called with these arguments. Empty for any other node. */
function calleeOf(node: Node | undefined): string {
  if (!node?.parent || !ARGUMENTS.test(node.type)) return "";
  return node.source.slice(Math.max(node.parent.from, node.from - CALLEE_LENGTH), node.from).trimEnd();
}

/** One, or those between its holes. */
function textsAt(node: Node, language: Language): string[] {
  // Python joins the texts that stand side by side.
  if (node.type === "ContinuedString") {
    const texts = [""];
    for (const [first = "", ...rest] of node.children.map((child) => textsAt(child, language)))
      texts.push(texts.pop() + first, ...rest);
    return texts;
  }
  const [opening = "", hashes = "", quote = ""] =
    /^\w*(#*)("""(?=[\s\S]*"""$)|'''(?=[\s\S]*'''$)|["'`])/.exec(node.text) ?? [];
  const holes = node.children.filter(({ type }) => HOLE.test(type));
  const starts = [node.from + opening.length, ...holes.map(({ to }) => to)];
  const texts = starts.map((from, at) =>
    node.source.slice(from, holes[at]?.from ?? node.to - quote.length - hashes.length),
  );
  const plain = node.type === "FormatString" ? texts.map((text) => text.replace(/([{}])\1/g, "$1")) : texts;
  return language.raw?.test(opening) ? plain : plain.map(unescaped);
}

/** It is in the first argument of a call that takes a pattern, alone or as a part of a sum. */
function isPattern(node: Node, { patternCall }: Language): boolean {
  let argument = node;
  for (let depth = 0; depth < MAX_TERMS && argument.parent && SUM.test(argument.parent.type); depth++)
    argument = argument.parent;
  return argument.parent?.children[1] === argument && patternCall.test(calleeOf(argument.parent));
}

/** The items of a list that is written as one text, such as `"jan feb".split(" ")`. */
function itemsOf(node: Node, text: string): string[] {
  const split = /^\s*\)?\s*\.split\w*\(\s*(?:["']([^"'\\]*)["'])?/.exec(
    node.source.slice(node.to, node.to + CALLEE_LENGTH),
  );
  if (!split && !/\.(Fields|Split)$/.test(calleeOf(node.parent))) return [];
  return text.split(split?.[1] ?? /[\s,|]+/).map((item) => item.trim() || item);
}

/** A table's keys are texts in all but spelling. */
function isKey(node: Node, { texts, numbers }: Language): boolean {
  const [key, colon, value] = node.type === "PropertyDefinition" ? (node.parent?.children ?? []) : [];
  return key === node && colon?.type === ":" && [...texts, ...numbers].includes(value?.type ?? "");
}

type Value = string | number | bigint;

const fits = (value: Value): boolean =>
  typeof value === "string" ? value !== "" && value.length <= MAX_TEXT : Number.isFinite(Number(value));

function valuesAt(node: Node, language: Language): { whole: readonly Value[]; patterns?: readonly string[] } {
  if (node.type === "RegExp")
    return { whole: [], patterns: [node.text.slice(1, node.text.lastIndexOf("/"))] };
  if (isKey(node, language)) return { whole: [node.text] };
  if (node.parent?.type === "ContinuedString") return { whole: [] };
  if (!language.texts.includes(node.type)) {
    const number = numberAt(node, language);
    return { whole: number === undefined ? [] : [number] };
  }
  const texts = textsAt(node, language);
  if (isPattern(node, language)) return { whole: [], patterns: texts };
  return {
    whole: texts.flatMap((text) => [text, ...itemsOf(node, text)]),
    patterns: texts.filter(looksLikePattern),
  };
}

export function* literalsIn({ language, lineAt }: Source, nodes: readonly Node[]): Generator<Found> {
  const isRead = (node: Node): boolean =>
    !language.isAside(node) && !language.messageCall?.test(calleeOf(node));
  let isEntered = false;
  for (const node of walk(nodes, () => isEntered)) {
    isEntered = isRead(node);
    if (!isEntered) continue;
    const { whole, patterns = [] } = valuesAt(node, language);
    const pieces = new Map(patterns.flatMap((each) => [...piecesOf(each)].map((piece) => [piece, each])));
    for (const [value, pattern] of [...whole.map((each) => [each] as const), ...pieces]) {
      if (!fits(value)) continue;
      const literal = typeof value === "string" ? value : new JsonNumber(String(value));
      yield { value: literal, line: lineAt(node.from), pattern };
    }
  }
}
