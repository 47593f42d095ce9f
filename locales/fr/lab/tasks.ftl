task-set = Donner en exercice
task-goal = Objectif
task-goal-complete = Le compléter
task-goal-transversal = Trouver une transversale
task-goal-mate = Trouver un compagnon
task-goal-shade = Le colorier équitablement
task-allow-hints = Autoriser les indices
task-drops-second = Cet objectif n’utilise que le premier carré, sans les couleurs des cartes, les régiments ni les seconds symboles. Pour donner un casse-tête avec les deux, envoyez le lien de son étape dans la leçon.
task-checking = Recherche d’une solution…
task-not-checked = La vérification a été interrompue : il n’y a pas encore de lien.
task-project = Montrer le code QR à la classe
task-try = Essayer comme un élève
task-scan = Scanne pour ouvrir l’exercice
task-link-is-local = Ce lien ne fonctionne que sur cet ordinateur. Pour les appareils des élèves, ouvrez Quadrille depuis une adresse web qui leur est accessible.
task-too-large = Cet objectif est proposé pour les carrés jusqu’à l’ordre { $limit }, or celui-ci est d’ordre { $order }.
task-needs-latin = Cet objectif demande un carré latin complet. Remplissez d’abord les cases vides et corrigez les conflits.
task-nothing-to-do = Les élèves n’auraient rien à faire. Gommez quelques cases ou choisissez un autre objectif.
task-clues-do-not-fit = Ce carré a un compagnon, mais aucun qui s’accorde avec ce qui est écrit dans le second carré. Gommez-en une partie ou effacez-le.
task-no-completion = Ce carré ne peut pas être complété. Corrigez les conflits ou gommez quelques cases.
task-no-transversal = Ce carré n’a pas de transversale. Choisissez un autre carré ou un autre objectif.
task-no-mate = Ce carré n’a pas de compagnon. Choisissez un autre carré ou un autre objectif.
task-no-shading = Ce carré ne peut pas être colorié équitablement. Choisissez un autre carré ou un autre objectif.
task-title = Ton exercice
task-complete = Remplis les cases vides pour que chaque ligne et chaque colonne contienne une fois chaque symbole.
task-transversal =
    { $cells ->
        [one] Choisis { $cells } case : une par ligne, une par colonne et une de chaque symbole.
       *[other] Choisis { $cells } cases : une par ligne, une par colonne et une de chaque symbole.
    }
task-mate = Donne à chaque case un second symbole, sans répétition dans une ligne ou une colonne, et sans que deux cases portent le même couple.
task-shade = Colorie des cases pour que, dans chaque ligne, dans chaque colonne et pour chaque symbole, exactement la moitié des cases soient foncées.
task-shade-odd = Colorie des cases pour que chaque ligne, chaque colonne et chaque symbole ait { $fewer } ou { $more } cases foncées.
task-tell = Dis-m’en plus
task-nudge-transversal = Il manque une case dans la ligne { $row }. Cherches-en une dont tu n’as encore utilisé ni la colonne ni le symbole.
task-nudge-mate = Regarde la ligne { $row }, colonne { $column }. Élimine les seconds symboles de sa ligne, de sa colonne et des cases qui ont le même premier symbole.
task-nudge-shade = La ligne { $row } peut recevoir une autre case foncée. Cherches-en une dont la colonne et le symbole le peuvent aussi.
task-nudge-remove = On ne peut plus terminer l’exercice ainsi. Revois ce que tu as fait dans la ligne { $row }.
task-tell-write = Place { $symbol } à la ligne { $row }, colonne { $column }.
task-tell-choose = Choisis la case de la ligne { $row }, colonne { $column }.
task-tell-shade = Colorie la case de la ligne { $row }, colonne { $column }.
task-tell-remove = Annule ce que tu as fait à la ligne { $row }, colonne { $column }.
task-no-hint = Il n’y a pas d’indice pour ce carré. Demande à ton professeur.
task-solved = Réussi !
task-show-teacher = Lève ton écran pour que ton professeur le voie.
task-hints-used = Indices utilisés : { $count }
task-see-answer = Voir ma réponse
task-show-sign = Revoir le panneau
task-damaged = Ce lien est incomplet ou a été modifié. Scanne de nouveau le code ou demande le lien à ton professeur.
