//! Installs that survive being interrupted: a folder counts only once its receipt is written.

use crate::shell::{announce, root};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

const RECEIPT: &str = ".hanoi-receipt";

pub fn tool_folder(name: &str) -> PathBuf {
    root().join(".tools").join(name)
}

pub fn is_installed(folder: &Path, version: &str) -> bool {
    fs::read_to_string(folder.join(RECEIPT)).is_ok_and(|receipt| receipt == version)
}

/// Announces `step` and runs `install` with the folder's path, unless this version is whole there.
pub fn once(
    step: &str,
    folder: &Path,
    version: &str,
    install: impl FnOnce(&str) -> Result<()>,
) -> Result<()> {
    if is_installed(folder, version) {
        return Ok(());
    }
    announce(step);
    if folder.exists() {
        // The receipt goes first, so that a half-removed folder is never trusted.
        fs::remove_file(folder.join(RECEIPT)).ok();
        fs::remove_dir_all(folder)
            .with_context(|| format!("Remove {} and try again.", folder.display()))?;
    }
    install(&folder.to_string_lossy())?;
    Ok(fs::write(folder.join(RECEIPT), version)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_install_is_redone_from_nothing_until_it_finishes_and_when_its_version_changes() {
        let folder = std::env::temp_dir().join(format!("hanoi-install-{}", std::process::id()));
        let mut runs = 0;
        let mut attempt = |version, finishes| {
            once("Installing a tool", &folder, version, |path| {
                runs += 1;
                fs::create_dir(path)?;
                fs::write(Path::new(path).join("tool"), version)?;
                anyhow::ensure!(finishes, "interrupted");
                Ok(())
            })
        };
        assert!(attempt("1", false).is_err());
        assert!(!is_installed(&folder, "1"));
        attempt("1", true).unwrap();
        attempt("1", true).unwrap();
        attempt("2", true).unwrap();
        assert_eq!(runs, 3);
        assert_eq!(fs::read_to_string(folder.join("tool")).unwrap(), "2");
        fs::remove_dir_all(folder).unwrap();
    }
}
