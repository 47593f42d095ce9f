//! Names that are not a person's. Words are in lower case and without accents.

use crate::model::Profile;
use crate::model::spelling::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NonPlayer {
    Heading,
    Total,
    /// The opponent of whoever has a bye, or an empty seat.
    StandIn,
}

/// Each is written without its spaces.
const STAND_INS: &str = "bye,byebye,byeplayer,halfpointbye,fullpointbye,zeropointbye,noplayer,\
    noopponent,nobody,noone,dummy,dummyplayer,notpaired,unpaired,walkover,forfeit,spielfrei,\
    freilos,kampflos,keingegner,exempt,exempte,descansa,descanso,sinrival,riposo,folga,oneven,\
    wolnylos,pauza,volno,volnylos,frirond,frirunde,oversidder,свободен,пропуск,нетсоперника,\
    нетигрока,безсоперника";

/// These are also surnames or nicknames, or may stand for a person whose name is not known.
const POSSIBLE_STAND_INS: &str = "free,frei,vrij,libre,pause,pausa,ghost,absent,empty,vacant,none,\
    null,unknown,nn,na,wo,tba,tbd,niemand,personne,nadie,никто,нет,выходной,бай";

const TOTALS: &str = "total,totals,subtotal,sum,average,avg,count,итого,всего,сумма,средний,\
    среднее,summe,gesamt,insgesamt,anzahl,durchschnitt,schnitt,moyenne,promedio,totale,totaal,\
    gemiddelde,razem,suma,celkem,totalt,summa,yhteensa";

const HEADINGS: &str = "name,names,surname,firstname,lastname,player,players,participant,\
    participants,entries,rating,elo,club,team,federation,points,rank,section,standings,\
    фио,фамилия,имя,отчество,игрок,игроков,участник,участники,участников,рейтинг,клуб,команда,\
    vorname,nachname,spieler,spielername,teilnehmer,verein,dwz,nom,prenom,joueur,joueurs,nombre,\
    apellido,apellidos,jugador,jugadores,nome,cognome,giocatore,giocatori,sobrenome,jogador,naam,\
    voornaam,achternaam,speler,nazwisko,imie,zawodnik,jmeno,prijmeni,hrac,namn,navn,fornamn,\
    efternamn,fornavn,etternavn,efternavn,spelare,spiller,nimi,sukunimi,etunimi,pelaaja";

/// These make no heading by themselves, but may stand in one.
const FILLERS: &str =
    "first,last,full,given,family,grand,of,and,no,nr,number,list,fide,id,список,и,und,et,y,e,i,de";

fn has(list: &str, word: &str) -> bool {
    list.split(',').any(|known| known == word)
}

/// The letters alone, so that `BYE 2` and `(bye)` are both `bye`.
fn letters(words: &[String]) -> String {
    words.concat().replace(|letter: char| letter.is_ascii_digit(), "")
}

/// Whether the name can only mean that there is no opponent.
pub fn is_stand_in(name: &str) -> bool {
    let is_dash = !name.is_empty() && name.chars().all(|sign| "-–—".contains(sign));
    is_dash || has(STAND_INS, &letters(&words(name)))
}

impl NonPlayer {
    pub(super) fn of(profile: &Profile) -> Option<NonPlayer> {
        if profile.fide_id.is_some() {
            return None;
        }
        let all = words(&profile.name);
        if is_stand_in(&profile.name) || has(POSSIBLE_STAND_INS, &letters(&all)) {
            return Some(NonPlayer::StandIn);
        }
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let is_known = |word: &String| {
            is_number(word) || [TOTALS, HEADINGS, FILLERS].iter().any(|list| has(list, word))
        };
        if !all.iter().all(is_known) {
            return None;
        }
        if all.iter().any(|word| has(TOTALS, word)) {
            return Some(NonPlayer::Total);
        }
        // "Player 12" and "Player E" are what people enter when they try a program out.
        let is_numbered =
            all.last().is_some_and(|word| is_number(word) || word.chars().count() < 2);
        (!is_numbered && all.iter().any(|word| has(HEADINGS, word))).then_some(NonPlayer::Heading)
    }
}
