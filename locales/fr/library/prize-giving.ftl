title-ceremony = Ordre de la remise des prix
title-winners-certificates = Diplômes des lauréats
title-all-certificates = Diplômes pour tous
prize-overall = Général
prize-ranks = { $list } : { $first }–{ $last }
prize-rank = { $list } : { $rank }
prize-pooled = { $amounts }, à partager en { $players }
prize-not-awarded = non attribué
prize-so-far = Le tournoi n’est pas terminé : cette liste peut encore changer.
prize-total = Le total des prix s’élève à { $paid }.
prize-total-with-rest = Versé : { $paid } sur { $fund }. Non attribué : { $left }.
prize-sharing-equally = Les joueurs à égalité de points mettent leurs prix en commun, un au plus chacun, et se partagent la somme à parts égales. Les joueurs extérieurs à une catégorie ne reçoivent jamais, à eux tous, plus que le total des autres prix.
prize-sharing-hort = Système Hort : les joueurs à égalité de points mettent leurs prix en commun, un au plus chacun. La moitié de la somme est attribuée au départage, l’autre partagée à parts égales. Les joueurs extérieurs à une catégorie ne reçoivent jamais, à eux tous, plus que le total des autres prix.
prize-sharing-by-tiebreak = Les joueurs ne partagent un prix que si aucun départage ne les sépare.
prize-trophies-note = Seul l’argent se partage. Les trophées sont attribués au départage.
prize-trophy-tied = { $trophies } (à départager)
prize-trophy-tied-note = Aucun départage ne sépare les joueurs notés « à départager » : un barrage ou un tirage au sort doit désigner qui reçoit le trophée.
prize-ceremony-note = À lire de haut en bas. Chaque liste va du plus petit prix au plus grand.
prize-teams = Équipes
prize-heading-trophy = Trophée
prize-heading-amount-in = Montant, { $currency }
prize-currency-words = euro euros eur franc francs fr chf cfa fcfa dollar dollars usd cad livre livres gbp dirham dirhams dh dinar dinars roupies kr zł kč ft lei
prize-and = et
prize-place-words = place prix
prize-bad-amount = « { $text } » n’est pas un montant clair. Écrivez par exemple 1500 ou 12,50, avec une virgule et une espace entre les prix.
prize-two-currencies = Cette liste contient à la fois { $one } et { $other }. Saisissez tous les prix dans la même monnaie.
category-set-juniors = U8 à U18
category-set-girls = Filles U8 à U18
category-set-seniors = Vétérans 50+ et 65+
category-set-rating-bands = Tranches Elo
category-under = Moins de { $age } ans
category-girls-under = Filles de moins de { $age } ans
category-seniors = Vétérans { $age }+
category-band = Elo { $least }–{ $most }
category-rated-under = Moins de { $rating } Elo
category-born-between = Naissance de { $first } à { $last }
category-born-from = Naissance en { $year } ou après
category-born-by = Naissance en { $year } ou avant
clubs-total =
    { $best ->
        [one] Le total d’un club est le score de son meilleur joueur.
       *[other] Le total d’un club est la somme des scores de ses { $best } meilleurs joueurs.
    }
clubs-girls =
    { $girls ->
        [one] Dans chaque équipe, { $girls } place est réservée à une joueuse.
       *[other] Dans chaque équipe, { $girls } places sont réservées à des joueuses.
    }
clubs-too-small = Les clubs de moins de { $smallest } joueurs ne sont pas classés : { $clubs }.
clubs-in-all = Les points d’un club sont la somme de ses totaux dans les sections.
title-clubs-in-all =
    Clubs, toutes sections confondues · { $is-over ->
        [yes] final
       *[no] provisoire
    }
clubs-separation = { $club } devance { $other } au départage ({ $tiebreak }) : { $sum } contre { $other-sum }.
certificate-heading = Diplôme
certificate-awarded-to = Décerné à
certificate-place =
    { $is-shared ->
        [yes] { $place ->
            [1] Première place ex æquo
            [2] Deuxième place ex æquo
            [3] Troisième place ex æquo
            [4] Quatrième place ex æquo
            [5] Cinquième place ex æquo
            [6] Sixième place ex æquo
            [7] Septième place ex æquo
            [8] Huitième place ex æquo
            [9] Neuvième place ex æquo
            [10] Dixième place ex æquo
           *[other] { $place }e place ex æquo
        }
       *[no] { $place ->
            [1] Première place
            [2] Deuxième place
            [3] Troisième place
            [4] Quatrième place
            [5] Cinquième place
            [6] Sixième place
            [7] Septième place
            [8] Huitième place
            [9] Neuvième place
            [10] Dixième place
           *[other] { $place }e place
        }
    }
certificate-prize =
    { $is-shared ->
        [yes] { $place ->
            [1] Premier prix ex æquo
            [2] Deuxième prix ex æquo
            [3] Troisième prix ex æquo
            [4] Quatrième prix ex æquo
            [5] Cinquième prix ex æquo
            [6] Sixième prix ex æquo
            [7] Septième prix ex æquo
            [8] Huitième prix ex æquo
            [9] Neuvième prix ex æquo
            [10] Dixième prix ex æquo
           *[other] { $place }e prix ex æquo
        }
       *[no] { $place ->
            [1] Premier prix
            [2] Deuxième prix
            [3] Troisième prix
            [4] Quatrième prix
            [5] Cinquième prix
            [6] Sixième prix
            [7] Septième prix
            [8] Huitième prix
            [9] Neuvième prix
            [10] Dixième prix
           *[other] { $place }e prix
        }
    }
certificate-taking-part = Pour sa participation
certificate-in-category = Catégorie : { $category }
certificate-among-teams = Classement par équipes
certificate-among-all-teams = Classement par équipes, toutes sections
certificate-score =
    Félicitations pour ce résultat : { $points ->
        [0.5] un demi-point
        [one] { $points } point
       *[other] { $points } points
    } en { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }.
certificate-team-score =
    { $points ->
        [one] L’équipe a marqué { $points } point au total.
       *[other] L’équipe a marqué { $points } points au total.
    }
certificate-thanks = Merci d’avoir joué.
certificate-days = { $first-day }–{ $last-date }
certificate-place-and-date = Lieu et date
certificate-arbiter = Arbitre en chef
certificate-named-arbiter = { $name }, arbitre en chef
