//! What the tie-breaks are called and what they mean, and what separated two players.

use super::{Lang, words};
use crate::model::Measure;
use crate::standings::tiebreak::{BadSpecifier, Code, Note, Tiebreak, Unsuited};
use crate::standings::{Separation, Standings};
use crate::tournament::Tournament;

impl Lang {
    fn name_and_meaning(self, code: Code) -> (&'static str, &'static str) {
        match code {
            Code::De => (words::tiebreak_de(self), words::tiebreak_de_meaning(self)),
            Code::Win => (words::tiebreak_win(self), words::tiebreak_win_meaning(self)),
            Code::Won => (words::tiebreak_won(self), words::tiebreak_won_meaning(self)),
            Code::Bpg => (words::tiebreak_bpg(self), words::tiebreak_bpg_meaning(self)),
            Code::Bwg => (words::tiebreak_bwg(self), words::tiebreak_bwg_meaning(self)),
            Code::Ps => (words::tiebreak_ps(self), words::tiebreak_ps_meaning(self)),
            Code::Rep => (words::tiebreak_rep(self), words::tiebreak_rep_meaning(self)),
            Code::Std => (words::tiebreak_std(self), words::tiebreak_std_meaning(self)),
            Code::Tpn => (words::tiebreak_tpn(self), words::tiebreak_tpn_meaning(self)),
            Code::Bh => (words::tiebreak_bh(self), words::tiebreak_bh_meaning(self)),
            Code::Aob => (words::tiebreak_aob(self), words::tiebreak_aob_meaning(self)),
            Code::Fb => (words::tiebreak_fb(self), words::tiebreak_fb_meaning(self)),
            Code::Sb => (words::tiebreak_sb(self), words::tiebreak_sb_meaning(self)),
            Code::Ks => (words::tiebreak_ks(self), words::tiebreak_ks_meaning(self)),
            Code::Aro => (words::tiebreak_aro(self), words::tiebreak_aro_meaning(self)),
            Code::Tpr => (words::tiebreak_tpr(self), words::tiebreak_tpr_meaning(self)),
            Code::Ptp => (words::tiebreak_ptp(self), words::tiebreak_ptp_meaning(self)),
            Code::Apro => (words::tiebreak_apro(self), words::tiebreak_apro_meaning(self)),
            Code::Appo => (words::tiebreak_appo(self), words::tiebreak_appo_meaning(self)),
            Code::Rtng => (words::tiebreak_rtng(self), words::tiebreak_rtng_meaning(self)),
            Code::Bc => (words::tiebreak_bc(self), words::tiebreak_bc_meaning(self)),
            Code::Tbr => (words::tiebreak_tbr(self), words::tiebreak_tbr_meaning(self)),
            Code::Bbe => (words::tiebreak_bbe(self), words::tiebreak_bbe_meaning(self)),
            Code::Pts => (words::tiebreak_pts(self), words::tiebreak_pts_meaning(self)),
            Code::MpvGp => (words::tiebreak_mpvgp(self), words::tiebreak_mpvgp_meaning(self)),
            Code::Emmsb => (words::tiebreak_emmsb(self), words::tiebreak_emmsb_meaning(self)),
            Code::Emgsb => (words::tiebreak_emgsb(self), words::tiebreak_emgsb_meaning(self)),
            Code::Egmsb => (words::tiebreak_egmsb(self), words::tiebreak_egmsb_meaning(self)),
            Code::Eggsb => (words::tiebreak_eggsb(self), words::tiebreak_eggsb_meaning(self)),
            Code::Ede | Code::Edebt | Code::Edebb | Code::Edet | Code::Edeb => {
                (words::tiebreak_ede(self), words::tiebreak_ede_meaning(self))
            }
            Code::Sssc => (words::tiebreak_sssc(self), words::tiebreak_sssc_meaning(self)),
        }
    }

    /// Names a tie-break with its modifiers: `Buchholz, cut 1`.
    pub fn tiebreak(self, tiebreak: Tiebreak) -> String {
        let (name, cut) = (self.name_and_meaning(tiebreak.code).0, tiebreak.cut);
        match (cut, tiebreak.median) {
            (0, _) => name.to_owned(),
            (_, false) => words::tiebreak_cut(self, name, cut),
            (_, true) => words::tiebreak_median(self, name, cut),
        }
    }

