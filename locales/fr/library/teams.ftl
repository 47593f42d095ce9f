system-league = Championnat
system-team-swiss = Suisse par équipes
system-team-knockout = Coupe par équipes
system-schiller = Schiller
measure-match-points = Points de match
measure-game-points = Points de partie
measure-match-points-short = PM
measure-game-points-short = PP
match-home = Domicile
match-away = Extérieur
match-forfeited = forfait : { $team }
match-forfeited-by-both = forfait des deux équipes
match-unfinished = non terminé
match-won-on = { $team } l’emporte au départage : { $tiebreak }
match-empty-board = Échiquier vide
team-has-no-match = l’équipe est exempte dans cette ronde
board-won-by-forfeit = gain par forfait
penalty-line = { $team }, ronde { $round } : { $amounts }.
title-team-table = Classement des équipes
title-team-crosstable = Grille des équipes
title-player-scores = Scores individuels
title-matches = Tous les matchs
title-boards = Prix par échiquier
title-rosters = Les équipes et leurs joueurs
title-team-pages = Une page par équipe
title-team-matches = { $team } : matchs
title-team-players = { $team } : joueurs
title-match-cards = Feuilles de match · { $round }
title-line-up-forms = Feuilles de composition · { $round }
title-match-card = { $round } · Match { $number } : { $teams }
title-line-up-form = { $round } · Composition : { $team }
heading-match = Match
heading-team-board = Éch.
heading-matches-letter = J
heading-matches-played = matchs joués
heading-date = Date
match-own-day = le { $day }
match-card-day = Date : { $day }
heading-venue = Lieu
heading-reserves = Remplaçants
heading-total = Total
mark-too-few-for-prize = trop peu de parties
note-open-matches =
    { $count ->
        [one] { $count } match n’est pas encore terminé et ne compte pas.
       *[other] { $count } matchs ne sont pas encore terminés et ne comptent pas.
    }
note-team-crosstable = Chaque case donne les points de partie marqués par l’équipe de la ligne.
note-team-rounds = Chaque case donne le numéro de l’adversaire, la couleur au premier échiquier et les points de partie marqués.
note-team-players = Chaque case donne l’échiquier, la couleur et le résultat.
note-board-prizes =
    Chacun concourt à son échiquier dans la liste de l’équipe, { $by-performance ->
        [yes] à la performance, puis au pourcentage
       *[no] au pourcentage
    }, puis au plus grand nombre de parties. Pour figurer au classement, il faut avoir joué { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
note-captains-sign = Signatures des capitaines : ______________________   ______________________
note-line-up-form =
    Contre { $opponent }. Cette équipe a les { $colour ->
        [white] Blancs
       *[black] Noirs
    } au premier échiquier. Inscrivez les échiquiers 1 à { $boards } en face de ceux qui jouent.
note-captain-signs = Signature du capitaine : ______________________
tiebreak-pts = Score
tiebreak-pts-meaning = Le total de l’équipe.
tiebreak-mpvgp = Score secondaire
tiebreak-mpvgp-meaning = Les points de partie si les points de match priment, et les points de match dans le cas inverse.
tiebreak-emmsb = Sonneborn-Berger, points de match
tiebreak-emmsb-meaning = Les points de match de chaque adversaire, multipliés par les points de match marqués contre lui.
tiebreak-emgsb = Sonneborn-Berger, points de match × de partie
tiebreak-emgsb-meaning = Les points de match de chaque adversaire, multipliés par les points de partie marqués contre lui.
tiebreak-egmsb = Sonneborn-Berger, points de partie × de match
tiebreak-egmsb-meaning = Les points de partie de chaque adversaire, multipliés par les points de match marqués contre lui.
tiebreak-eggsb = Sonneborn-Berger, points de partie
tiebreak-eggsb-meaning = Les points de partie de chaque adversaire, multipliés par les points de partie marqués contre lui.
tiebreak-ede = Matchs entre équipes à égalité
tiebreak-ede-meaning = Leurs matchs entre elles, au score principal puis au score secondaire.
tiebreak-sssc = Score et force de l’opposition
tiebreak-sssc-meaning = Le score secondaire, plus une fraction du Buchholz.
tiebreak-then-by-boards = Pour deux équipes qui restent à égalité : { $names }.
tiebreak-measure =
    Le calcul se fait en points de { $is-match-points ->
        [yes] match
       *[no] partie
    }.
tiebreak-unsuited-not-team-table = { $code } classe les équipes d’un championnat ou d’un suisse par équipes, et ne sert donc pas ici.
tiebreak-unsuited-not-for-teams = { $code } dépend des couleurs ou de l’Elo d’un joueur, et ne sert donc pas pour les équipes.
tiebreak-unsuited-no-divisor = Avec si peu de rondes, le diviseur de la FIDE pour { $code } vaut 0. Indiquez-en un, comme dans SSSC/K2.
separation-by-place = { $above } devance { $below } à ce départage : { $tiebreak }.
refusal-club-blocks-round = La ronde { $round } ne peut pas être appariée tant que les joueurs d’un même club sont séparés. Le club qui gêne le plus est { $club }, avec { $players } joueurs.
refusal-no-team = { $name } n’est dans aucune équipe. Donnez une équipe ou un club à chaque joueur.
refusal-no-such-team = Aucune équipe ne s’appelle « { $name } », et le calendrier ne peut pas en accueillir de nouvelle.
refusal-team-name-is-taken = Une autre équipe s’appelle déjà « { $name } ».
refusal-too-few-teams = Il faut au moins deux équipes. Elles proviennent de la colonne « Équipe » ou « Club » de la liste.
refusal-too-many-teams = Ce système accepte au plus { $limit } équipes.
refusal-too-many-games = Un tournoi par équipes est limité à { $limit } parties.
refusal-boards-out-of-range = Dans ce système, un match se joue sur 1 à { $limit } échiquiers.
refusal-penalties-out-of-range = Il peut y avoir { $limit } pénalités, de { $points } points au plus chacune.
refusal-no-such-match = Ce match n’existe plus.
refusal-match-has-results = Un résultat de ce match serait perdu. Effacez-le d’abord.
history-penalties = Pénalités modifiées
history-swap-boards = { $player } et { $other } échangent leurs places dans la liste de l’équipe
history-match-forfeited = Forfait dans le match { $teams }
history-line-up = Composition modifiée dans le match { $teams }
history-match-day = Date du match { $teams } modifiée
note-schiller-squares = Chaque case donne la ronde où les deux joueurs se rencontrent. Elle est claire si le joueur de la ligne a les Blancs, foncée s’il a les Noirs.
note-white-first = Le premier nommé a les Blancs.
title-all-match-cards = Feuilles de match
title-all-line-up-forms = Feuilles de composition
refusal-matches-open =
    { $count ->
        [one] Le match { $matches } de la ronde { $round } n’est pas terminé.
       *[other] Les matchs { $matches } de la ronde { $round } ne sont pas terminés.
    }
refusal-played-for-team = Un joueur qui a un résultat pour une équipe ne peut ni en être retiré ni passer dans une autre.
refusal-empty-team-name = Une équipe doit avoir un nom.
note-fifty-percent-teams = Règle des 50 % : une équipe qui abandonne en ayant joué moins de la moitié de ses matchs n’est pas classée, et ces matchs ne comptent pour personne.
