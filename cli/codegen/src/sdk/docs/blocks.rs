//! Reads Markdown as a flat run of blocks, without the examples in other languages.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::inline::Words;

/// The labels of code blocks that hold a program in another of Pulumi's languages.
const OTHER_LANGUAGES: &[&str] = &[
    "c#",
    "csharp",
    "fsharp",
    "go",
    "golang",
    "hcl",
    "java",
    "javascript",
    "js",
    "pcl",
    "pp",
    "py",
    "python",
    "terraform",
    "tf",
    "ts",
    "typescript",
];

/// Tags that only format. Anything else in angle brackets is a placeholder, such as `<name>`.
const FORMATTING_TAGS: &[&str] = &[
    "a", "b", "br", "code", "details", "div", "em", "h2", "h3", "h4", "i", "img", "li", "ol", "p", "pre", "span",
    "strong", "sub", "summary", "sup", "table", "tbody", "td", "th", "thead", "tr", "u", "ul",
];

pub(super) enum Block {
    Paragraph(Vec<String>),
    Quote(Vec<String>),
    /// An item of a list. The marker has its indentation and a space after it.
    Item {
        marker: String,
        text: Vec<String>,
    },
    Heading(HeadingLevel, Vec<String>),
    /// A whole line of a table.
    Row(String),
    Code(String),
}

impl Block {
    pub fn words(&self) -> &[String] {
        match self {
            Self::Paragraph(text) | Self::Quote(text) | Self::Item { text, .. } | Self::Heading(_, text) => text,
            Self::Row(_) | Self::Code(_) => &[],
        }
    }
}

pub(super) fn parse(markdown: &str) -> Vec<Block> {
    let mut reader = Reader::default();
    Parser::new_ext(markdown, Options::ENABLE_TABLES).for_each(|event| reader.read(event));
    reader.end_text();
    without_examples(reader.blocks)
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    words: Words,
    /// The next number of each open list that is numbered.
    lists: Vec<Option<u64>>,
    /// The marker of an item whose text has not ended yet.
    marker: Option<String>,
    /// The width of the last outermost marker, while its list is unbroken.
    outer_width: usize,
    quotes: usize,
    cells: Vec<String>,
    /// The text of the open code or HTML block.
    raw: Option<String>,
    /// Whether the last block was a program in another language, which makes YAML after it one too.
    after_example: bool,
}

impl Reader {
    fn read(&mut self, event: Event<'_>) {
        match event {
            Event::Text(text) | Event::Html(text) if self.raw.is_some() => {
                self.raw.get_or_insert_default().push_str(&text)
            }
            Event::Text(text) => self.words.text(&text),
            Event::Code(code) => self.words.code(&code),
            Event::InlineHtml(html) => self.html(&html),
            Event::SoftBreak | Event::HardBreak => self.words.space(),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => self.words.markup("**"),
            Event::Start(Tag::Emphasis | Tag::Image { .. }) | Event::End(TagEnd::Emphasis | TagEnd::Image) => {}
            Event::Start(Tag::Link { dest_url, .. }) => self.words.open_link(&dest_url),
            Event::End(TagEnd::Link) => self.words.close_link(),
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            _ => self.end_text(),
        }
    }

    fn start(&mut self, tag: Tag<'_>) {
        self.end_text();
        match tag {
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                let number =
                    self.lists.last_mut().and_then(Option::as_mut).map(|next| std::mem::replace(next, *next + 1));
                self.marker = Some(number.filter(|number| *number < 10).map_or("- ".to_owned(), |n| format!("{n}. ")));
            }
            Tag::BlockQuote(_) => self.quotes += 1,
            Tag::CodeBlock(kind) => {
                let label = if let CodeBlockKind::Fenced(label) = &kind { label.to_lowercase() } else { String::new() };
                self.after_example = OTHER_LANGUAGES.contains(&&*label) || (self.after_example && label == "yaml");
                self.raw = Some(String::new());
            }
            Tag::HtmlBlock => self.raw = Some(String::new()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Heading(level) => self.blocks.push(Block::Heading(level, self.words.take())),
            TagEnd::TableCell => self.cells.push(self.words.take().join(" ").replace("\\|", "|").replace('|', "\\|")),
            TagEnd::TableHead | TagEnd::TableRow => {
                let cells = std::mem::take(&mut self.cells);
                self.blocks.push(Block::Row(format!("| {} |", cells.join(" | "))));
                self.blocks.extend((tag == TagEnd::TableHead).then(|| Block::Row("| --- ".repeat(cells.len()) + "|")));
            }
            TagEnd::CodeBlock => {
                let code = self.raw.take().filter(|code| !self.after_example && !code.trim().is_empty());
                self.blocks.extend(code.map(|code| Block::Code(code.trim_matches('\n').to_owned())));
            }
            TagEnd::HtmlBlock => self.raw.take().into_iter().for_each(|html| self.html(&html)),
            _ => {}
        }
        self.end_text();
        match tag {
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Item => self.marker = None,
            TagEnd::BlockQuote(_) => self.quotes -= 1,
            _ => {}
        }
    }

    fn html(&mut self, mut html: &str) {
        while let Some(start) = html.find('<') {
            let close = if html[start..].starts_with("<!--") { "-->" } else { ">" };
            let Some(end) = html[start..].find(close).map(|length| start + length + close.len()) else { break };
            let tag = &html[start..end];
            let name = tag.trim_start_matches(['<', '/']).split([' ', '/', '>', '\n']).next().unwrap_or_default();
            self.words.text(&html[..start]);
            match name.to_lowercase().as_str() {
                "br" | "p" | "li" | "td" => self.words.space(),
                name if close == "-->" || FORMATTING_TAGS.contains(&name) => {}
                _ => self.words.text(tag),
            }
            html = &html[end..];
        }
        self.words.text(html);
    }

    fn end_text(&mut self) {
        let text = self.words.take();
        if text.is_empty() {
            return;
        }
        self.after_example = false;
        if !matches!(self.blocks.last(), Some(Block::Item { .. })) {
            self.outer_width = 0;
        }
        self.blocks.push(match self.marker.take() {
            // Lists keep two levels, so that no line is indented enough to be read as code.
            Some(_) if self.lists.len() > 1 && self.outer_width > 0 => {
                Block::Item { marker: " ".repeat(self.outer_width) + "- ", text }
            }
            Some(marker) => {
                self.outer_width = marker.len();
                Block::Item { marker, text }
            }
            None if self.quotes > 0 => Block::Quote(text),
            None => Block::Paragraph(text),
        });
    }
}

/// Drops each "Example Usage" section, and headings that have nothing under them.
fn without_examples(blocks: Vec<Block>) -> Vec<Block> {
    let (mut kept, mut skipping) = (Vec::with_capacity(blocks.len()), None);
    for block in blocks {
        if let Block::Heading(level, text) = &block {
            let is_examples = text.first().is_some_and(|word| word == "Example" || word == "Examples");
            skipping = skipping.filter(|section| level > section).or(is_examples.then_some(*level));
            while kept.pop_if(|last| matches!(last, Block::Heading(above, _) if *above >= *level)).is_some() {}
        }
        if skipping.is_none() && !matches!(&block, Block::Heading(_, text) if text.is_empty()) {
            kept.push(block);
        }
    }
    while kept.pop_if(|last| matches!(last, Block::Heading(..))).is_some() {}
    kept
}
