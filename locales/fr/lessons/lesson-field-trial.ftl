lesson-field-trial-title = L’essai au champ de Fisher
lesson-field-trial-summary = Pourquoi un carré latin fait mieux que des parcelles tirées au sort, et quand ce n’est pas le cas.
lesson-field-trial-seasons-title = Cinq variétés de blé
lesson-field-trial-seasons-story = Dans les années 1920, Ronald Fisher cherche comment comparer des cultures sur un sol inégal. Nos variétés A à E sont en réalité identiques : tout écart entre leurs totaux est donc une erreur. L’aléa fait varier chaque parcelle de 3 kg au plus.
lesson-field-trial-seasons-task = Prévois quel dispositif est le plus équitable. Sème une fois en bandes, et trois fois selon chacun des autres.
lesson-field-trial-seasons-moral = Les bandes favorisent toujours la variété qui a la meilleure ligne. Les parcelles au hasard n’en favorisent aucune à la longue, mais peuvent le faire sur une saison. Le [carré latin](latin-square) semble meilleur, mais quelques saisons peuvent nous tromper.
lesson-field-trial-simulation-title = Deux mille saisons
lesson-field-trial-simulation-story = À chaque saison, la disposition et l’aléa changent. L’erreur est le total de A moins celui de B. L’erreur typique est la racine carrée de la moyenne des carrés des erreurs, et « nettement meilleur » signifie qu’elle baisse de plus de 10 %.
lesson-field-trial-simulation-task = Choisis une conjecture, puis teste-la sur les trois champs.
lesson-field-trial-simulation-moral = Sur la pente, le carré latin divise l’erreur typique par trois environ. Sur un sol uniforme, il n’apporte rien, et avec une bande diagonale, il fait un peu moins bien que les parcelles au hasard.
lesson-field-trial-cancel-proof-title = Preuve : la pente s’élimine
lesson-field-trial-cancel-proof-story = Sur la pente, une parcelle produit 20 kg, plus un apport de sa ligne, plus un apport de sa colonne, plus l’aléa. La figure montre ces deux apports.
lesson-field-trial-cancel-proof-task = Démontre que, dans un carré latin, la pente ne peut favoriser aucune variété.
lesson-field-trial-cancel-proof-moral = Le raisonnement vaut quels que soient les apports : l’agriculteur n’a pas besoin de mesurer le sol. Il suffit que l’apport de la ligne et celui de la colonne s’additionnent.
lesson-field-trial-variance-proof-title = Preuve : l’erreur est plus petite
lesson-field-trial-variance-proof-story = La [variance](variance) d’une erreur de moyenne 0 est la moyenne de son carré. Quand on ajoute ou soustrait des erreurs indépendantes, leurs variances s’additionnent.
lesson-field-trial-variance-proof-task = Calcule l’erreur du carré latin et compare-la à celle des parcelles au hasard.
lesson-field-trial-variance-proof-moral = La théorie donne 6,3 kg, et la simulation le confirme. Fisher conseillait d’équilibrer les différences prévisibles, et de tirer le carré au sort pour se prémunir contre les autres.
lesson-field-trial-topic = Statistique et expérimentation
lesson-field-trial-questions =
    Pourquoi teste-t-on les dispositifs sur des variétés toutes identiques ?
    Les parcelles au hasard sont équitables en moyenne. Pourquoi cela ne suffit-il pas à un agriculteur qui n’a qu’une saison ?
    Si A dépassait B de 20 kg sur la pente, la croirais-tu meilleure ? Réponds pour chaque dispositif.
    Que pourraient représenter les lignes et les colonnes dans une dégustation, ou dans un essai de pneus ?
lesson-field-trial-mistakes =
    Les élèves confondent biais et dispersion. Les bandes sont biaisées ; les deux autres dispositifs sont centrés sur 0 et diffèrent par leur dispersion.
    Ils prennent un petit écart entre deux simulations pour un écart réel. Changez la graine aléatoire sur le sol uniforme pour montrer combien les valeurs fluctuent.
    Ils soustraient les variances quand on soustrait les totaux, ou additionnent les écarts types.
    Ils concluent qu’un carré latin aide toujours. Il n’élimine que les différences entre lignes entières et entre colonnes entières.
