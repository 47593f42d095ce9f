section-others = Autres
section-open = Open
section-under = Moins de { $limit }
section-group = Groupe { $number }
section-quad = Quatuor { $number }
section-swiss = Groupe suisse
history-split =
    { $sections ->
        [one] Liste répartie en { $sections } section
       *[other] Liste répartie en { $sections } sections
    }
history-add-section = Section { $section } ajoutée
history-rename-section = Section { $old } renommée en { $new }
history-raise-section = Section { $section } remontée
history-join = Section { $section } fusionnée avec { $other }
history-set-own = Choix des réglages communs modifié
history-renumber = Numéros d’échiquier modifiés
history-pair-all = Appariements effectués
history-publish-all = Appariements publiés
history-check-in-all = Pointage ouvert
refusal-no-such-section = Cette section n’existe pas dans le tournoi.
refusal-too-many-sections = Le nombre de sections d’un tournoi est limité à { $limit }.
refusal-bad-section-name = Une section doit avoir un nom, de { $limit } caractères au plus.
refusal-cannot-move = { $player } a déjà un appariement et ne peut donc pas changer de section.
refusal-section-is-closed = La section { $section } a commencé avec une liste fermée et ne peut plus accueillir de joueurs.
title-all-pairings = Appariements par échiquier
title-all-by-name = Appariements par nom
title-all-slips = Fiches de résultat
refusal-section-name-is-taken = Une autre section s’appelle « { $section } ».
history-join-sections = Toutes les sections fusionnées
