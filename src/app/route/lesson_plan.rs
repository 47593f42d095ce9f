//! The addresses under `#/lab/plan`.

use super::{Lab, Route, is_presenting, number, parameter};

/// A lesson plan and one of its pages. The lab reads the list, and says what is wrong with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlanLink {
    /// The name of a ready plan, or a teacher's own stops.
    pub list: String,
    /// The teacher's name for the plan, percent-encoded.
    pub name: String,
    /// The ready plan that it was made from, which lends its advice.
    pub from: String,
    pub page: PlanPage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PlanPage {
    #[default]
    Sheet,
    Editor,
    Stop {
        index: usize,
        presenting: bool,
    },
    Unknown,
}

impl PlanLink {
    pub fn to(&self, page: PlanPage) -> Route {
        Route::Lab(Lab::Plan(PlanLink { page, ..self.clone() }))
    }

    pub(super) fn parse(parts: &[&str], query: &str) -> PlanLink {
        let value = |key| parameter(query, key).unwrap_or("");
        let presenting = is_presenting(query);
        let page = match *parts {
            [] | [_] => PlanPage::Sheet,
            [_, "edit"] => PlanPage::Editor,
            [_, stop] => number(stop)
                .and_then(|number| number.checked_sub(1))
                .map_or(PlanPage::Unknown, |index| PlanPage::Stop { index, presenting }),
            _ => PlanPage::Unknown,
        };
        let list = parts.first().copied().unwrap_or_default().into();
        PlanLink { list, name: value("name=").into(), from: value("from=").into(), page }
    }

    pub(super) fn path(&self) -> String {
        let PlanLink { list, name, from, page } = self;
        let (rest, presenting) = match *page {
            PlanPage::Sheet | PlanPage::Unknown => (String::new(), false),
            PlanPage::Editor => ("/edit".into(), false),
            PlanPage::Stop { index, presenting } => (format!("/{}", index + 1), presenting),
        };
        let query = [
            presenting.then(|| "present".to_owned()),
            (!from.is_empty()).then(|| format!("from={from}")),
            (!name.is_empty()).then(|| format!("name={name}")),
        ];
        let query = Vec::from_iter(query.into_iter().flatten()).join("&");
        format!("plan/{list}{rest}{}{query}", if query.is_empty() { "" } else { "?" })
    }

    pub(super) fn page(self) -> PlanLink {
        match self.page {
            PlanPage::Editor => PlanLink { page: PlanPage::Editor, ..PlanLink::default() },
            PlanPage::Stop { .. } => {
                PlanLink { page: PlanPage::Stop { index: 0, presenting: false }, ..self }
            }
            PlanPage::Sheet | PlanPage::Unknown => self,
        }
    }
}
