/// FIDE's titles, in the order in which they rank players of equal rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Title {
    Gm,
    Im,
    Wgm,
    Fm,
    Wim,
    Cm,
    Wfm,
    Wcm,
}

impl Title {
    pub const CODES: [(Title, &str); 8] = [
        (Title::Gm, "GM"),
        (Title::Im, "IM"),
        (Title::Wgm, "WGM"),
        (Title::Fm, "FM"),
        (Title::Wim, "WIM"),
        (Title::Cm, "CM"),
        (Title::Wfm, "WFM"),
        (Title::Wcm, "WCM"),
    ];

    pub fn code(self) -> &'static str {
        Title::CODES[self as usize].1
    }

    /// Capitals only: "Im" is a surname.
    pub fn parse(code: &str) -> Option<Title> {
        Title::CODES.iter().find(|(_, own)| *own == code).map(|(title, _)| *title)
    }
}
