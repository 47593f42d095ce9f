sort-and-search = Trier et chercher
classes-found = Les { $reduced } carrés réduits se répartissent en { $classes } classes.
classes-with-mate = Classes ayant un compagnon : { $count }.
classes-shaded = Classes ayant un coloriage équitable : { $count }.
transversal-count =
    { $count ->
        [one] { $count } transversale
       *[other] { $count } transversales
    }
shading-count =
    { $count ->
        [one] { $count } coloriage
       *[other] { $count } coloriages
    }
is-cyclic = (cyclique)
no-shading = impossible
beat = a battu
lost-to = a perdu contre
but-lost = Mais { $loser } a perdu contre { $winner }.
change-places = Échanger { $first } et { $second }
sits-out = Exempt à la première ronde
cup-winners = Vainqueurs jusqu’ici : { $names }.
arrows-backward = Flèches vers l’arrière : { $count }.
next-comes = Où placer { $player } ?
here = Ici
lessons-lead = Il y a quelque chose à faire à chaque étape, et les étapes terminées sont cochées dans ce navigateur.
lessons-to-plans = Pour toute une classe, il existe des séances toutes prêtes.
section-squares = Carrés latins
section-uses = Les carrés latins en action
section-algebra = Algèbre et preuve
section-tournaments = Tournois
section-problems = Problèmes et casse-tête
lesson-from-age = Dès { $age } ans
lesson-minutes = { $minutes } min
steps-ticked = Étapes terminées : { $done } sur { $steps }
step-ticked = { $step } (étape terminée)
clear-progress = Effacer ma progression
progress-cleared = Les coches et le travail fait dans les étapes ont été effacés.
notes-link = Notes
notes-on-lesson = Notes sur « { $lesson } »
notes-questions = Questions clés
notes-mistakes = Erreurs fréquentes
notes-support = Pour aider
notes-extension = Pour aller plus loin
notes-solution = Solution
notes-solution-help = La solution n’est imprimée que si elle est dépliée.
conclusion-heading = Conclusion
show-conclusion = Voir la conclusion
hide-conclusion = Masquer la conclusion
conclusion-keys = Appuyez sur B, sur le point ou sur le bouton d’écran noir d’une télécommande
steps = Étapes
step-back = Retour
step-on = Suite
next-lesson = Leçon suivante
all-lessons = Toutes les leçons
present = Présenter
stop-presenting = Quitter la présentation
to-workbench = Ouvrir sur l’établi
