### The ready events that a visitor can look around in.

## The events

example-round-robin-name = Club championship
example-scheveningen-name = Riverside against Hilltop
example-swiss-name = Saturday open
example-knockout-name = Winter cup

## The players, strongest first. Invent names that suit the language.

example-player-1 = Marta Lindqvist
example-player-2 = Ilya Verbin
example-player-3 = Amara Okonjo
example-player-4 = Tomás Ferreiro
example-player-5 = Hannah Whitlock
example-player-6 = Rohan Deshmukh
example-player-7 = Zofia Karpel
example-player-8 = Daniel Achterberg
example-player-9 = Mei-Lin Tsao
example-player-10 = Oskar Brandvold
example-player-11 = Leila Haddani
example-player-12 = Gregor Maclean
example-player-13 = Inès Delacourt
example-player-14 = Pavel Strnad
example-player-15 = Noor El-Amin
example-player-16 = Felix Aldous
example-player-17 = Yuki Morimoto
example-player-18 = Mateo Quiroga
example-player-19 = Greta Sandholm
example-player-20 = Kofi Mensah
example-player-21 = Vera Ostrova

## The clubs, which are also the two teams

example-first-club = Riverside
example-second-club = Hilltop

## The prizes of the open, as an organiser would type them

example-prizes = £150 + trophy, £90, £60
example-junior-prizes = Gold medal, Silver medal
example-senior-prizes = £30
example-team-prizes = Club shield

## The congress and the Grand Prix
## Their players are made from these lists, which have a comma and a space between the names. With 12
## given names and 18 surnames, no name comes twice.

example-congress-name = Easter Congress
example-series-name = Autumn Grand Prix
# $number (Number)
example-evening = Thursday Blitz { $number }
example-women = Alice, Bettina, Carmen, Divya, Elin, Freya, Grace, Hana, Imogen, Joy, Katya, Lucy
example-men = Adam, Bruno, Callum, Dev, Emeka, Felix, George, Hassan, Ivo, James, Kenji, Luca
example-womens-surnames = Whitaker, Osei, Lindqvist, Patel, Moreau, Baker, Nowak, Fraser, Costa, Ahmed, Doyle, Weiss, Young, Ibarra, Tanaka, Reid, Kovács, Evans
example-mens-surnames = Hartley, Singh, Brennan, Rossi, Mensah, Clarke, Jansen, Liu, Varga, Morgan, Aziz, Thorne, Petrov, Gill, Santos, Walsh, Berg, Quinn