    pub fn tiebreak_meaning(self, tiebreak: Tiebreak) -> String {
        let Tiebreak { code, cut, median, limit, .. } = tiebreak;
        let parts = [
            Some(self.name_and_meaning(code).1.to_owned()),
            (cut > 0).then(|| match (code, median) {
                (Code::Ps, _) => words::tiebreak_rounds_left_out(self, cut),
                (_, false) => words::tiebreak_lowest_left_out(self, cut),
                (_, true) => words::tiebreak_both_ends_left_out(self, cut),
            }),
            code.after_encounter().filter(|then| !then.is_empty()).map(|then| {
                let names = then.iter().map(|&code| self.name_and_meaning(code).0);
                words::tiebreak_then_by_boards(self, &self.list(names))
            }),
            tiebreak.measure.map(|own| words::tiebreak_measure(self, own == Measure::MatchPoints)),
            (limit != 0).then(|| words::tiebreak_limit_moved(self, &format!("{limit:+}"))),
            tiebreak.fore.then(|| words::tiebreak_by_fore_buchholz(self).into()),
            tiebreak.forfeits.then(|| words::tiebreak_forfeits_count(self).into()),
            tiebreak.reversed.then(|| words::tiebreak_reversed(self).into()),
            tiebreak.unrated.map(|rating| words::tiebreak_unrated_count_as(self, rating)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }

    pub fn unsuited(self, tiebreak: Tiebreak, why: Unsuited) -> String {
        let code = tiebreak.to_string();
        match why {
            Unsuited::NotSwiss => words::tiebreak_unsuited_not_swiss(self, &code),
            Unsuited::Unrated => words::tiebreak_unsuited_unrated(self, &code),
            Unsuited::NotTeamMatch => words::tiebreak_unsuited_not_team_match(self, &code),
            Unsuited::NotTeamTable => words::tiebreak_unsuited_not_team_table(self, &code),
            Unsuited::NotForTeams => words::tiebreak_unsuited_not_for_teams(self, &code),
            Unsuited::NoDivisor => words::tiebreak_unsuited_no_divisor(self, &code),
            Unsuited::Keizer => words::tiebreak_unsuited_keizer(self, &code),
            Unsuited::Ties => words::tiebreak_unsuited_ties(self, &code),
        }
    }

    pub fn bad_specifier(self, why: &BadSpecifier) -> String {
        match why {
            BadSpecifier::Code(name) => words::tiebreak_bad_code(self, name),
            BadSpecifier::Modifier(code, modifier) => {
                words::tiebreak_bad_modifier(self, &Tiebreak::from(*code).to_string(), modifier)
            }
            BadSpecifier::TooMany => words::tiebreak_bad_too_many(self, Tiebreak::MAX_LIST),
        }
    }

    pub fn term_note(self, note: Note) -> &'static str {
        match note {
            Note::Bye => words::tiebreak_term_bye(self),
            Note::Forfeit => words::tiebreak_term_forfeit(self),
            Note::Adjusted => words::tiebreak_term_adjusted(self),
            Note::Unplayed => words::tiebreak_term_unplayed(self),
            Note::BelowLimit => words::tiebreak_term_below_limit(self),
        }
    }

    /// Says why `above` is ahead of `below` or level, if they have equal points.
    pub fn separation(
        self,
        event: &Tournament,
        standings: &Standings,
        [above, below]: [usize; 2],
        by: Separation,
    ) -> Option<String> {
        let [a, b] = [above, below].map(|player| event.players[player].name());
        Some(match by {
            Separation::Points => return None,
            Separation::None => words::separation_none(self, a, b),
            Separation::Lot => words::separation_lot(self, a, b),
            Separation::PlayOff => words::separation_play_off(self, a, b),
            Separation::Tiebreak(index) => {
                let tiebreak = standings.tiebreaks[index];
                let [ours, theirs] = [above, below].map(|player| {
                    standings.values[index][player]
                        .map_or("–".into(), |value| self.decimal(value))
                });
                let level = self.list(standings.tiebreaks[..index].iter());
                let is_first = index == 0;
                let (name, tied) =
                    (self.tiebreak(tiebreak), standings.tied_before(index, above).len());
                match tiebreak.code {
                    Code::De if tied == 2 => {
                        words::separation_direct_encounter(self, a, b, is_first, &level)
                    }
                    Code::De => {
                        words::separation_games_among_tied(self, a, b, tied, is_first, &level)
                    }
                    code if code.gives_place() => words::separation_by_place(self, a, b, &name),
                    _ => words::separation_tiebreak(
                        self, a, b, &name, &ours, &theirs, is_first, &level,
                    ),
                }
            }
        })
    }
}
