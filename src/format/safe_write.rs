//! Replaces a file so that a failure at any moment leaves the old one whole.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use super::FormatError;

/// Fills a temporary file beside `path`, flushes it to disk and swaps it in. Permissions are kept, and a
/// symbolic link is followed rather than replaced. Pipes and devices are written directly.
pub fn write_safely(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), FormatError>,
) -> Result<(), FormatError> {
    replace(path, fill).map_err(|error| error.in_file(path))
}

fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), FormatError>,
) -> Result<(), FormatError> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill_buffered(&fs::File::create(path)?, fill);
    }
    // A rename would get past the read-only mark that the file's owner set.
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only").into());
    }
    let target = follow_links(std::path::absolute(path)?)?;
    let folder = target.parent().unwrap_or(&target);
    let temporary = tempfile::Builder::new()
        .prefix(".wayfield-")
        .suffix(".tmp")
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        #[cfg(unix)]
        keep_owner(temporary.as_file(), &old);
        temporary.as_file().set_permissions(old.permissions())?;
    }
    fill_buffered(temporary.as_file(), fill)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&target).map_err(io::Error::from)?;
    // This makes the swap itself outlast a power cut, but not every system can flush a folder.
    _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The group is set apart from the owner, since most users may change only the group.
#[cfg(unix)]
fn keep_owner(file: &fs::File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    _ = fchown(file, None, Some(old.gid()));
    _ = fchown(file, Some(old.uid()), None);
}

fn fill_buffered(
    file: &fs::File,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), FormatError>,
) -> Result<(), FormatError> {
    let mut writer = BufWriter::with_capacity(1 << 18, file);
    fill(&mut writer)?;
    Ok(writer.flush()?)
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(mut path: PathBuf) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links form a loop"))
}