lesson-field-trial-support =
    Additionnez à la main le sol sous A et sous B, pour une disposition au hasard et pour un carré latin.
    Ne lisez que la largeur du graphique : plus le tas est étroit, plus les erreurs sont petites.
    Sautez l’étape 4 si la classe n’a pas vu la variance. Les étapes 1 à 3 ne demandent que des additions.
lesson-field-trial-extension =
    Imaginer un champ sur lequel un carré latin donné est aussi inéquitable que possible. Pourquoi tirer le carré au sort protège-t-il de ce risque ?
    Tester en plus cinq engrais sur les mêmes 25 parcelles. (Utiliser un carré orthogonal.)
    Les parcelles au hasard ajoutent à la variance `10/24` de la somme des carrés des écarts du sol à sa moyenne. Le vérifier avec la simulation. (Sur la pente, la somme vaut 650, d’où une erreur typique de 17,6 kg.)
lesson-field-trial-solution =
    Étape 1 : les bandes donnent un écart d’environ 60 kg. Les carrés latins donnent en général les plus petits écarts.
    Étape 2 : il est meilleur quand des lignes ou des colonnes entières diffèrent. En théorie, les erreurs typiques des parcelles au hasard et du carré latin sont de 17,6 et 6,3 kg sur la pente, de 6,3 kg chacune sur le sol uniforme, et de 16,7 et 20 kg avec la bande diagonale.
    Étape 3 : chaque variété reçoit 30 kg des lignes et 20 kg des colonnes, donc le sol s’élimine dans une différence.
    Étape 4 : l’aléa d’une parcelle a pour variance 4, et dix parcelles donnent 40. Les parcelles au hasard y ajoutent la variance du sol.
