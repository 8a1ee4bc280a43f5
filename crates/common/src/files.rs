//! Writes a user's file whole or not at all.
//!
//! The contents go to a hidden draft in the same folder, which then takes the file's name in one step. After a full
//! disk or a crash, the file is as it was before.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{self, Path, PathBuf},
};

use tempfile::{Builder, NamedTempFile};

/// Writes a file, replacing any that is there. Its folder is made if it is missing.
pub fn write_whole(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    filled_draft(path, bytes.as_ref())?.replace()
}

/// Like [`write_whole`], but fails with [`io::ErrorKind::AlreadyExists`] if the name is taken.
pub fn write_whole_new(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    filled_draft(path, bytes.as_ref())?.create_new()
}

/// Like [`write_whole`], but does not wait for the disk, so a power cut may lose the contents.
/// It is for a file that is rewritten at every key or throw.
pub fn write_whole_without_waiting(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let FileDraft { file, target } = filled_draft(path, bytes.as_ref())?;
    Ok(file.persist(target).map(drop)?)
}

/// Like [`write_whole`], for a token or a password: only the file's owner can read it.
pub fn write_whole_secret(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let target = resolved(path)?;
    fs::create_dir_all(folder_of(&target))?;
    // The library's own way of making a file closes it to other users.
    let mut draft = FileDraft { file: draft_name().tempfile_in(folder_of(&target))?, target };
    draft.write_all(bytes.as_ref())?;
    draft.replace()
}

fn filled_draft(path: &Path, bytes: &[u8]) -> io::Result<FileDraft> {
    fs::create_dir_all(folder_of(path))?;
    let mut draft = FileDraft::beside(path)?;
    draft.write_all(bytes)?;
    Ok(draft)
}

/// A file that is being written piece by piece. Dropping the draft leaves nothing behind.
pub struct FileDraft {
    file: NamedTempFile,
    target: PathBuf,
}

impl FileDraft {
    /// Starts an empty draft of the file at `path`, whose folder must exist.
    /// A file that is already there passes its permissions on, and a link to it stays a link.
    pub fn beside(path: &Path) -> io::Result<Self> {
        let target = resolved(path)?;
        let file = draft_name().make_in(folder_of(&target), |draft| File::create_new(draft))?;
        if let Ok(existing) = fs::metadata(&target) {
            if !existing.is_file() {
                return Err(io::Error::other("it is a folder or a device, and not a file"));
            }
            // Some drives have no permissions to set.
            let _ = file.as_file().set_permissions(existing.permissions());
        }
        Ok(Self { file, target })
    }

    /// Where the draft is, for a library that opens files by name.
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Makes this the draft of another file in the same folder.
    #[must_use]
    pub fn named(self, path: &Path) -> Self {
        Self { target: path.to_owned(), ..self }
    }

    /// Gives the draft its name, replacing any file that is there.
    pub fn replace(self) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        Ok(self.file.persist(self.target).map(drop)?)
    }

    /// Gives the draft its name, or fails with [`io::ErrorKind::AlreadyExists`] if that is taken.
    pub fn create_new(self) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        Ok(self.file.persist_noclobber(self.target).map(drop)?)
    }
}

impl Write for FileDraft {
    // These go to the plain file, whose errors do not name the draft.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_file_mut().flush()
    }
}

/// The absolute path that a write to `path` would reach, with every link followed. The file need not exist.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| {
        let path = path::absolute(path)?;
        let in_real_folder = folder_of(&path).canonicalize().ok().zip(path.file_name());
        Ok(in_real_folder.map_or_else(|| path.clone(), |(folder, name)| folder.join(name)))
    })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn draft_name() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(".pipfall-").suffix(".tmp");
    builder
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_that_is_given_up_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("notes/omens.md");
        write_whole(&path, "old").unwrap();
        let mut draft = FileDraft::beside(&path).unwrap();
        draft.write_all(b"half of the n").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        drop(draft);
        assert_eq!(write_whole_new(&path, "new").unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder_of(&path)).unwrap().count(), 1);

        write_whole(&path, "new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert!(write_whole(folder_of(&path), "new").unwrap_err().to_string().contains("not a file"));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_and_permissions_stay_unless_the_file_is_a_secret() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [real, link] = ["real", "link"].map(|name| folder.path().join(name));
        let mode = || fs::metadata(&real).unwrap().permissions().mode() & 0o777;
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        write_whole(&link, "new").unwrap();
        assert_eq!((link.is_symlink(), &*fs::read_to_string(&real).unwrap(), mode()), (true, "new", 0o640));
        write_whole_secret(&real, "token").unwrap();
        assert_eq!(mode(), 0o600);
    }
}
