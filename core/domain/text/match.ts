/**
 * Tells whether a text matches a term, without backtracking. Each rule becomes an automaton, and Earley's
 * algorithm runs them, so ambiguity and left recursion are fine. A regular expression has no rules, and for
 * it this is Thompson's simulation, in linear time. Grammars need the algorithm anyway, and RE2 would refuse
 * the lookarounds and the counts above 1,000 that schemas use.
 */
import { type Characters, WORD_CHARACTERS } from "./characters.js";
import { ANY_TEXT, type Assertion, type Rule, sequence, type Term, TermError } from "./term.js";

const MAX_STATES = 500_000;
/** An ambiguous grammar takes cubic time, so a match gets this many steps and some more for each character. */
const BASE_STEPS = 5_000_000;
const STEPS_PER_CHARACTER = 500;

/** A match ran out of steps, and has no answer. */
export class TooCostly extends Error {}

class State {
  /** The last column that reached this state, and from which origin: all that a regular expression needs. */
  column = -1;
  origin = -1;

  constructor(
    readonly id: number,
    readonly next: State[],
    /** Passed by reading one of these. */
    readonly set?: Characters,
    /** Passed by matching this automaton, or with `assertion`, by what it finds. */
    readonly inner?: Automaton,
    readonly assertion?: Assertion,
  ) {}
}

interface Automaton {
  start: State;
  /** The only state with nothing next. */
  readonly end: State;
}

/** A state, and the position at which its automaton started. */
type Item = readonly [state: State, origin: number];

interface Run {
  readonly codes: readonly number[];
  stepsLeft: number;
  /** For each lookbehind, where its matches end. */
  readonly behind: Map<Automaton, Set<number>>;
}

export class Matcher {
  private states = 0;
  private columns = 0;
  private readonly rules = new Map<Rule, Automaton>();
  private readonly main: Automaton;

  constructor(term: Term) {
    this.main = this.automaton(term);
  }

  /** Whether the whole text matches. Throws `TooCostly`. */
  matches(text: string): boolean {
    const codes: number[] = [];
    for (const character of text) codes.push(character.codePointAt(0) as number);
    const run: Run = { codes, stepsLeft: BASE_STEPS + STEPS_PER_CHARACTER * codes.length, behind: new Map() };
    return this.ends(run, this.main, 0, false).at(-1) === codes.length;
  }

  private state(next: State[], set?: Characters, inner?: Automaton, assertion?: Assertion): State {
    if (this.states >= MAX_STATES) {
      throw new TermError(
        "its counts multiply to more than can be matched; lower them, or repeat without a limit",
      );
    }
    return new State(this.states++, next, set, inner, assertion);
  }

  private automaton(term: Term, rule?: Rule): Automaton {
    const end = this.state([]);
    const automaton = { start: end, end };
    if (rule) this.rules.set(rule, automaton);
    automaton.start = this.build(term, end);
    return automaton;
  }

  /** The state from which matching `term` leads to `next`. */
  private build(term: Term, next: State): State {
    switch (term.kind) {
      case "character":
        return this.state([next], term.set);
      case "sequence":
        return term.items.reduceRight((after, item) => this.build(item, after), next);
      case "choice":
        return this.state(term.options.map((option) => this.build(option, next)));
      case "repeat": {
        let start = next;
        if (term.max === Infinity) {
          start = this.state([next]);
          start.next.push(this.build(term.item, start));
        } else {
          for (let i = term.min; i < term.max; i++) start = this.state([this.build(term.item, start), next]);
        }
        // The extra state makes a huge count of nothing meet the limit too.
        for (let i = 0; i < term.min; i++) start = this.state([this.build(term.item, start)]);
        return start;
      }
      case "rule":
        return this.state([next], undefined, this.rules.get(term) ?? this.automaton(term.body, term));
      case "lookahead":
        return this.state([next], undefined, this.automaton(term.body), term);
      case "lookbehind":
        return this.state([next], undefined, this.automaton(sequence([ANY_TEXT, term.body])), term);
      default:
        return this.state([next], undefined, undefined, term);
    }
  }

  private holds(run: Run, assertion: Assertion, inner: Automaton, at: number): boolean {
    const { codes, behind } = run;
    switch (assertion.kind) {
      case "start":
        return at === 0;
      case "end":
        return at === codes.length;
      case "boundary":
        return (
          (WORD_CHARACTERS.has(codes[at - 1] ?? -1) !== WORD_CHARACTERS.has(codes[at] ?? -1)) !==
          assertion.negate
        );
      case "lookahead":
        return this.ends(run, inner, at, true).length > 0 !== assertion.negate;
      case "lookbehind":
        if (!behind.has(inner)) behind.set(inner, new Set(this.ends(run, inner, 0, false)));
        return behind.get(inner)?.has(at) !== assertion.negate;
    }
  }

  /** The positions, in order, at which a match that starts at `from` can end. */
  private ends(run: Run, automaton: Automaton, from: number, firstOnly: boolean): number[] {
    const ends: number[] = [];
    /** What goes on when a rule ends, by the key of its last state and the position at which it started. */
    const callers = new Map<number, Item[]>();
    const keyOf = (state: State, origin: number): number => origin * this.states + state.id;
    let pending: Item[] = [[automaton.start, from]];
    for (let at = from; pending.length > 0; at++) {
      const column = this.columns++;
      const code = run.codes[at] ?? -1;
      const advanced: Item[] = [];
      let others: Set<number> | undefined;
      for (let item = pending.pop(); item; item = pending.pop()) {
        if (--run.stepsLeft < 0) throw new TooCostly();
        const state = item[0];
        const origin = item[1];
        if (state.column !== column) {
          state.column = column;
          state.origin = origin;
        } else {
          if (state.origin === origin || others?.has(keyOf(state, origin))) continue;
          others ??= new Set();
          others.add(keyOf(state, origin));
        }
        const { set, inner, assertion, next } = state;
        if (set) {
          if (set.has(code)) advanced.push([next[0] as State, origin]);
        } else if (assertion) {
          if (this.holds(run, assertion, inner as Automaton, at)) pending.push([next[0] as State, origin]);
        } else if (inner) {
          const caller: Item = [next[0] as State, origin];
          const key = keyOf(inner.end, at);
          const waiting = callers.get(key);
          if (waiting) waiting.push(caller);
          else callers.set(key, [caller]);
          pending.push([inner.start, at]);
          // The rule may have matched nothing here already, before this caller was waiting.
          if ((inner.end.column === column && inner.end.origin === at) || others?.has(key))
            pending.push(caller);
        } else if (state === automaton.end) {
          ends.push(at);
          if (firstOnly) return ends;
        } else if (next.length === 0) {
          for (const caller of callers.get(keyOf(state, origin)) ?? []) pending.push(caller);
        } else {
          for (const after of next) pending.push([after, origin]);
        }
      }
      pending = advanced;
    }
    return ends;
  }
}
