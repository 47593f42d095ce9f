part-not-loaded = No se ha podido descargar esta parte de Quadrille. No se ha perdido nada. Comprueba la conexión y vuelve a intentarlo.
language-not-loaded = No se ha podido descargar el idioma. Comprueba la conexión y vuelve a intentarlo.
