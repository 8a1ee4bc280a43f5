//! Shows the player's Markdown.

use bevy_egui::egui::{self, Color32, FontId, Label, Stroke, TextFormat, Ui, text::LayoutJob};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::panels::theme;

const SIZE: f32 = 15.0;
const INDENT: f32 = 16.0;

/// Lays Markdown out one block at a time: a paragraph, a heading, an item of a list or a row of a table.
struct Writer<'a> {
    ui: &'a mut Ui,
    block: LayoutJob,
    /// A stack: the format of plain text, and then one for each tag that is open.
    formats: Vec<TextFormat>,
    /// For each list that is open, the next item's number.
    lists: Vec<Option<u64>>,
    quotations: usize,
}

pub fn show(ui: &mut Ui, markdown: &str, is_struck: bool) {
    let colour = if is_struck { theme::QUIET } else { theme::TEXT };
    let mut plain =
        TextFormat { line_height: Some(SIZE * 1.42), ..TextFormat::simple(FontId::proportional(SIZE), colour) };
    plain.strikethrough = if is_struck { Stroke::new(1.0, colour) } else { Stroke::NONE };
    let mut writer = Writer { ui, block: LayoutJob::default(), formats: vec![plain], lists: Vec::new(), quotations: 0 };
    for event in Parser::new_ext(markdown, Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TABLES) {
        writer.take(event);
    }
    writer.end_block();
}

impl Writer<'_> {
    fn format(&self) -> TextFormat {
        self.formats.last().cloned().unwrap_or_default()
    }

    fn write(&mut self, text: &str) {
        self.block.append(text, 0.0, self.format());
    }

    fn take(&mut self, event: Event<'_>) {
        match event {
            Event::Start(tag) => self.open(&tag),
            Event::End(tag) => self.close(tag),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.write(&text),
            Event::Code(code) => self.block.append(&code, 0.0, as_code(self.format())),
            Event::SoftBreak | Event::HardBreak => self.write("\n"),
            Event::Rule => _ = self.ui.separator(),
            _ => {}
        }
    }

    fn open(&mut self, tag: &Tag<'_>) {
        let mut format = self.format();
        match *tag {
            Tag::Heading { level, .. } => {
                self.ui.add_space(theme::GAP);
                let size = if level <= HeadingLevel::H2 { 20.0 } else { 16.0 };
                format =
                    TextFormat { font_id: theme::bold_font(size), color: theme::ACCENT, line_height: None, ..format };
            }
            Tag::Strong | Tag::TableHead => format.font_id = theme::bold_font(format.font_id.size),
            Tag::Emphasis => format.italics = true,
            Tag::Strikethrough => format.strikethrough = Stroke::new(1.0, format.color),
            Tag::Link { .. } | Tag::Image { .. } => format.underline = Stroke::new(1.0, theme::QUIET),
            Tag::CodeBlock(_) => format = as_code(format),
            Tag::BlockQuote(_) => {
                self.quotations += 1;
                format.italics = true;
            }
            Tag::List(first) => {
                self.end_block();
                self.lists.push(first);
            }
            Tag::Item => {
                let number = self.lists.last_mut().and_then(|next| next.replace(next.as_ref()?.saturating_add(1)));
                self.write(&number.map_or("•  ".to_owned(), |number| format!("{number}.  ")));
            }
            Tag::TableCell if !self.block.is_empty() => self.write("  ·  "),
            _ => {}
        }
        self.formats.push(format);
    }

    fn close(&mut self, tag: TagEnd) {
        self.formats.pop();
        match tag {
            TagEnd::Strong
            | TagEnd::Emphasis
            | TagEnd::Strikethrough
            | TagEnd::Link
            | TagEnd::Image
            | TagEnd::TableCell => {}
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::BlockQuote(_) => self.quotations -= 1,
            _ => self.end_block(),
        }
    }

    fn end_block(&mut self) {
        let block = std::mem::take(&mut self.block);
        if !block.is_empty() {
            let indent = (INDENT * (self.lists.len() + self.quotations).min(6) as f32) as i8;
            let frame = egui::Frame::new().inner_margin(egui::Margin { left: indent, ..egui::Margin::ZERO });
            frame.show(self.ui, |ui| ui.add(Label::new(block).wrap()));
        }
    }
}

fn as_code(format: TextFormat) -> TextFormat {
    TextFormat { font_id: FontId::monospace(SIZE - 2.0), background: Color32::from_white_alpha(10), ..format }
}
