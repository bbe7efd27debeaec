//! Writing to a path that the user has named, without losing what was there.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

/// Writes in place, so a file keeps its links, owner and permissions, and its folder need not be
/// writable. After a failure, an old file has its contents back and a new one is gone.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_a_stream(path) {
        return OpenOptions::new().append(true).open(path)?.write_all(bytes);
    }
    if !path.exists() {
        let mut file = File::create(path)?;
        let written = file.write_all(bytes).and_then(|()| file.sync_all());
        return written.inspect_err(|_| _ = fs::canonicalize(path).and_then(fs::remove_file));
    }
    let mut file = OpenOptions::new().read(true).write(true).open(path)?;
    let length = file.metadata()?.len();
    let mut covered = Vec::new();
    (&file).take(bytes.len() as u64).read_to_end(&mut covered)?;
    // The file is shortened only after the new text is written. So the old text can be put back
    // even on a full disk.
    overwrite(&mut file, bytes, bytes.len() as u64)
        .inspect_err(|_| _ = overwrite(&mut file, &covered, length))
}

fn overwrite(file: &mut File, bytes: &[u8], length: u64) -> io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    file.sync_all()?;
    file.set_len(length)
}

/// A device, a pipe, or a name such as `/dev/stdout` for a file that the shell has opened.
fn is_a_stream(path: &Path) -> bool {
    let mut links = std::iter::successors(std::path::absolute(path).ok(), |link| {
        Some(link.parent()?.join(fs::read_link(link).ok()?))
    });
    let is_descriptor = |link: std::path::PathBuf| {
        let folder = link.parent().and_then(|folder| fs::canonicalize(folder).ok());
        folder.is_some_and(|folder| {
            folder == Path::new("/dev/fd")
                || (folder.starts_with("/proc") && folder.ends_with("fd"))
        })
    };
    fs::metadata(path).is_ok_and(|found| !found.is_file() || links.any(is_descriptor))
}
