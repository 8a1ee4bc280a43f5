//! The player's own pictures. Each is kept as a copy among their files, so that the original may move.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, RgbaImage};

/// A picture is scaled down to at most this many pixels on each side.
const LONGEST_SIDE: u32 = 1024;

/// Where a player's picture is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PictureSlot {
    Felt,
    /// The highest face of each die.
    Face,
}

#[derive(Clone)]
pub struct Picture(pub Arc<RgbaImage>);

/// Compares by identity and not by pixels, since looks are compared every frame.
impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone)]
pub struct Pictures {
    folder: Option<PathBuf>,
    /// The picture in each [`PictureSlot`].
    shown: [Option<Picture>; 2],
    /// A message for each stored picture that could not be read.
    pub problems: Vec<String>,
}

impl Pictures {
    pub fn open(folder: Option<PathBuf>) -> Self {
        let mut pictures = Self { folder, shown: [None, None], problems: Vec::new() };
        for slot in [PictureSlot::Felt, PictureSlot::Face] {
            match pictures.file(slot).filter(|file| file.exists()).map(|file| Picture::read(&file)) {
                Some(Ok(picture)) => pictures.shown[slot as usize] = Some(picture),
                Some(Err(why)) => pictures.problems.push(why),
                None => {}
            }
        }
        pictures
    }

    fn file(&self, slot: PictureSlot) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(["felt.png", "face.png"][slot as usize]))
    }

    pub fn on(&self, slot: PictureSlot) -> Option<&Picture> {
        self.shown[slot as usize].as_ref()
    }

    /// Shows a picture in a slot, and stores a copy of it. `None` clears the slot and deletes the copy.
    pub fn set(&mut self, slot: PictureSlot, picture: Option<Picture>) -> Result<(), String> {
        let file = self.file(slot).ok_or("There is no folder to keep the picture in; set PIPFALL_HOME.")?;
        let store = || -> ImageResult<()> {
            let Some(Picture(pixels)) = &picture else { return Ok(fs::remove_file(&file)?) };
            let mut png = Vec::new();
            pixels.write_with_encoder(image::codecs::png::PngEncoder::new(&mut png))?;
            Ok(pipfall_common::files::write_whole(&file, png)?)
        };
        store().map_err(|error| format!("{} could not be changed: {error}", file.display()))?;
        self.shown[slot as usize] = picture;
        Ok(())
    }
}

impl Picture {
    pub fn read(path: &Path) -> Result<Self, String> {
        let decode = || -> ImageResult<DynamicImage> {
            let reader = ImageReader::open(path)?.with_guessed_format()?;
            let mut decoder = reader.into_decoder()?;
            image::Limits::default().reserve(decoder.total_bytes())?;
            // A phone often stores a photograph on its side, with the true orientation in its metadata.
            let orientation = decoder.orientation()?;
            let mut picture = DynamicImage::from_decoder(decoder)?;
            picture.apply_orientation(orientation);
            Ok(picture)
        };
        let picture = decode()
            .map_err(|error| format!("{} is not a PNG, JPEG or WebP that can be read: {error}", path.display()))?;
        let is_large = picture.width().max(picture.height()) > LONGEST_SIDE;
        Ok(Self(Arc::new(if is_large { picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE) } else { picture }.into_rgba8())))
    }

    /// The picture, cropped and scaled to fill this size.
    pub fn filling(&self, width: usize, height: usize) -> RgbaImage {
        let whole = DynamicImage::from((*self.0).clone());
        whole.resize_to_fill(width as u32, height as u32, image::imageops::FilterType::Triangle).into_rgba8()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_outlives_its_original_and_a_bad_one_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let (original, kept) = (folder.path().join("crest.JPG"), Some(folder.path().join("pictures")));
        image::RgbImage::from_pixel(2048, 512, [200, 30, 30].into()).save(&original).unwrap();
        Pictures::open(kept.clone()).set(PictureSlot::Face, Some(Picture::read(&original).unwrap())).unwrap();
        fs::write(&original, "not a picture").unwrap();
        assert!(Picture::read(&original).err().unwrap().contains("crest.JPG is not a PNG"));

        let mut pictures = Pictures::open(kept.clone());
        assert!(
            pictures.on(PictureSlot::Face).unwrap().0.dimensions() == (1024, 256)
                && pictures.on(PictureSlot::Felt).is_none()
        );
        pictures.set(PictureSlot::Face, None).unwrap();
        assert!(Pictures::open(kept).on(PictureSlot::Face).is_none());
    }
}
