//! When the host ends, and how it takes its processes with it.

use std::io;

/// Why the host is ending.
pub enum Ending {
    /// The engine sent a signal, and goes on to kill whatever is left of the process group.
    Closed,
    /// The process that started the host died, so nobody else will clean up.
    #[cfg(unix)]
    Orphaned,
}

impl Ending {
    /// Ends the compilers and other processes that the host's own children started.
    pub fn finish(self) {
        #[cfg(unix)]
        if matches!(self, Self::Orphaned) && rustix::process::getpgrp() == rustix::process::getpid() {
            // This kills the host too, and there is nobody left to report a failure to.
            let _ = rustix::process::kill_current_process_group(rustix::process::Signal::KILL);
        }
    }
}

/// Installs the signal handlers at once, and resolves when the host should end.
#[cfg(unix)]
pub fn watch() -> io::Result<impl Future<Output = Ending>> {
    use std::os::unix::process::parent_id;
    use std::time::Duration;
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let parent = parent_id();
    let orphaned = async move {
        while parent_id() == parent {
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    };
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => Ending::Closed,
            _ = terminate.recv() => Ending::Closed,
            () = orphaned => Ending::Orphaned,
        }
    })
}

/// Installs the signal handler at once, and resolves when the host should end.
#[cfg(windows)]
pub fn watch() -> io::Result<impl Future<Output = Ending>> {
    let mut interrupt = tokio::signal::windows::ctrl_break()?;
    Ok(async move {
        interrupt.recv().await;
        Ending::Closed
    })
}
