part-not-loaded = Cette partie de Quadrille n’a pas pu être téléchargée. Rien n’est perdu. Vérifiez la connexion et réessayez.
language-not-loaded = La langue n’a pas pu être téléchargée. Vérifiez la connexion et réessayez.
