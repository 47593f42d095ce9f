//! A phone or a screen that follows the event. It fetches only the sheets that it shows, and shows
//! the last whole version of each until the next is whole.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::programme::{Page, Person, Programme, Results, Topic};
use super::wire::{Channel, Connection, Reader, Record, Tag};

/// So many sheets are kept besides those on show, for a look back without the network.
const SPARE_SHEETS: usize = 4;

/// All of it can be stored, so that a reload neither loses the last state nor goes back before it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Viewer {
    pub poster: Channel,
    reader: Reader<Programme>,
    sheets: BTreeMap<String, Kept>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Kept {
    digest: String,
    text: String,
    results: Option<Results>,
    time: u64,
}

impl Viewer {
    pub fn new(poster: Channel) -> Viewer {
        Viewer { poster, reader: Reader::default(), sheets: BTreeMap::new() }
    }

    /// Takes a record if one has come, and asks for the `wanted` sheets. Says whether there is news.
    pub fn turn(
        &mut self,
        relay: &mut Connection,
        record: Option<&Record>,
        wanted: &[Topic],
        now: u64,
    ) -> bool {
        let is_news = record.is_some_and(|record| {
            self.reader.take(&self.poster, record, relay.is_complete("heads"), now)
        });
        if self.reader.is_withdrawn {
            self.reader.clear();
            self.sheets.clear();
        }
        let wanted = Vec::from_iter(wanted.iter().map(|topic| topic.sheet()));
        let term = self.reader.latest().map(|head| head.term.clone());
        let parts = self.reader.want(&self.poster, |head, sheet| {
            Some(&head.term) == term.as_ref() && wanted.iter().any(|own| own == sheet)
        });
        relay.subscribe("heads", Channel::filter(&[self.poster], &[Tag::Head]));
        relay.subscribe("sheets", parts);
        if is_news {
            self.settle(&wanted);
        }
        is_news
    }

    fn settle(&mut self, wanted: &[String]) {
        let Some(head) = self.reader.latest() else { return };
        let mut spare = 0;
        self.sheets.retain(|name, _| {
            spare += usize::from(!wanted.contains(name));
            head.sheets.contains_key(name) && (wanted.contains(name) || spare <= SPARE_SHEETS)
        });
        for (name, listed) in &head.sheets {
            let known = self.sheets.get(name).filter(|kept| kept.digest == listed.digest);
            let text = known.map(|kept| kept.text.clone());
            let text = text.or_else(|| {
                wanted.contains(name).then(|| self.reader.sheet(&self.poster, head, name))?
            });
            let Some(text) = text else { continue };
            let in_play = head.body.sections.iter().find(|own| {
                own.current.is_some_and(|round| Topic::Round(own.id, round).sheet() == *name)
            });
            let results = in_play.map(|own| own.results.clone());
            let kept = Kept { digest: listed.digest.clone(), text, results, time: listed.time };
            self.sheets.insert(name.clone(), kept);
        }
    }

    pub fn is_withdrawn(&self) -> bool {
        self.reader.is_withdrawn
    }

    pub fn programme(&self) -> Option<&Programme> {
        self.reader.latest().map(|head| &head.body)
    }

    /// When the oldest of these sheets was last known to be the latest, on this device's clock.
    pub fn time(&self, topics: &[Topic]) -> Option<u64> {
        let sheets = topics.iter().filter_map(|topic| self.sheets.get(&topic.sheet()));
        let times = sheets.map(|kept| kept.time).chain(self.reader.latest().map(|head| head.time));
        times.min().map(|time| self.reader.local_time(time))
    }

    pub fn page(&self, topic: Topic) -> Option<Page> {
        let kept = self.sheets.get(&topic.sheet())?;
        let mut page = Page::read(&kept.text)?;
        kept.results.iter().for_each(|results| page.put_results(results));
        Some(page)
    }

    pub fn people(&self) -> Vec<Person> {
        let kept = self.sheets.get(&Topic::People.sheet());
        kept.and_then(|kept| serde_json::from_str(&kept.text).ok()).unwrap_or_default()
    }
}
