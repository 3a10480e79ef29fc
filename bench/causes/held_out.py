"""The held-out set. A change made for one of its problems spoils its figures."""

import re
from random import Random
from typing import Any

from model import Problem, Refused, fields, items, need, text, whole, words


def markup(x: Any, on: set[str]) -> str:
    need(len(text(x)) <= 500)

    def plain(part: str) -> str:
        part = part.replace("&", "&amp;").replace("<", "&lt;")
        return part.replace('"', "&quot;") if "quotes" in on else part

    out = ""
    for i, part in enumerate(re.split(r"`([^`]+)`", x)):
        if i % 2:
            out += f"<code>{part if 'raw-code' in on else plain(part)}</code>"
            continue
        bold = r"\*\*(.+)\*\*" if "greedy-bold" in on else r"\*\*(.+?)\*\*"
        italic = r"_([^_]+)_" if "inside-word" in on else r"\b_([^_]+)_\b"
        part = re.sub(italic, r"<em>\1</em>", plain(part))
        out += re.sub(bold, r"<strong>\1</strong>", part)
    return out


def make_markup(r: Random) -> str:
    pieces = []
    for _ in range(r.randint(1, 6)):
        word = r.choice(
            ["see", "the", "note", "run", "it", "now", "then", "stop", "ok"] * 3
            + ["a<b", "R&D", '"hi"', "max_len", "to_do_list"]
        )
        mark = r.choice(["", "", "", "", "", "**", "_", "`"])
        pieces.append(mark + word + (mark if r.random() < 0.95 else ""))
    return " ".join(pieces)


UNITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
TEENS = ["ten", "eleven", "twelve"] + [
    stem + "teen" for stem in ("thir", "four", "fif", "six", "seven", "eigh", "nine")
]
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def spell(x: Any, on: set[str]) -> str:
    def group(n: int) -> list[str]:
        hundreds, rest = divmod(n, 100)
        out = [UNITS[hundreds], "hundred"] if hundreds else []
        if hundreds and rest and "no-and" not in on:
            out.append("and")
        if rest >= 20:
            tens = TENS[rest // 10 - 2]
            if rest % 10 or ("round-tens" in on and rest > 60):
                tens += "-" + UNITS[rest % 10]
            out.append(tens)
        elif rest:
            out.append((UNITS + TEENS)[rest])
        return out

    size = abs(whole(x, -(10**12) + 1, 10**12 - 1))
    if not size:
        return "zero"
    out = ["minus"] if x < 0 and not ("lost-sign" in on and size >= 10**6) else []
    for power, name in ((9, "billion"), (6, "million"), (3, "thousand")):
        count = size // 10**power % 1000
        if count or ("empty-group" in on and size >= 10**power):
            out += [*group(count), name]
    return " ".join(out + group(size % 1000))


def make_number(r: Random) -> int:
    size = r.choice(
        [
            r.randint(0, 99),
            r.randint(0, 99),
            r.randint(1, 99) * 10 ** r.randint(0, 6),
            r.randrange(10 ** r.randint(1, 10)),
        ]
    )
    return -size if r.random() < 0.2 else size


def check_tree(x: Any, depth: int = 0) -> None:
    need(depth <= 20)
    if type(x) is dict:
        for key, value in x.items():
            text(key)
            check_tree(value, depth + 1)
    elif type(x) is list:
        for value in x:
            check_tree(value, depth + 1)
    elif type(x) is str:
        text(x)
    else:
        need(x is None or type(x) in (bool, int))


def overlay(x: Any, on: set[str]) -> dict[str, Any]:
    def merge(base: dict[str, Any], top: dict[str, Any], depth: int) -> dict[str, Any]:
        out = dict(base)
        for key, new in top.items():
            old = out.get(key)
            if new is None and "null-removes" in on:
                out.pop(key, None)
            elif type(old) is dict and type(new) is dict:
                shallow = "one-level" in on and depth > 0
                out[key] = new if shallow else merge(old, new, depth + 1)
            elif type(old) is dict and new is not None and "conflict" in on:
                raise Refused("Conflict")
            elif type(old) is list and type(new) is list and "append" in on:
                out[key] = old + new
            elif not ("falsy" in on and old and new in (0, "")):
                out[key] = new
        return out

    defaults, overrides = fields(x, "defaults", "overrides")
    need(type(defaults) is dict and type(overrides) is dict)
    check_tree(x)
    return merge(defaults, overrides, 0)


def make_settings(r: Random, depth: int = 0) -> dict[str, Any]:
    out: dict[str, Any] = {}
    for key in r.sample(["server", "log", "retries", "tags", "name"], r.randint(1, 3)):
        usual = r.random() < 0.92
        if usual and key in ("server", "log") and depth < 2:
            out[key] = make_settings(r, depth + 1)
        elif usual and key == "tags":
            out[key] = r.sample(["red", "dev", "eu"], r.randint(0, 2))
        elif usual and key == "name":
            out[key] = words(r, "abcde", 0, 5)
        elif usual:
            out[key] = r.randrange(8)
        else:
            out[key] = r.choice([None, None, True, False, "auto"])
    return out


def editor(x: Any, on: set[str]) -> dict[str, Any]:
    content, cursor = "", 0
    history: list[tuple[str, int]] = []
    for step in items(x):
        need(type(step) is list and len(step) in (1, 2))
        operation, *arguments = step
        need(text(operation) in ("type", "move", "erase", "undo"))
        need(len(arguments) == (operation in ("type", "move")))
        if operation == "type":
            typed = text(arguments[0])
            history.append((content, cursor))
            content = content[:cursor] + typed + content[cursor:]
            cursor += len(typed.encode() if "byte-cursor" in on else typed)
            cursor = min(cursor, len(content))
        elif operation == "move":
            cursor = max(0, min(len(content), cursor + whole(arguments[0], -99, 99)))
        elif operation == "erase" and cursor:
            history.append((content, cursor))
            content = content[: cursor - 1] + content[cursor:]
            cursor -= 1
        elif operation == "erase" and "erase-at-start" in on:
            content = content[:-1]
        elif operation == "undo" and history:
            content, before = history.pop()
            cursor = min(cursor, len(content)) if "cursor-stays" in on else before
            if "single-undo" in on:
                history = [(content, cursor)]
    return {"text": content, "cursor": cursor}


def make_edits(r: Random) -> list[list[Any]]:
    steps: list[list[Any]] = []
    for _ in range(r.randint(1, 10)):
        operation = r.choice(["type"] * 4 + ["move", "move", "erase", "undo", "undo"])
        if operation == "type":
            steps.append([operation, words(r, "abcdefgh é", 1, 4)])
        elif operation == "move":
            steps.append([operation, r.randint(-6, 3)])
        else:
            steps.append([operation])
    return steps


def league(x: Any, on: set[str]) -> list[dict[str, Any]]:
    points: dict[str, int] = {}
    margin: dict[str, int] = {}
    seen: set[tuple[str, str]] = set()
    for match in items(x):
        home, away, score = fields(match, "home", "away", "score")
        need(text(home) != text(away) and len(items(score)) == 2)
        first, second = (whole(goals, 0, 99) for goals in score)
        if "rematch" in on and (home, away) in seen:
            continue
        seen.add((home, away))
        for team, lead in ((home, first - second), (away, second - first)):
            draw = 0 if "goalless" in on and not first else 1
            points[team] = points.get(team, 0) + (
                3 if lead > 0 else draw if lead == 0 else 0
            )
            carried = 0 if "last-margin" in on else margin.get(team, 0)
            margin[team] = carried + lead
    order = sorted(points) if "ties-by-name" in on else list(points)
    order.sort(key=lambda team: (-points[team], -margin[team]))
    return [{"team": team, "points": points[team]} for team in order]


def make_matches(r: Random) -> list[dict[str, Any]]:
    matches = []
    for _ in range(r.randint(0, 5)):
        home, away = r.sample(["Ayr", "Bath", "Cork", "Derby", "Ely", "Fife"], 2)
        score = [r.choice([0, 1, 1, 2, 3, r.randint(0, 7)]) for _ in range(2)]
        matches.append({"home": home, "away": away, "score": score})
    return matches


def bowling(x: Any, on: set[str]) -> int:
    rolls = [whole(pins, 0, 10) for pins in items(x)]
    total = at = 0
    for _ in range(10):
        if at >= len(rolls):
            break
        ahead = rolls[at : at + 3]
        strike = ahead[0] == 10
        pins = 10 if strike else sum(ahead[:2])
        if pins > 10 and not ("eleven" in on and pins == 11):
            raise Refused("TooManyPins")
        if pins != 10:
            total += pins
        elif len(ahead) < 3 and "pending-bonus" in on:
            break
        elif ("double" in on and ahead[:2] == [10, 10]) or (
            "gutter-spare" in on and ahead[0] == 0
        ):
            total += sum(ahead[:2])
        else:
            total += sum(ahead)
        at += 1 if strike else 2
    return total


def make_rolls(r: Random) -> list[int]:
    rolls = []
    for _ in range(r.randint(1, 7)):
        first = 10 if r.random() < 0.08 else r.randint(0, 9)
        rolls.append(first)
        if first < 10:
            rolls.append(r.randint(0, 10 if r.random() < 0.1 else 10 - first))
    return rolls


def build_order(x: Any, on: set[str]) -> list[str]:
    goal, rules = fields(x, "goal", "rules")
    need(type(rules) is dict and len(rules) <= 30)
    needs = {text(name): [text(n) for n in items(row)] for name, row in rules.items()}
    done: list[str] = []

    def visit(name: str, trail: list[str]) -> None:
        if name in trail:
            raise Refused("Cycle")
        if name in done:
            if "diamond" in on and needs.get(name):
                raise Refused("Cycle")
            return
        if name not in needs and "unknown" in on:
            raise Refused("NoRule")
        row = needs.get(name, [])
        for other in row[:2] if "third-need" in on else row:
            if not ("self-need" in on and other == name):
                visit(other, [*trail, name])
        done.append(name)

    visit(text(goal), [])
    return done


def make_rules(r: Random) -> dict[str, Any]:
    names = r.sample(["app", "lib", "gen", "docs", "test", "lint"], r.randint(1, 6))
    rules = {}
    for i, name in enumerate(names):
        later = names[i + 1 :]
        row = r.sample(later, min(len(later), r.choice([0, 1, 1, 1, 2, 2, 3])))
        if r.random() < 0.08:
            row.append(r.choice([*names, "vendor", "assets"]))
        rules[name] = row
    return {"goal": names[0], "rules": rules}


def language(x: Any, on: set[str]) -> str:
    header, offered = fields(x, "accept", "offered")
    offers = [text(offer) for offer in items(offered)]
    wishes: list[tuple[float, str]] = []
    for part in text(header).split(","):
        match = re.fullmatch(r" ?([A-Za-z-]+|\*)(?:;q=(1|0|0\.[0-9]{1,3}))?", part)
        if not match:
            raise Refused("BadHeader")
        weight = float(match[2] or 1)
        if weight or "zero-weight" in on:
            wishes.append((weight, match[1]))
    if "last-tie" in on:
        wishes.reverse()
    for _, tag in sorted(wishes, key=lambda wish: -wish[0]):
        for offer in offers:
            if tag in ("*", offer) or ("any-case" in on and tag.lower() == offer):
                return offer
        if "base-language" in on and tag.split("-")[0] in offers:
            return tag.split("-")[0]
    raise Refused("NotAcceptable")


def make_accept(r: Random) -> dict[str, Any]:
    tags = ["en", "fr", "de", "pt", "ja"]
    parts = [
        r.choice([tag] * 9 + [tag.upper(), f"{tag}-{r.choice(['CA', 'CH', 'BR'])}"])
        + r.choice(["", "", "", ";q=0.9", ";q=0.5", ";q=0", f";q=0.{r.randint(1, 99)}"])
        for tag in r.sample(tags, r.randint(1, 3))
    ]
    if r.random() < 0.1:
        parts.append(r.choice(["*;q=0.1", "*", ""]))
    return {
        "accept": r.choice([",", ", "]).join(parts),
        "offered": r.sample(tags, r.randint(1, 4)),
    }


PROBLEMS = {
    "markup": Problem(
        make_markup, markup, ["quotes"], ["raw-code", "greedy-bold", "inside-word"]
    ),
    "spell": Problem(
        make_number, spell, ["no-and"], ["round-tens", "lost-sign", "empty-group"]
    ),
    "overlay": Problem(
        lambda r: {"defaults": make_settings(r), "overrides": make_settings(r)},
        overlay,
        ["null-removes", "conflict"],
        ["one-level", "append", "falsy"],
    ),
    "editor": Problem(
        make_edits,
        editor,
        ["cursor-stays"],
        ["byte-cursor", "erase-at-start", "single-undo"],
    ),
    "league": Problem(
        make_matches, league, ["ties-by-name"], ["rematch", "goalless", "last-margin"]
    ),
    "bowling": Problem(
        make_rolls, bowling, ["pending-bonus"], ["eleven", "double", "gutter-spare"]
    ),
    "build_order": Problem(
        make_rules, build_order, ["unknown", "self-need"], ["diamond", "third-need"]
    ),
    "language": Problem(
        make_accept,
        language,
        ["any-case", "base-language"],
        ["zero-weight", "last-tie"],
    ),
}
