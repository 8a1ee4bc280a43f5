//! Turns a file's bytes into text, however an editor saved them.

use std::{fs::File, io::Read, path::Path};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::FileError;

const LARGEST_FILE: usize = 1 << 20;

pub fn read_text(path: &Path) -> Result<String, FileError> {
    let refuse = |message: String| FileError::whole_file(&path.display().to_string(), &message);
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| refuse(format!("cannot read the file: {error}")))?;
    decode(&bytes).map_err(refuse)
}

pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > LARGEST_FILE {
        return Err("the file is larger than the limit of 1 MiB".to_owned());
    }
    decode_any_size(bytes)
}

/// A byte order mark settles the encoding, and without one `chardetng` does.
pub fn decode_any_size(bytes: &[u8]) -> Result<String, String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The hint leans towards Western Europe. Without one, a lone £ reads as Ł.
    let (text, used, malformed) = detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        return Err(
            "the file has zero bytes in it, as a binary file or UTF-16 with no mark does; save it as UTF-8".to_owned()
        );
    }
    if malformed {
        return Err(format!("the file is not readable as {} text; save it as UTF-8", used.name()));
    }
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    // Text pasted from a web page is often indented with no-break spaces.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    Ok(if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_way_of_saving_gives_the_same_text() {
        let clean = "(name: \"Dés\",\n)";
        let little: Vec<u8> = clean.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = clean.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let forms = [
            format!("\u{feff}{clean}").into_bytes(),
            clean.replace('\n', "\r\n").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            clean.replace('é', "e\u{301}").into_bytes(),
            clean.replace(' ', "\u{a0}").into_bytes(),
            b"(name: \"D\xe9s\",\n)".to_vec(),
            [&[0xff, 0xfe], &little[..]].concat(),
            [&[0xfe, 0xff], &big[..]].concat(),
        ];
        for bytes in forms {
            assert_eq!(decode(&bytes).unwrap(), clean, "{bytes:?}");
        }
    }

    #[test]
    fn the_older_encodings_of_other_languages_are_read() {
        for (encoding, text) in [
            (encoding_rs::WINDOWS_1251, "1 Старый мост через реку\n2 Заброшенная мельница\n3 Волчье логово"),
            (encoding_rs::SHIFT_JIS, "1 古い橋を渡る\n2 捨てられた水車小屋\n3 オオカミの巣"),
            (encoding_rs::WINDOWS_1252, "1 A purse of £5"),
            (encoding_rs::WINDOWS_1252, "1–3 Café, “shut”"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn a_large_or_binary_file_is_refused() {
        assert!(decode(&vec![b' '; LARGEST_FILE + 1]).unwrap_err().contains("1 MiB"));
        assert!(decode(b"\x89PNG\0\0\0").unwrap_err().contains("UTF-8"));
        assert!(decode(b"(\0)\0").unwrap_err().contains("save it as UTF-8"), "UTF-16 with no mark");
    }
}
