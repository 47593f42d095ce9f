//! What a column holds, going by its heading in English, Russian, German, French or Spanish.

use crate::tournament::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Surname,
    GivenName,
    Rating,
    Club,
    Federation,
    Title,
    FideId,
    Born,
    Sex,
    Labels,
    Ignored,
}

use Column::*;

impl Column {
    pub const ALL: [Column; 12] = [
        Ignored, Name, Surname, GivenName, Rating, Club, Federation, Title, FideId, Born, Sex,
        Labels,
    ];

    pub fn is_name(self) -> bool {
        matches!(self, Name | Surname | GivenName)
    }
}

/// Without accents. The first entry that a heading contains decides, so "club name" is a club and
/// "parent's name" is left out.
const HEADINGS: &[(Column, &str)] = &[
    (
        Ignored,
        "email,e mail,mail,phone,telephone,mobile,tel,telefon,telefono,handy,correo,courriel,почта,телефон,contact,address,adresse,timestamp,parent,guardian,eltern,padre,madre,tutor,родитель,rating id,coach,trainer,родителя,тренер,тренера,username,отчество,patronymic,middle name",
    ),
    (
        FideId,
        "fide id,id fide,fideid,idfide,fide no,fide number,fide nr,fide code,code fide,codigo fide,id number,код фиде,фиде id,id фиде,код fide",
    ),
    (
        Born,
        "born,birth,birthday,birthdate,b day,dob,yob,рождения,др,г р,geburtsdatum,geburtsjahr,geburtstag,jahrgang,geboren,naissance,ne le,nacimiento",
    ),
    (
        Federation,
        "fed,federation,country,федерация,фед,страна,land,foderation,pays,pais,federacion",
    ),
    (Title, "title,tit,звание,титул,titel,titre,titulo"),
    (Sex, "sex,gender,пол,geschlecht,sexe,sexo,genero"),
    (
        Rating,
        "rating,elo,rtg,rtgi,irtg,elofide,rtng,srtng,rtgn,nrtg,рейтинг,рейт,эло,uscf,ecf,dwz,twz,wertung,wertungszahl,classement,puntuacion",
    ),
    (
        Club,
        "club,team,school,клуб,команда,школа,verein,schule,mannschaft,equipe,ecole,equipo,colegio,escuela",
    ),
    (Labels, "labels,label,category,section,метки,категория,группа,kategorie,categorie,categoria"),
    (
        Name,
        "full name,fullname,фио,ф и о,фамилия имя,фамилия и имя,имя и фамилия,имя фамилия,first and last name,name and surname,surname and name,surname name,last name first name,vor und nachname,vorname und nachname,name vorname,vollstandiger name,nom et prenom,nom prenom,prenom et nom,nom complet,nombre y apellidos,nombre y apellido,apellidos y nombre,apellidos nombre,nombre completo",
    ),
    (
        Surname,
        "surname,last name,lastname,family name,фамилия,nachname,familienname,nom de famille,apellido,apellidos",
    ),
    (GivenName, "first name,firstname,given name,forename,vorname,prenom"),
    (
        Name,
        "name,names,player,players,participant,entrant,имя,игрок,участник,участники,зовут,spieler,teilnehmer,nom,joueur,joueurs,nombre,jugador,jugadores",
    ),
];

/// Words that may stand beside a heading's own without making it somebody's name.
const QUALIFIERS: &str = "your,s,of,or,the,fide,national,current,name,player,student,child,date,year,list,фиде,фшр,участника,игрока,дата,год,список,ihr,dein,votre,su,tu,de,du,del,fecha,ano,annee";

/// For a line that stands alone: every word must belong to the heading.
pub fn strict(cell: &str) -> Option<Column> {
    find(cell, |word| QUALIFIERS.split(',').any(|known| known == word))
}

/// For a row of headings, where a cell may be a web form's question.
pub fn loose(cell: &str) -> Option<Column> {
    find(cell, |_| true)
}

/// On a form that a parent fills in, "your name" is not the player's.
pub fn names_the_player(cell: &str) -> bool {
    const PLAYER: &str = "child,player,student,pupil,kind,kindes,spieler,enfant,joueur,hijo,alumno,jugador,ребенка,участника,ученика";
    words(cell).iter().any(|word| PLAYER.split(',').any(|known| known == word))
}

fn find(cell: &str, may_add: impl Fn(&str) -> bool) -> Option<Column> {
    if cell.len() > 400 {
        return None;
    }
    let all = words(cell);
    match &all[..] {
        [only] if only == "first" => return Some(GivenName),
        [only] if only == "last" => return Some(Surname),
        _ => {}
    }
    let text = format!(" {} ", all.join(" "));
    let is_headed = |heading: &str| {
        let is_whole =
            |(at, _)| text[..at].ends_with(' ') && text[at + heading.len()..].starts_with(' ');
        text.match_indices(heading).any(is_whole)
            && all.iter().all(|word| heading.split(' ').any(|own| own == word) || may_add(word))
    };
    HEADINGS
        .iter()
        .find(|(_, headings)| headings.split(',').any(is_headed))
        .map(|(column, _)| *column)
}
