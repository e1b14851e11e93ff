//! Turns a provider's description into rustdoc.
//!
//! The description is parsed as Markdown and written again from a small set of blocks, with all of its text escaped.
//! So nothing in it can become a doctest, raw HTML, a link that rustdoc must resolve, or the end of the comment.

mod blocks;
mod inline;
mod markup;

use self::blocks::Block;
use super::layout::WIDTH;
use crate::model::Package;

/// Prints a description as comment lines. Returns whether anything was left of it to print.
pub(super) fn print(package: &Package, out: &mut String, indent: &str, comment: &str, description: &str) -> bool {
    let blocks = blocks::parse(&markup::resolve(package, description));
    let width = WIDTH - indent.len() - comment.len() - " ".len();
    let mut line = |text: &str| out.extend([indent, comment, if text.is_empty() { "" } else { " " }, text, "\n"]);
    // Rustdoc's sections start at the first level, and providers' at any.
    let mut top_level = usize::MAX;
    for (index, block) in blocks.iter().enumerate() {
        let continues = matches!(
            (index.checked_sub(1).map(|previous| &blocks[previous]), block),
            (Some(Block::Item { .. }), Block::Item { .. }) | (Some(Block::Row(_)), Block::Row(_))
        );
        if index > 0 && !continues {
            line("");
        }
        match block {
            Block::Paragraph(text) => wrap(text, "", "", width, &mut line),
            Block::Quote(text) => wrap(text, "> ", "> ", width, &mut line),
            Block::Item { marker, text } => wrap(text, marker, &" ".repeat(marker.len()), width, &mut line),
            Block::Heading(level, text) => {
                top_level = top_level.min(*level as usize);
                line(&format!("{} {}", "#".repeat(1 + *level as usize - top_level), text.join(" ")));
            }
            Block::Row(text) => line(text),
            Block::Code(code) => {
                let longest_run = code.split(|c| c != '`').map(str::len).max().unwrap_or_default();
                let fence = "`".repeat(longest_run.max(2) + 1);
                line(&format!("{fence}text"));
                code.lines().for_each(|text| line(text.trim_end()));
                line(&fence);
            }
        }
    }
    !blocks.is_empty()
}

/// The words of a description on one line, for a deprecation note.
pub(super) fn one_line(package: &Package, description: &str) -> String {
    let blocks = blocks::parse(&markup::resolve(package, description));
    let words: Vec<&str> = blocks.iter().flat_map(Block::words).map(String::as_str).collect();
    inline::as_line_start(&words.join(" ")).into_owned()
}

fn wrap(words: &[String], first_prefix: &str, prefix: &str, width: usize, line: &mut impl FnMut(&str)) {
    let mut text = first_prefix.to_owned();
    for (index, word) in words.iter().enumerate() {
        if index > 0 && text.len() + " ".len() + word.len() <= width {
            text.extend([" ", word]);
            continue;
        }
        if index > 0 {
            line(&text);
            prefix.clone_into(&mut text);
        }
        text.push_str(&inline::as_line_start(word));
    }
    line(&text);
}
