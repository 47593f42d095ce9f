why-keizer-shorter-gap = No se puede emparejar a todos con el intervalo habitual para repetir rival. En esta ronda se reduce a { $gap }.
why-keizer-places = Antes de esta ronda, { $first } ocupaba el puesto { $first-place } y { $second }, el { $second-place }.
why-keizer-highest = Se empareja siguiendo la clasificación de arriba abajo. Al llegar a { $first }, el primer rival presente, libre y posible es { $second }.
why-keizer-too-soon =
    { $first } y { $second } se enfrentaron en la ronda { $round }. Para repetir rival { $gap ->
        [one] debe haber una ronda
       *[other] debe haber { $gap } rondas
    } de por medio.
why-keizer-kept-apart = Los ajustes de este torneo impiden que { $first } y { $second } se enfrenten.
why-keizer-strands = Si { $first } jugara contra { $second }, no se podría emparejar a todos los demás.
why-keizer-sits-out =
    El número de jugadores es impar. { $player } ocupa el puesto más bajo entre quienes { $is-first ->
        [yes] aún no han descansado
       *[no] han descansado menos veces
    } y cuya ausencia permite emparejar al resto.
why-keizer-balance = { $white } lleva blancas porque, en comparación con las negras, las ha llevado menos veces que su rival.
why-keizer-reversed = { $white } lleva blancas porque llevó negras la última vez que se enfrentaron.
why-keizer-alternate = { $white } lleva blancas para que ambos cambien de color respecto a su última partida.
why-keizer-lower = Ningún otro criterio decide los colores, así que { $white } lleva blancas por estar más abajo en la clasificación.
