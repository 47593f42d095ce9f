//! The library's tests, in one program so that they link once.

mod awkward_files;
mod berger;
mod catalogues;
mod command;
mod cups;
mod desk;
mod dutch;
mod encodings;
mod entry_list;
mod events;
mod explain;
mod exports;
mod games;
mod imports;
mod insight;
mod lab;
mod latin;
mod list_layouts;
mod meaning;
mod pages;
mod prizes;
mod ratings;
mod reports;
mod round_trip;
mod saved;
#[path = "../../examples/scenarios/events.rs"]
mod scenarios;
mod scheveningen;
mod setting;
mod status;
mod swiss_lot;
mod tabs;
mod tiebreaks;
mod trf;
mod trf_mending;
