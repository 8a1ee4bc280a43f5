//! The embedded fonts, and the system's fonts for the scripts that they lack.

use std::sync::{Arc, LazyLock};

use epaint::{
    FontFamily,
    text::{FontData, FontDefinitions, FontTweak, VariationCoords},
};
use skrifa::MetadataProvider;

/// Libertinus Serif Bold, as an OpenType file. Names, stakes and verdicts are set in it.
pub static DISPLAY_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/display.otf"));
/// Libertinus Serif Regular, for passages of story.
static PROSE_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/prose.otf"));

/// The system's fonts. They are listed only once some text needs one.
static SYSTEM_FONTS: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    database
});

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn display() -> FontFamily {
    FontFamily::Name("display".into())
}

pub fn prose() -> FontFamily {
    FontFamily::Name("prose".into())
}

pub fn definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::default();
    let fallbacks = definitions.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (family, name, weight) in [(FontFamily::Proportional, "Inter", 420.0), (bold(), "Inter bold", 680.0)] {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        definitions.font_data.insert(
            name.to_owned(),
            Arc::new(FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)),
        );
        definitions.families.insert(family, std::iter::once(name.to_owned()).chain(fallbacks.clone()).collect());
    }
    // A letter that a serif face lacks is taken from the family of the same weight.
    for (family, name, font, behind) in [
        (display(), "Libertinus bold", DISPLAY_FONT, bold()),
        (prose(), "Libertinus", PROSE_FONT, FontFamily::Proportional),
    ] {
        definitions.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(font)));
        let fonts = std::iter::once(name.to_owned()).chain(definitions.families[&behind].clone()).collect();
        definitions.families.insert(family, fonts);
    }
    definitions
}

/// The embedded fonts, with any system fonts that this text needs.
pub fn definitions_for(text: &str) -> FontDefinitions {
    let mut definitions = definitions();
    for letter in text.chars() {
        cover(&mut definitions, letter);
    }
    definitions
}

fn draws(font: &[u8], index: u32, letter: char) -> bool {
    let outline = |font: skrifa::FontRef<'_>| font.outline_glyphs().get(font.charmap().map(letter)?).map(drop);
    skrifa::FontRef::from_index(font, index).ok().and_then(outline).is_some()
}

/// Adds a system font that has the letter, unless a font in `definitions` already does. Returns whether one was added.
pub fn cover(definitions: &mut FontDefinitions, letter: char) -> bool {
    // The serif faces do not count, since the other families cannot fall back on them.
    let mut plain_fonts =
        definitions.families[&FontFamily::Proportional].iter().map(|name| &definitions.font_data[name]);
    if plain_fonts.any(|data| draws(&data.font, data.index, letter)) {
        return false;
    }
    let mut faces: Vec<&fontdb::FaceInfo> = SYSTEM_FONTS.faces().collect();
    faces.sort_by_key(|face| {
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(400),
            !face.post_script_name.contains("Sans"),
            face.monospaced,
        )
    });
    let load = |bytes: &[u8], index| {
        draws(bytes, index, letter).then(|| FontData { index, ..FontData::from_owned(bytes.to_vec()) })
    };
    let Some((face, data)) =
        faces.into_iter().find_map(|face| Some((face, SYSTEM_FONTS.with_face_data(face.id, load)??)))
    else {
        return false;
    };
    definitions.font_data.insert(face.post_script_name.clone(), Arc::new(data));
    for family in definitions.families.values_mut() {
        family.push(face.post_script_name.clone());
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_build_script_took_the_right_faces() {
        let name = |font: &[u8]| {
            let font = skrifa::FontRef::new(font).unwrap();
            font.localized_strings(skrifa::string::StringId::POSTSCRIPT_NAME).english_or_first().unwrap().to_string()
        };
        assert_eq!([DISPLAY_FONT, PROSE_FONT].map(name), ["LibertinusSerif-Bold", "LibertinusSerif-Regular"]);
    }
}
