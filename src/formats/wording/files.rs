//! Why a file cannot be opened, and what to know of one that was.

use crate::formats::pgn::{MAX_GAMES, PgnError};
use crate::formats::saved::{ReadError, VERSION};
use crate::formats::{Damage, MAX_BACKUP, MAX_BYTES, OpenError, Remark, TextError};
use crate::text::{Lang, words};

impl Lang {
    pub fn open_error(self, error: &OpenError) -> String {
        match error {
            OpenError::Text(error) => self.text_error(*error),
            OpenError::NoEvent => words::open_no_event(self).into(),
            OpenError::Unsupported(kind) => words::open_unsupported(self, kind),
            OpenError::Saved(error) => self.read_error(error),
            OpenError::Trf(error) => self.trf_error(error),
            OpenError::Pgn(error) => self.pgn_error(error),
            OpenError::Book(error) => self.book_error(error),
            OpenError::Ratings(error) => self.rating_error(error),
            OpenError::Coronate(damage) => self.damage(damage, true),
            OpenError::PairedTwice { name, round } => words::open_paired_twice(self, name, *round),
            OpenError::BackupTooLarge => words::open_backup_too_large(self, MAX_BACKUP >> 30),
            OpenError::Unreadable => words::open_unreadable(self).into(),
            OpenError::Refused(why) => self.refusal(why),
        }
    }

    fn damage(self, damage: &Damage, is_coronate: bool) -> String {
        match damage {
            Damage::CutShort => words::damaged_cut_short(self, is_coronate),
            Damage::Garbled { line, near } => words::damaged_garbled(self, is_coronate, line, near),
            Damage::WrongValue { near } => words::damaged_wrong_value(self, is_coronate, near),
        }
    }

    fn pgn_error(self, error: &PgnError) -> String {
        match error {
            PgnError::TooManyGames => words::pgn_too_many_games(self, MAX_GAMES),
            PgnError::NotText { line } => self.text_error(TextError::NotText { line: *line }),
            PgnError::BrokenTag { line } => words::pgn_broken_tag(self, line),
            PgnError::UnclosedComment { line } => words::pgn_unclosed_comment(self, line),
            PgnError::NoPlayer { line } => words::pgn_no_player(self, line),
            PgnError::OwnOpponent { line } => words::pgn_own_opponent(self, line),
            PgnError::UnknownResult { line, found } => words::pgn_unknown_result(self, line, found),
        }
    }

    pub fn remark(self, remark: &Remark) -> String {
        match remark {
            Remark::Trf(warning) => self.trf_warning(warning),
            Remark::Gap(gap) => self.gap(gap),
            Remark::Misfit(misfit) => self.misfit(misfit),
            Remark::RepeatedGame { line, first } => words::remark_repeated_game(self, line, first),
            Remark::TwoResults { line } => words::remark_two_results(self, line),
            Remark::UnknownPlayer { line, known: Some(name) } => {
                words::remark_unknown_opponent(self, line, name)
            }
            Remark::UnknownPlayer { line, known: None } => words::remark_unknown_player(self, line),
            Remark::ByesWithoutResult(lines) => {
                words::remark_byes_without_result(self, &self.list(lines))
            }
            Remark::TwoNames { fide_id, names: [a, b] } => {
                words::remark_two_names(self, a, b, &fide_id.to_string())
            }
            Remark::Removed(names) => {
                let names = self.list(names.iter().map(|name| words::file_quoted_name(self, name)));
                words::remark_removed(self, &names)
            }
            Remark::Doubt(doubt) => self.doubt(doubt),
            Remark::NoRoundTags => words::remark_no_round_tags(self).into(),
            Remark::SomeRounds(rounds) => words::remark_some_rounds(self, &self.list(rounds)),
            Remark::SeveralNames(count) => words::remark_several_names(self, count),
            Remark::NoByes => words::remark_no_byes(self).into(),
            Remark::ByesAhead(round) => words::remark_byes_ahead(self, round),
            Remark::Nameless(number) => words::remark_nameless(self, number),
            Remark::Adjustments => words::remark_adjustments(self).into(),
        }
    }

    pub fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::Foreign => words::saved_foreign(self).into(),
            ReadError::Newer { version } => words::saved_newer(self, version, VERSION),
            ReadError::Damaged(damage) => self.damage(damage, false),
            ReadError::Inconsistent(refusal) => {
                words::saved_inconsistent(self, &self.refusal(refusal))
            }
        }
    }

    pub fn text_error(self, error: TextError) -> String {
        match error {
            TextError::TooLarge => words::text_too_large(self, MAX_BYTES >> 20),
            TextError::NotText { line } => words::text_not_text(self, line),
        }
    }

    /// Lists the boards on which a file disagrees with the result that was entered.
    pub fn disputed_results(self, boards: &str) -> String {
        words::remark_disputed_results(self, boards)
    }

    /// Lists the boards on which a file has the colours the other way round.
    pub fn reversed_colours(self, boards: &str) -> String {
        words::remark_reversed_colours(self, boards)
    }
}
