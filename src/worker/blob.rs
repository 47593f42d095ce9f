//! The user's file as a stream, so that one of 800 MB never has to fit in memory.

use std::io::{self, Read, Seek, SeekFrom};

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use web_sys::{Blob, FileReaderSync};

/// Each read from a file has a large fixed cost.
const CHUNK: u64 = 4 << 20;

pub struct Reader {
    blob: Option<Blob>,
    position: u64,
    /// The bytes from `start` on.
    chunk: Vec<u8>,
    start: u64,
}

impl Reader {
    pub fn new(blob: Option<Blob>) -> Reader {
        Reader { blob, position: 0, chunk: Vec::new(), start: 0 }
    }

    fn length(&self) -> u64 {
        self.blob.as_ref().map_or(0, |blob| blob.size() as u64)
    }

    fn fetch(&self, blob: &Blob) -> Result<Vec<u8>, JsValue> {
        let part =
            blob.slice_with_f64_and_f64(self.position as f64, (self.position + CHUNK) as f64)?;
        Ok(Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&part)?.into()).to_vec())
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(blob) = self.blob.as_ref().filter(|_| self.position < self.length()) else {
            return Ok(0);
        };
        if !(self.start..self.start + self.chunk.len() as u64).contains(&self.position) {
            self.chunk = self
                .fetch(blob)
                .map_err(|_| io::Error::other("the browser cannot read the file"))?;
            self.start = self.position;
        }
        let count = (&self.chunk[(self.position - self.start) as usize..]).read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(by) => self.length().checked_add_signed(by),
            SeekFrom::Current(by) => self.position.checked_add_signed(by),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
