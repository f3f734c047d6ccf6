//! Says which folders are published, so that the seats' secrets are never put in one.

use std::path::{self, Component, Path, PathBuf};

use crate::text::{MessageId, Phrase, phrase};

/// Whether `folder` holds a build of the web version.
pub fn is_site(folder: &Path) -> bool {
    folder.join("index.html").is_file() && folder.join("worker.js").is_file()
}

/// Whether `path`, which need not exist yet, is `site` or is anywhere inside it.
pub fn contains(site: &Path, path: &Path) -> bool {
    resolve(path).starts_with(resolve(site))
}

/// Refuses a `path` that is inside any build of the web version.
pub fn check_unpublished(path: &Path) -> Result<(), Phrase> {
    let resolved = resolve(path);
    let site = resolved.ancestors().find(|folder| is_site(folder));
    site.map_or(Ok(()), |site| Err(refusal(site, path)))
}

pub fn refusal(site: &Path, path: &Path) -> Phrase {
    phrase(MessageId::ServeDataInSite).with("path", path.display()).with("site", site.display())
}

/// Like [`Path::canonicalize`], but for a path whose last parts may not have been created yet.
fn resolve(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in path::absolute(path).as_deref().unwrap_or(path).components() {
        match component {
            Component::ParentDir => _ = resolved.pop(),
            other => resolved.push(other),
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    resolved
}
