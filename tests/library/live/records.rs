//! What a reader takes, and what the relay sees.

use quadrille::formats::snapshot::LinkError;
use quadrille::live::desk::Laptop;
use quadrille::live::link::{DeputyLink, StandbyLink, ViewerLink};
use quadrille::live::wire::{Channel, Connection, LIFETIME, Pen, Record, State, Tag, pack};
use quadrille::model::Outcome;
use serde_json::json;

use super::hall::{Desk, FIRST_ROUND, Hall, Phone, START, entropy, round_robin};

fn sealed(content: &[u8]) -> (Channel, Record) {
    let mut entropy = entropy(3);
    let (signer, key) = (entropy.signer(), entropy.key());
    let mut pen = Pen { signer, time: START, entropy: &mut entropy };
    (pen.channel(key), pen.seal(key, Tag::Head, "name", content))
}

#[test]
fn a_record_opens_only_whole_signed_timely_and_with_its_key() {
    let (channel, record) = sealed(b"1-0");
    assert_eq!(channel.open(&record, START).unwrap(), b"1-0");
    let changes: [fn(&mut Record); 6] = [
        |record| record.sig[9] ^= 1,
        |record| record.created_at += 1,
        |record| record.kind = 1,
        |record| record.tags[0][1].push('x'),
        |record| record.tags.truncate(2),
        |record| record.content.replace_range(40..44, "AAAA"),
    ];
    for change in changes {
        let mut changed = record.clone();
        change(&mut changed);
        assert_eq!(channel.open(&changed, START), None);
    }
    assert_eq!(channel.open(&record, START + LIFETIME + 1), None);
    assert_eq!(channel.open(&record, START - 25 * 3600), None);
    assert_eq!(Channel { key: entropy(4).key(), ..channel }.open(&record, START), None);
    let (channel, huge) = sealed(&[0; 50_000]);
    assert_eq!(channel.open(&huge, START), None);
}

#[test]
fn a_viewer_never_goes_back_and_takes_nothing_from_another_viewer() {
    let (mut hall, mut desk) = (Hall::new(), Desk::new(round_robin(4)));
    let mut phone = desk.viewer();
    for outcome in [Outcome::WHITE_WINS, Outcome::DRAW] {
        desk.enter(0, outcome);
        hall.run(&mut [&mut desk], &mut [&mut phone]);
    }
    let time = phone.viewer.time(&[FIRST_ROUND]);
    // The poster has the key that seals, but not the one that signs.
    let (poster, mut entropy) = (phone.viewer.poster, entropy(8));
    let mut pen = Pen { signer: entropy.signer(), time: hall.now + 1, entropy: &mut entropy };
    let forged = pen.seal(poster.key, Tag::Head, &poster.notice_name(), &pack("\"withdrawn\""));
    let renamed = Record { pubkey: poster.author, ..forged.clone() };

    let stored = serde_json::to_string(&phone.viewer).unwrap();
    phone.viewer = serde_json::from_str(&stored).unwrap();
    hall.relay
        .log
        .iter()
        .rev()
        .chain([&forged, &renamed])
        .for_each(|old| phone.socket.deliver(old));
    hall.run(&mut [], &mut [&mut phone]);
    assert_eq!((phone.outcomes()[0], phone.viewer.time(&[FIRST_ROUND])), (Outcome::DRAW, time));

    let mut stranger = Phone::of(Channel { key: entropy.key(), ..poster });
    hall.relay.log.iter().for_each(|record| stranger.socket.deliver(record));
    hall.run(&mut [], &mut [&mut stranger]);
    assert!(stranger.viewer.programme().is_none());
}

