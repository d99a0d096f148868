//! The file of `solve --certificate`.

use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use mastermind::solver::{Job, Solution};

use crate::system::failure::{Failure, Result};
use crate::system::files::{self, Destination, cannot_write};
use crate::system::{output, watch};

pub struct CertificateOutput<'a> {
    path: &'a Path,
    file: Destination,
}

impl<'a> CertificateOutput<'a> {
    /// Makes sure now that the certificate can be made and written later.
    pub fn check(path: &'a Path, job: &Job) -> Result<Self> {
        job.check_certifiable().map_err(|error| Failure::bad_input("usage", error))?;
        if files::is_stream(path) {
            return Err(Failure::bad_input("usage", "--certificate needs the name of a file"));
        }
        Ok(Self {
            path,
            file: Destination::check(path).map_err(|error| cannot_write(path, error))?,
        })
    }

    pub fn write(&self, job: &Job, solution: &Solution) -> Result {
        if !solution.proven {
            output::notice("note: the total is not proven, so no certificate is written");
            return Ok(());
        }
        let content = |out: &mut dyn Write| {
            let mut compressed = GzEncoder::new(out, Compression::default());
            job.write_certificate(solution, &mut compressed)?;
            compressed.try_finish()
        };
        let written =
            watch::with_labelled_spinner("writing the certificate", || self.file.write(content));
        written.map_err(|error| cannot_write(self.path, error))
    }
}
