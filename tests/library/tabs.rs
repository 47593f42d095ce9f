//! The tab protocol, with messages delayed and interleaved by lot.

use std::collections::VecDeque;

use quadrille::rng::{Lots, Seed};
use quadrille::store::tabs::{Message, Role, Tab};

const TABS: usize = 3;

#[derive(Default)]
struct Browser {
    tabs: Vec<Tab>,
    /// By sender and receiver: a channel keeps only each sender's order.
    queues: [[VecDeque<Message>; TABS]; TABS],
}

impl Browser {
    fn send(&mut self, from: usize, message: Option<Message>) {
        for to in (0..self.tabs.len()).filter(|to| *to != from) {
            self.queues[from][to].extend(message.clone());
        }
    }

    fn open(&mut self) {
        let (tab, hello) = Tab::open(&self.tabs.len().to_string(), self.tabs.len() as u64);
        self.tabs.push(tab);
        self.send(self.tabs.len() - 1, Some(hello));
    }

    fn take_over(&mut self, tab: usize) {
        let claim = self.tabs[tab].take_over();
        self.send(tab, Some(claim));
    }

    fn deliver(&mut self, lots: &mut Lots) {
        let (from, to) = (lots.below(TABS), lots.below(TABS));
        if let Some(message) = self.queues[from][to].pop_front() {
            let reply = self.tabs[to].hear(&message);
            self.send(to, reply);
        }
    }

    fn writers_at_rest(&mut self, lots: &mut Lots) -> Vec<usize> {
        while self.queues.iter().flatten().any(|queue| !queue.is_empty()) {
            self.deliver(lots);
        }
        self.tabs.iter_mut().for_each(Tab::stop_waiting);
        (0..self.tabs.len()).filter(|tab| self.tabs[*tab].role() == Role::Writer).collect()
    }
}

#[test]
fn the_first_to_open_writes_until_another_takes_over() {
    for seed in 0..200 {
        let (mut browser, lots) = (Browser::default(), &mut Lots::new(Seed(seed), 0));
        (0..TABS).for_each(|_| browser.open());
        assert_eq!(browser.writers_at_rest(lots), [0]);
        browser.take_over(2);
        assert_eq!(browser.tabs[2].role(), Role::Waiting);
        assert_eq!(browser.writers_at_rest(lots), [2]);
        let farewell = browser.tabs[2].leave();
        browser.send(2, farewell);
        assert!(browser.writers_at_rest(lots).is_empty());
        assert_eq!(browser.tabs[0].role(), Role::Successor);
    }
}

#[test]
fn racing_takeovers_never_leave_two_writers() {
    for seed in 0..2000 {
        let (mut browser, lots) = (Browser::default(), &mut Lots::new(Seed(seed), 0));
        (0..TABS).for_each(|_| browser.open());
        for _ in 0..60 {
            let tab = lots.below(TABS);
            if lots.below(8) == 0 && browser.tabs[tab].role() == Role::Follower {
                browser.take_over(tab);
            }
            browser.deliver(lots);
        }
        assert_eq!(browser.writers_at_rest(lots).len(), 1, "seed {seed}");
    }
}