#[test]
fn a_refusal_is_shown_and_only_a_record_that_came_too_soon_is_sent_again() {
    for (reason, is_repeated) in [("rate-limited: slow down", true), ("invalid: too old", false)] {
        let mut connection = Connection::default();
        connection.opened();
        connection.post([sealed(b"").1]);
        let (epoch, sent) = (connection.epoch(), connection.messages(START));
        connection.hear(&json!(["OK", "", false, reason]).to_string(), START);
        assert_eq!(*connection.state(), State::Refused(reason.into()));
        assert!(connection.messages(START + 1).is_empty());
        assert_eq!(connection.messages(START + 9) == sent, is_repeated);
        assert_eq!(connection.epoch() == epoch, is_repeated);
    }
}

#[test]
fn a_subscription_that_the_relay_closes_is_asked_for_again() {
    let (mut connection, filter) =
        (Connection::default(), Channel::filter(&[sealed(b"").0], &[Tag::Head]));
    connection.opened();
    let mut requests = Vec::new();
    for now in START..START + 8 {
        connection.subscribe("heads", filter.clone());
        requests.extend(connection.messages(now).iter().map(|_| now - START));
        if now == START {
            connection.hear(&json!(["CLOSED", "1", "error: busy"]).to_string(), now);
        }
    }
    assert_eq!(requests, [0, 6]);
}

#[test]
fn a_phone_whose_clock_is_off_still_knows_the_age_of_its_tables() {
    let (mut hall, mut desk) = (Hall::new(), Desk::new(round_robin(4)));
    let mut phone = desk.viewer();
    for outcome in [Outcome::WHITE_WINS, Outcome::DRAW] {
        desk.enter(0, outcome);
        hall.second(&mut [&mut desk], &mut []);
        phone.run(&mut hall.relay, hall.now - 1800);
    }
    assert_eq!(phone.viewer.time(&[FIRST_ROUND]), Some(hall.now - 1800));
}

#[test]
fn a_link_that_is_cut_or_of_another_kind_is_refused() {
    let link = Desk::new(round_robin(4)).station.laptop().viewer_link();
    let data = link.data();
    assert!(ViewerLink::of_data(&format!("{data}).")) == Ok(link));
    assert!(
        (0..data.len()).all(|end| ViewerLink::of_data(&data[..end]) == Err(LinkError::Damaged))
    );
    assert!(StandbyLink::of_data(&data) == Err(LinkError::Damaged));
    assert!(ViewerLink::of_data(&data.replacen("1.", "2.", 1)) == Err(LinkError::Newer));
}

#[test]
fn the_stored_keys_links_and_records_of_version_1_open() {
    let fixture =
        |name: &str| std::fs::read_to_string(format!("tests/fixtures/live/{name}")).unwrap();
    let laptop = Laptop::read(&fixture("v1-laptop.json")).unwrap();
    let links = fixture("v1-links.txt");
    let [viewer, deputy, standby] = Vec::from_iter(links.lines())[..] else { panic!() };
    assert!(ViewerLink::of_data(viewer) == Ok(laptop.viewer_link()));
    assert!(DeputyLink::of_data(deputy) == Ok(laptop.deputy_link(&laptop.common.deputies[0])));
    assert!(StandbyLink::of_data(standby) == Ok(laptop.standby_link()));
    assert_eq!((laptop.is_desk(), laptop.common.ledger.len()), (true, 1));
    assert!(Laptop::read(&laptop.text().replace("\"version\":1", "\"version\":2")).is_none());

    let notebook: quadrille::live::deputy::Notebook =
        serde_json::from_str(&fixture("v1-notebook.json")).unwrap();
    assert_eq!(notebook.notes[0].entry.played.outcome.0, Outcome::DRAW);

    let (mut hall, mut phone) = (Hall::new(), Phone::of(laptop.viewer_link().poster));
    for record in serde_json::from_str::<Vec<Record>>(&fixture("v1-records.json")).unwrap() {
        hall.relay.stored.insert((record.pubkey.to_string(), record.name().into()), record);
    }
    hall.run(&mut [], &mut [&mut phone]);
    assert_eq!(phone.outcomes(), [Outcome::DRAW]);
}
