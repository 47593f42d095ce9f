file-quoted-name = « { $name } »
open-no-event = Ce fichier ne contient aucun tournoi. Choisissez un fichier Quadrille, un rapport de tournoi (TRF), un fichier PGN ou une sauvegarde Coronate.
open-unsupported = Quadrille ne lit pas ce type de fichier ({ $kind }). Enregistrez-le en XLSX ou en CSV, ou collez son texte.
open-paired-twice = « { $name } » a deux appariements à la ronde { $round }. Supprimez-en un dans le logiciel qui a créé le fichier, puis exportez-le de nouveau.
open-backup-too-large = La sauvegarde est trop volumineuse pour être ouverte : la limite est de { $limit } Go.
open-unreadable = Impossible de lire le fichier. Il a peut-être été déplacé ou modifié : choisissez-le de nouveau.
damaged-cut-short =
    { $is-coronate ->
        [yes] Cette sauvegarde Coronate est endommagée : le texte s’arrête avant la fin, comme après un téléchargement interrompu. Essayez d’obtenir une copie complète.
       *[no] Les données sont endommagées : le texte s’arrête avant la fin, comme après un téléchargement interrompu. Essayez d’obtenir une copie complète.
    }
damaged-garbled =
    { $is-coronate ->
        [yes] Cette sauvegarde Coronate est endommagée : à la ligne { $line }, un caractère est manquant ou mal placé à la fin de « { $near } ».
       *[no] Les données sont endommagées : à la ligne { $line }, un caractère est manquant ou mal placé à la fin de « { $near } ».
    }
damaged-wrong-value =
    { $is-coronate ->
        [yes] Cette sauvegarde Coronate est endommagée : une valeur est manquante ou incorrecte à la fin de « { $near } ».
       *[no] Les données sont endommagées : une valeur est manquante ou incorrecte à la fin de « { $near } ».
    }
pgn-too-many-games = Un fichier PGN est limité à { $games } parties.
pgn-broken-tag = Ligne { $line } : une balise telle que [White "Lind, Maja"] était attendue.
pgn-unclosed-comment = Ligne { $line } : l’accolade d’un commentaire n’est pas refermée.
pgn-no-player = Ligne { $line } : il manque à la partie le nom des Blancs ou des Noirs.
pgn-own-opponent = Ligne { $line } : le même joueur a les Blancs et les Noirs.
pgn-unknown-result = Ligne { $line } : « { $found } » n’est pas un résultat.
remark-repeated-game = Ligne { $line } : cette partie répète celle de la ligne { $other-line } et ne compte qu’une fois.
remark-two-results = Ligne { $line } : le résultat qui suit les coups diffère de la balise Result. Quadrille retient la balise.
remark-unknown-opponent = Ligne { $line } : l’adversaire de « { $name } » est inconnu (« ? »), la partie compte donc comme une exemption valant autant de points.
remark-unknown-player = Ligne { $line } : la partie ne nomme aucun des deux joueurs et est ignorée.
remark-byes-without-result = Certaines exemptions n’ont pas de résultat et ne rapportent donc rien. Lignes : { $lines }.
remark-two-names = « { $player } » et « { $other } » sont lus comme un seul joueur, car ils ont le même code FIDE, { $fide-id }.
remark-removed = Les joueurs supprimés dans Coronate figurent ici comme ayant abandonné : { $names }.
remark-no-round-tags = Certaines parties n’ont pas de numéro de ronde : les rondes sont déduites de l’ordre des parties.
remark-some-rounds = Il manque des rondes dans le fichier. Celles qu’il contient ({ $rounds }) sont renumérotées à partir de 1.
remark-several-names = Les parties portent { $count } noms de tournoi différents, mais sont lues comme un seul tournoi.
remark-no-byes = Le PGN ne note pas les exempts : un joueur sans partie à une ronde est donc compté absent.
remark-byes-ahead = Les exemptions de la ronde { $round } sont conservées et compteront dès que cette ronde aura un résultat.
remark-nameless = Le joueur { $number } n’a pas de nom dans le fichier : son numéro en tient lieu.
remark-adjustments = Les ajustements de score faits dans Coronate ne sont pas appliqués.
remark-disputed-results = Certains résultats du fichier diffèrent de ceux déjà saisis, qui ont été conservés. Échiquiers : { $boards }.
remark-reversed-colours = Dans certaines parties du fichier, les couleurs sont inversées. Chaque joueur reçoit le score que le fichier lui attribue. Échiquiers : { $boards }.
saved-foreign = Ce n’est pas un fichier Quadrille.
saved-newer = Ces données ont été enregistrées par une version plus récente de Quadrille, au format { $version }. Cette version-ci lit jusqu’au format { $known-version }. Mettez Quadrille à jour pour les ouvrir.
saved-inconsistent = Les données enregistrées sont incohérentes. { $explanation }
text-too-large = Le fichier est trop volumineux pour être ouvert : la limite est de { $limit } Mo.
text-not-text = La ligne { $line } contient autre chose que du texte. Le fichier est endommagé, ou d’un type que Quadrille ne lit pas.
doubt-heading = « { $name } » est lu comme un joueur, mais ressemble à un en-tête.
doubt-total = « { $name } » est lu comme un joueur, mais ressemble à un total.
doubt-stand-in = « { $name } » est lu comme un joueur, mais semble désigner une exemption ou une place vide.
doubt-alike = « { $player } » et « { $other } » sont lus comme deux joueurs, mais sont peut-être la même personne.
doubt-shared-id = « { $player } » et « { $other } » sont lus comme deux joueurs, mais ont le même code FIDE, { $fide-id }.
doubt-twice-in-round = « { $name } » figure deux fois à la ronde { $round }, et les deux entrées comptent. Vérifiez la ronde, et qu’il ne s’agit pas de deux homonymes.
doubt-no-games = Aucune partie n’a été trouvée pour { $names }. Si ces joueurs ont bien joué, leurs lignes sont endommagées dans le fichier.
loss-list = Le format { $format } ne conserve pas : { $list }. Le fichier propre à Quadrille (.json) conserve tout.
loss-event = le tournoi sous une forme que l’on peut rouvrir
loss-no-shows = les joueurs jamais venus
loss-players = certains joueurs
loss-system = le type de tournoi
loss-results = certains résultats ou exemptions
loss-next-step = les rondes à venir
loss-draft = les appariements non publiés
loss-absences = les abandons et exemptions des rondes à venir
loss-names = les noms complets
loss-clubs = les clubs
loss-particulars = certaines données des joueurs (date de naissance, sexe, étiquettes, coefficient K ou détails d’inscription)
loss-fixed-tables = les tables fixes
loss-tiebreaks = les règles de départage
loss-prizes = les prix et catégories
