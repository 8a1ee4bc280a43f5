//! The cast's portraits. Each is a small square copy among the player's files, and a sheet holds its name.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use image::{ImageResult, codecs::png::PngEncoder};
use pipfall_common::files::write_whole;

use super::pictures::Picture;

/// A portrait's width and height, in pixels.
const SIZE: usize = 256;

pub struct Portraits {
    folder: Option<PathBuf>,
    /// Each that has been asked for, by its name. `None` if it could not be read.
    read: Mutex<HashMap<String, Option<Picture>>>,
}

impl Portraits {
    pub fn open(home: Option<&PathBuf>) -> Self {
        Self { folder: home.map(|home| home.join("pictures").join("portraits")), read: Mutex::default() }
    }

    /// Stores a copy of the picture, and gives the name for a sheet. The name follows from the pixels, so a name never
    /// comes to mean another picture.
    pub fn add(&self, picture: &Picture) -> Result<String, String> {
        let square = picture.filling(SIZE, SIZE);
        let name = format!("{:08x}.png", crc32fast::hash(&square));
        let file = self.file(&name).ok_or("There is no folder to keep the portrait in; set PIPFALL_HOME.")?;
        let store = || -> ImageResult<()> {
            let mut png = Vec::new();
            square.write_with_encoder(PngEncoder::new(&mut png))?;
            Ok(write_whole(&file, png)?)
        };
        store().map_err(|error| format!("{} could not be written: {error}", file.display()))?;
        self.read.lock().unwrap_or_else(PoisonError::into_inner).remove(&name);
        Ok(name)
    }

    /// `None` if there is no such portrait, as for a sheet that came from another computer.
    pub fn get(&self, name: &str) -> Option<Picture> {
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        read.entry(name.to_owned()).or_insert_with(|| Picture::read(&self.file(name)?).ok()).clone()
    }

    /// Where a portrait is kept. A sheet may come from anybody, so only a name that [`Self::add`] could give has a file.
    pub fn file(&self, name: &str) -> Option<PathBuf> {
        let is_ours = name.strip_suffix(".png")?.bytes().all(|digit| digit.is_ascii_hexdigit());
        self.folder.as_ref().filter(|_| is_ours).map(|folder| folder.join(name))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn a_portrait_is_kept_square_and_no_name_leads_out_of_its_folder() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().to_owned();
        let wide = Picture(Arc::new(image::RgbaImage::from_pixel(600, 300, [9, 90, 200, 255].into())));
        let name = Portraits::open(Some(&home)).add(&wide).unwrap();
        wide.0.save(home.join("pictures/felt.png")).unwrap();

        let portraits = Portraits::open(Some(&home));
        assert_eq!(portraits.get(&name).unwrap().0.dimensions(), (256, 256));
        assert!(portraits.get("../felt.png").is_none() && portraits.get("00.png").is_none());
    }
}
