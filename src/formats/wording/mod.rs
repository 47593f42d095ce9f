//! Puts the errors of files, and the remarks on them, into words.

mod doubts;
mod entry_list;
mod files;
mod leagues;
mod losses;
mod trf;
