//! The table's own dice, as meshes and textures for the overlay, and the portraits. Each is made when a page first asks for it.

use std::{
    collections::{HashMap, VecDeque},
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use axum::body::Bytes;
use bevy::{image::Image, render::render_resource::encase::UniformBuffer};
use pipfall_looks::{
    PieceLook,
    graphics::{Finish, die_mesh::die_mesh, die_paint::Carving},
};
use pipfall_rules::MOST_DICE;

/// Every die of the largest throw could look different.
const MOST_LOOKS: usize = 2 * MOST_DICE;
/// A page keeps what it has fetched, so this only has to serve the other pages that ask at the same time.
const MOST_BYTES: usize = 32 << 20;

/// Both lists are oldest first.
#[derive(Default)]
pub struct Gallery {
    looks: Mutex<VecDeque<(String, PieceLook)>>,
    made: Mutex<VecDeque<(String, Bytes)>>,
    /// The file of each portrait that has been on show, by its name. No other is served.
    portraits: Mutex<HashMap<String, PathBuf>>,
}

impl Gallery {
    pub fn hang_portrait(&self, name: &str, file: PathBuf) {
        self.portraits.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), file);
    }

    pub fn portrait(&self, name: &str) -> Option<Vec<u8>> {
        let file = self.portraits.lock().unwrap_or_else(PoisonError::into_inner).get(name)?.clone();
        std::fs::read(file).ok()
    }

    /// The id under which a page can fetch a look. No other look ever has it, even after a restart.
    pub fn id_of(&self, look: &PieceLook) -> String {
        let mut looks = self.looks.lock().unwrap_or_else(PoisonError::into_inner);
        let known = looks.iter().position(|(_, known)| known == look).and_then(|place| looks.remove(place));
        let id = known.map_or_else(|| format!("{:016x}", rand::random::<u64>()), |(id, _)| id);
        looks.push_back((id.clone(), look.clone()));
        if looks.len() > MOST_LOOKS {
            looks.pop_front();
        }
        id
    }

    /// It may take a good part of a second, and those who ask meanwhile wait for the same work.
    pub fn fetch(&self, id: &str) -> Option<Bytes> {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, bytes)) = made.iter().find(|(known, _)| known == id) {
            return Some(bytes.clone());
        }
        let bytes = Bytes::from(make(&self.look(id)?)?);
        made.push_back((id.to_owned(), bytes.clone()));
        while made.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > MOST_BYTES {
            made.pop_front();
        }
        Some(bytes)
    }

    fn look(&self, id: &str) -> Option<PieceLook> {
        let looks = self.looks.lock().unwrap_or_else(PoisonError::into_inner);
        looks.iter().find(|(known, _)| known == id).map(|(_, look)| look.clone())
    }
}

/// As `web/src/art.js` reads it: the textures' width and height, the length of each part, and the parts.
fn make(PieceLook { skin, markings, colour, edge, picture }: &PieceLook) -> Option<Vec<u8>> {
    let (carving, mesh) = (Carving::new(skin, markings, picture.as_ref()), die_mesh(markings.body.shape, skin.bevel));
    let (colours, relief) = (carving.colours(skin, *colour, *edge), carving.relief(skin));
    let (mut finish, mut uniforms) = (Finish::of_die(skin, carving.atlas), UniformBuffer::new(Vec::<u8>::new()));
    finish.set_room(Finish::NEUTRAL_ROOM);
    uniforms.write(&finish).ok()?;

    let parts = [
        &mesh.create_packed_vertex_buffer_data()[..],
        mesh.get_index_buffer_bytes()?,
        &uniforms.into_inner(),
        full_size(&colours)?,
        full_size(&relief)?,
    ];
    let header = [colours.width(), colours.height()].into_iter().chain(parts.map(|part| part.len() as u32));
    let mut bytes: Vec<u8> = header.flat_map(u32::to_le_bytes).collect();
    for part in parts {
        bytes.extend_from_slice(part);
    }
    Some(bytes)
}

/// Without the smaller copies, which WebGL makes itself.
fn full_size(image: &Image) -> Option<&[u8]> {
    image.data.as_ref()?.get(..4 * image.size().element_product() as usize)
}
