history-rename = Nouveau nom : « { $name } »
history-system-settings = Réglages du système modifiés
history-set-system = Système : { $system }
history-set-scoring = Barème : { $win }–{ $draw }–{ $loss }
history-tiebreaks = Départages : { $tiebreaks }
history-by-lot = Ordre tiré au sort : { $names }
history-by-play-off = Ordre fixé par un barrage : { $names }
history-place-shared = Ex æquo rétabli
history-prizes = Prix ou catégories modifiés
history-set-details = Lieu, dates ou arbitres modifiés
history-refresh =
    { $players ->
        [one] Mise à jour d’après la liste Elo : { $players } joueur
       *[other] Mise à jour d’après la liste Elo : { $players } joueurs
    }
history-set-outcomes = { $round-name }, résultats tirés d’un fichier : { $count }
history-set-seed = Graine aléatoire fixée à { $seed }
history-added-player = Ajout : { $name }
history-added-players =
    { $players ->
        [one] { $players } joueur ajouté
       *[other] { $players } joueurs ajoutés
    }
history-edit-player = Fiche modifiée : { $name }
history-remove-players = Suppression : { $names }
history-swap-numbers = { $player } et { $other } échangent leurs numéros de départ
history-set-team =
    { $is-reserve ->
        [yes] { $name } : { $team }, en réserve
       *[no] { $name } : { $team }
    }
history-start = Tournoi lancé
history-reset = Retour à la liste des inscrits
history-restore = Retour à un point de restauration
history-swap-colours = { $player } et { $other } échangent leurs couleurs
history-award = { $name } gagne au tirage au sort
history-withdraw = { $name } abandonne
history-return = { $name } est de retour
history-cancel-substitution = Remplacement à partir de la ronde { $round } annulé : { $name }
history-substitute = { $name } prend la place { $seat } à partir de la ronde { $round }
history-result = { $round-name }, { $white } – { $black } : { $result }
history-result-changed = { $round-name }, { $white } – { $black } : { $result } (au lieu de { $old-result })
history-reported = { $result } · saisi par { $deputy }
history-draft = Brouillon de la ronde { $round } créé
history-discard = Brouillon de la ronde { $round } supprimé
history-publish = Ronde { $round } publiée
history-take-back = Ronde { $round } retirée
history-pin = { $name } reste à la table { $table }
history-unpin = { $name } n’a plus de table fixe
history-attend = Ronde { $round }, { $name } : { $attendance }
history-open-check-in = Pointage ouvert pour la ronde { $round }
history-late-player =
    { $gets-halves ->
        [yes] Inscription tardive : { $name }, avec ½ par ronde manquée
       *[no] Inscription tardive : { $name }
    }
history-late-players =
    { $gets-halves ->
        [yes] Inscription tardive : { $players ->
                [one] { $players } joueur
               *[other] { $players } joueurs
            }, avec ½ par ronde manquée
       *[no] Inscription tardive : { $players ->
                [one] { $players } joueur
               *[other] { $players } joueurs
            }
    }
history-by-hand-swap-colours = Ronde { $round }, à la main : couleurs inversées pour { $names }
history-by-hand-swap-seats = Ronde { $round }, à la main : { $names } échangent leurs places
history-by-hand-pair = Ronde { $round }, à la main : { $names } se rencontrent
history-by-hand-unseat = Ronde { $round }, à la main : appariement défait pour { $names }
history-by-hand-give-bye = Ronde { $round }, à la main : exemption pour { $names }
history-seed-by = Elo pour l’ordre de départ : { $rating }
history-request-byes = Modification des exemptions demandées par { $name }
history-remove-many =
    { $players ->
        [one] { $players } joueur supprimé
       *[other] { $players } joueurs supprimés
    }
history-label =
    { $players ->
        [one] Étiquette « { $label } » donnée à { $players } joueur
       *[other] Étiquette « { $label } » donnée à { $players } joueurs
    }
history-unlabel =
    { $players ->
        [one] Étiquette « { $label } » retirée à { $players } joueur
       *[other] Étiquette « { $label } » retirée à { $players } joueurs
    }
history-paid =
    { $players ->
        [one] { $players } joueur noté comme ayant payé
       *[other] { $players } joueurs notés comme ayant payé
    }
history-unpaid =
    { $players ->
        [one] { $players } joueur noté comme n’ayant pas payé
       *[other] { $players } joueurs notés comme n’ayant pas payé
    }
history-present =
    { $players ->
        [one] { $players } joueur noté présent
       *[other] { $players } joueurs notés présents
    }
history-absent =
    { $players ->
        [one] { $players } joueur noté absent
       *[other] { $players } joueurs notés absents
    }
history-absent-from =
    { $players ->
        [one] { $players } joueur noté absent à la ronde { $round }
       *[other] { $players } joueurs notés absents à la ronde { $round }
    }
history-move =
    { $players ->
        [one] { $players } joueur déplacé vers { $team }
       *[other] { $players } joueurs déplacés vers { $team }
    }
