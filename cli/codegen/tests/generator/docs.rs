//! Descriptions as rustdoc.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use serde_json::json;

use crate::support::generate;

fn rustdoc(description: &str) -> String {
    let inputs = json!({"maxSize": {"type": "integer"}});
    let sdk = generate(json!({"resources": {"p:m:Bucket": {"description": description, "inputProperties": inputs}}}));
    let lines = sdk.files["src/m/mod.rs"].lines().take_while(|line| !line.starts_with("#[derive"));
    let lines = lines.filter_map(|line| line.strip_prefix("///")).map(|line| line.strip_prefix(' ').unwrap_or(line));
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn other_languages_examples_are_dropped() {
    for examples in [
        "{{% examples %}}\n## Basic\n```yaml\nx: 1\n```\n{{% /examples %}}",
        "<!--Start PulumiCodeChooser -->\n```yaml\nx: 1\n```\n<!--End PulumiCodeChooser -->",
        "## Example Usage\n\nLike so:\n\n### Basic\n\n```yaml\nx: 1\n```",
        "## Basic\n\n```typescript\nnew Bucket()\n```\n```yaml\nx: 1\n```",
    ] {
        let description = format!("Stores things.\n\n{examples}\n\n## Import\n\n```sh\npulumi import\n```\n");
        assert_eq!(rustdoc(&description), "Stores things.\n\n# Import\n\n```text\npulumi import\n```");
    }
}

#[test]
fn markup_is_resolved_or_escaped() {
    for (description, expected) in [
        ("Set {{% ref #/resources/p:m:Bucket/inputProperties/maxSize %}}.", "Set `BucketArgs::max_size`."),
        ("{{% ref /other/v1.0.0/schema.json#/provider %}}", "`Provider`"),
        ("<span pulumi-lang-go=\"`maxSize`\" pulumi-lang-python=\"`max_size`\">`maxSize`</span>", "`max_size`"),
        ("See https://example.com/a_b.", "See <https://example.com/a_b>."),
        ("[the guide](https://example.com) and [this](#anchor)", "[the guide](https://example.com) and this"),
        ("[a-z] in projects/<name>,<br>then **stop**", "\\[a-z\\] in projects/\\<name>, then **stop**"),
        ("One of:\n* a\nor so\n  * b\n\n1. c", "One of:\n\n- a or so\n  - b\n1. c"),
        ("Code:\n\n    panic!()", "Code:\n\n```text\npanic!()\n```"),
        ("| a | b |\n|---|---|\n| 1 | 2 |", "| a | b |\n| --- | --- |\n| 1 | 2 |"),
        ("<!-- nothing -->\n", ""),
    ] {
        assert_eq!(rustdoc(description), expected);
    }
}

#[test]
fn no_description_becomes_a_doctest_html_or_a_link_to_resolve() {
    let long = "w".repeat(110);
    let pieces = [
        "\n",
        "\n",
        "\n\n",
        " ",
        "    ",
        "\t",
        "\r",
        "```",
        "```rust\n",
        "~~~",
        "`",
        "* ",
        "1. ",
        "10. ",
        "> ",
        "# ",
        "-",
        "=",
        "[",
        "]",
        "(",
        ")",
        "<",
        ">",
        "<b>",
        "<div>",
        "&lt;",
        "&#10;",
        "&#96;",
        "\\",
        "|",
        "|-|",
        "**",
        "_",
        "!",
        ":",
        "a",
        "https://a.b",
        &long,
    ];
    let mut state = 1_u64;
    let mut next = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        pieces[(state >> 33) as usize % pieces.len()]
    };
    for _ in 0..3000 {
        let description: String = (0..24).map(|_| next()).collect();
        let docs = rustdoc(&description);
        let mut broken = |_| Some(("unresolved".into(), "".into()));
        let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH;
        for event in Parser::new_with_broken_link_callback(&docs, options, Some(&mut broken)) {
            let is_safe = match &event {
                Event::Start(Tag::CodeBlock(kind)) => *kind == CodeBlockKind::Fenced("text".into()),
                Event::Start(Tag::Link { dest_url, .. }) => dest_url.starts_with("https://"),
                Event::Start(Tag::Image { .. }) | Event::Html(_) | Event::InlineHtml(_) => false,
                _ => true,
            };
            assert!(is_safe, "{description:?} gave {event:?} in:\n{docs}");
        }
    }
}
