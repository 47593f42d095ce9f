trf-no-players = Ce n’est pas un rapport de tournoi (TRF) : il n’a aucune ligne de joueur, commençant par 001.
trf-collapsed = Ligne { $line } : les espaces qui maintiennent les champs dans leurs colonnes ont disparu, comme lorsqu’un rapport est collé dans un e-mail ou une page web. Ouvrez plutôt le fichier d’origine.
trf-too-many-players = Ligne { $line } : un rapport peut compter au plus { $limit } joueurs.
trf-too-many-rounds = Ligne { $line } : un système suisse peut compter au plus { $limit } rondes.
trf-number-used-twice = Ligne { $line } : le numéro de départ { $number } est déjà utilisé à la ligne { $other-line }.
trf-unknown-player = Ligne { $line } : aucun joueur n’a le numéro de départ { $number }.
trf-own-opponent = Ligne { $line } : le joueur figure comme son propre adversaire à la ronde { $round }.
trf-opponents-disagree = Ligne { $line } : la partie de la ronde { $round } manque chez l’adversaire, à la ligne { $other-line }.
trf-colours-disagree = Ligne { $line } : la couleur de la ronde { $round } ne concorde pas avec celle de l’adversaire, à la ligne { $other-line }. L’un doit avoir les Blancs et l’autre les Noirs.
trf-results-disagree = Ligne { $line } : le résultat de la ronde { $round } contredit celui de l’adversaire, à la ligne { $other-line }.
trf-unsound-scoring = Ligne { $line } : ce barème est inutilisable. { $explanation }
trf-uneven-scoring = Ligne { $line } : ce barème est inutilisable. Il faut à Quadrille une valeur pour tous les gains et les exemptions à un point, une pour les nulles et les exemptions à un demi-point, une pour les parties perdues sur l’échiquier et une pour les forfaits et les absences.
trf-accelerated-twice = Ligne { $line } : le joueur { $number } a déjà des points fictifs à la ronde { $round }.
trf-baku-without-rounds = Ligne { $line } : l’accélération de Bakou nécessite le nombre de rondes. Indiquez-le dans l’enregistrement 142.

trf-expected-starting-number =
    { $is-blank ->
        [yes] Ligne { $line } : un numéro de départ est attendu, mais il n’y a rien.
       *[no] Ligne { $line } : un numéro de départ est attendu, mais on lit « { $found } ».
    }
trf-expected-rating =
    { $is-blank ->
        [yes] Ligne { $line } : un Elo est attendu aux colonnes 49–52, mais il n’y a rien.
       *[no] Ligne { $line } : un Elo est attendu aux colonnes 49–52, mais on lit « { $found } ».
    }
trf-expected-points =
    { $is-blank ->
        [yes] Ligne { $line } : un score tel que 4.5 est attendu, mais il n’y a rien.
       *[no] Ligne { $line } : un score tel que 4.5 est attendu, mais on lit « { $found } ».
    }
trf-expected-cell =
    { $is-blank ->
        [yes] Ligne { $line } : l’adversaire, la couleur et le résultat de la ronde { $round } sont attendus aux colonnes { $first }–{ $last }, par exemple «   12 w 1 » ou « 0000 - H », mais il n’y a rien.
       *[no] Ligne { $line } : l’adversaire, la couleur et le résultat de la ronde { $round } sont attendus aux colonnes { $first }–{ $last }, par exemple «   12 w 1 » ou « 0000 - H », mais on lit « { $found } ».
    }
trf-expected-round =
    { $is-blank ->
        [yes] Ligne { $line } : un numéro de ronde est attendu, mais il n’y a rien.
       *[no] Ligne { $line } : un numéro de ronde est attendu, mais on lit « { $found } ».
    }
trf-expected-colour =
    { $is-blank ->
        [yes] Ligne { $line } : une couleur (W ou B) est attendue, mais il n’y a rien.
       *[no] Ligne { $line } : une couleur (W ou B) est attendue, mais on lit « { $found } ».
    }
trf-expected-kind-of-bye =
    { $is-blank ->
        [yes] Ligne { $line } : un type d’exemption (F, H ou Z) est attendu, mais il n’y a rien.
       *[no] Ligne { $line } : un type d’exemption (F, H ou Z) est attendu, mais on lit « { $found } ».
    }
trf-expected-kind-of-result =
    { $is-blank ->
        [yes] Ligne { $line } : un type de résultat, tel que W ou D, est attendu, mais il n’y a rien.
       *[no] Ligne { $line } : un type de résultat, tel que W ou D, est attendu, mais on lit « { $found } ».
    }

