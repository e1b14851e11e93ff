//! The words of a block, each written so that Markdown reads it as the text it is.

use std::borrow::Cow;

/// Collects words. A line may break between any two, so a code span or a link's address is within one.
#[derive(Default)]
pub(super) struct Words {
    done: Vec<String>,
    current: String,
    /// Text that is not escaped yet, since the parser hands one word over in pieces.
    text: String,
    /// The address of the link that is open, if it is one that rustdoc has no need to resolve.
    link: Option<String>,
}

impl Words {
    pub fn text(&mut self, text: &str) {
        for (index, piece) in text.split(char::is_whitespace).enumerate() {
            if index > 0 {
                self.space();
            }
            // An entity such as `&#8238;` brings back what was removed from the source.
            self.text.extend(piece.chars().filter(|&character| !super::markup::is_invisible(character)));
        }
    }

    pub fn space(&mut self) {
        self.flush();
        if !self.current.is_empty() {
            self.done.push(std::mem::take(&mut self.current));
        }
    }

    pub fn code(&mut self, code: &str) {
        let code = code.trim().replace('`', "'");
        self.flush();
        if self.current.ends_with('`') {
            self.space();
        }
        if !code.is_empty() {
            self.current.extend(["`", &code, "`"]);
        }
    }

    pub fn markup(&mut self, markup: &str) {
        self.flush();
        self.current.push_str(markup);
    }

    pub fn open_link(&mut self, address: &str) {
        if self.link.is_none() && url_length(address) == Some(address.len()) {
            self.flush();
            if self.current.ends_with(['!', ']']) {
                self.space();
            }
            self.current.push('[');
            self.link = Some(address.replace('(', "%28").replace(')', "%29"));
        }
    }

    pub fn close_link(&mut self) {
        self.flush();
        let Some(address) = self.link.take() else { return };
        let label = self.current.rsplit_once('[').filter(|(before, _)| !before.ends_with('\\'));
        match label.filter(|(_, label)| label.is_empty() || label.replace('\\', "") == address) {
            Some((before, _)) => self.current = format!("{before}<{address}>"),
            None => self.current.extend(["](", &address, ")"]),
        }
    }

    pub fn take(&mut self) -> Vec<String> {
        self.close_link();
        self.space();
        std::mem::take(&mut self.done)
    }

    fn flush(&mut self) {
        let mut text = self.text.as_str();
        while let Some((start, length)) =
            text.match_indices("http").find_map(|(at, _)| Some((at, url_length(&text[at..])?)))
        {
            if self.link.is_some() {
                break;
            }
            let url = text[start..start + length].trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '\'']);
            escape(&text[..start], &mut self.current);
            self.current.extend(["<", url, ">"]);
            text = &text[start + url.len()..];
        }
        escape(text, &mut self.current);
        self.text.clear();
    }
}

/// The length of the web address that `text` starts with.
fn url_length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://"))?;
    let end = rest.find(|c: char| !c.is_ascii_graphic() || "<>\"`\\[]|".contains(c)).unwrap_or(rest.len());
    rest[..end].contains(|c: char| c.is_ascii_alphanumeric()).then_some(text.len() - rest.len() + end)
}

fn escape(text: &str, out: &mut String) {
    let bytes = text.as_bytes();
    for (index, character) in text.char_indices() {
        let is_word =
            |index: Option<usize>| index.and_then(|index| bytes.get(index)).is_some_and(u8::is_ascii_alphanumeric);
        let is_special = match character {
            '\\' | '`' | '*' | '[' | ']' | '<' | '~' | '|' => true,
            '_' => !(is_word(index.checked_sub(1)) && is_word(Some(index + 1))),
            '&' => text[index..].chars().take(32).any(|next| next == ';'),
            _ => false,
        };
        out.extend(is_special.then_some('\\').into_iter().chain([character]));
    }
}

/// Escapes what would start a list, quote, heading or table at the start of a line.
pub(super) fn as_line_start(word: &str) -> Cow<'_, str> {
    let digits = word.len() - word.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let (number, rest) = word.split_at(digits);
    let is_marker = match digits {
        0 => rest.starts_with(['-', '+', '>', '#', '=', ':']),
        _ => rest.starts_with(['.', ')']) && rest[1..].chars().next().is_none_or(char::is_whitespace),
    };
    if is_marker { format!("{number}\\{rest}").into() } else { word.into() }
}