trial-strips = Bandes
trial-random = Parcelles au hasard
trial-latin = Carré latin
trial-field = Champ
trial-sloping = Pente
trial-even = Sol uniforme
trial-diagonal = Bande diagonale
trial-seed = Graine aléatoire
trial-case = { $field }, graine { $seed }
trial-opening = Un carré latin est nettement meilleur que des parcelles au hasard…
trial-when-always = sur tous les champs.
trial-when-uneven = dès que le sol est inégal.
trial-when-lines-differ = quand des lignes ou des colonnes entières diffèrent.
trial-when-never = dans aucun cas.
trial-soil = Ce que produirait le sol, en kg
trial-harvest = La récolte de cette saison, en kg
trial-luck = L’aléa d’une saison, en kg
trial-effects = Apport de la ligne + apport de la colonne, en kg
trial-effect-sums = Lignes et colonnes réunies, en kg. { $sums }
trial-choose = Choisis un dispositif pour semer le champ.
trial-gaps = L’écart entre le meilleur et le pire total à chaque saison, en kg
trial-totals = Les totaux sont { $totals }. L’écart est de { $gap } kg.
trial-typical = { $layout } : erreur typique de { $error } kg
trial-axis-error = Erreur : total de A moins total de B (kg)
trial-axis-seasons = Saisons sur { $seasons }
proof-cancel-plots-question = Que sait-on des parcelles de la variété A ?
proof-cancel-plots-line = A a une parcelle dans chaque ligne et une dans chaque colonne.
proof-cancel-plots-slip-1 = Chaque parcelle de A a un sol de qualité moyenne.
proof-cancel-plots-reason-1 = Certaines sont riches, d’autres pauvres. Regarde où elles se trouvent.
proof-cancel-plots-slip-2 = A a les cinq mêmes parcelles dans tous les carrés latins.
proof-cancel-plots-reason-2 = Le carré est de nouveau tiré au sort à chaque saison. Qu’est-ce qui est vrai de tous les carrés latins ?
proof-cancel-rows-question = Combien de kilogrammes les lignes ajoutent-elles au total de A ?
proof-cancel-rows-line = Donc A reçoit une fois l’apport de chaque ligne, soit 30 kg, et une fois celui de chaque colonne, soit 20 kg.
proof-cancel-rows-hint = Additionne le premier nombre de chaque parcelle de A.
proof-cancel-subtract-question = Que reste-t-il quand on soustrait le total de B de celui de A ?
proof-cancel-subtract-line = B reçoit les mêmes apports : il ne reste que l’aléa dans la différence.
proof-cancel-subtract-slip-1 = B reçoit les mêmes apports : la différence vaut exactement 0.
proof-cancel-subtract-reason-1 = Le sol s’élimine, mais la récolte d’une parcelle comporte un terme de plus.
proof-cancel-subtract-slip-2 = B a d’autres parcelles : il reste un peu de la pente dans la différence.
proof-cancel-subtract-reason-2 = B a aussi une parcelle par ligne et par colonne. Additionne ses apports.
proof-cancel-random-question = Pourquoi ce raisonnement échoue-t-il pour des parcelles au hasard ?
proof-cancel-random-line = Avec des parcelles au hasard, une variété peut manquer une ligne : le sol ne s’élimine pas forcément.
proof-cancel-random-slip-1 = Avec des parcelles au hasard, une variété peut recevoir plus de parcelles qu’une autre.
proof-cancel-random-reason-1 = Chaque variété a toujours cinq parcelles. Seules leurs places sont tirées au sort.
proof-cancel-random-slip-2 = Avec des parcelles au hasard, la variété tirée en premier a un meilleur sol en moyenne.
proof-cancel-random-reason-2 = Le tirage traite toutes les variétés de la même façon. L’ennui, c’est ce qui peut arriver sur une saison.
proof-variance-plot-question = L’aléa d’une parcelle vaut −3, −2, −1, 0, 1, 2 ou 3 kg, avec la même probabilité. Quelle est sa variance ?
proof-variance-plot-line = L’aléa d’une parcelle a pour variance `28/7 = 4`.
proof-variance-plot-hint = Élève les sept valeurs au carré, additionne et divise par 7.
proof-variance-totals-question = Dans un carré latin, l’erreur est l’aléa des cinq parcelles de A moins celui des cinq de B.
proof-variance-totals-line = L’erreur d’un carré latin a pour variance `5·4 + 5·4 = 40` : elle vaut typiquement `√40` kg.
proof-variance-totals-slip-1 = L’erreur d’un carré latin a pour variance `5·4 − 5·4 = 0` : elle vaut typiquement 0 kg.
proof-variance-totals-reason-1 = L’aléa de B n’annule pas celui de A. Soustraire une erreur indépendante ajoute de l’incertitude.
proof-variance-totals-slip-2 = L’erreur d’un carré latin a pour variance `(10·2)² = 400` : elle vaut typiquement 20 kg.
proof-variance-totals-reason-2 = Cela additionne les erreurs typiques, comme si les dix parcelles allaient dans le même sens. Additionne les variances.
proof-variance-random-question = Avec des parcelles au hasard, l’erreur comprend le même aléa et un terme indépendant dû au sol.
proof-variance-random-line = Les parcelles au hasard ajoutent la variance du terme dû au sol : celle de leur erreur dépasse donc 40.
proof-variance-random-slip-1 = Le terme dû au sol est nul en moyenne : la variance des parcelles au hasard vaut donc aussi 40.
proof-variance-random-reason-1 = Sa moyenne est nulle, mais pas celle de son carré.
proof-variance-random-slip-2 = Le terme dû au sol peut compenser l’aléa : la variance des parcelles au hasard est donc inférieure à 40.
proof-variance-random-reason-2 = Il renforce l’aléa tout aussi souvent. Une variance n’est jamais négative.
proof-variance-limit-question = Qu’avons-nous supposé sur le sol ?
proof-variance-limit-line = Cela vaut si le sol est la somme d’un apport de ligne et d’un apport de colonne, et n’est pas le même partout.
proof-variance-limit-slip-1 = Cela ne vaut que si le sol s’améliore par paliers égaux d’une ligne à l’autre.
proof-variance-limit-reason-1 = Cinq apports quelconques s’élimineraient, car chaque variété reçoit chacun d’eux une fois.
proof-variance-limit-slip-2 = Cela vaut pour n’importe quel sol, pourvu que le carré soit tiré au sort.
proof-variance-limit-reason-2 = Souviens-toi de la bande diagonale : une variété peut recevoir plusieurs de ses parcelles riches.
