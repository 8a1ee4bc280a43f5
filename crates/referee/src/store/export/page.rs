//! The story as one HTML page, which runs no script and fetches nothing.

use std::io::{self, Write};

use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, html::write_html_io};

use super::story::Passage;

fn text(out: &mut dyn Write, text: &str) -> io::Result<()> {
    write_html_io(out, std::iter::once(Event::Text(text.into())))
}

fn between(out: &mut dyn Write, open: &str, words: &str, close: &str) -> io::Result<()> {
    out.write_all(open.as_bytes())?;
    text(out, words)?;
    out.write_all(close.as_bytes())
}

pub fn write_head(out: &mut dyn Write, title: &str) -> io::Result<()> {
    let (before, after) = include_str!("page.html").split_once("{title}").unwrap_or_default();
    between(out, before, title, after)
}

pub fn write_title(out: &mut dyn Write, campaign: &str) -> io::Result<()> {
    between(out, "<h1>", campaign, "</h1>\n")
}

pub fn write_end(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "</main>\n</body>\n</html>")
}

pub fn write(out: &mut dyn Write, passage: &Passage<'_>) -> io::Result<()> {
    match passage {
        Passage::Prose(prose) => write_html_io(out, harmless(prose)),
        Passage::Quiet(line) => between(out, "<p class=\"throw\">", line, "</p>\n"),
        Passage::Heading(title) => between(out, "<h2>", title, "</h2>\n"),
        Passage::Text(words) => words.lines().try_for_each(|line| between(out, "<p>", line, "</p>\n")),
        Passage::Table { name, text } => {
            between(out, "<p class=\"table\"><small>", name, "</small>")?;
            between(out, "", text, "</p>\n")
        }
    }
}

/// The player's Markdown, with HTML shown as text, pictures as links, and only links to the web or to mail kept.
fn harmless(prose: &str) -> impl Iterator<Item = Event<'_>> {
    // For each link that is open, whether it was kept.
    let mut kept = Vec::new();
    Parser::new_ext(prose, Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TABLES).filter_map(
        move |event| match event {
            Event::Html(markup) | Event::InlineHtml(markup) => Some(Event::Text(markup)),
            Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
            Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
            Event::SoftBreak => Some(Event::HardBreak),
            // The campaign's name is the one heading of the first level.
            Event::Start(Tag::Heading { level: HeadingLevel::H1, id, classes, attrs }) => {
                Some(Event::Start(Tag::Heading { level: HeadingLevel::H2, id, classes, attrs }))
            }
            Event::End(TagEnd::Heading(HeadingLevel::H1)) => Some(Event::End(TagEnd::Heading(HeadingLevel::H2))),
            Event::Start(
                Tag::Link { link_type, dest_url, title, id } | Tag::Image { link_type, dest_url, title, id },
            ) => {
                let address = dest_url.to_ascii_lowercase();
                let is_kept = link_type == LinkType::Email
                    || ["http://", "https://", "mailto:"].iter().any(|start| address.starts_with(start));
                kept.push(is_kept);
                is_kept.then_some(Event::Start(Tag::Link { link_type, dest_url, title, id }))
            }
            Event::End(TagEnd::Link | TagEnd::Image) => kept.pop()?.then_some(Event::End(TagEnd::Link)),
            event => Some(event),
        },
    )
}
