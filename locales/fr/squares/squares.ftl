figure-circle =
    { $is-hollow ->
        [yes] le cercle blanc
       *[no] le cercle
    }
figure-triangle =
    { $is-hollow ->
        [yes] le triangle blanc
       *[no] le triangle
    }
figure-square =
    { $is-hollow ->
        [yes] le carré blanc
       *[no] le carré
    }
figure-star =
    { $is-hollow ->
        [yes] l’étoile blanche
       *[no] l’étoile
    }
figure-cross =
    { $is-hollow ->
        [yes] la croix blanche
       *[no] la croix
    }
figure-heart =
    { $is-hollow ->
        [yes] le cœur blanc
       *[no] le cœur
    }
figure-king =
    { $is-hollow ->
        [yes] le roi blanc
       *[no] le roi
    }
figure-queen =
    { $is-hollow ->
        [yes] la dame blanche
       *[no] la dame
    }
figure-rook =
    { $is-hollow ->
        [yes] la tour blanche
       *[no] la tour
    }
figure-bishop =
    { $is-hollow ->
        [yes] le fou blanc
       *[no] le fou
    }
figure-knight =
    { $is-hollow ->
        [yes] le cavalier blanc
       *[no] le cavalier
    }
figure-pawn =
    { $is-hollow ->
        [yes] le pion blanc
       *[no] le pion
    }
card-rank =
    { $rank ->
        [0] l’as
        [1] le roi
        [2] la dame
       *[other] le valet
    }
card-suit =
    { $suit ->
        [0] pique
        [1] cœur
        [2] carreau
       *[other] trèfle
    }
square-row-clash =
    { $times ->
        [2] La ligne { $number } contient { $symbol } deux fois.
       *[other] La ligne { $number } contient { $symbol } à { $times } reprises.
    }
square-column-clash =
    { $times ->
        [2] La colonne { $number } contient { $symbol } deux fois.
       *[other] La colonne { $number } contient { $symbol } à { $times } reprises.
    }
square-too-large = Quadrille ne sait faire ce calcul que pour les carrés jusqu’à l’ordre { $limit }.
square-no-pair = Il n’existe pas deux carrés latins orthogonaux d’ordre { $order }. Il y a une paire pour tous les ordres sauf 2 et 6.
square-match-needs-latin = Un match demande un carré latin complet. Il faut d’abord remplir les cases vides et corriger les conflits.
square-match-too-large = Un match compte au plus { $limit } joueurs par équipe.
square-unreadable-empty = Il n’y a pas de carré ici. Allez à la ligne après chaque ligne du carré.
square-unreadable-too-large = C’est trop grand : un carré a au plus { $limit } lignes et colonnes.
square-unreadable-ragged =
    { $cells ->
        [one] La ligne { $row } a { $cells } case, mais la ligne 1 en a { $expected }. Mettez un point pour une case vide.
       *[other] La ligne { $row } a { $cells } cases, mais la ligne 1 en a { $expected }. Mettez un point pour une case vide.
    }
square-unreadable-not-square =
    { $rows ->
        [one] Ce n’est pas un carré : il y a { $rows } ligne et { $columns ->
                [one] { $columns } colonne
               *[other] { $columns } colonnes
            }.
       *[other] Ce n’est pas un carré : il y a { $rows } lignes et { $columns ->
                [one] { $columns } colonne
               *[other] { $columns } colonnes
            }.
    }
square-unreadable-stray = La ligne { $row } contient « { $symbol } », qui n’est pas l’un des { $order } symboles d’un carré de cet ordre.
square-unreadable-cut = Ce lien est incomplet ou a été modifié. Redemandez-le et copiez-le en entier.
square-method-cyclic = Pour un ordre impair, un carré vaut ligne + colonne et l’autre 2 × ligne + colonne, tous deux modulo l’ordre.
square-method-field = Quand l’ordre est une puissance de 2, la paire s’obtient en calculant dans un corps fini.
square-method-product = Cette paire est un produit : chaque case d’une paire d’ordre { $outer-order } est remplacée par une paire d’ordre { $inner-order }.
square-method-differences = Euler croyait cet ordre impossible. Quelques cases sont décalées le long des diagonales, et une paire d’ordre 3 remplit le coin.
square-method-wilson = Euler croyait cet ordre impossible. La construction de Wilson l’obtient sous la forme 3 × { $part } + { $rest }.
square-stuck-symbol =
    { $forced ->
        [0] Le carré ne peut pas être complété : aucun symbole ne convient à la ligne { $row }, colonne { $column }.
        [one] Le carré ne peut pas être complété : après avoir rempli { $forced } case forcée, on n’a plus aucun symbole pour la ligne { $row }, colonne { $column }.
       *[other] Le carré ne peut pas être complété : après avoir rempli les { $forced } cases forcées, on n’a plus aucun symbole pour la ligne { $row }, colonne { $column }.
    }
square-stuck-column =
    { $forced ->
        [0] Le carré ne peut pas être complété : la ligne { $row } n’a pas de place pour { $symbol }.
        [one] Le carré ne peut pas être complété : après avoir rempli { $forced } case forcée, on n’a plus de place pour { $symbol } dans la ligne { $row }.
       *[other] Le carré ne peut pas être complété : après avoir rempli les { $forced } cases forcées, on n’a plus de place pour { $symbol } dans la ligne { $row }.
    }
