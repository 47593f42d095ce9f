why-keizer-shorter-gap = Ces joueurs ne peuvent pas tous être appariés avec le délai habituel avant une revanche. Pour cette ronde, il est ramené à { $gap }.
why-keizer-places = Avant cette ronde, { $first } occupait la place { $first-place } et { $second } la place { $second-place }.
why-keizer-highest = L’appariement suit le classement de haut en bas. Quand on arrive à { $first }, le premier adversaire présent, libre et possible est { $second }.
why-keizer-too-soon =
    { $first } a joué contre { $second } à la ronde { $round }. Une revanche demande { $gap ->
        [one] { $gap } ronde
       *[other] { $gap } rondes
    } d’intervalle.
why-keizer-kept-apart = Les réglages de ce tournoi empêchent { $first } et { $second } de se rencontrer.
why-keizer-strands = Si { $first } rencontrait { $second }, les autres ne pourraient pas tous être appariés.
why-keizer-sits-out =
    Le nombre de joueurs est impair. { $player } occupe la dernière place parmi ceux qui { $is-first ->
        [yes] n’ont pas encore été exempts
       *[no] ont été le moins souvent exempts
    } et sans qui les autres peuvent être appariés.
why-keizer-balance = { $white } a les Blancs, pour les avoir eus moins souvent que son adversaire par rapport aux Noirs.
why-keizer-reversed = { $white } a les Blancs, après avoir eu les Noirs lors de leur dernière rencontre.
why-keizer-alternate = { $white } a les Blancs, pour que les deux changent de couleur par rapport à leur dernière partie.
why-keizer-lower = Rien d’autre ne décide des couleurs : { $white }, plus bas au classement, a donc les Blancs.
