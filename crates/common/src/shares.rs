//! Tells whether a folder is on a network share. Each system has its own way to ask.

use std::path::Path;

/// Whether the folder's file system is one that other computers may share. That includes every FUSE mount, since the
/// kernel does not say what is behind one.
#[cfg(target_os = "linux")]
pub fn is_on_a_share(folder: &Path) -> bool {
    /// The numbers that `statfs` gives, from the kernel's `linux/magic.h`.
    const SHARED_FILE_SYSTEMS: [u32; 11] = [
        0x6969,      // NFS
        0x517b,      // SMB
        0xff53_4d42, // CIFS
        0xfe53_4d42, // SMB2
        0x6573_5546, // FUSE: sshfs, rclone, GNOME's and KDE's shares, a virtual machine's virtiofs
        0x0102_1997, // 9P: Windows' drives as WSL sees them
        0x00c3_6400, // Ceph
        0x5346_414f, // AFS
        0x6b41_4653, // kAFS
        0x7375_7245, // Coda
        0x7461_636f, // OCFS2
    ];
    rustix::fs::statfs(folder).is_ok_and(|system| SHARED_FILE_SYSTEMS.contains(&(system.f_type as u32)))
}

/// Whether the folder's file system is not stored on this computer.
#[cfg(target_os = "macos")]
pub fn is_on_a_share(folder: &Path) -> bool {
    /// From `sys/mount.h`.
    const MNT_LOCAL: u32 = 0x1000;
    rustix::fs::statfs(folder).is_ok_and(|system| system.f_flags & MNT_LOCAL == 0)
}

/// Whether the folder's real path starts with `\\server\share`, as that of a mapped drive does too.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn is_on_a_share(folder: &Path) -> bool {
    use std::path::{Component, Prefix};

    let real = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let Some(Component::Prefix(start)) = real.components().next() else { return false };
    matches!(start.kind(), Prefix::UNC(..) | Prefix::VerbatimUNC(..))
}
