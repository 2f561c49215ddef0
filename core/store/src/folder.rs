//! The documents' folder. A file is replaced atomically, and one that cannot be read is never destroyed.

use crate::document::{self, Content, Document, Failure, LARGEST_DOCUMENT, Salvage, Unreadable};
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::SystemTime;

/// A launch looks for leftovers among so many files of a subfolder. Listing it finds the others.
const SWEPT_AT_LAUNCH: usize = 500;

#[derive(Clone, Debug)]
pub struct Damage {
    pub content: Content,
    pub set_aside_as: String,
    /// For a file of games.
    pub salvage: Option<Salvage>,
}

/// Changes when its file does.
pub type Stamp = (u64, Option<SystemTime>);

/// Its clones, which jobs take with them, share its lock and what they find.
#[derive(Clone)]
pub struct Folder(Arc<Shared>);

struct Shared {
    path: PathBuf,
    turn: Mutex<()>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    lock_holder: Option<ThreadId>,
    has_newer_file: bool,
    damages: Vec<Damage>,
}

/// Keeps other threads and other copies of the app out until it is dropped.
pub struct Lock<'a> {
    folder: &'a Folder,
    /// None where the system has no such locks, as on Android, which runs one copy only.
    _file: Option<File>,
    _turn: MutexGuard<'a, ()>,
}

impl Drop for Lock<'_> {
    fn drop(&mut self) {
        self.folder.state().lock_holder = None;
    }
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn is_absent(error: &io::Error) -> bool {
    error.kind() == ErrorKind::NotFound
}

