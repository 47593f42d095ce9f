why-not-if =
    { $case ->
        [1] Si { $player } jouait contre { $opponent }
        [2] Si { $player }, de rang inférieur, descendait à sa place
       *[3] Si l’exempt était { $player }
    }

why-not-c6 = { why-not-if }, davantage de joueurs resteraient sans adversaire dans { why-group } : { $instead } au lieu de { $best }.
why-not-c7 = { why-not-if }, des joueurs au score plus élevé descendraient depuis { why-group } : { $instead } au lieu de { $best }.
why-not-c8 = { why-not-if }, les joueurs qui descendent depuis { why-group } laisseraient davantage de joueurs sans adversaire dans le groupe suivant : { $instead } au lieu de { $best }.
why-not-c8-scores = { why-not-if }, les joueurs qui descendent depuis { why-group } forceraient des joueurs au score plus élevé à descendre du groupe suivant : { $instead } au lieu de { $best }.
why-not-c9 = { why-not-if }, l’exemption irait, dans { why-group }, à un joueur ayant plus de rondes non jouées : { $instead } au lieu de { $best }.
why-not-c10 = { why-not-if }, dans { why-group }, les joueurs de tête et leurs adversaires de la dernière ronde seraient plus nombreux à finir avec au moins trois parties de plus d’une couleur que de l’autre : { $instead } au lieu de { $best }.
why-not-c11 = { why-not-if }, dans { why-group }, les joueurs de tête et leurs adversaires de la dernière ronde seraient plus nombreux à avoir trois fois de suite la même couleur : { $instead } au lieu de { $best }.
why-not-c12 = { why-not-if }, davantage de joueurs dans { why-group } n’auraient pas leur couleur préférentielle : { $instead } au lieu de { $best }.
why-not-c13 = { why-not-if }, davantage de joueurs dans { why-group } n’auraient pas la couleur pour laquelle ils ont une préférence forte : { $instead } au lieu de { $best }.
why-not-c14 = { why-not-if }, davantage de joueurs dans { why-group } descendraient pour la deuxième ronde de suite : { $instead } au lieu de { $best }.
why-not-c15 = { why-not-if }, davantage de joueurs dans { why-group } auraient un adversaire au score plus élevé pour la deuxième ronde de suite : { $instead } au lieu de { $best }.
why-not-c16 = { why-not-if }, davantage de joueurs dans { why-group } descendraient après l’avoir déjà fait deux rondes plus tôt : { $instead } au lieu de { $best }.
why-not-c17 = { why-not-if }, davantage de joueurs dans { why-group } auraient un adversaire au score plus élevé, comme deux rondes plus tôt : { $instead } au lieu de { $best }.
why-not-c18 = { why-not-if }, des joueurs descendus dans { why-group }, et déjà descendus à la ronde précédente, tomberaient plus bas. Leurs scores seraient { $instead } au lieu de { $best }.
why-not-c19 = { why-not-if }, dans { why-group }, l’écart de points serait plus grand pour des joueurs qui avaient déjà un adversaire au score plus élevé à la ronde précédente : { $instead } au lieu de { $best }.
why-not-c20 = { why-not-if }, des joueurs descendus dans { why-group }, et déjà descendus deux rondes plus tôt, tomberaient plus bas. Leurs scores seraient { $instead } au lieu de { $best }.
why-not-c21 = { why-not-if }, dans { why-group }, l’écart de points serait plus grand pour des joueurs qui avaient déjà un adversaire au score plus élevé deux rondes plus tôt : { $instead } au lieu de { $best }.

why-not-met = { $player } a joué contre { $other } à la ronde { $round }, et deux joueurs ne peuvent pas se rencontrer deux fois.
why-not-forbidden = Les réglages du tournoi empêchent { $player } et { $other } de se rencontrer à cette ronde.
why-not-same-colour =
    { $colour ->
        [white] { $player } comme { $other } doivent avoir les Blancs : leur rencontre est donc impossible.
       *[black] { $player } comme { $other } doivent avoir les Noirs : leur rencontre est donc impossible.
    }

why-not-completion = { why-not-if }, les autres joueurs ne pourraient pas tous être appariés dans les règles.
why-not-bye-score =
    { $instead ->
        [0.5] { why-not-if }, l’exemption irait à un joueur ayant { $instead } point au lieu de { $best }.
        [one] { why-not-if }, l’exemption irait à un joueur ayant { $instead } point au lieu de { $best }.
       *[other] { why-not-if }, l’exemption irait à un joueur ayant { $instead } points au lieu de { $best }.
    }
why-not-order = { why-not-if }, { why-group } serait aussi bien apparié, mais entre des appariements équivalents, les règles retiennent le premier dans un ordre fixé.
why-not-nothing = { why-not-if }, la ronde pourrait être aussi bien appariée. Le choix s’est fait par tirage au sort.
why-not-no-scores = « aucun »

why-not-lot-no-second-bye = { why-not-if }, l’exemption irait à un joueur qui l’a déjà eue plus souvent.
why-not-lot-three-running = { why-not-if }, davantage de joueurs auraient trois fois de suite la même couleur : { $instead } au lieu de { $best }.
why-not-lot-lowest-bye = { why-not-if }, l’exemption irait à un joueur ayant plus de points.
why-not-lot-close-scores = { why-not-if }, les écarts de points entre adversaires seraient plus grands sur l’ensemble de la ronde.
why-not-lot-alternation = { why-not-if }, davantage de joueurs auraient la même couleur qu’à leur dernière partie : { $instead } au lieu de { $best }.
why-not-lot-balance = { why-not-if }, la même couleur reviendrait à des joueurs qui l’ont déjà eue plus souvent.
