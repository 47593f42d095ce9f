//! An event within other JSON, such as a job or a standby's copy, is the text of its saved file. So
//! whoever reads it checks it as they would any other.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::congress::Congress;
use crate::tournament::Tournament;

impl Serialize for Tournament {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&super::write(self, None))
    }
}

impl<'de> Deserialize<'de> for Tournament {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tournament, D::Error> {
        Ok(Congress::deserialize(deserializer)?.first().clone())
    }
}

impl Serialize for Congress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&super::write_whole(self, None))
    }
}

impl<'de> Deserialize<'de> for Congress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Congress, D::Error> {
        let read = super::read_whole(&String::deserialize(deserializer)?);
        read.map(|(event, _)| event).map_err(|_| D::Error::custom("not a saved event"))
    }
}
