## Parts of the app are downloaded when they are first needed.

part-not-loaded = This part of Quadrille could not be downloaded. Nothing has been lost. Check the connection and try again.
language-not-loaded = The language could not be downloaded. Check the connection and try again.
