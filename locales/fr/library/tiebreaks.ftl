tiebreak-de = Confrontation directe
tiebreak-de-meaning = Les points des parties entre les ex æquo.
tiebreak-win = Victoires
tiebreak-win-meaning = Le nombre de victoires, forfaits et exemptions à 1 point compris.
tiebreak-won = Parties gagnées
tiebreak-won-meaning = Le nombre de parties gagnées sur l’échiquier.
tiebreak-bpg = Parties avec les Noirs
tiebreak-bpg-meaning = Le nombre de parties jouées avec les Noirs.
tiebreak-bwg = Victoires avec les Noirs
tiebreak-bwg-meaning = Le nombre de parties gagnées sur l’échiquier avec les Noirs.
tiebreak-ps = Cumulatif
tiebreak-ps-meaning = La somme des scores après chaque ronde, qui favorise un bon départ.
tiebreak-rep = Rondes acceptées
tiebreak-rep-meaning = Le nombre de rondes, moins les exemptions demandées et les défaites par forfait.
tiebreak-std = Points standard
tiebreak-std-meaning = Le score à 1 par victoire et ½ par nulle, quel que soit le barème du tournoi.
tiebreak-tpn = Numéro de départ
tiebreak-tpn-meaning = Le plus petit numéro passe devant.
tiebreak-bh = Buchholz
tiebreak-bh-meaning = La somme des scores des adversaires.
tiebreak-aob = Buchholz des adversaires
tiebreak-aob-meaning = Le Buchholz moyen des adversaires affrontés.
tiebreak-fb = Buchholz anticipé
tiebreak-fb-meaning = Le Buchholz calculé comme si toutes les parties de la dernière ronde étaient nulles.
tiebreak-sb = Sonneborn-Berger
tiebreak-sb-meaning = La somme des scores des adversaires, chacun multiplié par les points marqués contre cet adversaire.
tiebreak-ks = Koya
tiebreak-ks-meaning = Les points marqués contre les adversaires qui ont fini à 50 % ou plus.
tiebreak-aro = Elo des adversaires
tiebreak-aro-meaning = L’Elo moyen des adversaires affrontés.
tiebreak-tpr = Performance
tiebreak-tpr-meaning = L’Elo moyen des adversaires, plus l’écart que la table de la FIDE donne pour le score.
tiebreak-ptp = Performance parfaite
tiebreak-ptp-meaning = Le plus petit Elo dont on attendrait ce score contre ces adversaires.
tiebreak-apro = Performance des adversaires
tiebreak-apro-meaning = La performance moyenne des adversaires affrontés.
tiebreak-appo = Performance parfaite des adversaires
tiebreak-appo-meaning = La moyenne des performances parfaites des adversaires affrontés.
tiebreak-rtng = Elo
tiebreak-rtng-meaning = L’Elo le plus élevé passe devant.
tiebreak-bc = Décompte des échiquiers
tiebreak-bc-meaning = Le numéro de chaque échiquier multiplié par les points qui y sont marqués ; la plus petite somme l’emporte.
tiebreak-tbr = Résultats aux premiers échiquiers
tiebreak-tbr-meaning = Les points au premier échiquier ; en cas d’égalité, au deuxième, et ainsi de suite.
tiebreak-bbe = Retrait du dernier échiquier
tiebreak-bbe-meaning = Le score sans le dernier échiquier ; en cas d’égalité, sans les deux derniers, et ainsi de suite.
tiebreak-cut = { $name } tronqué { $count }
tiebreak-median = { $name } médian { $count }
tiebreak-rounds-left-out = Le calcul commence après la ronde { $count }.
tiebreak-lowest-left-out =
    { $count ->
        [one] La plus faible valeur est ignorée.
       *[other] Les { $count } plus faibles valeurs sont ignorées.
    }
tiebreak-both-ends-left-out =
    { $count ->
        [one] La plus faible et la plus forte valeur sont ignorées.
       *[other] Les { $count } plus faibles et les { $count } plus fortes valeurs sont ignorées.
    }
tiebreak-limit-moved = Décalage du seuil, en demi-points : { $shift }.
tiebreak-by-fore-buchholz = Le Buchholz anticipé est utilisé.
tiebreak-forfeits-count = Les forfaits comptent comme des parties.
tiebreak-reversed = Ici, l’ordre est inversé.
tiebreak-unrated-count-as = Les non-classés comptent pour { $rating }.
tiebreak-unsuited-not-swiss = { $tiebreak } est fait pour le système suisse (C.07, article 8) : il ne peut pas départager des joueurs qui ont tous les mêmes adversaires.
tiebreak-unsuited-unrated = { $tiebreak } exige un Elo pour chacun (C.07, article 10). Donnez-en un aux non-classés, comme dans { $tiebreak }/U1400.
tiebreak-unsuited-not-team-match = { $tiebreak } est fait pour un match par équipes, échiquier contre échiquier.
tiebreak-unsuited-ties = Une coupe ou un match se décide sur l’échiquier, et non par { $tiebreak }.
tiebreak-bad-code = Le départage « { $name } » n’existe pas.
tiebreak-bad-modifier = { $code } n’accepte pas « /{ $modifier } ».
tiebreak-bad-too-many = Une liste compte au plus { $limit } départages.
tiebreak-term-bye = on prend le score du joueur lui-même, sans dépasser ce que donnerait une nulle à chaque ronde (16.4)
tiebreak-term-forfeit = forfait : on prend le score du joueur lui-même, sans dépasser celui de l’adversaire (16.4)
tiebreak-term-adjusted = les dernières rondes manquées par l’adversaire comptent comme des nulles (16.3)
tiebreak-term-unplayed = non jouée
tiebreak-term-below-limit = sous le seuil
separation-none = Aucun départage ne sépare { $player } et { $other }, qui restent ex æquo.
separation-lot = { $player } devance { $other } par tirage au sort.
separation-play-off = { $player } devance { $other } après un barrage.
separation-direct-encounter =
    { $is-first ->
        [yes] { $player } devance { $other } grâce à leur confrontation directe.
       *[no] { $player } devance { $other } grâce à leur confrontation directe, après une égalité jusque-là ({ $level-on }).
    }
separation-games-among-tied =
    { $is-first ->
        [yes] { $player } devance { $other } grâce aux parties entre les { $tied } ex æquo.
       *[no] { $player } devance { $other } grâce aux parties entre les { $tied } ex æquo, après une égalité jusque-là ({ $level-on }).
    }
separation-tiebreak =
    { $is-first ->
        [yes] { $player } devance { $other } au départage « { $name } » : { $figure } contre { $other-figure }.
       *[no] { $player } devance { $other } au départage « { $name } » : { $figure } contre { $other-figure }, après une égalité jusque-là ({ $level-on }).
    }
