lesson-berger-title = La règle de Berger
lesson-berger-summary = Un toutes rondes vu comme un cercle qui tourne, puis comme une somme.
lesson-berger-circle-title = Un cercle qui tourne
lesson-berger-circle-story = Pour organiser un [tournoi toutes rondes](round-robin), place le dernier joueur au centre et les autres sur un cercle. Un rayon et des cordes parallèles relient tous les joueurs deux par deux.
lesson-berger-circle-task = Fais tourner les traits, ronde après ronde. Deux joueurs se rencontrent-ils deux fois ?
lesson-berger-circle-moral = Chaque corde n’a qu’une direction, et chaque ronde en utilise une nouvelle : chacun rencontre donc chacun des autres une fois exactement. Avec un nombre impair de joueurs, le centre est vide et le rayon désigne le joueur [exempt](bye).
lesson-berger-sum-title = Du cercle à la somme
lesson-berger-sum-story = Des cordes parallèles relient des numéros de même somme, si l’on compte en tournant sur le cercle. Avec n joueurs, i rencontre j à la ronde `i + j − 1` ; si cela fait n ou plus, retire `n − 1`. Pour savoir quand tu rencontres le joueur n, prends ton propre numéro pour i et pour j.
lesson-berger-sum-task = Choisis deux numéros, calcule leur ronde et touche-la.
lesson-berger-sum-moral = La somme donne aussi les couleurs : si `i + j` est impair, le plus petit numéro a les Blancs ; sinon, c’est le plus grand. Contre le joueur n, ceux de la première moitié de la liste ont les Blancs.
turn = Tourner
rounds-white-first = Les rondes, Blancs en premier
two-different-numbers = Choisis deux numéros différents.
which-round = Avec `n = { $players }`, à quelle ronde le { $first } rencontre-t-il le { $second } ?
round-worked-out = Oui : `{ $sum }`. Le numéro { $white } a les Blancs.
not-that-round = Non : à la ronde { $round }, le numéro { $player } rencontre le { $opponent }.
nudge-add = Additionne les deux numéros et retire 1.
nudge-wrap = Le nombre `i + j − 1` est-il trop grand pour être une ronde ? Il n’y a que { $players } joueurs sur le cercle.
nudge-middle = Le numéro { $player } est au centre : prends deux fois l’autre numéro.
lesson-berger-topic = Symétrie et arithmétique de l’horloge
lesson-berger-questions =
    Combien de parties faut-il pour huit joueurs, et combien de rondes au minimum ?
    Choisis deux joueurs sur le cercle. Dans combien de positions des traits sont-ils reliés ?
    Additionne les deux numéros de chaque corde d’une ronde. Que remarques-tu ?
    À chaque ronde, qui reste sans corde sur le cercle, et contre qui joue-t-il ?
lesson-berger-mistakes =
    Les élèves trouvent `8 · 7 = 56` parties, en comptant chacune deux fois, ou s’attendent à huit rondes pour huit joueurs.
    Ils retirent n au lieu de `n − 1`. Il n’y a que `n − 1` joueurs sur le cercle.
    Ils appliquent la somme ordinaire au joueur n. Celui-ci est au centre : il faut doubler l’autre numéro.
    Ils déduisent les couleurs de la ronde. C’est la parité de la somme `i + j` qui compte.
lesson-berger-support =
    Commencez par quatre joueurs, puis six, et cochez chaque rencontre dans un tableau dès qu’elle apparaît.
    Tracez les traits sur un calque, épinglez-le au centre d’un cercle de numéros et faites-le tourner à la main.
    À l’étape 2, commencez par des numéros dont la somme ne dépasse pas 10. Après une erreur, le cercle montre la ronde choisie : les élèves voient qui y joue.
lesson-berger-extension =
    Pourquoi faut-il un nombre impair de joueurs sur le cercle ? (Avec un nombre pair, certaines directions apparient tout le monde et les autres laissent deux joueurs de côté.)
    Démontrer que la règle donne à chacun une partie par ronde. (À la ronde r, le joueur i doit rencontrer `j = r + 1 − i` [modulo](modulo) `n − 1`. Comme `n − 1` est impair, on obtient `j = i` pour un joueur exactement, qui rencontre n.)
    Qui a plus souvent les Blancs que les Noirs ? (La première moitié des numéros, avec une partie d’écart. C’est pourquoi les numéros sont tirés au sort.)
lesson-berger-solution =
    Étape 1 : aucune rencontre ne se répète. La ronde 1 est `1–8, 2–7, 3–6, 4–5` et la ronde 2 est `8–5, 6–4, 7–3, 1–2`. Les sept rondes utilisent une fois chacune des sept directions des cordes et comptent `7 · 4 = 28` parties, soit toutes les rencontres.
    Étape 2 : les joueurs 2 et 5 se rencontrent à la ronde `2 + 5 − 1 = 6` ; leur somme est impaire, donc le 2 a les Blancs. Les joueurs 6 et 8 se rencontrent à la ronde `6 + 8 − 1 − 9 = 4` ; leur somme est paire, donc le 8 a les Blancs. Les joueurs 7 et 10 se rencontrent à la ronde `7 + 7 − 1 − 9 = 4`, et le 10 a les Blancs.
