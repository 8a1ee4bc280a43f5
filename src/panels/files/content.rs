//! Tells what a file holds without parsing it, so that a character's file with a typo gets a character's errors.

use std::path::Path;

use pipfall_common::ronfile::read_text;
use pipfall_rules::random_tables::is_table_file;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Character,
    Ruleset,
    Skin,
    Tray,
    Picture,
    Tables,
    TableFolder,
    Backup,
}

/// Fields that tell the RON files apart, and how many of them it takes. The first that fits is the one.
const TELLING_FIELDS: [(Content, &[&str], usize); 5] = [
    (Content::Ruleset, &["inputs", "dice", "total", "outcomes"], 2),
    (Content::Character, &["ruleset", "stats"], 1),
    (Content::Ruleset, &["inputs", "dice", "total", "outcomes"], 1),
    (Content::Tray, &["felt", "wood", "grain"], 1),
    (Content::Skin, &["colour", "color", "ink", "pattern"], 1),
];

impl Content {
    /// Tells what is at this path. `None` if nothing gives it away.
    pub fn of(path: &Path) -> Option<Self> {
        if path.is_dir() {
            Some(Self::TableFolder)
        } else if image::ImageFormat::from_path(path).is_ok() {
            Some(Self::Picture)
        } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sqlite")) {
            Some(Self::Backup)
        } else {
            let text = read_text(path).unwrap_or_default();
            // An editor may have saved a RON file as a `.txt`.
            let is_tables = is_table_file(path) && !(starts_a_record(&text) && has_field(&text, "format"));
            if is_tables { Some(Self::Tables) } else { Self::of_ron(&text) }
        }
    }

    fn of_ron(text: &str) -> Option<Self> {
        let found = |fields: &[&str]| fields.iter().filter(|field| has_field(text, field)).count();
        TELLING_FIELDS.into_iter().find(|&(_, fields, needed)| found(fields) >= needed).map(|(content, ..)| content)
    }

    /// The words for an Open dialog's title, and the endings of the files that it lists.
    pub fn sought_as(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Character => ("a character", &["ron", "txt"]),
            Self::Ruleset => ("a ruleset", &["ron", "txt"]),
            Self::Skin | Self::Tray => ("a skin or a tray", &["ron", "txt"]),
            Self::Picture => ("a picture", &["png", "jpg", "jpeg", "webp"]),
            Self::Tables => ("a file of tables", &["md", "markdown", "csv", "tsv", "txt", "json"]),
            Self::TableFolder => ("a folder of tables", &[]),
            Self::Backup => ("a backup", &["sqlite"]),
        }
    }
}

fn without_comments(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"))
}

fn starts_a_record(text: &str) -> bool {
    without_comments(text).next().is_some_and(|line| line.starts_with('('))
}

/// The file may not parse, so this only looks for the name before a colon, outside quotes.
fn has_field(text: &str, name: &str) -> bool {
    let unquoted = without_comments(text).flat_map(|line| line.split('"').step_by(2));
    let before_colons = unquoted.filter_map(|part| part.rsplit_once(':')).flat_map(|(fields, _)| fields.split(':'));
    before_colons
        .filter_map(|words| words.trim_end().rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_').next())
        .any(|field| field == name)
}

#[cfg(test)]
mod tests {
    use pipfall_looks::Looks;
    use pipfall_rules::Library;

    use super::*;

    #[test]
    fn every_built_in_file_is_known_for_what_it_is_even_with_a_bracket_missing() {
        let (games, looks) = (Library::open(None, Vec::new()), Looks::open(None));
        let mut files: Vec<_> = games.list().iter().map(|entry| (entry.source.clone(), Content::Ruleset)).collect();
        files.extend(looks.skins.list().iter().map(|entry| (entry.source.clone(), Content::Skin)));
        files.extend(looks.trays.list().iter().map(|entry| (entry.source.clone(), Content::Tray)));
        let character = r#"(format: 1, name: "dice: total:", rulset: "x", skin: "jade", stats: {"dice": 1})"#;
        files.push((character.to_owned(), Content::Character));
        for (source, content) in files {
            assert_eq!(Content::of_ron(source.trim_end().trim_end_matches(')')), Some(content), "{source}");
        }
        assert_eq!(Content::of_ron("(format: 1)"), None);
    }
}
