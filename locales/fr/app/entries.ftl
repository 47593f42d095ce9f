paste-names = Collez une liste ou tapez des noms
list-example =
    Marthe Lindet 2140
    Élie Verbier 1985 Bellerive
    Konaté, Aminata

    Ou collez des cellules de tableur.
add-hint = Tapez un nom, avec l’Elo et le club si vous voulez, puis Entrée.
add-reserve = Ajouter un remplaçant
add-latecomer = Ajouter un retardataire
add-players =
    { $players ->
        [one] Ajouter { $players } joueur
       *[other] Ajouter { $players } joueurs
    }
add-names-first = Il reste des noms dans le champ. Ajoutez-les d’abord.
namesakes = Noms inscrits plusieurs fois : { $names }. C’est normal s’il s’agit de personnes différentes.
same-name = homonyme
number-short = N°
number-of = Numéro : { $player }
name-of = Nom de l’équipe « { $team } »
move-up = Monter { $player }
move-down = Descendre { $player }
edit = Modifier { $player }
club = Club
title = Titre
team = Équipe
is-reserve = Remplaçant
not-a-rating = « { $typed } » n’est pas un Elo. Laissez le champ vide pour un joueur non classé.
in-place-of = Remplace
from-round = Dès la ronde
nobody = Personne
cancel-substitution = Annuler le remplacement
check-in-now = Pointer
left-out = Ces joueurs n’ont pas pointé et seront écartés au lancement du tournoi : { $names }.
remove = Supprimer de la liste
withdraw = Déclarer l’abandon
bring-back = Réintégrer
fifty-percent-rule = Les parties restantes sont perdues par forfait. Si le joueur a joué moins de la moitié des parties, ces résultats ne comptent pas au classement.
rest-is-forfeited = Les parties restantes sont perdues par forfait, sauf si un remplaçant les joue.
no-longer-paired = Le joueur garde ses résultats et n’est plus apparié aux rondes suivantes.
list-select = Sélectionner
list-columns = Colonnes
list-show = Afficher
list-everyone = Tous
list-not-checked-in = Non pointés
list-paid = Payé
list-not-paid = Non payé
list-in-section = Section : { $section }
list-with-label = Étiquette : { $label }
list-shown-of = Affichés : { $shown } sur { $all }
list-nobody-matches = Aucun joueur ne correspond à cette recherche ou à ce filtre.
list-select-all = Sélectionner tous les joueurs correspondants
list-select-player = Sélectionner { $player }
list-selected = Sélection : { $players }
list-mark-absent = Noter absent
list-mark-present = Noter présent
list-mark-paid = Noter payé
list-mark-unpaid = Noter non payé
list-move-to = Déplacer vers { $team }
list-label = Étiqueter…
list-remove = Supprimer
list-label-name = Étiquette
list-label-about = Une étiquette permet de filtrer la liste, ou de créer une catégorie de prix à part.
list-label-missing = Tapez d’abord une étiquette.
list-add-label = Ajouter l’étiquette
list-remove-label = Retirer l’étiquette
list-absent-from = absence à la ronde { $round }
list-mixed-teams = Ces joueurs viennent de { $clubs } clubs : les deux équipes ne sont donc pas formées par club. Vérifiez les deux listes et utilisez « Sélectionner » pour changer des joueurs d’équipe.
list-national-rating-is = Elo national { $rating }
list-age-is = { $age } ans
sign-up-details = Section, paiement, etc.
not-an-age = « { $typed } » n’est pas un âge. Saisissez un nombre d’années, par exemple 11.
not-rounds = « { $typed } » n’est pas une liste de rondes. Saisissez leurs numéros, par exemple 2, 4.
list-label-players =
    { $players ->
        [one] Étiqueter { $players } joueur
       *[other] Étiqueter { $players } joueurs
    }
list-byes-are =
    { $count ->
        [one] exemption à la ronde { $rounds }
       *[other] exemptions aux rondes { $rounds }
    }
sections-are-mixed = Les sections { $sections } seront appariées ensemble. Pour les séparer, répartissez la liste en sections.
byes-are-unmet = Seul le système suisse peut accorder les exemptions demandées par ces joueurs : { $names }.
