//! The desk's share of live mode that must not hold up its keys.

use super::{Context, Job, Name};
use crate::live::desk::{Order, Published};

impl Job for Order {
    const NAME: Name = Name::Publish;
    /// There is none if the event is too large to be sent.
    type Reply = Option<Published>;

    fn run(self, context: &mut Context) -> Result<Self::Reply, String> {
        Ok(Order::run(self, context.lang).ok())
    }
}
