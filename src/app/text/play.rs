//! Rounds, results and standings.

use quadrille::say;
use quadrille::tournament::Stage;

use super::lang;

messages! {
    event "Tournament" "Турнир";
    table "Table" "Таблица";
    standings "Standings" "Итоги";
    nothing_before_start "There is nothing here until the tournament starts." "До начала турнира здесь ничего нет.";
    to_players "To the players" "К списку участников";

    results_in(entered: usize, games: usize) "Results: {entered} of {games}" "Результатов: {entered} из {games}";
    on_to_round(round: usize) "On to round {round}" "К {round}-му туру";
    pair_round(round: usize) "Pair round {round}" "Жеребьёвка {round}-го тура";
    take_back_round(round: usize) "Take back round {round}" "Отменить {round}-й тур";
    finish_after(round: usize) "Finish after round {round}" "Завершить после {round}-го тура";
    see_standings "See the standings" "К итогам";
    clash(white: &str, black: &str, round: usize) "{white} – {black} (round {round})" "{white} – {black} (тур {round})";
    clubs_not_apart(games: &str) "The draw could not keep all club-mates apart: {games}."
        "Развести всех одноклубников не удалось: {games}.";

    selected_game "Selected game" "Выбранная партия";
    other_results "Other results" "Другие результаты";
    on_the_board "Played" "Сыграна";
    not_rated "Played, but not rated" "Сыграна, без обсчёта рейтинга";
    forfeit "Forfeit" "Неявка";
    clear_result "Clear the result" "Стереть результат";
    key_white_wins "White wins" "победа белых";
    key_black_wins "Black wins" "победа чёрных";
    key_row_wins "the row wins" "выиграл игрок слева";
    key_row_loses "the row loses" "проиграл игрок слева";
    key_draw "draw" "ничья";
    key_forfeits "forfeits" "неявки";
    key_clear "clear" "стереть";
    key_more "more" "ещё";

    place "Place" "Место";
    points_short "Pts" "Очки";
    wins "Wins" "Победы";
    total "Total" "Счёт";
    match_score "Score of the match" "Счёт матча";
}

pub fn stage(stage: Stage, planned: usize) -> String {
    match stage {
        Stage::Entries => say!(lang(), "not started", "не начат"),
        Stage::Playing(round) => {
            let round = round + 1;
            say!(lang(), "round {round} of {planned}", "тур {round} из {planned}")
        }
        Stage::Pairing(0) => {
            say!(lang(), "before round 1 of {planned}", "перед туром 1 из {planned}")
        }
        Stage::Pairing(played) => {
            say!(lang(), "after round {played} of {planned}", "после тура {played} из {planned}")
        }
        Stage::Finished => say!(lang(), "finished", "завершён"),
    }
}