trf-warning-total = Ligne { $line } : la colonne des points indique { $stated }, mais les résultats totalisent { $counted }. Quadrille s’en tient aux résultats. Si le barème n’est pas 1, ½, 0, indiquez-le dans l’enregistrement 162. Nombre de lignes au total erroné : { $lines }.
trf-warning-rounds-exceeded = Ligne { $line } : il y a plus de rondes appariées que le fichier n’en annonce ; la ronde { $paired } est donc considérée comme la dernière.
trf-warning-other-system = Ligne { $line } : le fichier indique un autre système d’appariement, mais il est lu comme un système suisse selon les règles hollandaises de 2026.
trf-warning-abnormal-points = Ligne { $line } : les bonus et pénalités de l’enregistrement 299 ne sont pas appliqués.
trf-warning-lines-like-it = Nombre de lignes concernées : { $lines }.
trf-warning-unmarked-bye =
    { $points ->
        [0.5] Ligne { $line } : la colonne des points suppose une exemption non indiquée pour { $name }. Elle a été saisie à { $points } point à la ronde { $round }.
        [one] Ligne { $line } : la colonne des points suppose une exemption non indiquée pour { $name }. Elle a été saisie à { $points } point à la ronde { $round }.
       *[other] Ligne { $line } : la colonne des points suppose une exemption non indiquée pour { $name }. Elle a été saisie à { $points } points à la ronde { $round }.
    }
trf-warning-unknown-tiebreak = Ligne { $line } : Quadrille ne connaît pas le départage « { $code } » et l’a ignoré.
trf-warning-points-not-first = Ligne { $line } : l’ordre de classement de l’enregistrement 212 n’est pas suivi. Quadrille classe d’abord aux points, puis aux départages.
trf-warning-stale-outline = Ce fichier a été écrit par Quadrille, mais autre chose que des résultats y a été modifié depuis. Le type de tournoi a été déduit des seules parties : vérifiez-le avant de continuer.
trf-warning-inferred-scoring = D’après la colonne des points, un gain, une nulle et une perte valent { $win }–{ $draw }–{ $loss }, et l’exemption { $bye }.
trf-warning-league = C’est un tournoi par équipes. Ses parties sont lues comme des parties individuelles, et les équipes citées dans le fichier deviennent des clubs.

trf-mended-shifted = Ligne { $line } : les champs ne sont pas dans les bonnes colonnes ; ils ont été lus là où ils se trouvent.
trf-mended-french-colours = Ligne { $line } : les couleurs sont en français (B et N) ; B désigne donc les Blancs.
trf-mended-no-colour = Ligne { $line } : une partie n’a pas de couleurs ; Quadrille les a donc choisies.
trf-mended-one-sided-forfeit = Ligne { $line } : une partie est notée forfait chez un seul des deux joueurs ; elle est lue comme un forfait.
trf-mended-early-bye = Ligne { $line } : une exemption attribuée par l’appariement (U) figure dans une ronde non encore appariée ; elle est lue comme une exemption demandée.
trf-mended-unknown-result = Ligne { $line } : un résultat est inconnu (?) ; la partie ne rapporte encore rien et compte comme une nulle pour l’appariement.
trf-mended-unknown-title = Ligne { $line } : le titre n’est pas un titre de joueur de la FIDE ; il est ignoré.
trf-mended-second-bye = Ligne { $line } : une ronde a plusieurs exemptions attribuées par l’appariement (U) ; elles comptent toutes.

trf-flaw-unfinished = Le tournoi n’est pas terminé.
trf-flaw-no-name = Saisissez le nom du tournoi.
trf-flaw-no-city = Saisissez la ville où se joue le tournoi.
trf-flaw-no-federation = Saisissez le code à trois lettres de la fédération du tournoi, par exemple FRA.
trf-flaw-no-dates = Saisissez le premier et le dernier jour du tournoi.
trf-flaw-dates-out-of-order = Les dates ne sont pas dans l’ordre. Vérifiez le premier jour, la date de chaque ronde et le dernier jour.
trf-flaw-no-round-dates = Saisissez une date pour chaque ronde.
trf-flaw-no-arbiter = Saisissez le nom de l’arbitre en chef.
trf-flaw-no-time-control = Saisissez la cadence.
trf-flaw-unclear-time-control = La cadence ne peut pas être convertie en code FIDE. Écrivez-la sous la forme « 90+30 » ou « 90 min/40 + 30 min + 30 sec », ou ajoutez le code en secondes, comme « [5400+30] ».
trf-flaw-no-fide-id = Saisissez un code FIDE pour { $names }.
trf-flaw-shared-fide-id = Ces joueurs ont le même code FIDE que quelqu’un d’autre : { $names }.
trf-flaw-no-player-federation = Saisissez un code de fédération à trois lettres, par exemple FRA, pour { $names }.
trf-flaw-no-birth-year = L’année de naissance est requise pour les joueurs non classés. Saisissez-la pour { $names }.
trf-flaw-name-too-long = Les noms de plus de 33 caractères seront tronqués : { $names }.
trf-flaw-name-not-latin = Ces noms ne sont pas en caractères latins : { $names }. Réécrivez-les, ou faites-les translittérer à l’export.