/// `.game.json.x7Kq2B`, which a kill leaves in the middle of a write.
fn is_leftover(name: &str) -> bool {
    let is_random = |end: &str| end.len() == 6 && end.bytes().all(|byte| byte.is_ascii_alphanumeric());
    name.starts_with('.') && name.rsplit_once(".json.").is_some_and(|(_, end)| is_random(end))
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self(Arc::new(Shared { path: path.to_owned(), turn: Mutex::default(), state: Mutex::default() }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.0.state)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path.join(name)
    }

    /// Whether `path` names a save, or would be taken for one.
    pub fn holds(&self, path: &Path) -> bool {
        let parent = path.parent().map(|parent| Path::new(".").join(parent));
        let real =
            path.canonicalize().ok().or_else(|| Some(parent?.canonicalize().ok()?.join(path.file_name()?)));
        let is_inside = |(real, folder): (PathBuf, PathBuf)| {
            real.starts_with(folder) && real.extension().is_some_and(|extension| extension == "json")
        };
        real.zip(self.0.path.canonicalize().ok()).is_some_and(is_inside)
    }

    /// None if this thread holds it already.
    #[must_use]
    pub fn lock(&self) -> Option<Lock<'_>> {
        let thread = Some(thread::current().id());
        if self.state().lock_holder == thread {
            return None;
        }
        let turn = locked(&self.0.turn);
        self.state().lock_holder = thread;
        let open = || File::options().append(true).create(true).open(self.path("lock"));
        let file = open().or_else(|_| fs::create_dir_all(&self.0.path).and_then(|()| open()));
        Some(Lock { folder: self, _file: file.ok().filter(|file| file.lock().is_ok()), _turn: turn })
    }

    pub fn check_version(&self) -> Result<(), Failure> {
        if self.state().has_newer_file { Err(Failure::Newer) } else { Ok(()) }
    }

    /// None when the file is missing, or damaged and now set aside with nothing to salvage.
    pub fn read<D: Document>(&self, name: &str) -> Result<Option<D>, Failure> {
        self.read_checked(name, |_| true)
    }

    /// Unlike [`Self::read`], it leaves a damaged file where it is.
    pub fn peek<D: Document>(&self, name: &str) -> Option<D> {
        document::decode(&self.bytes(name).ok()??).ok()
    }

    /// With a check too slow for every read. A file that fails it is damaged.
    pub fn read_checked<D: Document>(
        &self,
        name: &str,
        check: impl Fn(&D) -> bool,
    ) -> Result<Option<D>, Failure> {
        let mut lock = None;
        loop {
            let Some(bytes) = self.bytes(name)? else { return Ok(None) };
            match document::decode(&bytes) {
                Ok(document) if check(&document) => return Ok(Some(document)),
                Err(Unreadable::Newer) => {
                    self.state().has_newer_file = true;
                    return Err(Failure::Newer);
                }
                // Another copy of the app may be mending it: look again under the lock.
                _ if lock.is_none() => lock = Some(self.lock()),
                _ => return self.set_aside(name, D::salvage(&bytes)),
            }
        }
    }

    fn bytes(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(self.path(name)) {
            Err(error) if is_absent(&error) => return Ok(None),
            opened => opened?,
        };
        let mut bytes = Vec::with_capacity(1 << 12);
        file.take(LARGEST_DOCUMENT).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn set_aside<D: Document>(
        &self,
        name: &str,
        salvaged: Option<(D, Salvage)>,
    ) -> Result<Option<D>, Failure> {
        self.check_version()?;
        let mut spare_names = (1..=u32::MAX).map(|number| format!("{name}.damaged-{number}"));
        let set_aside_as =
            spare_names.find(|spare| !self.path(spare).exists()).ok_or(Failure::Inaccessible)?;
        let (salvage, spare) = (salvaged.as_ref().map(|(_, salvage)| *salvage), self.path(&set_aside_as));
        let rest = salvaged.filter(|(_, salvage)| salvage.whole > 0).map(|(rest, _)| rest);
        match &rest {
            // What is whole stays under its name throughout.
            Some(rest) => {
                let copied = fs::copy(self.path(name), &spare).and_then(|_| File::open(&spare)?.sync_all());
                copied.map_err(Failure::from).and_then(|()| self.write(name, rest)).inspect_err(|_| {
                    let _ = fs::remove_file(&spare);
                })?;
            }
            None => fs::rename(self.path(name), spare)?,
        }
        self.state().damages.push(Damage { content: D::CONTENT, set_aside_as, salvage });
        Ok(rest)
    }

    pub fn write<D: Document>(&self, name: &str, document: &D) -> Result<(), Failure> {
        self.check_version()?;
        let (json, path, _lock) = (document::encode(document)?, self.path(name), self.lock());
        let mut file = AtomicWriteFile::open(&path).or_else(|_| {
            fs::create_dir_all(path.parent().unwrap_or(&self.0.path))?;
            AtomicWriteFile::open(&path)
        })?;
        file.write_all(&json)?;
        Ok(file.commit()?)
    }

    pub fn remove(&self, name: &str) -> Result<(), Failure> {
        self.check_version()?;
        match fs::remove_file(self.path(name)) {
            Err(error) if !is_absent(&error) => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// The files of a kind that has many, as names for `read`.
    pub fn list<D: Document>(&self) -> Result<Vec<(String, Stamp)>, Failure> {
        let entries = match fs::read_dir(self.path(D::PLACE)) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut files = Vec::new();
        for entry in entries {
            let entry = entry?;
            let Ok(name) = entry.file_name().into_string() else { continue };
            if is_leftover(&name) {
                self.discard(&entry.path());
            } else if name.ends_with(".json") {
                match entry.metadata() {
                    Ok(found) if found.is_file() => {
                        files.push((format!("{}/{name}", D::PLACE), (found.len(), found.modified().ok())));
                    }
                    Err(error) if !is_absent(&error) => return Err(error.into()),
                    _ => {}
                }
            }
        }
        Ok(files)
    }

    /// Removes the temporary files that kills have left in these subfolders, and in the folder itself.
    pub fn sweep<'a>(&self, subfolders: impl Iterator<Item = &'a str>) {
        for folder in subfolders.chain([""]) {
            let entries =
                fs::read_dir(self.path(folder)).into_iter().flatten().flatten().take(SWEPT_AT_LAUNCH);
            let leftovers = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_leftover));
            leftovers.for_each(|entry| self.discard(&entry.path()));
        }
    }

    /// Every write holds the lock, so a temporary file that is still there under it is nobody's.
    fn discard(&self, leftover: &Path) {
        let _lock = self.lock();
        if self.check_version().is_ok() {
            let _ = fs::remove_file(leftover);
        }
    }

    /// Where a file waits for the system to send or save it. The one before it has gone by then.
    pub fn outbox(&self, name: &str) -> PathBuf {
        let outbox = self.path("outbox");
        let _ = fs::remove_dir_all(&outbox);
        // If it cannot be made, writing the file says why.
        let _ = fs::create_dir_all(&outbox);
        outbox.join(name)
    }

    pub fn take_damages(&self) -> Vec<Damage> {
        mem::take(&mut self.state().damages)
    }
}
