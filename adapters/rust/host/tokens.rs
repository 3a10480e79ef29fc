// ---- The tokens of a source file, which tell the lines that hold code

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Name,
    Number,
    Text,
    Mark,
}

struct Token<'a> {
    kind: Kind,
    text: &'a str,
    line: usize,
    /// In bytes, from 1.
    column: usize,
}

/// The kind and the length of the token that `rest` starts with. Spaces and comments have no kind.
fn first_token(rest: &str) -> (Option<Kind>, usize) {
    let until = |from: usize, end: &str| {
        let found = rest[from..].find(end);
        found.map_or(rest.len(), |at| from + at + end.len())
    };
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let name = |from: usize| rest.len() - rest[from..].trim_start_matches(is_name).len();
    let (bytes, prefix) = (rest.as_bytes(), name(0));
    let quote = rest.len() - rest[prefix..].trim_start_matches('#').len();
    let mut letters = rest[quote..].chars();
    let opens = match letters.next() {
        Some('"') => true,
        // Otherwise it is a lifetime.
        Some('\'') => letters.next() == Some('\\') || letters.next() == Some('\''),
        _ => false,
    };
    if rest.starts_with("//") {
        (None, until(0, "\n"))
    } else if rest.starts_with("/*") {
        (None, until(2, "*/"))
    } else if opens && matches!(&rest[..prefix], "r" | "br" | "cr") {
        let end = format!("\"{}", &rest[prefix..quote]);
        (Some(Kind::Text), until(quote + 1, &end))
    } else if opens && prefix == quote && matches!(&rest[..prefix], "" | "b" | "c") {
        let mut at = quote + 1;
        while at < bytes.len() && bytes[at] != bytes[quote] {
            at += 1 + usize::from(bytes[at] == b'\\');
        }
        (Some(Kind::Text), bytes.len().min(at + 1))
    } else if bytes[0].is_ascii_digit() {
        let has_fraction = matches!(bytes[prefix..], [b'.', b'0'..=b'9', ..]);
        let end = if has_fraction {
            name(prefix + 1)
        } else {
            prefix
        };
        let has_sign = matches!(bytes[end - 1..], [b'e', b'-', b'0'..=b'9', ..]);
        (
            Some(Kind::Number),
            if has_sign { name(end + 1) } else { end },
        )
    } else if prefix > 0 {
        (Some(Kind::Name), prefix)
    } else {
        let first = rest.chars().next().unwrap_or(' ');
        let kind = Some(Kind::Mark).filter(|_| !first.is_whitespace());
        (kind, first.len_utf8())
    }
}

fn tokens_of(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest, mut line, mut column) = (Vec::new(), source, 1, 1);
    while !rest.is_empty() {
        let (kind, size) = first_token(rest);
        let (text, after) = rest.split_at(size);
        tokens.extend(kind.map(|kind| Token {
            kind,
            text,
            line,
            column,
        }));
        column = text.rfind('\n').map_or(column + size, |at| size - at);
        (rest, line) = (after, line + text.matches('\n').count());
    }
    tokens
}

/// What the search for a region's lines needs to know of a token.
struct Spot {
    place: Place,
    last_line: usize,
    is_code: bool,
    decides: bool,
    is_arrow: bool,
    /// The token of the round or square bracket that it is directly inside.
    opening: Option<usize>,
}

#[derive(Default)]
struct Source {
    tokens: Vec<Spot>,
    /// The lines with code in a region of any function.
    in_regions: BTreeSet<usize>,
    lines: BTreeSet<usize>,
    listed: usize,
}

impl Source {
    fn read(path: &Path) -> Source {
        let text = std::fs::read_to_string(path).unwrap_or_default();
        let (mut source, mut open) = (Source::default(), Vec::new());
        let tokens = tokens_of(&text);
        for (at, token) in tokens.iter().enumerate() {
            let branches = ["if", "match", "for", "while", "loop", "+", "%"];
            source.tokens.push(Spot {
                place: (token.line, token.column),
                last_line: token.line + token.text.matches('\n').count(),
                is_code: token.kind != Kind::Mark && token.text != "else",
                decides: branches.contains(&token.text),
                is_arrow: token.text == ">" && at > 0 && tokens[at - 1].text == "=",
                opening: open.last().copied().flatten(),
            });
            match token.text {
                "(" | "[" | "{" => open.push(Some(at).filter(|_| token.text != "{")),
                ")" | "]" | "}" => drop(open.pop()),
                _ => {}
            }
        }
        source
    }
}