square-stuck-row =
    { $forced ->
        [0] Le carré ne peut pas être complété : la colonne { $column } n’a pas de place pour { $symbol }.
        [one] Le carré ne peut pas être complété : après avoir rempli { $forced } case forcée, on n’a plus de place pour { $symbol } dans la colonne { $column }.
       *[other] Le carré ne peut pas être complété : après avoir rempli les { $forced } cases forcées, on n’a plus de place pour { $symbol } dans la colonne { $column }.
    }
square-nudge-symbol = À regarder : la case de la ligne { $row }, colonne { $column }. Sa ligne et sa colonne éliminent tous les symboles sauf un.
square-nudge-column = À regarder : la ligne { $row }. Il y manque encore { $symbol }, et les colonnes ne lui laissent qu’une place.
square-nudge-row = À regarder : la colonne { $column }. Il y manque encore { $symbol }, et les lignes ne lui laissent qu’une place.
square-nudge-guess = Aucune case n’est encore forcée : on a le choix. À la ligne { $row }, colonne { $column }, on peut essayer un symbole absent de cette ligne et de cette colonne.
square-hint-symbol = À la ligne { $row }, colonne { $column }, on ne peut mettre que { $symbol } : tous les autres symboles sont déjà dans cette ligne ou cette colonne.
square-hint-column = Il manque { $symbol } dans la ligne { $row }, et sa seule place est la colonne { $column }.
square-hint-row = Il manque { $symbol } dans la colonne { $column }, et sa seule place est la ligne { $row }.
square-hint-guess = Aucune case n’est encore forcée. On peut essayer { $symbol } à la ligne { $row }, colonne { $column } : le carré pourra encore être terminé.
square-class = Classe d’isotopie { $place } sur { $total }.
square-class-reach =
    { $is-cyclic ->
        [yes] Des échanges de lignes, de colonnes et de symboles peuvent transformer ce carré en carré cyclique. Carrés réduits accessibles par ces échanges : { $reduced }.
       *[no] Aucun échange de lignes, de colonnes et de symboles ne transforme ce carré en carré cyclique. Carrés réduits accessibles par ces échanges : { $reduced }.
    }
square-not-latin = Cela demande un carré latin complet. Il faut d’abord remplir les cases vides et corriger les conflits.
square-full = Le carré est déjà rempli.
square-clear-clash = Il faut d’abord corriger le conflit.
square-exhausted = Le carré ne peut pas être complété : toutes les suites ont été essayées, et chacune mène à une case où aucun symbole ne convient.
square-completed = Les cases vides ont été remplies.
square-drawn = Ce carré a été tiré au hasard parmi tous ceux d’ordre { $order }, par la marche aléatoire de Jacobson et Matthews.
square-reduced = Le carré est maintenant réduit : ses colonnes puis ses lignes ont été triées pour mettre en ordre la première ligne et la première colonne.
square-no-transversal = Ce carré n’a pas de transversale, donc pas de compagnon orthogonal. Un carré d’une autre classe peut en avoir un.
square-transversal = Transversale { $number } : une case par ligne et par colonne, et chaque symbole une fois.
square-transversal-of = Transversale { $number } sur { $total } : une case par ligne et par colonne, et chaque symbole une fois.
square-mate =
    { $transversals ->
        [one] Le carré a { $transversals } transversale, dont { $order } sans case commune. En donnant à chacune son propre symbole, on obtient le compagnon.
       *[other] Le carré a { $transversals } transversales, dont { $order } sans case commune. En donnant à chacune de celles-ci son propre symbole, on obtient le compagnon.
    }
square-no-mate =
    { $transversals ->
        [one] Il n’y a pas de compagnon. Le carré a { $transversals } transversale, mais on ne peut pas en choisir { $order } sans que deux aient une case commune.
       *[other] Il n’y a pas de compagnon. Le carré a { $transversals } transversales, mais on ne peut pas en choisir { $order } sans que deux aient une case commune.
    }
square-shaded-by-mate = Une case est foncée là où le compagnon a son 2e, 4e… symbole. Chacun de ces symboles apparaît une fois par ligne, par colonne et par ronde.
square-shaded-by-search = Une recherche a trouvé ce coloriage : chaque ligne, colonne et ronde est à moitié foncée.
square-shaded-nearly = Un nombre impair de parties ne se partage pas en deux. Ici, l’écart entre cases claires et foncées est partout de un : on ne peut pas faire mieux.
square-no-shading = Tous les coloriages ont été essayés, et aucun ne rend à moitié foncée chaque ligne, colonne et ronde de ce carré.
square-odd-too-large-to-shade = Pour les ordres impairs, la recherche s’arrête à 7. Au-delà, cherchez la table de Scheveningen correspondante dans « Tables » et choisissez « Ouvrir dans le Labo ».
square-even-too-large-to-shade = Un carré aussi grand se colorie à l’aide de son compagnon, et la recherche d’un compagnon s’arrête à l’ordre 12. Si vous en connaissez un, écrivez-le comme second carré.
square-no-mate-to-shade-by = Un carré aussi grand se colorie à l’aide de son compagnon, et celui-ci n’en a pas. Il a peut-être tout de même un coloriage équitable, à chercher à la main.
