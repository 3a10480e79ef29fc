// ---- The tokens of a source file, which tell the lines that hold code

#[derive(PartialEq)]
enum Kind {
    /// A space or a comment.
    Blank,
    Punctuation,
    /// A name, a keyword or a literal. `1.5` is two of them around a dot, which gives the same lines.
    Word,
}

/// The kind and the length of the token that `rest` starts with.
fn first_token(rest: &str) -> (Kind, usize) {
    let until = |from: usize, end: &str| {
        let found = rest[from..].find(end);
        found.map_or(rest.len(), |at| from + at + end.len())
    };
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let prefix = rest.len() - rest.trim_start_matches(is_name).len();
    let quote = rest.len() - rest[prefix..].trim_start_matches('#').len();
    let mut letters = rest[quote..].chars();
    let opens = match letters.next() {
        Some('"') => true,
        // Otherwise it is a lifetime.
        Some('\'') => letters.next() == Some('\\') || letters.next() == Some('\''),
        _ => false,
    };
    if rest.starts_with("//") {
        (Kind::Blank, until(0, "\n"))
    } else if rest.starts_with("/*") {
        (Kind::Blank, until(2, "*/"))
    } else if opens && matches!(&rest[..prefix], "r" | "br" | "cr") {
        let end = format!("\"{}", &rest[prefix..quote]);
        (Kind::Word, until(quote + 1, &end))
    } else if opens && prefix == quote && matches!(&rest[..prefix], "" | "b" | "c") {
        let (bytes, mut at) = (rest.as_bytes(), quote + 1);
        while at < bytes.len() && bytes[at] != bytes[quote] {
            at += 1 + usize::from(bytes[at] == b'\\');
        }
        (Kind::Word, bytes.len().min(at + 1))
    } else if prefix > 0 {
        (Kind::Word, prefix)
    } else {
        match rest.chars().next().unwrap_or(' ') {
            space if space.is_whitespace() => (Kind::Blank, space.len_utf8()),
            mark => (Kind::Punctuation, mark.len_utf8()),
        }
    }
}

/// What the search for a region's lines needs to know of a token.
struct Token {
    place: Place,
    last_line: usize,
    is_code: bool,
    /// It branches, loops or computes, which a function that only wraps another does not.
    decides: bool,
    /// It ends the `=>` of a match arm.
    is_arrow: bool,
    /// The token of the round or square bracket that it is directly inside.
    opening: Option<usize>,
}

#[derive(Default)]
struct Source {
    tokens: Vec<Token>,
    /// The lines with code in a region of any function.
    in_regions: BTreeSet<usize>,
    /// The executable lines, and how many of them the last report listed.
    lines: BTreeSet<usize>,
    listed: usize,
}

impl Source {
    fn read(path: &Path) -> Source {
        let whole = std::fs::read_to_string(path).unwrap_or_default();
        let (mut source, mut open) = (Source::default(), Vec::new());
        let (mut rest, mut line, mut column, mut previous) = (whole.as_str(), 1, 1, "");
        while !rest.is_empty() {
            let (kind, size) = first_token(rest);
            let (text, after) = rest.split_at(size);
            let last_line = line + text.matches('\n').count();
            if kind != Kind::Blank {
                source.tokens.push(Token {
                    place: (line, column),
                    last_line,
                    is_code: kind == Kind::Word && text != "else",
                    decides: ["if", "match", "for", "while", "loop", "+", "%"].contains(&text),
                    is_arrow: previous == "=" && text == ">",
                    opening: open.last().copied().flatten(),
                });
                previous = text;
            }
            match text {
                "(" | "[" => open.push(Some(source.tokens.len() - 1)),
                "{" => open.push(None),
                ")" | "]" | "}" => drop(open.pop()),
                _ => {}
            }
            column = text.rfind('\n').map_or(column + size, |at| size - at);
            (rest, line) = (after, last_line);
        }
        source
    }
}
