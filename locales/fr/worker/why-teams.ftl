why-team-mates-parted = Selon les seules règles hollandaises, { $white } aurait les Blancs contre { $black }. Des joueurs de même score ont échangé leurs adversaires pour limiter les rencontres entre membres d’un même club.
why-team-bye = Le nombre d’équipes est impair, donc l’une est exempte : celle qui a le score le plus bas, puis le plus de matchs joués, puis le plus grand numéro. C’est { $team }, avec un score de { $score }.
why-team-needed = Ces équipes passeraient avant, mais sans l’une d’elles, les autres ne pourraient pas toutes être appariées : { $teams }.
why-team-group = Les { $teams } équipes non appariées ayant un score de { $score } peuvent toutes être appariées entre elles : aucune équipe ne monte donc les rejoindre.
why-team-upfloaters =
    { $teams ->
        [one] { $teams } équipe non appariée a
       *[other] { $teams } équipes non appariées ont
    } un score de { $score }. Pour compléter le groupe, on fait monter le moins d’équipes possible, prises parmi les meilleurs scores : { $upfloaters }.
why-team-opposite = Dans l’ordre des numéros, la moitié haute du groupe rencontre si possible la moitié basse. { $team } s’y trouve face à { $other }.
why-team-apart = { $team } et { $other } ne se rencontrent pas. { $reason }

why-team-round-left-open = Sinon, les autres équipes ne pourraient pas toutes être appariées.
why-team-floated-up = L’une des deux équipes est nécessaire dans un groupe au score plus élevé, apparié en premier.
why-team-more-upfloaters = Sinon, davantage d’équipes devraient monter depuis des scores inférieurs.
why-team-lower-upfloater = Sinon, une équipe monterait depuis un score plus bas que nécessaire.
why-team-next-group = Sinon, il faudrait faire monter davantage d’équipes dans le groupe suivant.
why-team-floats-again = Sinon, on ferait monter une équipe qui avait déjà un adversaire de score différent à la ronde précédente.
why-team-later-upfloater = Rien ne serait moins bon, mais parmi les équipes qui pourraient monter, les règles retiennent celles aux plus petits numéros.
why-team-bracket-left-open = Sinon, le reste de leur groupe ne pourrait pas être apparié.
why-team-wishes = Sinon, davantage d’équipes n’auraient pas la couleur qui leur revient.
why-team-strong-wishes = Sinon, davantage d’équipes n’auraient pas la couleur pour laquelle elles ont une préférence forte.
why-team-floater-meets-upfloater = Sinon, une équipe qui avait un adversaire de score différent à la ronde précédente en aurait de nouveau un.
why-team-order = Rien ne serait moins bon, mais entre des appariements équivalents, les règles retiennent le premier dans l’ordre des numéros.

why-team-has-not-played = { $team } n’a pas encore joué de match et n’a pas de préférence de couleur.
why-team-no-wish = Au premier échiquier, { $team } a eu { $had }, et n’a pas de préférence de couleur.
why-team-wish =
    Au premier échiquier, { $team } a eu { $had }, d’où une { $is-strong ->
        [yes] préférence
       *[no] préférence faible
    } pour les { $colour ->
        [white] Blancs
       *[black] Noirs
    }.
why-team-colours = { $team } a les Blancs au premier échiquier. { $reason }
why-team-colour-initial = Aucune des deux équipes n’a joué : la mieux placée reçoit donc la couleur tirée au sort pour la ronde 1 si son numéro est impair, et l’autre couleur s’il est pair.
why-team-colour-granted = Toutes les préférences de couleur sont ainsi respectées.
why-team-colour-stronger = La même couleur revient aux deux équipes, et la préférence la plus forte l’emporte.
why-team-colour-balance = Par rapport aux Noirs, cette équipe a eu les Blancs moins souvent que l’autre.
why-team-colour-latest = Les couleurs sont inversées par rapport à la dernière fois où les deux équipes en avaient de différentes.
why-team-colour-first = Les deux équipes ont eu les mêmes couleurs : la mieux placée reçoit donc celle qui lui revient.
why-team-colour-alternation = Rien d’autre ne tranche : l’équipe la mieux placée change donc de couleur par rapport à son dernier match.
