elements-play-again = Repetir
elements-coach = Tutor

elements-printed-part = Estos son los primeros { $printed } números de un total de { $total }.

elements-saved-move-illegal = No se pudo abrir la partida guardada, porque su jugada { $move } no está permitida aquí.
elements-saved-move-unreadable = No se pudo abrir la partida guardada, porque su jugada { $move } no se puede leer.

elements-unknown-control = El dato «controls» del elemento admite { $choices }, así que se omitió «{ $text }».
elements-no-such-board = El dato «for» del elemento debe ser el id de un tablero, y ninguno tiene «{ $id }».
elements-view-does-not-apply = «{ $view }» no se aplica a esta partida.
